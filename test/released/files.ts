// What the first release built, printed and stored. make.ts writes made/; the rest came of playing it.
import { readFileSync } from 'node:fs';
import { openGame } from '../../host/console/game.js';

export function releasedFile(name: string) {
  return readFileSync(new URL(name, import.meta.url));
}

export function releasedJson<T>(name: string): Record<string, T> {
  return JSON.parse(String(releasedFile(name)));
}

export function releasedGame() {
  return openGame(releasedFile('snake.wasm'), 'released.wasm');
}
