import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { Metafile } from 'esbuild';
import { gameFiles, SCRIPT_PART, SITE_FOLDER, SITE_NOTICES } from '../apps/web/site.js';
import { MAIN_FILE } from '../console/compiler/sources.js';
import { EDITOR_FOLDER, GAME_FILE, readBuilt, readGame, ROOT } from '../node/assets.js';
import { builtInNames, loadBuiltIn, moduleFileOf, STOCK_GAME } from '../node/built-in-games.js';
import { FOR_BROWSERS } from './for-browsers.js';
import { pageNotices } from './notices/page.js';
import { pageCompiler } from './page-compiler.js';
import type { Part } from './stamps.js';

const SOURCE = join(ROOT, 'host/apps/web/page');
const [MAIN, STYLE] = ['main.tsx', 'style/main.css'].map((name) => join(SOURCE, name));
const COPIED = ['snake.svg', 'index.html'];
const OTHERS = builtInNames().filter((name) => name !== STOCK_GAME);
/** All of the script in one piece, since a page that is opened from disk may not load modules. */
const WHOLE = 'snake-whole.js';

const EMULATOR = join(SOURCE, 'build/emulator-worker.ts');
const GAMES = join(ROOT, 'assembly/games');
const HELP = ['mode', 'kit'];
const helpFile = (name: string): string => join(EDITOR_FOLDER, `${name}.d.ts`);

/** What the page's scripts `declare`. */
function constants(): Record<string, string> {
  const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');
  const values = {
    OTHER_GAMES: OTHERS.map((name) => ({
      name,
      title: loadBuiltIn(name).description?.title ?? name,
    })),
    COMPILER_BYTES: statSync(pageCompiler.output).size,
    // As one text each, which the bundler puts only where it is used.
    DECLARATIONS: JSON.stringify(
      Object.fromEntries(HELP.map((name) => [name, read(helpFile(name))])),
    ),
    STARTERS: JSON.stringify([
      ...['mode', 'game'].map((name) => [`my ${name}`, read(GAMES, 'templates', name, MAIN_FILE)]),
      ...readdirSync(join(GAMES, 'examples')).map((name) => [
        parse(name).name,
        read(GAMES, 'examples', name),
      ]),
    ]),
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
  );
}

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
  entries: [MAIN, STYLE, EMULATOR],
  reads: () => [
    GAME_FILE,
    GAMES,
    pageCompiler.output,
    ...HELP.map(helpFile),
    ...OTHERS.map(moduleFileOf),
    ...COPIED.map((name) => join(SOURCE, name)),
  ],
  output: join(SITE_FOLDER, 'index.html'),
  async build() {
    const { build } = await import('esbuild');
    const options = { ...FOR_BROWSERS, define: constants() };
    mkdirSync(SITE_FOLDER, { recursive: true });
    for (const name of readdirSync(SITE_FOLDER))
      if (SCRIPT_PART.test(name)) rmSync(join(SITE_FOLDER, name));
    const [{ metafile }, whole] = await Promise.all([
      // Each view of the workshop is a part of its own, so that playing does not wait for it.
      build({
        ...options,
        entryPoints: [MAIN],
        splitting: true,
        entryNames: 'snake-[name]-[hash]',
        chunkNames: 'snake-[name]-[hash]',
      }),
      build({
        ...options,
        entryPoints: { [parse(WHOLE).name]: MAIN, snake: STYLE, 'snake-emulator': EMULATOR },
        format: 'iife',
      }),
    ]);
    writeFileSync(join(SITE_FOLDER, 'snake.js'), starter(partsToPlay(metafile)));
    writeFileSync(join(SITE_FOLDER, SITE_NOTICES), pageNotices(whole.metafile));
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
