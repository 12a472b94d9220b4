// The instructions that work on values, with their types.
import { F32, F64, I32, I64, PREFIXED } from './encoding.js';

export interface Operator {
  opcode: number;
  takes: number[];
  gives: number;
}

function range(first: number, last: number, takes: number[], gives: number): Operator[] {
  return Array.from({ length: last - first + 1 }, (_, at) => ({
    opcode: first + at,
    takes,
    gives,
  }));
}

/** Each has a signed form and then an unsigned one. */
function conversions(...kinds: [opcode: number, from: number, to: number][]) {
  return kinds.flatMap(([opcode, from, to]) => range(opcode, opcode + 1, [from], to));
}

export const DIVISIONS = [
  ...range(0x6d, 0x70, [I32, I32], I32),
  ...range(0x7f, 0x82, [I64, I64], I64),
];

export const TRUNCATIONS = conversions(
  [0xa8, F32, I32],
  [0xaa, F64, I32],
  [0xae, F32, I64],
  [0xb0, F64, I64],
);

/** These show the sign or the payload of a NaN in their last operand. */
export const BIT_READERS = [
  ...range(0x98, 0x98, [F32, F32], F32),
  ...range(0xa6, 0xa6, [F64, F64], F64),
  ...range(0xbc, 0xbc, [F32], I32),
  ...range(0xbd, 0xbd, [F64], I64),
];

export const OPERATORS = [
  ...range(0x45, 0x45, [I32], I32),
  ...range(0x46, 0x4f, [I32, I32], I32),
  ...range(0x50, 0x50, [I64], I32),
  ...range(0x51, 0x5a, [I64, I64], I32),
  ...range(0x5b, 0x60, [F32, F32], I32),
  ...range(0x61, 0x66, [F64, F64], I32),
  ...range(0x67, 0x69, [I32], I32),
  ...range(0x6a, 0x6c, [I32, I32], I32),
  ...range(0x71, 0x78, [I32, I32], I32),
  ...range(0x79, 0x7b, [I64], I64),
  ...range(0x7c, 0x7e, [I64, I64], I64),
  ...range(0x83, 0x8a, [I64, I64], I64),
  ...range(0x8b, 0x91, [F32], F32),
  ...range(0x92, 0x97, [F32, F32], F32),
  ...range(0x99, 0x9f, [F64], F64),
  ...range(0xa0, 0xa5, [F64, F64], F64),
  ...range(0xa7, 0xa7, [I64], I32),
  ...conversions([0xac, I32, I64], [0xb2, I32, F32], [0xb4, I64, F32]),
  ...conversions([0xb7, I32, F64], [0xb9, I64, F64]),
  ...range(0xb6, 0xb6, [F64], F32),
  ...range(0xbb, 0xbb, [F32], F64),
  ...range(0xbe, 0xbe, [I32], F32),
  ...range(0xbf, 0xbf, [I64], F64),
  ...range(0xc0, 0xc1, [I32], I32),
  ...range(0xc2, 0xc4, [I64], I64),
  ...TRUNCATIONS.map((operator, at) => ({ ...operator, opcode: PREFIXED + at })),
  ...DIVISIONS,
  ...TRUNCATIONS,
  ...BIT_READERS,
];

function accesses(first: number, narrow32: number[], narrow64: number[]) {
  return [
    ...[I32, I64, F32, F64].map((type) => ({ type, bytes: type === I32 || type === F32 ? 4 : 8 })),
    ...narrow32.map((bytes) => ({ type: I32, bytes })),
    ...narrow64.map((bytes) => ({ type: I64, bytes })),
  ].map((access, at) => ({ ...access, opcode: first + at }));
}

export const LOADS = accesses(0x28, [1, 1, 2, 2], [1, 1, 2, 2, 4, 4]);
export const STORES = accesses(0x36, [1, 2], [1, 2, 4]);
export type Access = (typeof LOADS)[number];
