// WebAssembly's binary form, instruction for instruction. Binaryen would tidy the code on the way.
import { ABI_VERSION, Port } from '../../../assembly/console/abi.js';

export const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
export const TYPES = [I32, I64, F32, F64];
export const NO_RESULT = 0x40;
export const MEMORY_BYTES = 0x10000;
const PORT = 0x8000;

/** An opcode that has the prefix 0xfc is numbered from `PREFIXED`. */
export const PREFIXED = 0x100;
// prettier-ignore
export const Op = {
  unreachable: 0, nop: 1, block: 2, loop: 3, if: 4, else: 5, end: 0x0b, br: 0x0c, brIf: 0x0d,
  brTable: 0x0e, return: 0x0f, call: 0x10, callIndirect: 0x11, drop: 0x1a, select: 0x1b, get: 0x20,
  set: 0x21, tee: 0x22, getGlobal: 0x23, setGlobal: 0x24, store: 0x36, size: 0x3f,
  grow: 0x40, eqz: 0x45, geU: 0x4f, eqF32: 0x5b, eqF64: 0x61, add: 0x6a, sub: 0x6b,
  and: 0x71, or: 0x72, and64: 0x83, or64: 0x84, copy: PREFIXED + 10, fill: PREFIXED + 11,
};

/** Each instruction is an opcode, and then the bytes that follow it. */
export type Code = number[][];

export interface Signature {
  params: number[];
  result: number;
}

export interface Routine extends Signature {
  locals: number[];
  code: Code;
}

export interface Program {
  /** The first is called at each tick, and takes and gives nothing. */
  routines: Routine[];
  /** The constant that each starts as. */
  globals: Code;
  /** An indirect call names the type of a routine by that routine's number. */
  table: (number | undefined)[];
  data: { address: number; bytes: number[] }[];
}

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: bigint): number[] {
  const low = Number(value & 0x7fn);
  return value >= -64n && value < 64n ? [low] : [low | 0x80, ...signed(value >> 7n)];
}

export const op = (opcode: number, ...numbers: number[]) => [opcode, ...numbers.flatMap(unsigned)];

export function constant(type: number, value: number | bigint) {
  const opcode = 0x41 + I32 - type;
  if (type === I32 || type === I64)
    return [opcode, ...signed(BigInt.asIntN(type === I32 ? 32 : 64, BigInt(value)))];
  const { buffer } = (type === F32 ? Float32Array : Float64Array).of(Number(value));
  return [opcode, ...new Uint8Array(buffer)];
}

export const i32 = (value: number) => constant(I32, value);

const list = (items: number[][]) => unsigned(items.length).concat(items.flat());
const sized = (bytes: number[]) => unsigned(bytes.length).concat(bytes);
const section = (id: number, items: number[][]) => [id].concat(sized(list(items)));
const exported = (name: string, kind: number, index: number) => [
  ...sized([...Buffer.from(name)]),
  ...op(kind, index),
];
const bytesOf = ([opcode, ...rest]: number[]) =>
  opcode < PREFIXED ? [opcode, ...rest] : [0xfc, opcode - PREFIXED, ...rest];

function consoleRoutines(): Record<string, Routine> {
  const routine = (count: number, ...code: Code) => ({
    params: Array<number>(count).fill(I32),
    result: I32,
    locals: [],
    code,
  });
  // The console changes this word between ticks, and a stray store must not ask it for anything.
  const askNothing = [i32(PORT + 4 * Port.Changes), i32(0), op(Op.store, 2, 0)];
  return {
    abiVersion: routine(0, i32(ABI_VERSION)),
    boot: routine(6, i32(PORT)),
    tick: routine(3, ...askNothing, op(Op.call, 0), ...askNothing, i32(0)),
  };
}

/** With `isTraced`, each opcode has an exported global of its number, which is set when it runs. */
export function encode({ routines, globals, table, data }: Program, isTraced = false) {
  const entries = consoleRoutines();
  const all = [...routines, ...Object.values(entries)];
  const traced = isTraced ? [...new Set(all.flatMap(({ code }) => code.map(([op]) => op)))] : [];
  const mark = (opcode: number) =>
    isTraced ? [...i32(1), ...op(Op.setGlobal, globals.length + traced.indexOf(opcode))] : [];
  const body = ({ locals, code }: Routine) => [
    ...list(locals.map((type) => [1, type])),
    ...code.flatMap((instruction) => [...mark(instruction[0]), ...bytesOf(instruction)]),
    Op.end,
  ];
  const type = ({ params, result }: Signature) =>
    [0x60].concat(sized(params), sized(result === NO_RESULT ? [] : [result]));
  const global = (start: number[]) => [I32 + 0x41 - start[0], 1, ...start, Op.end];
  const segment = (at: number, contents: number[]) => [0, ...i32(at), Op.end, ...sized(contents)];
  const sections = [
    section(1, all.map(type)),
    section(3, [...all.keys()].map(unsigned)),
    section(4, [[0x70, 0, table.length]]),
    section(5, [[1, 1, 1]]),
    section(6, [...globals, ...traced.map(() => i32(0))].map(global)),
    section(7, [
      exported('memory', 2, 0),
      ...Object.keys(entries).map((name, index) => exported(name, 0, routines.length + index)),
      ...traced.map((opcode, index) => exported(String(opcode), 3, globals.length + index)),
    ]),
    section(
      9,
      table.flatMap((routine, at) => (routine === undefined ? [] : [segment(at, [routine])])),
    ),
    section(10, all.map(body).map(sized)),
    section(
      11,
      data.map(({ address, bytes }) => segment(address, bytes)),
    ),
  ];
  return Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(...sections));
}
