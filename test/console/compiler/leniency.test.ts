// What TypeScript allows and AssemblyScript alone refuses, and a list's `[]` in a loop. One build holds it all.
import { describe, expect, it } from 'vitest';
import { outcomeOf } from '../../common/outcome.js';
import { buildBare } from './bare.js';

const LOGGING = [
  ['let n = 0; n = 2.0; console.log(n)', '2'],
  ['let n = 0; n = f32(seven) - 1; console.log(n / 4)', '1'],
  ['const small: u8 = half * 2; console.log(small, list!.length)', '7 3'],
  ["let none: string | null = null; console.log(none == 'null')", 'false'],
  [
    'let ms: isize = 200, at = 0; ms *= 0.97; list[at++] += 4; console.log(ms, at, list)',
    '194 1 5,2,3',
  ],
  ['list[next()]++; --list[next()]; list[next()] <<= 2; console.log(turns, list)', '3 2,1,12'],
  ['console.log(list[next()]++, ++list[next()], (list[next()] *= 2), list)', '1 3 6 2,3,6'],
  ['for (let n = 0; n < 3; n++) bytes[next()] += 255; console.log(turns, bytes)', '3 255,255,255'],
  [
    'const it = new Fields(); same(it).whole += 2; same(it).n--; console.log(turns, it.whole, it.n)',
    '2 9 -8',
  ],
  [
    'same(list)[next()] -= 5; list[Math.floor(half / 2)] += 1; console.log(turns, list)',
    '2 1,-2,3',
  ],
  [
    "const all = ['a']; all[next()] += 'b'; console.log(turns, all[0], early, firsts)",
    '1 ab 4 6,5',
  ],
  ['const all: isize[] = [200]; all[next()] *= 0.97; console.log(turns, all[0])', '1 194'],
  ['Tally.count += 2; Tally.count++; console.log(Tally.count)', '3'],
  ['console.log(half as i32, <i64>half)', '3 3'],
  ['const a: isize = 2.7, b: isize = -half; console.log(a, b)', '2 -4'],
  ['const a: string = seven, b: string | null = half > 1; console.log(a, b!)', '7 true'],
  [
    'const n: f64 = seven; const small: f32 = 1.5; const m: f64 = small; console.log(n, m)',
    '7 1.5',
  ],
  ['const all = []; all.push(half); console.log(all[0])', '3.5'],
  ["const all: string[] = []; all.push('a'); console.log(all[0], [seven][0] / 2)", 'a 3'],
  ['console.log(seven + ` of ${half}`, seven + 1)', '7 of 3.5 8'],
  ['const a: number = seven / 2, b: number = seven >> 1; console.log(a, b, seven / 2)', '3.5 3 3'],
  [
    'const it = new Fields(); console.log(it.n / 2, it.whole / 2, it.words, it.isOn, it.later)',
    '-3.5 3 a false 0',
  ],
  ['new Fields().say(); say()', 'method|function'],
  ["trace('a', 2, 5, 6); trace('b', 0); trace('c', 7, 8); trace('d')", 'a 5 6|b 0|c 7 8|d'],
  ["console.warn('a', 1, 5); console.error(true); console.log()", 'a 1 5|true|'],
  ["console.assert(seven > 1, 'a'); console.assert(seven < 1, 'b')", 'Assertion failed: b'],
  [
    'for (const a of list) { if (a == 2) continue; for (let b of list) { if (b > a) break; console.log(a, b); } }',
    '1 1|3 1|3 2|3 3',
  ],
];

const FAILING = [
  ['throw `${seven} lives`', '1: 7 lives.'],
  ["throw new Error('no luck')", '1: No luck.'],
  ['sum = never()', '25: Never.', 5],
  ['sum = half', '7: A whole number is needed here'],
  ['assert(seven < 0); assert(seven < 1)', '1: An assertion failed.'],
  ['sum = 1; list[sum + 5]; sum = 2', '10: Index out of range.'],
  ['for (let n = 0; n < 9; n++) sum += list[n]', '36: Index out of range.'],
  ['for (let n = 0; n < 9; n++) bytes[n] = 1', '40: Index out of range.'],
  ['for (let n = 0; n < 9; n++) list[n - seven] = 1', '47: Index out of range.'],
];

const TOP = `let seven = 7, half = 3.5, sum = 0;
const list = [1, 2, 3], bytes = new Uint8Array(3);
class Fields { n = -7; whole: i32 = 7; words = \`a\`; isOn = false; later: i32; say() { console.log('method'); } }
function say() { if (seven > 9) return; console.log('function'); }
function never(): i32 { throw 'never'; }
function one(): i32 { return seven - 6; }
export function before(): void { sum += list[seven - 6]; }
export function inLoop(times: i32): void { for (let n = 0; n < times; n++) sum += list[n & 1]; }
export function calling(times: i32): void { for (let n = 0; n < times; n++) sum += one(); }
export function after(): void { sum += list[seven - 5]; }
namespace Tally { export let count = 0; }
let turns = 0;
function next(): i32 { return turns++; }
function same<T>(value: T): T { turns++; return value; }
const firsts = [4, 5];
let early = firsts[next()]++;
firsts[--turns] += 1;
export function change(): i32 { seven++; half++; return sum; }`;

const cases = [...FAILING, ...LOGGING].map(
  ([code], at) => `export function case${at}(): void {\n${code};\n}`,
);
const build = await buildBare({ 'game.ts': [TOP, ...cases].join('\n') });

it('compiles', () => expect([build.errors, build.warnings]).toEqual([[], []]));

it.each(LOGGING.map(([code, log], at) => [code, log, FAILING.length + at]))(
  '%s logs %s',
  (_, lines, at) => {
    const { machine, log } = build.start();
    machine.call(`case${at}`);
    expect(log.join('|')).toBe(lines);
  },
);

const lineOf = (index: number) => TOP.split('\n').length + 2 + 3 * index;

it.each(FAILING.map(([code, end, line], at) => [code, `${line ?? lineOf(at)}:${end}`, at]))(
  '%s fails at %s',
  (_, place, at) => {
    expect(outcomeOf(() => build.start().machine.call(`case${at}`))).toContain(
      `\ngame.ts:${place}`,
    );
  },
);

describe("on a handheld, where a call takes 200 cycles, a list's []", () => {
  const cycles = (name: string, times = 0) => {
    const { machine } = build.start();
    machine.call(name, times);
    return machine.cycles;
  };
  const eachTime = (name: string) => cycles(name, 2) - cycles(name, 1);

  it('makes no call in a loop, as a function does', () => {
    expect(eachTime('inLoop')).toBeLessThan(200);
    expect(eachTime('calling')).toBeGreaterThan(200);
  });

  it('is a call anywhere else, which takes less room', () => {
    expect(Math.min(cycles('before'), cycles('after'))).toBeGreaterThan(200);
  });
});

describe('what cannot be guessed is still refused', () => {
  const errorsOf = async (files: Record<string, string>) =>
    (await buildBare(files)).errors.map((error) => error.replace(/\. .*/, '.'));

  it('among types that are left out', async () => {
    const errors = await errorsOf({
      'game.ts': [
        'export function f() { return 1; }',
        'class A { list = [1]; typed: i32 = 1; }',
        'class B { bare; }',
        "import './other';",
      ].join('\n'),
      'other.ts': 'export function h() { }',
    });
    expect(errors).toMatchInlineSnapshot(`
      [
        "game.ts:1:20 Type expected.",
        "game.ts:2:11 Type expected.",
        "game.ts:3:11 Type expected.",
      ]
    `);
  });

  it('among the parts of a target', async () => {
    const source =
      'function nothing(): void {} const list = [1];\nlist[nothing()] += 1;\nlist[gone()]++;';
    expect(await errorsOf({ 'game.ts': source })).toMatchInlineSnapshot(`
      [
        "game.ts:2:6 Type 'void' is not assignable to type 'i32'.",
        "game.ts:3:6 Cannot find name 'gone'.",
      ]
    `);
  });

  it('among values', async () => {
    const lines = [
      'let half = 0.5, item = 0; const isOn: bool = half;',
      'function nothing(): void {} const words: string = nothing();',
      'const others: string = [1];',
      'item = 0.5;',
      'for (item of [1]) {}',
    ];
    expect(await errorsOf({ 'game.ts': lines.join('\n') })).toMatchInlineSnapshot(`
      [
        "game.ts:1:46 Conversion from type 'f64' to 'bool' requires an explicit cast.",
        "game.ts:2:51 Type 'void' is not assignable to type 'string'.",
        "game.ts:3:24 Type 'Array<i32>' is not assignable to type 'string'.",
        "game.ts:4:8 Conversion from type 'f64' to 'i32' requires an explicit cast.",
        "game.ts:5:1 Not implemented: Iterators.",
      ]
    `);
  });
});
