// Modules that are put together byte by byte, which takes no time.
import { ABI_VERSION, Port } from '../../assembly/console/abi.js';
import { openGame } from '../../host/console/game.js';
import type { Machine } from '../../host/console/machine.js';

export const [I32, I64, F32, F64] = [0x7f, 0x7e, 0x7d, 0x7c];
export const [UNREACHABLE, NOP, ELSE, END, RETURN, DROP] = [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a];
export const [BLOCK, LOOP, IF] = [0x02, 0x03, 0x04].map((opcode) => [opcode, 0x40]);

export const leb = (n: number): number[] => (n < 128 ? [n] : [(n & 127) | 128, ...leb(n >> 7)]);
const signed = (n: number): number[] =>
  n >= -64 && n < 64 ? [n & 127] : [(n & 127) | 128, ...signed(n >> 7)];
export const sized = (bytes: Iterable<number>) => [...leb([...bytes].length), ...bytes];
export const text = (words: string) => sized(Buffer.from(words));
export const list = (...items: number[][]) => [...leb(items.length), ...items.flat()];
export const repeat = (times: number, ...code: number[]) =>
  Array<number[]>(times).fill(code).flat();

export const constant = (n: number) => [0x41, ...signed(n)];
export const get = (local: number) => [0x20, local];
export const call = (index: number) => [0x10, ...leb(index)];
/** Runs the code as many times as that local says, and at least once. */
export const countDown = (local: number, ...code: number[]) =>
  [LOOP, code, get(local), constant(1), 0x6b, 0x22, local, 0x0d, 0, END].flat();

export interface Func {
  exportedAs?: string[];
  /** In the name section. */
  name?: string;
  takes?: number[];
  gives?: number[];
  locals?: [count: number, type: number][];
  code?: (number | number[])[];
}

export function bodyOf({ locals = [], code = [] }: Func) {
  return [...list(...locals.map(([count, type]) => [...leb(count), type])), ...code.flat(), END];
}

/** It exports one page of memory. `others` are sections by their ids, which replace the usual. */
export function moduleOf(functions: Func[], others: Record<number, number[] | undefined> = {}) {
  const exports = functions.flatMap(({ exportedAs = [] }, index) =>
    exportedAs.map((name) => [...text(name), 0, ...leb(index)]),
  );
  const names = functions.flatMap(({ name }, index) => (name ? [[index, ...text(name)]] : []));
  const sections: typeof others = {
    1: list(
      ...functions.map(({ takes = [], gives = [] }) => [0x60, ...sized(takes), ...sized(gives)]),
    ),
    3: list(...functions.map((_, index) => leb(index))),
    5: list([1, 1, 1]),
    7: list([...text('memory'), 2, 0], ...exports),
    10: list(...functions.map((each) => sized(bodyOf(each)))),
    0: names.length ? [...text('name'), 1, ...sized(list(...names))] : undefined,
    ...others,
  };
  const bytes = [1, 2, 3, 4, 5, 13, 6, 7, 8, 9, 10, 11, 0].flatMap((id) =>
    sections[id] ? [id, ...sized(sections[id])] : [],
  );
  return Uint8Array.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...bytes]);
}

export const AT = {
  arguments: 0x200,
  port: 0x400,
  frame: 0x1000,
  palette: 0x2000,
  exchange: 0x3000,
  report: 0x5000,
  spare: 0x6000,
};

/** A function that leaves its arguments at `AT.arguments`, and always gives the same answer. */
export function answering(answer: number, parameters = 0): Func {
  const takes = repeat(parameters, I32);
  const stores = takes.map((_, at) =>
    [constant(AT.arguments + 4 * at), get(at), 0x36, 2, 0].flat(),
  );
  return { takes, gives: [I32], code: [...stores, constant(answer)] };
}

export const wordsAsBytes = (...words: number[]) => new Uint8Array(Int32Array.from(words).buffer);
export const utf16 = (words: string) => Buffer.from(words, 'utf16le');

export interface Handmade {
  /** By the name that each is exported as. Those that every game has are there unless replaced. */
  exports?: Record<string, Func>;
  /** These come first, so that their indices are known. */
  inner?: Func[];
  /** By address. */
  data?: Record<number, Uint8Array>;
  sections?: Record<number, number[] | undefined>;
  /** What `describe` says. With none, it has no such export. */
  facts?: [fact: number, text: string | number][];
}

export function handmadeBytes({ exports, inner = [], data, sections, facts }: Handmade = {}) {
  const port = new Int32Array(Port.Count);
  port.set([AT.frame, AT.palette, AT.exchange], Port.Frame);
  port[Port.Report] = AT.report;
  const said = utf16(
    (facts ?? []).map(([n, text]) => `${String.fromCharCode(n)}${text}\0`).join(''),
  );
  const segments = Object.entries({
    [AT.port]: wordsAsBytes(...port),
    [AT.exchange]: said,
    ...data,
  });
  const functions = Object.entries({
    abiVersion: answering(ABI_VERSION),
    boot: answering(AT.port, 6),
    restore: answering(1, 1),
    tick: answering(100, 3),
    report: {},
    ...(facts && { describe: answering(said.length) }),
    ...exports,
  });
  return moduleOf(
    [...inner, ...functions.map(([name, each]) => ({ exportedAs: [name], ...each }))],
    {
      11: list(...segments.map(([at, bytes]) => [0, ...constant(+at), END, ...sized(bytes)])),
      ...sections,
    },
  );
}

export const handmadeGame = (parts?: Handmade) => openGame(handmadeBytes(parts), 'mine.wasm');

/** A view through which a test can play the game's part. */
export const wordsIn = (machine: Machine, address: number, count: number) =>
  new Int32Array(machine['memory'], address, count);
