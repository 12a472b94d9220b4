import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGame, ROOT } from '../system/assets.js';
import { SITE_FOLDER, SITE_NOTICES } from '../web/site.js';
import { pageNotices } from './notices/page.js';
import type { Part } from './stamps.js';

const SOURCE = join(ROOT, 'host/web/page');

export const page: Part = {
  name: 'page',
  sources: ['host', 'assembly/abi', 'package-lock.json', 'dist/snake.wasm'],
  output: join(SITE_FOLDER, 'index.html'),
  async build() {
    const { build } = await import('esbuild');
    const { metafile } = await build({
      absWorkingDir: ROOT,
      metafile: true,
      entryPoints: ['main.ts', 'style/main.css'].map((name) => ({
        in: join(SOURCE, name),
        out: 'snake',
      })),
      outdir: SITE_FOLDER,
      bundle: true,
      minify: true,
      // A page that is opened from disk may not load modules.
      format: 'iife',
      target: ['chrome111', 'firefox115', 'safari16.4'],
      logLevel: 'warning',
    });
    writeFileSync(join(SITE_FOLDER, SITE_NOTICES), pageNotices(metafile));
    const game = Buffer.from(readGame());
    writeFileSync(join(SITE_FOLDER, 'snake.wasm'), game);
    writeFileSync(
      join(SITE_FOLDER, 'snake.wasm.js'),
      `globalThis.snakeWasm = '${game.toString('base64')}';\n`,
    );
    for (const name of ['snake.svg', 'index.html']) {
      copyFileSync(join(SOURCE, name), join(SITE_FOLDER, name));
    }
  },
};
