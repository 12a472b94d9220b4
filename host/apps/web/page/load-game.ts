// The site's own game, and one that the player brings.
import { Failure, messageOf } from '../../../common/errors.js';
import { type Game, openGame } from '../../../console/game.js';
import { openSnake } from '../../../snake/stock.js';
import { fromBase64 } from './base64.js';

/** The value that a script of the site gives a global variable. */
export async function valueFromScript(src: string, variable: string): Promise<unknown> {
  await new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error(`${src} is missing`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
  return (globalThis as Record<string, unknown>)[variable];
}

/** A page opened from disk may not fetch, but may run a script that holds the same bytes. */
async function readFromDisk(file: string): Promise<Uint8Array> {
  return fromBase64(
    String((await valueFromScript(`${file}.js`, file.replace('.wasm', 'Wasm'))) ?? ''),
  );
}

async function download(file: string): Promise<Uint8Array> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function load(file: string, open: (bytes: Uint8Array) => Game): Promise<Game> {
  try {
    return open(await (location.protocol === 'file:' ? readFromDisk(file) : download(file)));
  } catch (error) {
    throw new Failure(
      `The game did not load: ${messageOf(error)}. Check that the site is whole, and reload.`,
    );
  }
}

export function loadGame(): Promise<Game> {
  return load('snake.wasm', (bytes) =>
    openSnake(bytes, decodeURIComponent(document.body.dataset.game ?? 'snake.wasm')),
  );
}

export function loadBuiltIn(name: string): Promise<Game> {
  return load(`${name}.wasm`, (bytes) => openGame(bytes, name));
}
