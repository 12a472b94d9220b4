import { expect, test } from 'vitest';
import { type Arity, frameOf } from '../../../host/console/wasm/frame.js';
import {
  BLOCK,
  bodyOf,
  call,
  DROP,
  ELSE,
  END,
  F32,
  F64,
  type Func,
  get,
  I32,
  I64,
  IF,
  LOOP,
  repeat,
  RETURN,
  UNREACHABLE,
} from '../handmade.js';

const arity = (parameters: number, results: number) => ({ parameters, results });
const TYPES: Arity[] = Object.assign([arity(2, 1), arity(1, 3)], {
  64: arity(0, 2),
  127: arity(0, 3),
  128: arity(0, 4),
});
const FUNCTIONS = [arity(3, 0), arity(0, 2), arity(9, 1)];

const frame = (func: Func, own = arity(0, 0)) =>
  frameOf(Uint8Array.from(bodyOf(func)), own, TYPES, FUNCTIONS);
const values = (count: number) => repeat(count, ...get(0));

test('a parameter and a result take two words each, and a local as many as it is wide', () => {
  const locals: Func['locals'] = [
    [65, I32],
    [3, F32],
    [5, I64],
    [7, F64],
  ];
  expect(frame({ locals }, arity(2, 1))).toEqual({ height: 82, slots: 98, nesting: 0 });
});

test.each([
  ['an i32', [0x41, 0], 1],
  ['an i64', [0x42, 0], 2],
  ['an f32', [0x43, 0, 0, 0, 0], 1],
  ['an f64', [0x44, ...repeat(8, 0)], 2],
  ['an operand that looks like an i64', get(0x42), 2],
  ['operands that do not', [...get(0x40), ...get(0x45)], 0],
  ['more than the table holds', repeat(40, 0x42, 0), 64],
])('the constants of %s take their words', (_, code, slots) => {
  expect(frame({ code }).slots).toBe(slots);
});

test.each<[string, Func['code'], number]>([
  ['a drop', [DROP], 4],
  ['a select', [0x1b], 3],
  ['a local that is set', [0x21, 0], 4],
  ['a local that is set and kept', [0x22, 0], 5],
  ['a global that is read', [0x23, 0], 6],
  ['a load', [0x28, 2, 0], 5],
  ['a store', [0x3e, 2, 0], 3],
  ['a test for zero', [0x45], 5],
  ['a sum of i32', [0x6a], 4],
  ['the last of the sums of f64', [0xa6], 4],
  ['a conversion', [0xa7], 5],
  ['a saturating conversion', [0xfc, 7], 5],
  ['a copy', [0xfc, 10, 0, 0], 2],
  ['a fill', [0xfc, 11, 0], 2],
  ['a branch that may be taken', [0x0d, 11], 4],
  ['a branch', [0x0c, 0], 0],
  ['a table of branches', [0x0e, 0, 0], 0],
  ['a return', [RETURN], 0],
  ['a trap', [UNREACHABLE], 0],
  ['a call that takes three', [call(0)], 2],
  ['a call that gives two', [call(1)], 7],
  ['a call that takes more than there are', [call(2)], 1],
  ['a call through the table', [0x11, 0, 0], 3],
  ['a plain block', [BLOCK, values(2), END], 5],
  ['a block that gives a value', [0x02, I32, values(1), END], 6],
  ['an if that gives a value', [0x04, I32, values(1), ELSE, values(1), END], 5],
  ['a block that takes two and gives one', [0x02, 0, END], 4],
  ['a loop that takes one and gives three', [0x03, 1, END], 7],
  ['a block of type 64, which gives two', [0x02, 0xc0, 0, END], 7],
  ['a block of type 127, which gives three', [0x02, 0xff, 0, END], 8],
  ['a block of type 128, which gives four', [0x02, 0x80, 1, END], 9],
])('of five values, %s leaves the right number', (_, code, left) => {
  expect(frame({ code: [values(5), ...code!, values(20)] }).height).toBe(left + 20);
});

test.each<[string, Func['code'], number]>([
  ['a block lies on a note of its parameters and results', [0x02, 0], 8],
  ['an else starts as its if did', [0x04, 0, values(4), ELSE], 7],
  ['a trap empties only its own block', [BLOCK, values(4), UNREACHABLE], 5],
  ['a call takes nothing from outside its block', [BLOCK, call(0)], 5],
])('%s', (_, code, height) => {
  expect(frame({ code: [values(5), ...code!, values(20), END] }).height).toBe(height + 20);
});

test('blocks count only while they are within each other', () => {
  const code = [BLOCK, LOOP, get(0), IF, END, END, BLOCK, END, END, BLOCK, END];
  expect(frame({ code })).toEqual({ height: 1, slots: 0, nesting: 3 });
});
