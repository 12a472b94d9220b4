// A script: builds what the named sources are part of, as quickly as that can be done.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import CRC32 from 'crc-32';
import { refresh } from '../../host/build/stamps.js';
import { GAME_FILE, ROOT } from '../../host/node/assets.js';

const touches = (pattern: RegExp) => process.argv.slice(2).some((file) => pattern.test(file));

if (touches(/^firmware/)) await (await import('../../host/build/firmware.js')).firmware.build();
if (touches(/^assembly\/(console|games\/(duel|chooser))/))
  await (await import('../../host/build/built-in-games.js')).builtInGames.build();
if (touches(/^assembly\/(snake|console\/(?!kit))/)) {
  const bytes = await (await import('../../host/build/game.js')).buildSnake({ shrinks: false });
  writeFileSync(GAME_FILE, bytes);
  // Or every test of scores and saves would notice only that the game is no longer the stock one.
  const stock = join(ROOT, 'host/snake/stock.ts');
  const crc = `STOCK_CRC = ${CRC32.buf(bytes) >>> 0}`;
  writeFileSync(stock, readFileSync(stock, 'utf8').replace(/STOCK_CRC = \w+/, crc));
}
if (touches(/^(host|assembly\/(snake|console))/)) {
  await refresh((await import('../../host/build/cli.js')).cli);
  await refresh((await import('../../host/build/page-compiler.js')).pageCompiler);
  await refresh((await import('../../host/build/page.js')).page);
}
