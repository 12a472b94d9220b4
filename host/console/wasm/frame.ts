// What a function asks of wasm3's compiler, whose tables have fixed sizes.
import { Cursor } from './cursor.js';
import { MEMORY_COPY, NO_RESULT, Op, valueType, walkExpression } from './instructions.js';

/** `d_m3MaxConstantTableSize` in firmware/CMakeLists.txt. */
const CONSTANT_SLOTS = 64;

export interface Arity {
  parameters: number;
  results: number;
}

export interface Frame {
  /** The most parameters, locals and unfinished values at once. */
  height: number;
  /** Words of the stack for its parameters, results, locals and constants. */
  slots: number;
  /** Of blocks, loops and ifs. */
  nesting: number;
}

/** From the first opcode to the last: how many values each takes, and gives. */
// prettier-ignore
const EFFECTS: [first: number, last: number, takes: number, gives: number][] = [
  [0x04, 0x04, 1, 0], [0x0d, 0x0e, 1, 0], [0x11, 0x11, 1, 0], [0x1a, 0x1a, 1, 0], [0x1b, 0x1b, 3, 1],
  [0x20, 0x20, 0, 1], [0x21, 0x21, 1, 0], [0x23, 0x23, 0, 1], [0x24, 0x24, 1, 0],
  [0x36, 0x3e, 2, 0], [0x3f, 0x3f, 0, 1], [0x41, 0x44, 0, 1],
  [0x46, 0x4f, 2, 1], [0x51, 0x66, 2, 1], [0x6a, 0x78, 2, 1], [0x7c, 0x8a, 2, 1],
  [0x92, 0x98, 2, 1], [0xa0, 0xa6, 2, 1],
];
const GROWTH = new Int8Array(0x100);
for (const [first, last, takes, gives] of EFFECTS) GROWTH.fill(gives - takes, first, last + 1);

const LEAVES = new Set([Op.Unreachable, Op.Branch, Op.BranchTable, Op.Return]);

/** wasm3 makes room for every byte that looks like a constant's opcode. */
function constantSlots(code: Uint8Array): number {
  let slots = 0;
  for (const byte of code) if (byte >= Op.Const && byte <= Op.Double) slots += byte & 1 ? 1 : 2;
  return Math.min(slots, CONSTANT_SLOTS);
}

/** For a valid body. `types` and `functions` are the module's, by index. */
export function frameOf(body: Uint8Array, own: Arity, types: Arity[], functions: Arity[]): Frame {
  const cursor = new Cursor(body);
  let height = own.parameters;
  let slots = 2 * (own.parameters + own.results);
  cursor.list(() => {
    const count = cursor.number();
    height += count;
    slots += valueType(cursor.byte()).endsWith('64') ? 2 * count : count;
  });
  const frame = { height, slots: slots + constantSlots(body.subarray(cursor.at)), nesting: 0 };

  const blocks = [{ floor: height, atStart: height, atEnd: height }];
  const operand = new Cursor(body);
  operand.at = cursor.at + 1;
  walkExpression(cursor, (op) => {
    const block = blocks[blocks.length - 1];
    height += GROWTH[op];
    if (op >= Op.Block && op <= Op.If) {
      // Only its first byte tells an index from 64 to 127 from a value type.
      const [first, type] = [body[operand.at], operand.number()];
      const isIndex = first < NO_RESULT || first >= 0x80;
      const { parameters = 0, results = Number(type > NO_RESULT) } = (isIndex && types[type]) || {};
      // Under a block's own values, wasm3 keeps a note of its parameters and results.
      const floor = height + results;
      blocks.push({ floor, atStart: floor + parameters, atEnd: floor - parameters });
      height = floor + parameters;
    } else if (op === Op.Call || op === Op.CallIndirect) {
      const { parameters, results } = (op === Op.Call ? functions : types)[operand.number()];
      height = Math.max(block.floor, height - parameters) + results;
    } else if (op === Op.Else) height = block.atStart;
    else if (op === Op.End) height = blocks.pop()!.atEnd;
    else if (op === Op.Prefix && operand.number() >= MEMORY_COPY) height -= 3;
    else if (LEAVES.has(op)) height = block.floor;
    frame.height = Math.max(frame.height, height);
    frame.nesting = Math.max(frame.nesting, blocks.length - 1);
    operand.at = cursor.at + 1;
  });
  return frame;
}
