// A product whose wiring is known. Its picture need only be confirmed.
import type { Board } from '../boards/schema.js';
import { chipOf } from '../displays/chips.js';
import { confirmMatrix } from './matrix.js';
import type { Part } from './part.js';
import { confirmScreen } from './screen.js';

export function readyMadePart(board: Board, title: string): Part {
  return {
    title,
    hint: 'ready-made',
    comesAs: board.name,
    async identify(display, eyes) {
      if (chipOf(display).hasPixels) await confirmScreen(eyes, [display]);
      else await confirmMatrix(eyes, display, display);
      return display;
    },
  };
}
