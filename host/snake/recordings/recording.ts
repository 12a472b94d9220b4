// A whole game as its rules, its seed and its moves, and how that is written down.
import * as z from 'zod';
import type { Move } from '../../../assembly/snake/abi.js';
import { UsageError } from '../../common/errors.js';
import { type ItemTaker, lineAndColumn, type Members, readJson } from '../../common/json/read.js';
import { JsonFault } from '../../common/json/tokens.js';
import {
  describeOddVersion,
  describeValue,
  isNewer,
  listOf,
  versionNumber,
} from '../../common/json/values.js';
import { quote } from '../../common/visible.js';
import { MOVES_BY_LETTER, STATUS_NAMES } from '../names.js';

const FORMAT = 'pocket-snake-recording';
/** It adds `game`. The stock game's recordings have none, and are version 1. */
const VERSION = 2;
export const MAX_RECORDING_BYTES = 16 * 1024 * 1024;
export const MAX_MOVES = 8_000_000;
/** Far more than a recording has outside `dashMs`. */
const MAX_VALUES = 10_000;
const LONGEST_DASH_MS = 0xffffffff;
const GET_A_COPY = 'Get a whole copy of it.';

const LETTERS = new Map([...MOVES_BY_LETTER].map(([letter, move]) => [move, letter]));
const count = z.number().int().min(0);

const fileSchema = z.object({
  game: z
    .object({ title: z.string(), identity: z.string(), crc: z.string().regex(/^[0-9a-f]{8}$/) })
    .optional(),
  rules: z.object({ mode: z.string(), width: count, height: count, stepMs: count }),
  level: z.object({ name: z.string(), rows: listOf(z.string()) }).optional(),
  seed: z.uint32(),
  /** The letters of `snake run`. A number before one repeats it. */
  moves: z.string(),
  /** Its items are checked as they are read. */
  dashMs: z.array(z.unknown()).optional(),
  /** `check` is a hash of the state after every move. */
  result: z.object({
    status: z.enum(STATUS_NAMES),
    score: z.int32(),
    steps: count,
    check: z.uint32(),
  }),
});

export type Recording = Omit<z.output<typeof fileSchema>, 'moves' | 'dashMs'> & {
  moves: Uint8Array;
  /** In a mode that dashes: for each direction press, the milliseconds since the step before. */
  dashMs?: ArrayLike<number>;
};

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
  for (const [, repeats] of runsOf(text)) {
    if ((total += repeats) > MAX_MOVES)
      throw new UsageError(`has more than the ${MAX_MOVES} moves that a recording may have.`);
  }
  const moves = new Uint8Array(total);
  let at = 0;
  for (const [move, repeats] of runsOf(text)) moves.fill(move, at, (at += repeats));
  return moves;
}

export function formatRecording(recording: Recording): string {
  const moves = packMoves(recording.moves);
  const dashMs = recording.dashMs && Array.from(recording.dashMs);
  return `${JSON.stringify({ format: FORMAT, version: recording.game ? VERSION : 1, ...recording, moves, dashMs })}\n`;
}

/** Also true of one that has been cut off. */
export function looksLikeRecording(text: string): boolean {
  const opening = text.slice(0, 200).replace(/\s/g, '');
  return (
    text.includes(`"${FORMAT}"`) || (opening !== '' && `{"format":"${FORMAT}"`.startsWith(opening))
  );
}

/** Packs the items of `dashMs`, of which there may be millions. */
class DashTimes {
  private times = new Uint32Array();
  private length = 0;

  /** Each item takes at least two characters of the text. */
  begin(textLength: number): ItemTaker {
    const room = Math.min(MAX_MOVES, Math.ceil(textLength / 2));
    if (this.times.length < room) this.times = new Uint32Array(room);
    this.length = 0;
    return (item, offset) => {
      if (typeof item !== 'number' || !Number.isSafeInteger(item) || item < 0) {
        const problem = `dashMs.${this.length} cannot be ${describeValue(item)}.`;
        throw new JsonFault(offset, `${problem} ${GET_A_COPY}`);
      }
      if (this.length === room)
        throw new JsonFault(offset, `dashMs has more times than there can be moves. ${GET_A_COPY}`);
      this.times[this.length++] = Math.min(item, LONGEST_DASH_MS);
    };
  }

  all(): Uint32Array {
    return this.times.subarray(0, this.length);
  }
}

function refuseNewer({ format, version }: Members): void {
  if (format !== FORMAT || !isNewer(version, VERSION)) return;
  throw new UsageError(
    `is a recording of version ${versionNumber(version)}, and this program reads up to version ${VERSION}. Update Pocket Snake.`,
  );
}

function readRecording(text: string): Recording {
  const foreign = 'is not a Pocket Snake recording. Make one with `snake play --record FILE`.';
  if (!text.trim()) throw new UsageError('is empty. Record the game again.');
  if (!looksLikeRecording(text)) throw new UsageError(foreign);
  const dashes = new DashTimes();
  const json = readJson(text, {
    maxValues: MAX_VALUES,
    beforeMember(key, earlier) {
      // At once, because the rest of a newer file might look damaged.
      refuseNewer(earlier);
      return key === 'dashMs' ? dashes.begin(text.length) : undefined;
    },
  });
  const members: Members = Object(json.value);
  if (members.format !== FORMAT) throw new UsageError(foreign);
  refuseNewer(members);
  if (![1, VERSION].includes(versionNumber(members.version)))
    throw new JsonFault(
      json.offsetOf(['version']),
      describeOddVersion(members.version, members.game ? VERSION : 1),
    );
  const { data, error } = fileSchema.safeParse(members);
  if (data) return { ...data, moves: unpackMoves(data.moves), dashMs: data.dashMs && dashes.all() };
  const [{ path }] = error.issues;
  const place = lineAndColumn(text, json.offsetOf(path));
  throw new UsageError(`is damaged at ${path.join('.')} (${place}). ${GET_A_COPY}`);
}

function describeFault({ offset, message, isCutOff }: JsonFault, text: string): string {
  const place = lineAndColumn(text, offset);
  return isCutOff ? `is cut off at ${place}. ${GET_A_COPY}` : `is damaged at ${place}: ${message}`;
}

export function parseRecording(text: string, fileName: string): Recording {
  try {
    return readRecording(text);
  } catch (error) {
    if (error instanceof JsonFault)
      throw new UsageError(`${quote(fileName)} ${describeFault(error, text)}`);
    throw error instanceof UsageError
      ? new UsageError(`${quote(fileName)} ${error.message}`)
      : error;
  }
}
