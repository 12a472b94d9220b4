// The Cortex-M33's libgcc can misround a difference of doubles whose exponents are 33 apart.
import { expect, it } from 'vitest';
import { Pico2Rig } from '../../support/rp2350/rig.js';
import { CLEAN, compareWithNode } from '../programs/comparison.js';
import { I32, i32, NO_RESULT, Op, op } from '../programs/encoding.js';

const [LOAD, STORE, ADD, SUBTRACT, IS_LESS] = [0x2b, 0x39, 0xa0, 0xa1, 0x49];
/** A pair, and then four results. */
const ROW_BYTES = 48;

it('adds and subtracts as Node does, either way round, at that gap and beside it, down to denormals', () => {
  let state = 1n;
  const fraction = () => (state = BigInt.asUintN(64, state * 0x5851f42d4c957f2dn + 1n)) >> 12n;
  const exponents = [
    [1023n, 990n],
    [1023n, 991n],
    [1023n, 989n],
    [35n, 2n],
    [34n, 1n],
    [34n, 0n],
    [33n, 0n],
  ];
  // The greater has next to no fraction, so that the difference loses its leading bit.
  const rows = exponents.flatMap(([greater, lesser]) =>
    Array.from({ length: 24 }, (_, at) => [
      (BigInt(at % 2) << 63n) | (greater << 52n) | BigInt(at >> 3),
      (lesser << 52n) | fraction(),
      ...[0n, 0n, 0n, 0n],
    ]),
  );
  const bytes = [...new Uint8Array(BigUint64Array.from(rows.flat()).buffer)];
  const row = op(Op.get, 0);
  const results = [ADD, SUBTRACT].flatMap((opcode) =>
    [0, 8].map((first) => [row, op(LOAD, 3, first), row, op(LOAD, 3, 8 - first), op(opcode)]),
  );
  const code = [
    op(Op.loop, NO_RESULT),
    ...results.flatMap((result, at) => [row, ...result, op(STORE, 3, 16 + 8 * at)]),
    ...[row, i32(ROW_BYTES), op(Op.add), op(Op.tee, 0), i32(bytes.length), op(IS_LESS)],
    ...[op(Op.brIf, 0), op(Op.end)],
  ];
  const routines = [{ params: [], result: NO_RESULT, locals: [I32], code }];
  const program = { routines, globals: [], table: [], data: [{ address: 0, bytes }] };
  expect(compareWithNode(program, 1, Pico2Rig).ending).toBe(CLEAN);
});
