// Users' games, compiled as the commands compile them.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../host/node/assets.js';
import { findGame } from '../../host/node/find-game.js';
import { dataFolder } from '../../host/node/storage/data-folder.js';

/** A folder with that `game.ts`, and any other files. */
export function gameFolder(source: string, others: Record<string, string> = {}) {
  const folder = mkdtempSync(join(dataFolder(), 'game-'));
  for (const [name, text] of Object.entries({ 'game.ts': source, ...others })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export function ownGame(source: string, others?: Record<string, string>) {
  return findGame(gameFolder(source, others));
}

/** Such as `templates/mode` or `examples/mice.ts`. */
export function shippedGame(path: string) {
  return findGame(join(ROOT, 'assembly/games', path));
}

export const EXAMPLE_MODES = [
  'templates/mode',
  'examples/mice.ts',
  'examples/leap.ts',
  'examples/flood.ts',
];

export const EXAMPLE_GAMES = ['templates/game', 'examples/flap.ts'];
