// A whole game as its rules, its seed and its moves, and how that is written down.
import { z } from 'zod';
import type { Move } from '../../assembly/abi/game.js';
import { MODE_NAMES, MOVES_BY_LETTER, STATUS_NAMES } from '../core/names.js';
import { UsageError } from '../errors.js';
import { quote, visible } from '../text/visible.js';

const FORMAT = 'pocket-snake-recording';
const VERSION = 1;
export const MAX_RECORDING_BYTES = 16 * 1024 * 1024;
export const MAX_MOVES = 8_000_000;

const LETTERS = new Map([...MOVES_BY_LETTER].map(([letter, move]) => [move, letter]));
const count = z.number().int().min(0);

const fileSchema = z.object({
  rules: z.object({ mode: z.enum(MODE_NAMES), width: count, height: count, stepMs: count }),
  level: z.object({ name: z.string(), rows: z.array(z.string()) }).optional(),
  seed: z.uint32(),
  /** The letters of `snake run`. A number before one repeats it. */
  moves: z.string(),
  /** In `rainbow`: for each direction press, the milliseconds since the step before. */
  dashMs: z.array(count).optional(),
  /** `check` is a hash of the state after every move. */
  result: z.object({ status: z.enum(STATUS_NAMES), score: count, steps: count, check: z.uint32() }),
});

export type Recording = Omit<z.output<typeof fileSchema>, 'moves'> & { moves: Uint8Array };

function packMoves(moves: Uint8Array): string {
  let text = '';
  for (let start = 0, end = 1; start < moves.length; start = end++) {
    while (moves[end] === moves[start]) end++;
    text += `${end - start > 1 ? end - start : ''}${LETTERS.get(moves[start])}`;
  }
  return text;
}

function* runsOf(text: string): Generator<[Move, number]> {
  for (const [, repeats, letter] of text.matchAll(/(\d*)(\D|$)/g)) {
    const move = MOVES_BY_LETTER.get(letter);
    if (move) yield [move, Number(repeats || 1)];
    else if (repeats || letter)
      throw new UsageError(`is damaged: ${quote(letter || repeats)} is not a move.`);
  }
}

function unpackMoves(text: string): Uint8Array {
  let total = 0;
  for (const [, repeats] of runsOf(text)) total += repeats;
  if (total > MAX_MOVES)
    throw new UsageError(`has more than the ${MAX_MOVES} moves that a recording may have.`);
  const moves = new Uint8Array(total);
  let at = 0;
  for (const [move, repeats] of runsOf(text)) moves.fill(move, at, (at += repeats));
  return moves;
}

export function formatRecording(recording: Recording): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...recording, moves: packMoves(recording.moves) })}\n`;
}

/** Also true of one that has been cut off. */
export function looksLikeRecording(text: string): boolean {
  const opening = text.slice(0, 200).replace(/\s/g, '');
  return (
    text.includes(`"${FORMAT}"`) || (opening !== '' && `{"format":"${FORMAT}"`.startsWith(opening))
  );
}

function readRecording(text: string): Recording {
  const foreign = 'is not a Pocket Snake recording. Make one with `snake play --record FILE`.';
  if (!text.trim()) throw new UsageError('is empty. Record the game again.');
  if (!looksLikeRecording(text)) throw new UsageError(foreign);
  let json: { format?: unknown; version?: unknown };
  try {
    json = JSON.parse(text) as typeof json;
  } catch {
    throw new UsageError('is cut off or damaged. Get a whole copy of it.');
  }
  if (json.format !== FORMAT) throw new UsageError(foreign);
  if (json.version !== VERSION) {
    throw new UsageError(
      `is a recording of version ${visible(String(json.version))}, and this program reads version ${VERSION}. Update Pocket Snake.`,
    );
  }
  const { data, error } = fileSchema.safeParse(json);
  if (!data)
    throw new UsageError(
      `is damaged at ${visible(error.issues[0].path.join('.'))}. Get a whole copy of it.`,
    );
  return { ...data, moves: unpackMoves(data.moves) };
}

export function parseRecording(text: string, fileName: string): Recording {
  try {
    return readRecording(text);
  } catch (error) {
    throw error instanceof UsageError
      ? new UsageError(`${quote(fileName)} ${error.message}`)
      : error;
  }
}
