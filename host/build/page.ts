import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameFiles, SITE_FOLDER, SITE_NOTICES } from '../apps/web/site.js';
import { GAME_FILE, readBuilt, readGame, ROOT } from '../node/assets.js';
import { builtInNames, loadBuiltIn, moduleFileOf, STOCK_GAME } from '../node/built-in-games.js';
import { pageNotices } from './notices/page.js';
import type { Part } from './stamps.js';

const SOURCE = join(ROOT, 'host/apps/web/page');
const ENTRIES = ['main.tsx', 'style/main.css'].map((name) => join(SOURCE, name));
const COPIED = ['snake.svg', 'index.html'];
const OTHERS = builtInNames().filter((name) => name !== STOCK_GAME);

export const page: Part = {
  name: 'page',
  recipe: import.meta.url,
  entries: ENTRIES,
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
    const { metafile } = await build({
      absWorkingDir: ROOT,
      metafile: true,
      entryPoints: ENTRIES.map((file) => ({ in: file, out: 'snake' })),
      outdir: SITE_FOLDER,
      bundle: true,
      minify: true,
      define: { OTHER_GAMES: JSON.stringify(others) },
      // A page that is opened from disk may not load modules.
      format: 'iife',
      target: ['chrome111', 'firefox115', 'safari16.4'],
      // Before any schema is made: zod would try `eval`, which the page's security policy forbids.
      banner: { js: 'globalThis.__zod_globalConfig = { jitless: true };' },
      logLevel: 'warning',
    });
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
