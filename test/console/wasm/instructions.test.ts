// Reading bytes and instructions, against the WebAssembly specification's encodings.
import { describe, expect, test } from 'vitest';
import { Cursor, cursorOver, CutOff, encode } from '../../../host/console/wasm/cursor.js';
import { walkExpression } from '../../../host/console/wasm/instructions.js';
import { outcomeOf } from '../../common/outcome.js';
import { END, F32, F64, I32, I64, NOP, repeat } from '../handmade.js';

const over = (...bytes: number[]) => new Cursor(Uint8Array.from(bytes));

describe('a cursor', () => {
  test.each([
    [0, [0]],
    [63, [63]],
    [64, [0xc0, 0]],
    [128, [0x80, 1]],
    [624_485, [0xe5, 0x8e, 0x26]],
  ])('writes and reads %i, in a form that is not negative if it is signed', (value, bytes) => {
    const cursor = over(...bytes, 9);
    expect([encode(value), cursor.number(), cursor.left]).toEqual([bytes, value, 1]);
  });

  test('reads a number with any amount of padding', () => {
    expect(over(0x85, ...repeat(200, 0x80), 0).number()).toBe(5);
  });

  test('reads up to its last byte, and no further', () => {
    const [whole, short] = [over(2, 7, 8), over(3, 7, 8)];
    expect(whole.list(() => whole.byte())).toEqual([7, 8]);
    expect(over(2, 0xc3, 0xa9).name()).toBe('é');
    expect(() => whole.byte()).toThrow(CutOff);
    expect(() => short.list(() => 0)).toThrow(CutOff);
    expect(() => over(3, 7, 8).sized()).toThrow(CutOff);
    expect(cursorOver().list(() => 1)).toEqual([]);
  });
});

/** Each opcode in hex, with an f if floats have a part in it. */
function walk(...code: number[]) {
  const cursor = over(...code, END, NOP);
  const seen: string[] = [];
  walkExpression(cursor, (op, hasFloat) => seen.push(op.toString(16) + (hasFloat ? 'f' : '')));
  expect([seen.pop(), cursor.left]).toEqual(['b', 1]);
  return seen.join(' ');
}

describe('a walk through code', () => {
  test.each([
    ['a plain block', [0x02, 0x40, NOP, END], '2 1 b'],
    ['a loop that gives an i32', [0x03, I32, END], '3 b'],
    ['an if that gives an i64', [0x04, I64, 0x05, END], '4 5 b'],
    ['a block that gives an f32', [0x02, F32, END], '2f b'],
    ['an if that gives an f64', [0x04, F64, END], '4f b'],
    ['a block of type 3', [0x02, 3, END], '2 b'],
    ['a block of type 128', [0x02, 0x80, 1, END], '2 b'],
    ['branches', [0x0c, END, 0x0d, END, 0x0e, 2, END, END, END, 0x0f], 'c d e f'],
    ['calls', [0x10, 0x80, END, 0x11, END, END], '10 11'],
    ['variables', [0x20, END, 0x22, END, 0x24, END], '20 22 24'],
    ['whole numbers in memory', [0x28, 2, END, 0x3e, 2, END, 0x3f, 0, 0x40, 0], '28 3e 3f 40'],
    ['floats in memory', [0x2a, 2, END, 0x39, 3, END], '2af 39f'],
    ['whole constants', [0x41, END, 0x42, 0xff, END], '41 42'],
    ['float constants', [0x43, ...repeat(4, END), 0x44, ...repeat(8, END)], '43f 44f'],
    ['comparisons', [0x5a, 0x5b, 0x66, 0x67], '5a 5bf 66f 67'],
    ['sums', [0x8a, 0x8b, 0xa6], '8a 8bf a6f'],
    ['conversions', [0xa7, 0xa8, 0xac, 0xbf, 0xc0, 0xc4], 'a7 a8f ac bff c0 c4'],
    ['saturating conversions', [0xfc, 0, 0xfc, 7], 'fcf fcf'],
    ['a copy and a fill', [0xfc, 10, 0, 0, 0xfc, 11, 0], 'fc fc'],
  ])('passes over %s', (_, code, seen) => expect(walk(...code)).toBe(seen));

  test.each([
    ['exceptions', [0x06], [0x0a], [0x18], [0x1f]],
    ['tail calls', [0x12], [0x13]],
    ['reference types', [0x14], [0x1c], [0x26], [0xd0], [0xfb], [0xfc, 17], [0x02, 0x70]],
    ['SIMD', [0xfd], [0x02, 0x7b]],
    ['threads', [0xfe]],
    ['passive segments', [0xfc, 8], [0xfc, 9]],
    ['an extension', [0x16], [0xc5], [0xff], [0xfc, 18]],
  ] as [string, ...number[][]][])('stops at %s', (feature, ...samples) => {
    for (const code of samples)
      expect(outcomeOf(() => walk(...code))).toBe(`UnreadFeature: ${feature}`);
  });
});
