// The top level of a user's file: what it declares, what the kit makes of that, and what a mode keeps.
import { Parser } from 'assemblyscript';
import { describe, expect, it } from 'vitest';
import { declarationsIn } from '../../../host/console/compiler/declarations.js';
import { type Keeping, keepVariables } from '../../../host/console/compiler/keeping.js';
import { KIT_FOUNDATION } from '../../../host/console/compiler/kit.js';

describe('declarations', () => {
  it.each([
    ['let a = 2.5', { constant: 2.5 }],
    ["let a = 'b\\n'", { constant: 'b\n' }],
    ['let a = `b`', { constant: 'b' }],
    ['let a = `${1}`', {}],
    ['let a = 1 + 1', {}],
    ['let a: i32', {}],
    ['let a = (b: i32): void => {}', { parameters: 1 }],
  ])('of %s have its value, if that is written out', (text, facts) => {
    expect(declarationsIn(text)).toEqual([{ name: 'a', offset: 4, ...facts }]);
  });

  it('are the functions and variables, under each name that they are exported as', () => {
    const text = `export function f(a: i32, b: i32): void {} class C {} let m = 1, n = 2;
      export { n as size, step as update, far }; export * from './more';`;
    const at = (word: string) => text.indexOf(word);
    expect(declarationsIn(text)).toEqual([
      { name: 'f', exportedAs: 'f', offset: 16, parameters: 2 },
      { name: 'm', offset: at('m = 1'), constant: 1 },
      { name: 'n', offset: at('n = 2'), constant: 2 },
      { name: 'n', exportedAs: 'size', offset: at('n = 2'), constant: 2 },
      { name: 'step', exportedAs: 'update', offset: at('step'), parameters: 0 },
      { name: 'far', exportedAs: 'far', offset: at('far') },
    ]);
  });

  it('are unknown in a file that cannot be parsed', () => {
    expect([declarationsIn('let = 1'), declarationsIn('')]).toEqual([undefined, []]);
  });
});

describe('the kit', () => {
  const UPDATE = 'export function update(): void {}';
  /** The word at which each points, and how its message begins. */
  const mistakes = (text: string) =>
    KIT_FOUNDATION.mistakesIn!(declarationsIn(text)!).map(
      ({ offset, message }) => `${/\w+/.exec(text.slice(offset))}: ${message.split(/[,:]/)[0]}`,
    );
  const NEEDS = 'A game needs `export function update()';
  const TITLE = 'title: The title is 1 to 32 characters';
  const side = (name: string) => `desktop${name}: A side is 1 to 128 pixels`;

  it.each([
    ['let a = 1; function b(): void {} export const c = 1;', [`let: ${NEEDS}`]],
    ['export const c = 1; export function step(): void {}', [`step: ${NEEDS}`]],
    ['export function step(): void {} function Update(): void {}', [`Update: ${NEEDS}`]],
    [
      'export function update(ms: i32): void {}',
      ['update: update is a function that takes nothing'],
    ],
  ])('points at what was meant for update in %s', (text, expected) => {
    expect(mistakes(text)).toEqual(expected);
  });

  it.each([
    [`title = '${'🐍'.repeat(32)}'`, []],
    [`title = '${'a'.repeat(33)}'`, [TITLE]],
    ["title = ' '", [TITLE]],
    ['title = 7', [TITLE]],
    ['frameMs = 1000 / 30', []],
    ["frameMs = '50'", ['frameMs: frameMs is a number']],
    ['frameMs = (): i32 => 50', ['frameMs: frameMs is a number']],
    ['desktopPlayers = 1', []],
    ['desktopPlayers = 2', []],
    ['desktopPlayers = 3', ['desktopPlayers: desktopPlayers is 1 or 2']],
    ['desktopWidth = 1, desktopHeight = 128', []],
    ['desktopWidth = 64, desktopHeight = 64', []],
    ['desktopWidth = 65, desktopHeight = 64', [side('Width'), side('Height')]],
    ['desktopWidth = 0', [side('Width')]],
    ['desktopWidth = 1.5', [side('Width')]],
    ["desktopWidth = '8'", [side('Width')]],
    ['desktopWidth = 8, desktopHeight = 129', [side('Height')]],
  ])('judges %s', (text, expected) => {
    expect(mistakes(`${UPDATE} export const ${text};`)).toEqual(expected);
  });

  it('describes a game by what it exports, and one with no title by its source', () => {
    const entry = (text: string) =>
      KIT_FOUNDATION.entry('game/game', new Map([['game.ts', text]]), declarationsIn(text)!)
        .match(/IDENTITY = .*|describeAs\(.*\)|finishFrame\(.*\)/g)!
        .join(' ');
    expect(entry('123456789')).toBe(
      `IDENTITY = "kit#${0xcbf43926}"; describeAs(IDENTITY, "My game", 16,16, 1) finishFrame(33)`,
    );
    expect(
      entry("export const title = 'A', desktopHeight = 9, desktopPlayers = 2, frameMs = 5"),
    ).toBe('IDENTITY = "kit:A"; describeAs(IDENTITY, "A", 16,9, 2) finishFrame(i32(game.frameMs))');
  });
});

describe("a mode's variables", () => {
  function added(first: string, skips?: Keeping['skips']) {
    const parser = new Parser();
    const texts = { 'entry.ts': '', 'game/a.ts': first, 'game/parts/b.ts': 'let z = 1;' };
    for (const [path, text] of Object.entries(texts)) parser.parseFile(text, path, false);
    const [entry, ...files] = parser.sources;
    keepVariables(parser, { keeper: 'keeper', files, entry, skips });
    expect([parser.diagnostics, parser.sources.length]).toEqual([[], 3]);
    return parser.sources.map(({ statements }) => statements.at(-1)!.range.source.text);
  }

  it('are each visited, in every file, and a constant is not assigned to', () => {
    expect(
      added(
        'let a = 1, b = 2; const c = [3]; function f(): void {}',
        ({ name }) => name.text === 'b',
      ),
    ).toEqual([
      expect.stringMatching(
        /from '.\/assembly\/keeper'; keepNumbers\(-?\d+, \(\) => \{ __visit0\(\);__visit1\(\); \}\);$/,
      ),
      "import { kept as __kept } from './../assembly/keeper'; @global function __visit0(): void { a = __kept(a);__kept(c); }",
      "import { kept as __kept } from './../../assembly/keeper'; @global function __visit1(): void { z = __kept(z); }",
    ]);
  });

  it("have a signature that changes with their names, so that no save fills another's", () => {
    const [first, edited, renamed] = ['let a = 1;', 'let a = 2;', 'let b = 1;'].map(
      (text) => added(text)[0],
    );
    expect([edited === first, renamed === first]).toEqual([true, false]);
  });
});
