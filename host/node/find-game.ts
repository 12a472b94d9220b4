// Finds the game that a user means.
import { UsageError } from '../common/errors.js';
import { quotePath } from '../common/visible.js';
import { checkPlayable } from '../console/check.js';
import { type Game, MAX_MODULE_BYTES, openGame } from '../console/game.js';
import { loadGame } from './assets.js';
import { readUserFile } from './user-files.js';

export function gameFromBytes(bytes: Uint8Array, path: string): Game {
  const stock = loadGame();
  if (Buffer.compare(bytes, stock.bytes) === 0) return stock;
  try {
    checkPlayable(bytes);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(`Cannot play ${quotePath(path)}. ${error.message}`);
  }
  return openGame(bytes, path);
}

/** `name` is what `--game` takes. With none, it is the stock game. */
export async function findGame(name?: string): Promise<Game> {
  if (name === undefined || name.toLowerCase() === 'snake') return loadGame();
  return gameFromBytes(readUserFile(name, 'game', MAX_MODULE_BYTES), name);
}
