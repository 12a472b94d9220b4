import { rmSync } from 'node:fs';

/** `outdir` must be two folders deep, as host/node/assets.ts expects. */
export async function bundleForNode(
  entryPoints: Record<string, string>,
  outdir: string,
): Promise<void> {
  const { build } = await import('esbuild');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints,
    outdir,
    bundle: true,
    // Each command is a chunk of its own, so that it loads only what it uses.
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    logLevel: 'warning',
  });
}
