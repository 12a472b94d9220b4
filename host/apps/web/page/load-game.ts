import { Failure, messageOf } from '../../../common/errors.js';
import { type Game, openGame } from '../../../console/game.js';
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
    return { ...openGame(bytes), isStock: true };
  } catch (error) {
    throw new Failure(
      `The game did not load: ${messageOf(error)}. Check that the site is whole, and reload.`,
    );
  }
}
