// The site's own game, and one that the player brings.
import { Failure, messageOf, objectionTo, UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import { checkPlayable } from '../../../console/check.js';
import { type Game, openGame } from '../../../console/game.js';
import { openSnake } from '../../../snake/stock.js';
import { fromBase64 } from './base64.js';
import { create } from './dom.js';

/** A page opened from disk may not fetch, but may run a script that holds the same bytes. */
async function readFromDisk(): Promise<Uint8Array> {
  await new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error('snake.wasm.js is missing'));
    document.head.append(
      Object.assign(create('script'), { src: 'snake.wasm.js', onload, onerror }),
    );
  });
  return fromBase64((globalThis as { snakeWasm?: string }).snakeWasm ?? '');
}

async function download(): Promise<Uint8Array> {
  const response = await fetch('snake.wasm');
  if (!response.ok) throw new Error(`snake.wasm gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadGame(): Promise<Game> {
  try {
    const bytes = await (location.protocol === 'file:' ? readFromDisk() : download());
    return openSnake(bytes, decodeURIComponent(document.body.dataset.game ?? 'snake.wasm'));
  } catch (error) {
    throw new Failure(
      `The game did not load: ${messageOf(error)}. Check that the site is whole, and reload.`,
    );
  }
}

/** `home` is the site's own game, which stays itself however it arrives. */
export function gameFromBytes(bytes: Uint8Array, name: string, home: Game): Game {
  if (bytes.length === home.bytes.length && bytes.every((byte, at) => byte === home.bytes[at]))
    return home;
  const objection = objectionTo(() => checkPlayable(bytes));
  if (objection) throw new UsageError(`Cannot play ${quotePath(name)}. ${objection}`);
  return openGame(bytes, name);
}
