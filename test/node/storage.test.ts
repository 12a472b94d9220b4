// The files in the data folder.
import * as fs from 'node:fs';
import { resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DataFile } from '../../host/node/storage/data-file.js';
import {
  dataFolder,
  describeTrouble,
  readIfPresent,
  setAside,
} from '../../host/node/storage/data-folder.js';
import { MenuFile } from '../../host/node/storage/menu-file.js';
import { Notebook } from '../../host/node/storage/notebook.js';
import { ScoreFile } from '../../host/node/storage/score-file.js';
import { UnfinishedFile } from '../../host/node/storage/unfinished-file.js';
import { systemError, thrownBy } from './system-errors.js';

let warnings: string[];
const warn = (message: string) => void warnings.push(message);
const text = (path: string) => fs.readFileSync(path, 'utf8');

beforeEach(() => {
  process.chdir(process.env.SNAKE_HOME!);
  warnings = [];
});
afterEach(() => void vi.unstubAllEnvs());

describe('the data folder', () => {
  it("is SNAKE_HOME, or else the system's place for it", () => {
    vi.stubEnv('SNAKE_HOME', 'here');
    expect(dataFolder()).toBe(resolve('here'));
    vi.stubEnv('SNAKE_HOME', '');
    expect(dataFolder()).toMatch(/[/\\]pocket-snake([/\\]Data)?$/);
  });

  it('reads a file of up to 16 MiB, and nothing else', () => {
    fs.writeFileSync('a', '');
    fs.truncateSync('a', 2 ** 24);
    expect([readIfPresent('a')?.length, readIfPresent('b')]).toEqual([2 ** 24, undefined]);
    fs.truncateSync('a', 2 ** 24 + 1);
    expect(() => readIfPresent('a')).toThrow('a is over 16777216 bytes long, so it is left alone');
    expect(() => readIfPresent('.')).toThrow('. is not an ordinary file');
  });

  it('sets a damaged file aside without replacing an earlier one', () => {
    const paths = ['1', '2'].map((contents) => (fs.writeFileSync('a', contents), setAside('a')));
    expect([paths, paths.map(text)]).toEqual([
      ['a.damaged-1', 'a.damaged-2'],
      ['1', '2'],
    ]);
    expect(fs.existsSync('a')).toBe(false);
  });

  it.each([
    ['ENOSPC', ': the disk is full. What was there is unharmed. Free some space'],
    ['EIO', ' (EIO: no). Check that folder'],
  ])('explains %s', (code, words) => {
    expect(describeTrouble('keep it', 'home/a', systemError(code))).toBe(
      `Cannot keep it in home${words}, or set SNAKE_HOME to a folder that you can write to.`,
    );
  });
});

describe('a data file', () => {
  const parse = (text: string) => (text === 'damaged' || text === 'newer' ? text : [text]);
  const open = (path = 'a') =>
    new DataFile<string[]>(path, { subject: 'notes', empty: [], parse, format: String }, warn);

  it('is written only when something changes', () => {
    open('new/a').update(() => undefined);
    expect([open('new/a').read(), fs.readdirSync('new')]).toEqual([[], []]);
    for (const word of ['one', 'two']) open('new/a').update((all) => [...all, word]);
    expect([text('new/a'), warnings]).toEqual(['one,two', []]);
  });

  it('starts afresh if it is damaged', () => {
    fs.writeFileSync('a', 'damaged');
    expect([open().read(), fs.readdirSync('.')]).toEqual([[], ['a.damaged-1']]);
    expect(warnings).toEqual([
      'The notes were damaged, so they start afresh. The old file is kept as a.damaged-1.',
    ]);
  });

  it('is left alone if it is newer, and explains what the system refuses', () => {
    fs.writeFileSync('a', 'newer');
    expect(thrownBy(() => open().update(() => []))).toMatch(
      /^UsageError: a is from a newer.* no notes are added/,
    );
    expect(thrownBy(() => open('a/b').update(() => []))).toMatch(
      /^Failure: Cannot keep notes in a \(/,
    );
    expect(text('a')).toBe('newer');
  });

  it('of scores is not made for one that earns no place', () => {
    const [file, key] = [new ScoreFile('.', warn), { mode: 'classic', width: 8, height: 8 }];
    expect([file.add(key, { score: 0 }), fs.readdirSync('.')]).toEqual([undefined, []]);
    expect([5, 9, 7].map((score) => file.add(key, { score }))).toEqual([1, 1, 2]);
  });
});

describe('a notebook', () => {
  const open = (contents?: string) => {
    if (contents !== undefined) fs.writeFileSync('a', contents);
    return new Notebook('a', 'notes', warn);
  };

  it('is made by its first change', () => {
    open().note(() => ({ version: 1 }));
    expect(fs.readdirSync('.')).toEqual([]);
    open().note(() => ({ b: [1] }));
    expect(text('a')).toBe('{\n  "version": 1,\n  "b": [\n    1\n  ]\n}\n');
  });

  it("keeps its owner's comments and unknown members", () => {
    open('{\n  // Mine.\n  "x": 1,\n  "b": 1\n}').note(() => ({ b: 2, c: 3 }));
    expect(text('a')).toBe('{\n  // Mine.\n  "x": 1,\n  "b": 2,\n  "c": 3\n}');
  });

  it.each(["{ b: 1, 'x': 1 }", '{ "b": 0, "x": 1, "b": 1 }', '{ “b”: 1, “x”: 1 }'])(
    'is still right after a change to %s',
    (contents) => {
      const before = open(contents).read();
      open().note(() => ({ b: 2 }));
      expect(open().read()).toEqual({ ...before, b: 2 });
    },
  );

  it.each(['[]', 'null', '7', '{ "version": 1, "b": '])(
    'is set aside if it holds %s',
    (contents) => {
      expect([open(contents).read(), text('a.damaged-1')]).toEqual([{ version: 1 }, contents]);
    },
  );

  it.each(['{ "version": 2 }', '{ "version": 2, "b": @@@'])(
    'that holds %s is left alone, with one warning',
    (contents) => {
      const notebook = open(contents);
      notebook.note(() => ({ b: 1 }));
      notebook.note(() => ({ c: 2 }));
      expect([notebook.read(), text('a')]).toEqual([{ version: 1, b: 1, c: 2 }, contents]);
      expect(warnings).toEqual([expect.stringContaining('from a newer Pocket Snake')]);
    },
  );

  it('that is read-only is left alone, and remembers for now', () => {
    const notebook = open('{}');
    fs.chmodSync('a', 0o444);
    notebook.note(() => ({ b: 1 }));
    expect([notebook.read(), text('a')]).toEqual([{ b: 1 }, '{}']);
    expect(warnings).toEqual([
      'a is read-only, so it is left as it is. To keep new notes, make it writable.',
    ]);
  });
});

describe("the menu's file", () => {
  it('gives only choices that are numbers or short texts', () => {
    const good = { game: 'g'.repeat(256), speed: 80 };
    fs.writeFileSync(
      'menu.json',
      JSON.stringify({ ...good, mode: 'm'.repeat(257), maze: ['a'], name: null, other: 1 }),
    );
    expect(new MenuFile('.', warn).choices()).toStrictEqual(good);
  });

  it('remembers choices, and each introduction once', () => {
    fs.writeFileSync('menu.json', '{ "introduced": "wrap" }');
    const file = new MenuFile('.', warn);
    file.remember({ name: 'Ada' });
    for (const mode of ['rocks', 'wrap']) file.noteIntroduced(mode);
    expect(JSON.parse(text('menu.json'))).toEqual({ introduced: ['wrap', 'rocks'], name: 'Ada' });
    expect(['rocks', 'quest'].map((mode) => file.hasIntroduced(mode))).toEqual([true, false]);
  });
});

describe('unfinished games', () => {
  const rules = { mode: 'quest', width: 8, height: 8, stepMs: 200 };
  const gameOf = (day: number, score: number) => ({
    date: `2026-01-0${day}T00:00:00Z`,
    score,
    rules,
    save: 'AA==',
  });

  it('are five at most, the latest first, and the lowest earlier score gives way', () => {
    const file = new UnfinishedFile('.', warn);
    const scores = () => file.list().map(({ score }) => score);
    [30, 10, 50, 20, 40].forEach((score, at) => file.keep(gameOf(at + 1, score)));
    expect(scores()).toEqual([40, 20, 50, 10, 30]);
    file.keep(gameOf(6, 1));
    file.keep(gameOf(3, 55));
    expect(scores()).toEqual([55, 1, 40, 20, 30]);
    file.drop(gameOf(5, 0).date);
    expect(scores()).toEqual([55, 1, 20, 30]);
  });

  it('that are not understood are kept, but not offered', () => {
    fs.writeFileSync('unfinished.json', JSON.stringify({ games: [null, { date: 'soon' }] }));
    const file = new UnfinishedFile('.', warn);
    file.keep(gameOf(1, 5));
    expect(file.list()).toEqual([gameOf(1, 5)]);
    expect(JSON.parse(text('unfinished.json')).games).toEqual([
      gameOf(1, 5),
      null,
      { date: 'soon' },
    ]);
  });
});
