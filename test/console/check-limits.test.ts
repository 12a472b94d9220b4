// Each of a handheld's limits on a module, at the limit and one past it, with the whole refusal.
import { expect, onTestFinished, test } from 'vitest';
import { MAX_GAME_BYTES } from '../../assembly/console/abi.js';
import { checkGame, checkPlayable, usesFloats } from '../../host/console/check.js';
import { ramLeft } from '../../host/console/room.js';
import { outcomeOf } from '../common/outcome.js';
import {
  answering,
  AT,
  BLOCK,
  constant,
  DROP,
  END,
  F64,
  type Func,
  get,
  handmadeBytes,
  I32,
  list,
  moduleOf,
  NOP,
  repeat,
  text,
} from './handmade.js';

const refusal = (bytes: Uint8Array, ram?: number) =>
  outcomeOf(() => checkGame(bytes, ram))?.replace('UsageError: ', '');
const withFunction = (func: Func) => handmadeBytes({ inner: [{ name: 'f\x07', ...func }] });
const BUILD_IT = '`snake build --out FILE` makes one, as `npm run build` does in a checkout.';

test.each<[string, number, (n: number) => Uint8Array, string]>([
  [
    'bytes',
    MAX_GAME_BYTES,
    (n) => {
      const padded = (bytes: number) =>
        handmadeBytes({ data: { [AT.frame]: new Uint8Array(bytes) } });
      return padded(60_000 + n - padded(60_000).length);
    },
    'The game is too large: 61441 bytes, and a handheld has room for 61440. Optimise it for size, and leave out debug information.',
  ],
  [
    'locals',
    127,
    (n) => withFunction({ takes: [I32], locals: [[n - 1, I32]] }),
    'Function f^G has 128 parameters and locals, and a handheld needs fewer than 128. Split it, or inline less.',
  ],
  [
    'variables and values',
    128,
    (n) => withFunction({ takes: [I32], code: [repeat(n - 1, ...get(0)), repeat(n - 1, DROP)] }),
    'Function f^G holds more variables and values at once than a handheld can. Split it, or break up its longest expression.',
  ],
  [
    'words of stack',
    255,
    (n) => withFunction({ locals: [[120, F64]], code: repeat(n - 240, ...constant(0), DROP) }),
    'Function f^G holds more variables and values at once than a handheld can. Split it, or break up its longest expression.',
  ],
  [
    'blocks',
    72,
    (n) => withFunction({ code: [repeat(n, ...BLOCK), repeat(n, END)] }),
    'Function f^G has 73 cases or blocks within each other, and a handheld can take 72. Split it, or look the values up in an array.',
  ],
  [
    'names for one function',
    3,
    (n) =>
      handmadeBytes({ exports: { report: { exportedAs: ['a', 'b', 'c', 'report'].slice(-n) } } }),
    "The game's report is one function with 4 names, and a handheld keeps only 3. Export it under fewer.",
  ],
])('a game may have so many %s: %i', (_, most, build, message) => {
  expect([refusal(build(most)), refusal(build(most + 1))]).toEqual([undefined, message]);
  expect(() => checkPlayable(build(most))).not.toThrow();
});

test("a game may take the last byte of a handheld's RAM", () => {
  const bytes = handmadeBytes();
  const outline = checkPlayable(bytes);
  const needed = -ramLeft(outline, 0);
  expect([refusal(bytes, needed + 0.01), refusal(bytes, needed - 1)]).toEqual([
    undefined,
    `The game has ${outline.codeBytes} bytes of code, about 1 more than this handheld has the RAM to compile. Take some out, or move constants into data.`,
  ]);
  const crowded = handmadeBytes({ inner: Array(1000).fill({}) });
  expect(refusal(crowded)).toMatch(/more than a handheld has the RAM/);
});

const importing = (...names: string[]) =>
  moduleOf([{}], { 2: list(...names.map((name) => [...text('env'), ...text(name), 0, 0])) });
const withSections = (sections: Record<number, number[]>) => handmadeBytes({ sections });
const exporting = (kind: number, name: string) => {
  const names = ['abiVersion', 'boot', 'restore', 'tick', 'report'];
  return withSections({
    7: list([...text(name), kind, 0], ...names.map((each, index) => [...text(each), 0, index])),
  });
};
const NO_MEMORY = 'The game does not export its memory. Export it under the name `memory`.';
const pages = (count: string) =>
  `The game asks for ${count} pages of memory, and a handheld gives exactly one page (64 KiB). Build it with \`--initialMemory 1 --maximumMemory 1\`.`;

test.each([
  ['nothing', Uint8Array.of(), `The file is empty. ${BUILD_IT}`],
  ['text', Buffer.from('é'), `The file is text, not a WebAssembly module. ${BUILD_IT}`],
  ['other bytes', Buffer.from('\0asn'), `The file is not a WebAssembly module. ${BUILD_IT}`],
  [
    'a start',
    Buffer.from('\0as'),
    'The module is cut off after 3 bytes. Copy it or build it again.',
  ],
  [
    'a wrong instruction',
    withFunction({ name: 'f', code: [DROP] }),
    expect.stringMatching(
      /^The module is not valid WebAssembly \(Compiling .*\)\. Build it again\.$/,
    ),
  ],
  [
    'abort',
    importing('x\x1b', 'abort'),
    'The game imports env.x^[, env.abort, and a handheld provides no imports. Build it with `--use abort=`, as asconfig.json does.',
  ],
  [
    'another import',
    importing('seed'),
    'The game imports env.seed, and a handheld provides no imports. Build it with `snake build`, which needs none for `console`, `trace` or `Math.random`.',
  ],
  [
    'a fence',
    withFunction({ code: [0xfe, 3, 0] }),
    'The game uses threads in function f^G, which a handheld cannot run. Build it without shared memory and atomics.',
  ],
  [
    'two tables',
    withSections({ 4: list([0x70, 0, 1], [0x70, 0, 1]) }),
    'The game uses reference types, which a handheld cannot run. Build it without them, and with at most one table.',
  ],
  [
    'no tick',
    handmadeBytes({ exports: { tick: { exportedAs: [] } } }),
    'The game does not export the function tick. docs/module-interface.md lists what a game exports.',
  ],
  [
    'another tick',
    handmadeBytes({ exports: { tick: answering(0, 2) } }),
    "The game's tick is (i32, i32) -> i32, and must be (i32, i32, i32) -> i32. docs/module-interface.md lists what a game exports.",
  ],
  ['its memory under another name', exporting(2, 'heap'), NO_MEMORY],
  ['a function called memory', exporting(0, 'memory'), NO_MEMORY],
  ['two pages', withSections({ 5: list([1, 2, 2]) }), pages('2')],
  ['a page at most', withSections({ 5: list([1, 0, 1]) }), pages('0 to 1')],
  ['a memory that grows', withSections({ 5: list([0, 1]) }), pages('1 to any number of')],
])('a file with %s is refused, here as for a handheld', (_, bytes, message) => {
  expect(refusal(bytes)).toEqual(message);
  expect(outcomeOf(() => checkPlayable(bytes))).toBe(`UsageError: ${refusal(bytes)}`);
});

test('a huge file that is no module is called that, and not too large', () => {
  expect(refusal(Buffer.alloc(MAX_GAME_BYTES + 1, 'a'))).toMatch(/^The file is text/);
});

test('one function with floats makes a game that uses them', () => {
  expect([{ takes: [F64] }, { code: [NOP] }].map(withFunction).map(usesFloats)).toEqual([
    true,
    false,
  ]);
});

test('a second memory is refused where the engine itself would take it', () => {
  const { Module } = WebAssembly;
  const lenient = new Proxy(Module, { construct: () => new Module(handmadeBytes()) });
  Object.assign(WebAssembly, { Module: lenient });
  onTestFinished(() => void Object.assign(WebAssembly, { Module }));
  const message = refusal(withSections({ 5: list([1, 1, 1], [1, 1, 1]) }));
  expect(message).toBe('The game has several memories. Build it with one.');
});
