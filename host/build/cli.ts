import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DIST, ROOT } from '../system/assets.js';
import type { Part } from './stamps.js';

export const cli: Part = {
  name: 'command',
  sources: ['host', 'assembly/abi', 'package.json'],
  output: join(DIST, 'cli', 'snake.js'),
  async build() {
    const { build } = await import('esbuild');
    const outdir = dirname(cli.output);
    rmSync(outdir, { recursive: true, force: true });
    await build({
      entryPoints: { snake: join(ROOT, 'host/cli/main.ts') },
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
  },
};
