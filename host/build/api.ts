import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { DIST, ROOT } from '../node/assets.js';
import { bundleForNode } from './bundle.js';
import { run } from './shell.js';
import type { Part } from './stamps.js';

const ENTRIES = {
  index: join(ROOT, 'host/apps/api/index.ts'),
  link: join(ROOT, 'host/apps/api/link.ts'),
};
const TYPES = join(DIST, 'types');

function declareTypes(...flags: string[]): string {
  return run(process.execPath, [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    ...['--ignoreConfig', '--noCheck', '--declaration', '--emitDeclarationOnly'],
    ...['--module', 'nodenext', '--target', 'es2023', '--rootDir', ROOT, '--outDir', TYPES],
    ...flags,
    ...Object.values(ENTRIES),
  ]);
}

export const api: Part = {
  name: 'API',
  recipe: import.meta.url,
  entries: Object.values(ENTRIES),
  // The bundler does not follow imports of types.
  reads: () =>
    declareTypes('--listFilesOnly')
      .split(/\r?\n/)
      .filter((file) => file && !relative(ROOT, file).includes('node_modules')),
  output: join(DIST, 'api', 'index.js'),
  async build() {
    await bundleForNode(ENTRIES, join(DIST, 'api'));
    rmSync(TYPES, { recursive: true, force: true });
    declareTypes();
  },
};
