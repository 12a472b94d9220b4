import type { Move } from '../../assembly/snake/abi.js';
import { UsageError } from '../common/errors.js';
import { quote } from '../common/visible.js';
import { MOVES_BY_LETTER } from './names.js';

const ALLOWED_MOVES =
  "Moves are U, D, L, R (turn), . (step), + (faster), - (slower), B (the mode's action), P (pause) and Q (quit).";

/** Reads moves from text that may come in pieces, and counts characters across them. */
export class MoveReader {
  private position = 0;

  /** Lazy, so that the moves before a bad one are still played. */
  *read(text: string): Generator<Move> {
    for (const character of text) {
      this.position++;
      const move = MOVES_BY_LETTER.get(character.toUpperCase());
      if (move !== undefined) yield move;
      else if (!/\s/.test(character)) {
        throw new UsageError(
          `${quote(character)} at position ${this.position} is not a move. ${ALLOWED_MOVES}`,
        );
      }
    }
  }
}

export function parseMoves(text: string): Move[] {
  return [...new MoveReader().read(text)];
}

/** One batch of moves for each piece of text, as soon as it arrives. */
export async function* streamMoves(pieces: AsyncIterable<string>): AsyncGenerator<Iterable<Move>> {
  const reader = new MoveReader();
  for await (const piece of pieces) yield reader.read(piece);
}
