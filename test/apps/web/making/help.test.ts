// The editor's completion and help, on a small module. In each source, | is the cursor.
import './happy-dom.js';
import { CompletionContext } from '@codemirror/autocomplete';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { describe, expect, it, vi } from 'vitest';
import { readDeclarations } from '../../../../host/apps/web/page/code/declarations.js';

const MODULE = `
export type Thing = i32;
/** Eat
 * it. */
export declare const food: Thing;
export declare enum Blink {
    Never = 0,
    Slow = 1
}
export declare class Facts {
    name: string;
    /** In cells. */
    width: Rounded;
}
export declare class Cell {
    x: i32;
    static origin: Cell;
    constructor(x: i32);
    /** Moves it. */
    move(by: Rounded): void;
}
export declare abstract class board {
    static get score(): Rounded;
    static set score(points: Rounded);
}
export declare function addMode(facts: Partial<Facts>): void;
`;
vi.stubGlobal('DECLARATIONS', JSON.stringify({ mode: MODULE }));
const { complete, hover } = await import('../../../../host/apps/web/page/code/help.js');

const importing = (names: string) => `import {${names}} from 'pocket-snake/mode';\n`;
const TOP = importing(' food ');

function at(source: string) {
  const state = EditorState.create({
    doc: source.replace('|', ''),
    extensions: typescriptLanguage,
  });
  ensureSyntaxTree(state, state.doc.length, Infinity);
  return [state.update({ selection: { anchor: source.indexOf('|') } }).state, source.indexOf('|')];
}
const completing = (source: string, isAsked = false) =>
  complete(new CompletionContext(...at(source), isAsked));
const offered = (source: string, isAsked?: boolean) =>
  completing(source, isAsked)
    ?.options.filter(({ type }) => type !== 'keyword')
    .map(({ label }) => label)
    .join(' ');

it('declarations are read with their kinds, and with signatures in plain words', () => {
  const line = ({ kind, isStatic, name, signature, help }) =>
    `${isStatic ? '' : 'own '}${kind} ${name}${signature}${help && ` // ${help}`}`;
  const entries = readDeclarations(MODULE).map((entry) => [entry, ...entry.members].map(line));
  expect(entries).toEqual([
    ['type Thing = i32'],
    ['variable food: Thing // Eat it.'],
    ['enum Blink', 'property Never', 'property Slow'],
    ['class Facts', 'own property name: string', 'own property width: number // In cells.'],
    [
      'class Cell',
      'own property x: i32',
      'property origin: Cell',
      'own method constructor(x: i32)',
      'own method move(by: number): void // Moves it.',
    ],
    ['class board', 'property score: number'],
    ['function addMode(facts: Partial<Facts>): void'],
  ]);
});

describe('completion', () => {
  const ALL = 'Thing food Blink Facts Cell board addMode Math console';

  it.each([
    ['fo|', ALL],
    ['let mine = 1, board = 2; m|', `${ALL} mine`],
    ['board.|', 'score'],
    ['Blink.S|', 'Never Slow'],
    ['console.|', 'log'],
    ['Cell.|', 'origin'],
    ['const c = new Cell(1); c.|', 'x move'],
    ['function f(c: Cell) { c.m| }', 'x move'],
    ['unknown.|', ''],
    ['addMode({ n| })', 'name width'],
    ["addMode({\n  name: 'a', // its name\n  w|\n})", 'name width'],
    [`addMode({${' '.repeat(150)}w| })`, 'name width'],
    ['addMode({ name: f| })', ALL],
    ['addMode({ name: f(1, f|) })', ALL],
    ['addMode([1, f|])', ALL],
    ['other({ n| })', ALL],
    ['food({ n| })', ALL],
    ['// fo|', undefined],
    ['/* fo| */', undefined],
    ["f('fo|')", undefined],
    ['f(12|)', undefined],
    ['f(|)', undefined],
  ])('at %j offers %j', (source, labels) => expect(offered(TOP + source)).toBe(labels));

  it('offers all when asked, and only what needs no module while none is imported', () => {
    expect(offered(`${TOP}f(|)`, true)).toBe(ALL);
    expect(offered('M|')).toBe('Math console');
    expect(offered("import {} from 'pocket-snake/other'; M|")).toBe('Math console');
  });

  it('replaces the word so far, explains each offer, and has keywords only at the top', () => {
    expect(completing(`${TOP}let c: Cell; c.mo|`)).toEqual({
      from: TOP.length + 15,
      options: [
        { label: 'x', type: 'property', detail: ': i32' },
        { label: 'move', type: 'method', detail: '(by: number): void', info: 'Moves it.' },
      ],
      validFor: /^\w*$/,
    });
    const { options } = completing(`${TOP}r|`);
    expect(options).toContainEqual({ label: 'return', type: 'keyword' });
    expect(options.find(({ label }) => label === 'Math').apply).toBeUndefined();
  });

  it.each([
    [`${TOP}bo|`, `${importing(' food, board ')}board`],
    [`${importing('\n  food,\n')}bo|`, `${importing('\n  food, board,\n')}board`],
    [`${importing('')}bo|`, `${importing(' board')}board`],
    [`${importing(' board, food ')}bo|`, `${importing(' board, food ')}board`],
    [`${importing(' boards ')}bo|`, `${importing(' boards, board ')}board`],
    [`bo|;\n${TOP}`, `board;\n${importing(' food, board ')}`],
    [importing('bo|'), importing('board')],
    [importing(' food, bo| '), importing(' food, board ')],
  ])('of %j imports it, once', (source, result) => {
    const [state, cursor] = at(source);
    const { from, options } = completing(source);
    const option = options.find(({ label }) => label === 'board');
    const dispatch = vi.fn((...specs) => state.update(...specs).newDoc.toString());
    option.apply({ state, dispatch }, option, from, cursor);
    expect(dispatch).toHaveReturnedWith(result);
  });
});

describe('the pointer', () => {
  function over(source: string) {
    const [state, place] = at(TOP + source);
    return hover({ state }, place);
  }

  it('shows the signature and the help above a word of the module', () => {
    const { create, ...where } = over('let c: Cell; c.mo|ve(1)');
    expect(where).toEqual({ pos: TOP.length + 15, end: TOP.length + 19, above: true });
    expect(create().dom.outerHTML).toBe(
      '<div class="help"><code>move(by: number): void</code>Moves it.</div>',
    );
  });

  it.each(['mi|ne', '1 + | + 2', 'board.fo|od'])('shows nothing at %j', (source) => {
    expect(over(source)).toBeNull();
  });
});
