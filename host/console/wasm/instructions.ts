// Walks valid code. It knows integer WebAssembly 1.0, sign extension, multiple results and
// memory.copy and memory.fill, and stops at anything else, whose length it cannot tell.
import type { Cursor } from './cursor.js';

export type Feature =
  | 'floats'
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

export type ValueType = 'i32' | 'i64';

const VALUE_TYPES: Partial<Record<number, ValueType>> = { 0x7f: 'i32', 0x7e: 'i64' };
const OTHER_TYPES: Partial<Record<number, Feature>> = {
  0x7d: 'floats',
  0x7c: 'floats',
  0x7b: 'SIMD',
};
const NO_RESULT = 0x40;

enum Op {
  Block = 0x02,
  If = 0x04,
  End = 0x0b,
  BranchTable = 0x0e,
  Prefix = 0xfc,
}
const MEMORY_COPY = 10;
const MEMORY_FILL = 11;

/** From the first opcode to the last: how many numbers follow each, or what it belongs to. */
type Range = [first: number, last: number, meaning: number | Feature];

/** The first range that holds an opcode counts. */
// prettier-ignore
const OPCODES: Range[] = [
  [0x2a, 0x2b, 'floats'], [0x38, 0x39, 'floats'], [0x43, 0x44, 'floats'], [0x5b, 0x66, 'floats'],
  [0x8b, 0xa6, 'floats'], [0xa8, 0xab, 'floats'], [0xae, 0xbf, 'floats'],
  [0x06, 0x0a, 'exceptions'], [0x18, 0x19, 'exceptions'], [0x1f, 0x1f, 'exceptions'],
  [0x12, 0x13, 'tail calls'],
  [0x14, 0x15, 'reference types'], [0x1c, 0x1c, 'reference types'],
  [0x25, 0x26, 'reference types'], [0xd0, 0xd6, 'reference types'], [0xfb, 0xfb, 'reference types'],
  [0xfd, 0xfd, 'SIMD'],
  [0xfe, 0xfe, 'threads'],
  [0x00, 0x05, 0], [0x0b, 0x0b, 0], [0x0f, 0x0f, 0], [0x1a, 0x1b, 0], [0x45, 0xc4, 0],
  [0x0c, 0x10, 1], [0x20, 0x24, 1], [0x3f, 0x42, 1],
  [0x11, 0x11, 2], [0x28, 0x3e, 2],
];

const PREFIXED_OPCODES: Range[] = [
  [MEMORY_COPY, MEMORY_COPY, 2],
  [MEMORY_FILL, MEMORY_FILL, 1],
  [0, 7, 'floats'],
  [8, 9, 'passive segments'],
  [12, 17, 'reference types'],
];

export function valueType(code: number): ValueType {
  const type = VALUE_TYPES[code];
  if (!type) throw new UnreadFeature(OTHER_TYPES[code] ?? 'reference types');
  return type;
}

function skipOperands(cursor: Cursor, ranges: Range[], opcode: number): void {
  const meaning = ranges.find(([first, last]) => opcode >= first && opcode <= last)?.[2];
  if (typeof meaning !== 'number') throw new UnreadFeature(meaning ?? 'an extension');
  for (let left = meaning; left; left--) cursor.number();
}

function skipBlockType(cursor: Cursor): void {
  const first = cursor.byte();
  // A value type is a negative number of one byte. Anything else is an index.
  if (first >= 0x80) cursor.number();
  else if (first > NO_RESULT) valueType(first);
}

/** Reads up to and including the `end` that closes a function's body or a constant. */
export function skipExpression(cursor: Cursor): void {
  for (let depth = 1; depth;) {
    const opcode: Op = cursor.byte();
    if (opcode >= Op.Block && opcode <= Op.If) {
      skipBlockType(cursor);
      depth++;
    } else if (opcode === Op.End) depth--;
    else if (opcode === Op.Prefix) skipOperands(cursor, PREFIXED_OPCODES, cursor.number());
    else {
      if (opcode === Op.BranchTable) cursor.list(() => cursor.number());
      skipOperands(cursor, OPCODES, opcode);
    }
  }
}
