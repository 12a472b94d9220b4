// The firmware dispatches wasm3's operations in its own way, so each kind is held against Node's engine.
import { expect, it } from 'vitest';
import { openGame } from '../../host/console/game.js';
import { tinyGame } from '../support/modules.js';
import { Rig } from '../support/rig.js';
import { Twin } from '../support/twin.js';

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

it('computes what Node computes, with integers of every width, any alignment and every kind of branch', async () => {
  const game = await tinyGame({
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
  const rig = new Rig('max7219-8x8', { game });
  const twin = new Twin(rig, undefined, openGame(game));
  rig.boot().run(20_000);
  expect(twin.framesCompared).toBeGreaterThan(200);
});
