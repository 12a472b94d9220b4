// A whole build: its files, the names and places that it keeps, its warnings and its errors.
import asc from 'assemblyscript/asc';
import { describe, expect, it } from 'vitest';
import { calledByUser } from '../../../host/console/compiler/calls.js';
import { bodiesOf, namesOf } from '../../../host/console/wasm/names.js';
import { buildBare } from './bare.js';

describe('a build that keeps variables', async () => {
  const VARIABLES = [
    ['let number = 1', true],
    ['let numbers = [1.5]', true],
    ['const bytes = new Uint8Array(2)', true],
    ["const WORDS = 'a'", true],
    ["const NAMES = ['a']", true],
    ['const act = (): void => { number++; }', true],
    ['const ACTS = [act]', true],
    ["let words = 'a'", false],
    ["let names = ['a']", false],
    ['let next = act', false],
    ['let acts = [act]', false],
    ['let maybe: i32[] | null = null', false],
    ['const point = new Point()', false],
    ['const points = [point]', false],
    ['const seen = new Set<i32>()', false],
  ] as const;
  const library = { ...asc.libraryFiles };
  calledByUser.add('of an earlier build');
  const build = await buildBare(
    {
      'game.ts': [
        "import { quadruple } from './parts/more.js';",
        'class Point { x: i32 = 2; get far(): i32 { return this.x + 1; } }',
        'class Rules { onStep: () => void = act; }',
        ...VARIABLES.map(([code]) => `${code};`),
        'function once(): i32 { return point.far; }',
        'export function run(): i32 {',
        '  const rules: Rules = { onStep: () => { number += 2; } };',
        '  rules.onStep();',
        '  numbers.forEach(() => { number += 3; });',
        '  return quadruple(once() + number);',
        '}',
      ].join('\n'),
      'parts/more.ts':
        "import { twice } from 'bare';\nexport function quadruple(n: i32): i32 { return twice(twice(n)); }",
    },
    { keeper: 'bare' },
  );

  it('follows imports from any folder, and hands each number to the keeper, which adds 100', () => {
    expect(build.errors).toEqual([]);
    expect(build.start().machine.call('run')).toBe(4 * (3 + 101 + 2 + 3));
  });

  it('warns of each variable that holds what a pause cannot keep', () => {
    const warnings = VARIABLES.flatMap(([code, isKept], at) => {
      const name = /\w+ (\w+)/.exec(code)![1];
      const advice = 'If it changes in play, use numbers, booleans or lists of them.';
      const place = `game.ts:${4 + at}:${code.indexOf(' ') + 2}`;
      return isKept ? [] : `${place} A paused game does not save ${name}. ${advice}`;
    });
    expect(build.warnings).toEqual(warnings);
  });

  it("names the user's functions and no others, and puts a getter in line", () => {
    expect([...namesOf(build.wasm!).values()].sort()).toMatchInlineSnapshot(`
      [
        "act",
        "onStep",
        "once",
        "quadruple",
        "run",
        "the function on line 23",
      ]
    `);
  });

  it('keeps even a small function of ours out of line, so that its call has a place', () => {
    // `twice` is a shift of its parameter by one.
    const doubles = (body: Uint8Array) => body.join() === '0,32,0,65,1,116,11';
    expect(bodiesOf(build.wasm!).filter(doubles)).toHaveLength(1);
  });

  it("has places in the user's files alone, in order, and a start for each function", () => {
    const offsets = build.places.map(([offset]) => offset);
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    expect(build.places.filter(([, place]) => !place).map(([offset]) => offset)).toEqual(
      bodiesOf(build.wasm!).map(({ byteOffset }) => byteOffset),
    );
    const places = build.places.flatMap(([, place]) => place ?? []);
    expect(new Set(places.map(({ file }) => file))).toEqual(new Set(['game.ts', 'parts/more.ts']));
    expect(places).toContainEqual({ file: 'parts/more.ts', line: 2, column: 55 });
  });

  it('leaves the library as it was, and keeps nothing of the build before', () => {
    expect(asc.libraryFiles).toMatchObject(library);
    expect(calledByUser).not.toContain('of an earlier build');
  });
});

describe('a build that defers its start', () => {
  const BEGIN = "import { start } from 'bare'; export function begin(): void { start(); }";

  it.each([
    ["let words = 'a'; console.log(words);", ['a']],
    ['', []],
  ])('runs the top level %j only when it is told to', async (code, lines) => {
    const build = await buildBare({ 'game.ts': `${BEGIN} ${code}` }, { defersStart: true });
    const { machine, log } = build.start();
    expect([build.warnings, log, '_start' in machine['exports']]).toEqual([[], [], false]);
    machine.call('begin');
    expect(log).toEqual(lines);
  });
});

describe('a build that fails', () => {
  const missing = (place: string, name: string) =>
    `${place} Cannot find name '${name}'. Check the spelling, and that it is declared above or is in the \`import\` line.`;
  const withBroken = { entry: (path: string) => `import './assembly/broken'; import './${path}';` };

  it("gives the first error of each of the user's lines, up to five, and no module", async () => {
    const { wasm, errors } = await buildBare(
      { 'game.ts': "import './more'; a; b;\nc;\nd;\ne;\nf;", 'more.ts': 'g;' },
      withBroken,
    );
    expect([wasm, ...errors]).toEqual([
      undefined,
      missing('more.ts:1:1', 'g'),
      missing('game.ts:1:18', 'a'),
      missing('game.ts:2:1', 'c'),
      missing('game.ts:3:1', 'd'),
      missing('game.ts:4:1', 'e'),
    ]);
  });

  it("gives an error in our files only if the user's have none", async () => {
    expect((await buildBare({ 'game.ts': '' }, withBroken)).errors).toEqual([
      missing('', 'missing').trim(),
    ]);
  });

  it('gives one error once the parser is lost, with advice that fits the source there', async () => {
    const mistakesIn = () => [{ offset: 0, message: 'It has no update.' }];
    const source = 'const rules = { onStep() { } };\nlet = = 1;\n)';
    expect((await buildBare({ 'game.ts': source }, { mistakesIn })).errors).toMatchInlineSnapshot(`
      [
        "game.ts:1:17 '}' expected. Write a function in an object with an arrow, as in \`onStep: () => { … },\`.",
      ]
    `);
  });

  it("gives the foundation's own objections, at their places, in place of the compiler's", async () => {
    const { errors } = await buildBare(
      { 'game.ts': 'missing;\nlet wrong = 1;' },
      { mistakesIn: (all) => all.map(({ offset, name }) => ({ offset, message: `Not ${name}.` })) },
    );
    expect(errors).toEqual(['game.ts:2:5 Not wrong.']);
  });

  it('says so if the compiler gives up with no complaint about any line', async () => {
    const keeper = { toString: () => expect.unreachable('no luck') } as never;
    expect((await buildBare({ 'game.ts': '' }, { keeper })).errors).toEqual([
      expect.stringMatching(
        /^The compiler failed \(.*no luck.*\)\. Undo your last change, and write it another way\.$/,
      ),
    ]);
  });
});
