// Walks valid code. It knows WebAssembly 1.0, sign extension, saturating conversions, multiple
// results, memory.copy and memory.fill, and stops at anything else, whose length it cannot tell.
import type { Cursor } from './cursor.js';

export type Feature =
  | 'SIMD'
  | 'threads'
  | 'reference types'
  | 'exceptions'
  | 'tail calls'
  | 'passive segments'
  | 'an extension';

export class UnreadFeature extends Error {
  /** The function that has it, if it is in one. */
  place?: string;

  constructor(readonly feature: Feature) {
    super(feature);
  }
}

export type ValueType = 'i32' | 'i64' | 'f32' | 'f64';

const VALUE_TYPES: Partial<Record<number, ValueType>> = {
  0x7f: 'i32',
  0x7e: 'i64',
  0x7d: 'f32',
  0x7c: 'f64',
};
const VECTOR_TYPE = 0x7b;
export const NO_RESULT = 0x40;

export enum Op {
  Unreachable = 0x00,
  Block = 0x02,
  Loop,
  If,
  Else,
  End = 0x0b,
  Branch,
  BranchIf,
  BranchTable,
  Return,
  Call,
  CallIndirect,
  GlobalGet = 0x23,
  GlobalSet,
  Const = 0x41,
  Float = 0x43,
  Double,
  Less = 0x48,
  Greater = 0x4a,
  Add = 0x6a,
  Subtract,
  Prefix = 0xfc,
}
export const MEMORY_COPY = 10;
const MEMORY_FILL = 11;

/** From the first opcode to the last: how many numbers follow each, or what it belongs to. */
type Range = [first: number, last: number, meaning: number | Feature];

// prettier-ignore
const OPCODES: Range[] = [
  [0x0f, 0x0f, 0], [0x0c, 0x10, 1], [0x20, 0x24, 1], [0x3f, 0x42, 1],
  [0x11, 0x11, 2], [0x28, 0x3e, 2],
  [0x00, 0x05, 0], [0x0b, 0x0b, 0], [0x1a, 0x1b, 0], [0x43, 0xc4, 0],
  [0x06, 0x0a, 'exceptions'], [0x18, 0x19, 'exceptions'], [0x1f, 0x1f, 'exceptions'],
  [0x12, 0x13, 'tail calls'],
  [0x14, 0x15, 'reference types'], [0x1c, 0x1c, 'reference types'],
  [0x25, 0x26, 'reference types'], [0xd0, 0xd6, 'reference types'], [0xfb, 0xfb, 'reference types'],
  [0xfd, 0xfd, 'SIMD'],
  [0xfe, 0xfe, 'threads'],
];

const PREFIXED_OPCODES: Range[] = [
  [MEMORY_COPY, MEMORY_COPY, 2],
  [MEMORY_FILL, MEMORY_FILL, 1],
  [0, 7, 0],
  [8, 9, 'passive segments'],
  [12, 17, 'reference types'],
];

// prettier-ignore
const FLOAT_OPCODES: Range[] = [
  [0x2a, 0x2b, 0], [0x38, 0x39, 0], [0x43, 0x44, 0], [0x5b, 0x66, 0],
  [0x8b, 0xa6, 0], [0xa8, 0xab, 0], [0xae, 0xbf, 0],
];

export function valueType(code: number): ValueType {
  const type = VALUE_TYPES[code];
  if (!type) throw new UnreadFeature(code === VECTOR_TYPE ? 'SIMD' : 'reference types');
  return type;
}

/** For a type, or a signature of several. */
export function isFloat(types: string): boolean {
  return types.includes('f');
}

/** The first range that holds an opcode counts. */
function meaningOf(ranges: Range[], opcode: number): Range[2] | undefined {
  return ranges.find((range) => opcode >= range[0] && opcode <= range[1])?.[2];
}

function skipOperands(cursor: Cursor, ranges: Range[], opcode: number): void {
  const meaning = meaningOf(ranges, opcode);
  if (typeof meaning !== 'number') throw new UnreadFeature(meaning ?? 'an extension');
  for (let left = meaning; left; left--) cursor.number();
}

/** Reads what follows an opcode, and says whether floats have a part in it. */
function skipInstruction(cursor: Cursor, opcode: Op): boolean {
  if (opcode >= Op.Block && opcode <= Op.If) {
    const first = cursor.byte();
    // A value type is a negative number of one byte. Anything else is an index.
    if (first >= 0x80) cursor.number();
    return first > NO_RESULT && first < 0x80 && isFloat(valueType(first));
  }
  if (opcode === Op.Prefix) {
    const second = cursor.number();
    skipOperands(cursor, PREFIXED_OPCODES, second);
    return second < MEMORY_COPY;
  }
  if (opcode === Op.BranchTable) cursor.list(() => cursor.number());
  if (opcode === Op.Float || opcode === Op.Double) cursor.at += opcode === Op.Float ? 4 : 8;
  skipOperands(cursor, OPCODES, opcode);
  return meaningOf(FLOAT_OPCODES, opcode) !== undefined;
}

/**
 * Reads up to and including the `end` that closes a function's body or a constant. `visit` is
 * called as each instruction has been read.
 */
export function walkExpression(
  cursor: Cursor,
  visit?: (opcode: Op, hasFloat: boolean) => void,
): void {
  for (let depth = 1; depth;) {
    const opcode: Op = cursor.byte();
    if (opcode >= Op.Block && opcode <= Op.If) depth++;
    else if (opcode === Op.End) depth--;
    const hasFloat = skipInstruction(cursor, opcode);
    visit?.(opcode, hasFloat);
  }
}
