import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { BuildOptions, Metafile } from 'esbuild';
import { gameFiles, SCRIPT_PART, SITE_FOLDER, SITE_NOTICES } from '../apps/web/site.js';
import { GAME_FILE, readBuilt, readGame, ROOT } from '../node/assets.js';
import { builtInNames, loadBuiltIn, moduleFileOf, STOCK_GAME } from '../node/built-in-games.js';
import { pageNotices } from './notices/page.js';
import type { Part } from './stamps.js';

const SOURCE = join(ROOT, 'host/apps/web/page');
const [MAIN, STYLE] = ['main.tsx', 'style/main.css'].map((name) => join(SOURCE, name));
const COPIED = ['snake.svg', 'index.html'];
const OTHERS = builtInNames().filter((name) => name !== STOCK_GAME);
/** All of the script in one piece, since a page that is opened from disk may not load modules. */
const WHOLE = 'snake-whole.js';

export const FOR_BROWSERS: BuildOptions = {
  absWorkingDir: ROOT,
  outdir: SITE_FOLDER,
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  // Before any schema is made: zod would try `eval`, which the page's security policy forbids.
  banner: { js: 'globalThis.__zod_globalConfig ??= { jitless: true };' },
  logLevel: 'warning',
};

/** The main module, and all that it needs before it can run. */
function partsToPlay({ outputs }: Metafile): string[] {
  const isMain = (file: string): boolean => join(ROOT, outputs[file].entryPoint ?? '') === MAIN;
  const files = new Set(Object.keys(outputs).filter(isMain));
  for (const file of files)
    for (const { path, kind } of outputs[file].imports)
      if (kind === 'import-statement') files.add(path);
  return [...files].map((file) => basename(file));
}

/** It asks for all the parts at once, so that none waits for the one that imports it. */
function starter(parts: string[]): string {
  return `for (const src of location.protocol === 'file:' ? ['${WHOLE}'] : ${JSON.stringify(parts)})
  document.head.append(Object.assign(document.createElement('script'), { src, type: src === '${WHOLE}' ? '' : 'module' }));
`;
}

export const page: Part = {
  name: 'page',
  recipe: import.meta.url,
  entries: [MAIN, STYLE],
  reads: () => [
    GAME_FILE,
    ...OTHERS.map(moduleFileOf),
    ...COPIED.map((name) => join(SOURCE, name)),
  ],
  output: join(SITE_FOLDER, 'index.html'),
  async build() {
    const { build } = await import('esbuild');
    const others = OTHERS.map((name) => ({
      name,
      title: loadBuiltIn(name).description?.title ?? name,
    }));
    const options = { ...FOR_BROWSERS, define: { OTHER_GAMES: JSON.stringify(others) } };
    mkdirSync(SITE_FOLDER, { recursive: true });
    for (const name of readdirSync(SITE_FOLDER))
      if (SCRIPT_PART.test(name)) rmSync(join(SITE_FOLDER, name));
    const [{ metafile }] = await Promise.all([
      // Each view of the workshop is a part of its own, so that playing does not wait for it.
      build({
        ...options,
        entryPoints: [MAIN],
        splitting: true,
        entryNames: 'snake-[name]-[hash]',
        chunkNames: 'snake-[name]-[hash]',
        metafile: true,
      }),
      build({
        ...options,
        entryPoints: { [parse(WHOLE).name]: MAIN, snake: STYLE },
        format: 'iife',
      }),
    ]);
    writeFileSync(join(SITE_FOLDER, 'snake.js'), starter(partsToPlay(metafile)));
    writeFileSync(join(SITE_FOLDER, SITE_NOTICES), pageNotices(metafile));
    const games = [
      gameFiles(readGame()),
      ...OTHERS.map((name) => gameFiles(readBuilt(moduleFileOf(name)), name)),
    ];
    for (const [name, bytes] of games.flatMap(Object.entries)) {
      writeFileSync(join(SITE_FOLDER, name), bytes);
    }
    for (const name of COPIED) {
      copyFileSync(join(SOURCE, name), join(SITE_FOLDER, name));
    }
  },
};
