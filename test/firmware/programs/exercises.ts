// The firmware dispatches wasm3's operations in its own way, so each kind is held against Node's engine.
import { expect } from 'vitest';
import { openGame } from '../../../host/console/game.js';
import { tinyGame } from '../../support/modules.js';
import type { Rig } from '../../support/rig.js';
import { Twin } from '../../support/twin.js';

/** A tick comes every 100 ms. */
export function expectSameAsNode(game: Uint8Array, Bench: typeof Rig, ticks: number) {
  const rig = new Bench('max7219-8x8', { game });
  const twin = new Twin(rig, undefined, openGame(game));
  rig.boot().run(100 * ticks);
  expect(twin.framesCompared).toBeGreaterThan(ticks);
}

const INFIX = ['+', '-', '*', '&', '|', '^', '<<', '>>', '>>>', '==', '!=', '<', '<=', '>', '>='];

/** Each operand in turn is a value just computed, since wasm3 has an operation for each such case. */
function exercise(type: string) {
  const operands = [
    ['a', 'b'],
    ['(a + b)', 'b'],
    ['a', '(b ^ a)'],
  ];
  const terms = operands.flatMap(([left, right]) => [
    ...INFIX.map((operator) => `${left} ${operator} ${right}`),
    ...['/', '%'].map((operator) => `${left} ${operator} ((${right} >> 9) | 2)`),
    ...['rotl', 'rotr', 'min'].map((name) => `${name}<${type}>(${left}, ${right})`),
    ...['clz', 'ctz', 'popcnt', 'i8', 'i16', 'i32', 'u32'].map((name) => `${name}(${left})`),
    `(${left} * 3) + same<${type}>(${right})`,
  ]);
  const accesses = ['i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'i64'].map(
    (width) =>
      `store<${width}>(exchange + (usize(a) & 15), ${width}(b)); mix(i64(${type}(load<${width}>(exchange + (usize(b) & 15)))));`,
  );
  return `function exercise_${type}(a: ${type}, b: ${type}): void {
    ${terms.map((term) => `mix(i64(${term}));`).join('\n')}
    ${accesses.join('\n')}
  }`;
}

const TYPES = ['i32', 'u32', 'i64', 'u64'];

/** Integers of every width, any alignment and every kind of branch. */
export function integerGame() {
  return tinyGame({
    extra: `
      let hash: i64 = 1;
      function mix(value: i64): void { hash = rotl<i64>(hash * 0x5851f42d4c957f2d + value, 29) + 1; }
      function same<T>(value: T): T { mix(i64(value)); return value; }
      function double(value: i32): i32 { return 2 * value; }
      function count(value: i32): i32 { return value > 0 ? 1 + count(value - 3) : 0; }
      ${TYPES.map(exercise).join('\n')}`,
    tick: `
      const a = hash, b = rotl<i64>(hash, 23) >> (hash & 63);
      ${TYPES.map((type) => `exercise_${type}(${type}(a), ${type}(b));`).join('\n')}
      const indirect = hash & 1 ? double : count;
      mix(indirect(i32(a) & 31));
      switch (i32(b) & 7) { case 0: mix(3); case 1: mix(5); break; case 2: case 4: mix(7); break; default: mix(9); }
      memory.copy(exchange + (usize(a) & 7), exchange + (usize(b) & 7), usize(hash) & 15);
      mix(memory.size() + memory.grow(1) + memory.grow(-1));
      store<i64>(changetype<usize>(frame), hash);
      port[Port.Brightness] = 0;
      port[Port.Changes] = Change.Picture;`,
  });
}

/** Zeros, denormals, halves, the ends of each integer type, the infinities and a NaN. */
const AWKWARD = `0.0, -0.0, 5e-324, -1e-310, 2.2250738585072014e-308, 1e-45, -1e-40, 0.1, 0.5, -0.5,
  0.49999999999999994, -0.9, 1, -1, 1.5, 2.5, -3.5, 8388607.5, 16777217, 2147483647.5, 2147483648,
  -2147483648.5, -2147483649, 4294967295.5, 4294967296, 4503599627370495.5, 9223372036854775808.0,
  -9223372036854775808.0, 18446744073709551616.0, 3.4028235677973366e38, 1.7976931348623157e308,
  Infinity, -Infinity, NaN`;

function exerciseFloats(type: string) {
  const operands = [
    ['a', 'b'],
    ['(-a)', 'b'],
    ['a', '(-b)'],
  ];
  const terms = operands.flatMap(([left, right]) => [
    ...['+', '-', '*', '/', '==', '!=', '<', '<=', '>', '>='].map((op) => `${left} ${op} ${right}`),
    ...['min', 'max', 'copysign'].map((name) => `${name}<${type}>(${left}, ${right})`),
    ...['abs', 'ceil', 'floor', 'trunc', 'nearest', 'sqrt', 'f32'].map((n) => `${n}(${left})`),
    `select<${type}>(${left}, ${right}, a < b)`,
    `${left} * 3 + through_${type}(${right})`,
    `${left} - (a > b ? b : through_${type}(a))`,
  ]);
  const conversions = TYPES.flatMap((whole) => [
    `mix(i64(${whole}(a))); mix(i64(${whole}(-a)));`,
    `mixFloat(${type}(${whole}(bits))); mixFloat(${type}(${whole}(bits >> (bits & 63))));`,
  ]);
  return `
    let kept_${type}: ${type} = 0.25;
    let through_${type} = (value: ${type}): ${type} => { mixFloat(value / 7); return value; };
    function exercise_${type}(a: ${type}, b: ${type}, bits: i64): void {
      ${terms.map((term) => `mixFloat(f64(${term}));`).join('\n')}
      ${conversions.join('\n')}
      store<${type}>(exchange + (usize(bits) & 15), a + b);
      mixFloat(load<${type}>(exchange + (usize(bits) & 15)) * kept_${type});
      kept_${type} = b;
    }`;
}

/** A tick sets every awkward number against one of them. After these, the numbers are random. */
export const AWKWARD_TICKS = AWKWARD.split(',').length;

// WebAssembly leaves a computed NaN's sign and payload to the processor, so all NaNs count as one.
export function floatGame(conversions: 'saturate' | 'trap') {
  const tame = conversions === 'trap' ? 'abs(value) < 1 ? value : 0.75' : 'value';
  return tinyGame({
    flags: [conversions === 'trap' ? '--disable' : '--enable', 'nontrapping-f2i'],
    extra: `
      const AWKWARD: StaticArray<f64> = [${AWKWARD}];
      let hash: i64 = 1;
      let turn = 0;
      function mix(value: i64): void { hash = rotl<i64>(hash * 0x5851f42d4c957f2d + value, 29) + 1; }
      function mixFloat(value: f64): void { mix(isNaN(value) ? 1 : reinterpret<i64>(value)); }
      function tame(value: f64): f64 { return ${tame}; }
      ${['f32', 'f64'].map(exerciseFloats).join('\n')}`,
    tick: `
      for (let index = 0; index < AWKWARD.length; index++) {
        const isRandom = turn >= AWKWARD.length;
        const a = isRandom ? f64(hash) / f64(hash >> (index + 9)) : unchecked(AWKWARD[index]);
        const b = isRandom ? reinterpret<f64>(hash) : unchecked(AWKWARD[turn]);
        // A difference that loses its leading bit must be rounded from all that lies below.
        mixFloat(1 - abs(f64(hash)) * reinterpret<f64>(i64(940 - index) << 52));
        exercise_f64(tame(a), b, hash);
        exercise_f32(f32(tame(a)), isRandom ? reinterpret<f32>(i32(hash)) : f32(b), hash);
      }
      turn++;
      store<i64>(changetype<usize>(frame), hash);
      port[Port.Brightness] = 0;
      port[Port.Changes] = Change.Picture;`,
  });
}
