// What the first release built and stored. These files are never made again.
import { readFileSync } from 'node:fs';
import { openGame } from '../../host/console/game.js';

export function releasedFile(name: string) {
  return readFileSync(new URL(name, import.meta.url));
}

export function releasedGame() {
  return openGame(releasedFile('snake.wasm'), 'released.wasm');
}
