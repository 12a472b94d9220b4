// Tells the Snake that is shipped from one that has been edited, even in a checkout.
import { type Game, openGame } from '../console/game.js';

/** Of snake.wasm. Only that build may write the stock scores and saves. A test keeps this current. */
export const STOCK_CRC = 0x9c395136;

export function openSnake(bytes: Uint8Array, source?: string): Game {
  const game = openGame(bytes, source);
  return { ...game, isStock: game.crc === STOCK_CRC };
}
