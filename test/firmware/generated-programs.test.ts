// Programs that nobody wrote, on the firmware and in Node. test/long runs many more.
import { describe, expect, it } from 'vitest';
import { Rig } from '../support/rig.js';
import { Pico2Rig } from '../support/rp2350/rig.js';
import { CLEAN, compareWithNode, TOO_LARGE } from './programs/comparison.js';
import {
  type Code,
  constant,
  I64,
  i32,
  NO_RESULT,
  Op,
  op,
  type Program,
  type Routine,
} from './programs/encoding.js';
import { expectEveryEnding, survey } from './programs/survey.js';

it('runs generated programs as Node does, to a clean end and to every kind of trap', async () => {
  expectEveryEnding(await survey(26, Rig));
});

it('does so on a Pico 2', async () => {
  expect((await survey(3, Pico2Rig)).ticks).toBeGreaterThan(0);
});

it('keeps a wide local that is set while two reads of it wait on the stack', () => {
  const [get, store] = [op(Op.get, 0), op(Op.store + 1, 0, 0)];
  const set = (value: bigint) => [constant(I64, value), op(Op.set, 0)];
  const narrow = [op(Op.getGlobal, 0), op(Op.drop)];
  const code = [
    ...set(0x1122334455667788n),
    // The second read is gone, and a narrow value must not take half of the first one's place.
    ...[i32(0), get, get, ...set(5n), op(Op.drop), ...narrow, store],
    // Both are gone, and the block's result must be found where it was left.
    ...[
      i32(8),
      op(Op.block, I64),
      get,
      get,
      ...set(6n),
      op(Op.drop),
      op(Op.drop),
      get,
      op(Op.end),
      store,
    ],
  ];
  const routines = [{ params: [], result: NO_RESULT, locals: [I64], code }];
  expect(compareWithNode({ routines, globals: [i32(-1)], table: [], data: [] }, 1).ending).toBe(
    CLEAN,
  );
});

describe("a call's arguments, which lie beyond the caller's own slots", () => {
  const ARGUMENTS = 12;
  const numbers = (count: number) => [...Array(count).keys()];
  const wide = (count: number) => Array<number>(count).fill(I64);
  const keep = (local: number, address: number): Code => [
    i32(address),
    op(Op.get, local),
    op(Op.store + 1, 0, 0),
  ];

  /** A caller with so many locals of two slots each. */
  function programWith(locals: number, call: Code): Program {
    const caller: Routine = {
      params: [],
      result: NO_RESULT,
      locals: wide(locals),
      code: [
        ...[constant(I64, -5), op(Op.set, 0), constant(I64, 77), op(Op.set, 1)],
        ...[...numbers(ARGUMENTS).map((at) => op(Op.get, at % 3)), ...call, op(Op.set, 2)],
        ...[...keep(0, 0), ...keep(1, 8), ...keep(2, 16)],
      ],
    };
    const code = [...numbers(ARGUMENTS).flatMap((at) => keep(at, 32 + 8 * at)), op(Op.get, 1)];
    const callee = { params: wide(ARGUMENTS), result: I64, locals: [], code };
    return { routines: [caller, callee], globals: [], table: [1], data: [] };
  }

  it.each([
    ['direct', [op(Op.call, 1)]],
    ['indirect', [i32(0), op(Op.callIndirect, 1, 0)]],
  ])('are passed whole or refused, when a %s call nears the last of the 256', (_, call) => {
    const endings = [109, 110, 111, 112].map(
      (locals) => compareWithNode(programWith(locals, call), 1).ending,
    );
    expect(endings).toEqual([CLEAN, CLEAN, TOO_LARGE, TOO_LARGE]);
  });
});
