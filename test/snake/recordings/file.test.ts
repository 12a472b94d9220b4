// A recording as text, with no game to play it.
import { describe, expect, it } from 'vitest';
import { parseMoves } from '../../../host/snake/moves.js';
import {
  formatRecording,
  looksLikeRecording,
  MAX_MOVES,
  MAX_RECORDING_BYTES,
  parseRecording,
} from '../../../host/snake/recordings/recording.js';
import { outcomeOf } from '../../common/outcome.js';

const START = { rules: { mode: 'wrap', width: 6, height: 6, stepMs: 200 }, seed: 5 };
const RESULT = { status: 'quit', score: -1, steps: 0, check: 7 } as const;
const GAME = { title: 'Mine', identity: 'mine', crc: '0123abcd' };
const FILE = { format: 'pocket-snake-recording', version: 1, ...START, moves: '', result: RESULT };

/** Each member has a line, so that a place is easy to check. */
const textOf = (more: object) =>
  `{\n${Object.entries({ ...FILE, ...more })
    .flatMap(([key, value]) => (value === undefined ? [] : `"${key}":${JSON.stringify(value)}`))
    .join(',\n')}\n}`;
const read = (more: object) => parseRecording(textOf(more), 'a');

describe('a recording', () => {
  it.each([
    ['', ''],
    ['U', 'U'],
    ['UUD............+-BPP', '2UD12.+-B2P'],
  ])('of the moves %j has them as %j', (letters, packed) => {
    const recording = { ...START, moves: Uint8Array.from(parseMoves(letters)), result: RESULT };
    expect(formatRecording(recording)).toBe(`${JSON.stringify({ ...FILE, moves: packed })}\n`);
    expect(read({ moves: packed })).toEqual(recording);
  });

  it('is version 2 if it names its game', () => {
    const more = { version: 2, game: GAME, level: { name: 'a', rows: ['@.'] }, dashMs: [0, 7] };
    expect(JSON.parse(formatRecording(read(more)))).toEqual({ ...FILE, ...more });
  });

  it('has at most 8,000,000 moves, in 16 MiB', () => {
    expect(read({ moves: `U${MAX_MOVES - 1}.` }).moves.length).toBe(8_000_000);
    expect(() => read({ moves: `U${MAX_MOVES}.` })).toThrow('"a" has more than the 8000000 moves');
    expect(MAX_RECORDING_BYTES).toBe(16_777_216);
  });

  it('may have any number of dashes, of any length, and the last list counts', () => {
    const many = Array(20_000).fill(1);
    expect(read({ dashMs: many }).dashMs).toHaveLength(20_000);
    expect(read({ dashMs: [2 ** 32] }).dashMs).toEqual(Uint32Array.of(0xffffffff));
    const twice = textOf({ dashMs: [1, 2, 3] }).replace(/\}$/, ',"dashMs":[4]}');
    expect(parseRecording(twice, 'a').dashMs).toEqual(Uint32Array.of(4));
  });

  it('is known by its format, or by the start of that', () => {
    const texts = [' {\n "for', '{"a":1,"format":"pocket-snake-recording"}', ' ', '{"a'];
    expect(texts.map(looksLikeRecording)).toEqual([true, true, false, false]);
  });

  const COPY = 'Get a whole copy of it.';
  const FOREIGN = 'is not a Pocket Snake recording. Make one with `snake play --record FILE`.';
  const NEWER =
    'is a recording of version 3, and this program reads up to version 2. Update Pocket Snake.';

  // prettier-ignore
  it.each([
    [' \n', 'is empty. Record the game again.'],
    ['{"a', FOREIGN],
    [textOf({ format: 'other', version: 3, about: FILE.format }), FOREIGN],
    [textOf({ version: 3 }).replace('"seed"', '?'), NEWER],
    [`{"format":"${FILE.format}","version":3}`, NEWER],
    [textOf({ version: 0 }), 'is damaged at line 3, column 11: The version cannot be 0. Make it 1.'],
    [textOf({ version: undefined, game: GAME }), 'is damaged at line 1, column 1: The version is missing. Add "version": 2.'],
    [textOf({}).slice(0, -1), `is cut off at line 8, column 1. ${COPY}`],
    [textOf({ seed: -1 }), `is damaged at seed (line 5, column 8). ${COPY}`],
    [textOf({ level: { name: 'a', rows: ['', 1] } }), `is damaged at level.rows.1 (line 8, column 32). ${COPY}`],
    [textOf({ moves: '2.3' }), 'is damaged: "3" is not a move.'],
    [textOf({ moves: '2u' }), 'is damaged: "u" is not a move.'],
    [textOf({ dashMs: [0, -1] }), `is damaged at line 8, column 13: dashMs.1 cannot be -1. ${COPY}`],
    [textOf({ dashMs: [0.5] }), `is damaged at line 8, column 11: dashMs.0 cannot be 0.5. ${COPY}`],
    [textOf({ dashMs: ['1'] }), `is damaged at line 8, column 11: dashMs.0 cannot be "1". ${COPY}`],
    [textOf({ extra: Array(10_000).fill(0) }), expect.stringContaining('too many values')],
  ])('is refused with its cause and its place (%#)', (text, words) => {
    expect(outcomeOf(() => parseRecording(text, 'a'))).toEqual(typeof words === 'string' ? `UsageError: "a" ${words}` : words);
  });
});

it("a program's own mistake is not called the file's", () => {
  expect(() => parseRecording(7 as never, 'a')).toThrow(TypeError);
});
