// The compiler as one script for a browser's worker, with the sources that a user's game is built on.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SITE_FOLDER } from '../apps/web/site.js';
import { ROOT } from '../node/assets.js';
import { FOR_BROWSERS } from './for-browsers.js';
import { pageNotices } from './notices/page.js';
import type { Part } from './stamps.js';

const WORKER = join(ROOT, 'host/apps/web/page/code/compiler-worker.ts');
const FOLDERS = ['assembly/console', 'assembly/snake'];
export const COMPILER_NOTICES = join(SITE_FOLDER, 'snake-compiler-notices.txt');

function ourSources(): Record<string, string> {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  );
  return Object.fromEntries(
    paths.sort().map((path) => [path, readFileSync(join(ROOT, path), 'utf8')]),
  );
}

export const pageCompiler: Part = {
  name: "page's compiler",
  recipe: import.meta.url,
  entries: [WORKER],
  reads: () => FOLDERS.map((folder) => join(ROOT, folder)),
  output: join(SITE_FOLDER, 'snake-compiler.js'),
  moreOutputs: [COMPILER_NOTICES],
  async build() {
    const { build } = await import('esbuild');
    const { metafile } = await build({
      ...FOR_BROWSERS,
      entryPoints: { 'snake-compiler': WORKER },
      // It asks for these only under Node.
      external: ['fs', 'module', 'path', 'url', 'node:*'],
      define: { OUR_SOURCES: JSON.stringify(ourSources()) },
      logLevel: 'error',
    });
    writeFileSync(COMPILER_NOTICES, pageNotices(metafile));
  },
};
