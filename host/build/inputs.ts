// Finds the files that a part is made from, by following imports.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Part } from './stamps.js';

/** Packages are not followed, since this pins them. */
const LOCK_FILE = 'package-lock.json';

async function importedBy(entryPoints: string[], root: string): Promise<string[]> {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    metafile: true,
    write: false,
    outdir: 'unwritten',
    entryNames: '[dir]/[name]-[hash]',
    logLevel: 'error',
  });
  // A JSON module's name ends with its attributes.
  return Object.keys(metafile.inputs).map((name) => resolve(root, name.replace(/ with \{.*/, '')));
}

/** The compilers take settings from the folders above a source. */
function settingsAbove(file: string, root: string): string[] {
  const folder = dirname(file);
  if (folder === file || relative(root, folder).startsWith('..')) return [];
  const settings = join(folder, 'tsconfig.json');
  return [...(existsSync(settings) ? [settings] : []), ...settingsAbove(folder, root)];
}

/** Files and folders, from the root. */
export async function findInputs(part: Part, root: string): Promise<string[]> {
  const modules = await importedBy([fileURLToPath(part.recipe), ...(part.entries ?? [])], root);
  const paths = [
    ...modules,
    ...modules.flatMap((file) => settingsAbove(file, root)),
    ...(part.reads?.() ?? []),
    join(root, LOCK_FILE),
  ];
  return [...new Set(paths.map((path) => relative(root, path)))].sort();
}
