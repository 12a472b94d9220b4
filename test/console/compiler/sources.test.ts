// Gathering a user's files, and putting the compiler's complaints to them. Nothing is compiled.
import { describe, expect, it } from 'vitest';
import { advise, formatProblem, placeOf } from '../../../host/console/compiler/advice.js';
import { changeLibrary } from '../../../host/console/compiler/library.js';
import {
  collectSources,
  foundationOf,
  importsOf,
  MAX_SOURCE_BYTES,
  replaceImports,
} from '../../../host/console/compiler/sources.js';
import { FOUNDATIONS, MODE_FOUNDATION } from '../../../host/snake/own-mode.js';
import { outcomeOf } from '../../common/outcome.js';

const pathsIn = (files: Record<string, string>) =>
  outcomeOf(() => [...collectSources('game.ts', (path) => files[path]).keys()]);

describe('sources', () => {
  it('import what their code does, and not what their comments do', () => {
    const text = `import 'a'; // import 'b'\nlet s = '//'; export * from "c"; /* import 'd'`;
    expect(importsOf(text)).toEqual(['a', 'c']);
    expect(replaceImports(`import 'a'; import {} from"b"`, (name) => `${name}2`)).toBe(
      `import 'a2'; import {} from"b2"`,
    );
  });

  it('are each read once, however their paths are written, and a missing one is left out', () => {
    const files = {
      'game.ts': "import './a//b.js'; import './gone'; import 'c'; import './a/./../d.ts';",
      'a/b.ts': "import '../game'; import '.\\e';",
      'a/e.ts': '',
      'c.ts': '',
      'd.ts': '',
    };
    expect(pathsIn(files)).toEqual(['game.ts', 'a/b.ts', 'd.ts', 'a/e.ts']);
  });

  it('stay in their folder', () => {
    expect(pathsIn({ 'game.ts': "import './a/../../b';" })).toBe(
      'UsageError: game.ts imports "./a/../../b", which is outside its folder. Move that file into the folder.',
    );
  });

  it('are at most 32 files of 256 KiB', () => {
    const chain = (count: number) =>
      Object.fromEntries(
        Array.from({ length: count }, (_, n) => [`${n || 'game'}.ts`, `import './${n + 1}'`]),
      );
    expect(pathsIn(chain(32))).toHaveLength(32);
    expect(pathsIn(chain(33))).toBe(
      'UsageError: A game can have at most 32 source files. Join some of them.',
    );
    expect(MAX_SOURCE_BYTES).toBe(262_144);
  });

  it('are built on one foundation, which any of them may import', () => {
    const importing = (...names: string[]) => {
      const sources = new Map(
        names.map((name, at) => [`${at}.ts`, `import 'pocket-snake/${name}'`]),
      );
      return outcomeOf(() => foundationOf(sources, FOUNDATIONS).module);
    };
    const refusal = (what: string) =>
      `UsageError: 0.ts:1:1: A game imports from 'pocket-snake/mode' or 'pocket-snake/kit', and this has ${what}. \`snake new\` writes one to start from.`;
    expect([
      importing('x', 'kit'),
      importing('mode', 'mode'),
      importing('x'),
      importing('kit', 'mode'),
    ]).toEqual(['console/kit', 'snake/mode', refusal('neither'), refusal('both')]);
  });

  it("of a mode are built without Snake's later modes", () => {
    const paths = ['modes/quest', 'modes/1-classic', 'modes/generated', 'mode'];
    expect(paths.filter((path) => MODE_FOUNDATION.leavesOut!(`assembly/snake/${path}.ts`))).toEqual(
      ['modes/quest'],
    );
  });
});

describe('a problem', () => {
  const shown = (text: string, line: number, column: number) =>
    formatProblem({ place: { file: 'a', line, column }, message: 'No.' }, new Map([['a', text]]));

  it('has a place that counts from 1', () => {
    const places = [0, 2, 3, 6].map((offset) => placeOf('a', 'ab\n\ncde', offset));
    expect(places.map(({ line, column }) => `${line}:${column}`)).toEqual([
      '1:1',
      '1:3',
      '2:1',
      '3:3',
    ]);
  });

  it.each([
    ['one\n\t two three \r\nfour', 2, 7, 'two three', 4],
    ['  two', 1, 1, 'two', 0],
    ["'蛇\x1b' + x", 1, 8, "'蛇^[' + x", 9],
    ['one', 5, 1, '', 0],
    [`${'a'.repeat(99)}X${'b'.repeat(99)}`, 1, 100, `${'a'.repeat(49)}X${'b'.repeat(50)}`, 49],
  ])('in %j at %i:%i is shown with a mark under it', (text, line, column, excerpt, before) => {
    expect(shown(text, line, column)).toBe(
      `a:${line}:${column}: No.\n    ${excerpt}\n    ${' '.repeat(before)}^`,
    );
  });

  it('with no place is only its message', () => {
    expect(formatProblem({ message: 'No\x07' }, new Map())).toBe('No^G');
  });

  it.each([
    ["Type '~lib/string/String' is not 'game/a-b/game/Point'", '', "Type 'string' is not 'Point'."],
    ['Odd.', '', 'Odd.'],
    [
      "')' expected.",
      '...all',
      "')' expected. There is no `...`. Use `slice`, `concat` or a loop.",
    ],
    ["')' expected.", 'all', "')' expected."],
    ["Cannot find name 'color'.", '', "Cannot find name 'color'. It is spelt `colour` here."],
  ])('%s, before %j, is put plainly', (complaint, source, words) => {
    expect(advise(complaint, source)).toBe(words);
  });
});

it("the compiler's library is changed until that is undone, and a change that finds nothing is an error", () => {
  const files = { a: 'one two', b: 'three' };
  const undo = changeLibrary(files, [
    ['a', 'one', '1'],
    ['a', /t\w+/, '2'],
  ]);
  expect(files).toEqual({ a: '1 2', b: 'three' });
  undo();
  expect(files).toEqual({ a: 'one two', b: 'three' });
  expect(() => changeLibrary(files, [['b', 'four', '4']])).toThrow(
    "The compiler's b no longer has four.",
  );
});
