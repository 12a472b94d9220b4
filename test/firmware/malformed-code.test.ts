// A host checks a module before it sends it, but the firmware's compiler must not rely on that.
import { expect, it } from 'vitest';
import { assembledGame } from '../support/assembled-games.js';
import { Rig } from '../support/rig.js';
import {
  type Code,
  constant,
  encode,
  F32,
  F64,
  I32,
  I64,
  i32,
  NO_RESULT,
  Op,
  op,
  PREFIXED,
} from './programs/encoding.js';

const [F32_CONST, F64_CONST, I32_CONST, F32_NEG, F32_ADD] = [0x43, 0x44, 0x41, 0x8c, 0x92];
const ERRORS = 'wasmUnderrun wasmMalformed functionStackUnderrun functionStackOverflow noCompiler';
/** The routine itself, and the console's three. */
const FUNCTIONS = 4;

/** wasm3's name for what stops the first tick, if anything does. */
function errorOf(code: Code, { locals = [] as number[], lastByte = Op.end } = {}) {
  const routines = [{ params: [], result: NO_RESULT, locals, code }];
  const game = encode({ routines, globals: [], table: [0], data: [] });
  if (lastByte !== Op.end) {
    const bytes = code.flat();
    game[Buffer.from(game).indexOf(Buffer.from([...bytes, Op.end])) + bytes.length] = lastByte;
  }
  const rig = new Rig('max7219-8x8', { game });
  let ending: string | undefined;
  rig.probe.watch('cartridge_tick', () => () => void (ending ??= 'none'));
  rig.probe.watch('fault_describe', ([reason], { mcu }) => {
    const isReason = (name: string) =>
      mcu.readUint32(rig.probe.addressOf(`m3Err_${name}`)) === reason;
    ending ??= ERRORS.split(' ').find(isReason) ?? 'another';
  });
  rig.powerOn();
  rig.runUntil(() => ending ?? rig.watchdogResets, 500);
  return ending;
}

it.each<[string, Code, string]>([
  ['an f32 that is cut short', [[F32_CONST, 0, 0]], 'wasmUnderrun'],
  ['an f64 that is cut short', [[F64_CONST, 0, 0, 0, 0, 0, 0]], 'wasmUnderrun'],
  ['an f32 that takes the last byte', [[F32_CONST, 0, 0, 0]], 'wasmUnderrun'],
  ['a call of the function after the last', [op(Op.call, FUNCTIONS)], 'wasmMalformed'],
  [
    'a call by the type after the last',
    [i32(0), op(Op.callIndirect, FUNCTIONS, 0)],
    'wasmMalformed',
  ],
  [
    'a call whose number is too long',
    [[Op.call, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80]],
    'wasmMalformed',
  ],
  ['a float operation with no operand', [[F32_NEG], op(Op.drop)], 'functionStackUnderrun'],
  [
    'a float operation with one of two',
    [constant(F32, 1), [F32_ADD], op(Op.drop)],
    'functionStackUnderrun',
  ],
  [
    'the prefixed opcode after the conversions',
    [constant(F64, 1), [PREFIXED + 8], op(Op.drop)],
    'noCompiler',
  ],
])('refuses %s', (_, code, error) => expect(errorOf(code)).toBe(error));

it.each([
  ['a constant', I32_CONST],
  ['a local', Op.get],
  ['a prefix', 0xfc],
  ['a float operation', F32_NEG],
])('reads nothing beyond a function that ends with the opcode of %s', (_, lastByte) =>
  expect(errorOf([constant(F32, 1.5)], { locals: [I32], lastByte })).toBe('wasmUnderrun'),
);

it('lets a function that calls have 251 words of locals, and no more', () => {
  const code = [i32(0), op(Op.if, NO_RESULT), op(Op.call, 0), op(Op.end)];
  const errors = [3, 4].map((narrow) =>
    errorOf(code, { locals: [...Array(124).fill(I64), ...Array(narrow).fill(I32)] }),
  );
  expect(errors).toEqual(['none', 'functionStackOverflow']);
});

it('a name section with nothing in it is no fault', () => {
  const section = Buffer.from('\0\x05\x04name');
  const rig = new Rig('max7219-8x8', { game: Buffer.concat([assembledGame('', ''), section]) });
  const calls = new Set<string>();
  for (const name of ['cartridge_tick', 'fault_describe'])
    rig.probe.watch(name, () => void calls.add(name));
  rig.boot();
  expect([[...calls], rig.watchdogResets]).toEqual([['cartridge_tick'], 0]);
});
