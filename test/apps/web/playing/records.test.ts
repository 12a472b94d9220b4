// What the page keeps as JSON: levels, the opened game, the last replay, unfinished games and scores.
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { bareTab } from './bare-tab.js';

const { storage, hear } = bareTab();
const { UsageError } = await import('../../../../host/common/errors.js');
const { listItems, removeItem, storageProblems } =
  await import('../../../../host/apps/web/page/storage/items.js');
const { forgetLevel, keepLevel, ownLevels } =
  await import('../../../../host/apps/web/page/storage/levels.js');
const { keepOpenedGame, openedGame } =
  await import('../../../../host/apps/web/page/storage/opened-game.js');
const { keepReplay, lastReplay } =
  await import('../../../../host/apps/web/page/storage/last-replay.js');
const { Bookmark } = await import('../../../../host/apps/web/page/storage/unfinished.js');
const { BrowserScores } = await import('../../../../host/apps/web/page/storage/scores.js');

beforeEach(() => {
  storage.isFull = false;
  listItems('').forEach(removeItem);
  storage.written.length = 0;
});

const stored = (members: object, version = 1) => JSON.stringify({ version, ...members });
const recording = (seed: number) => ({
  rules: { mode: 'classic', width: 8, height: 8, stepMs: 200 },
  seed,
  moves: Uint8Array.of(5),
  result: { status: 'paused' as const, score: 30, steps: 1, check: 0 },
});

describe('opened levels', () => {
  const rows = ['@...', '....', '....', '....'];
  const names = () => ownLevels.value.map(({ name }) => name);

  it('are listed by name, once each, until they are taken off', () => {
    const ids = ['b', 'C', 'a', 'b'].map((name) => keepLevel({ name, rows }));
    expect(ownLevels.value).toMatchObject([2, 0, 1].map((at) => ({ id: ids[at], rows })));
    expect(ids[0]).toMatch(/^level\.[0-9a-f]{8}$/);
    expect(storage.all[ids[0]]).toBe(stored({ name: 'b', rows }));
    forgetLevel(ids[0]);
    expect(names()).toEqual(['a', 'C']);
  });

  it("follow another tab's, but for those that are damaged or newer", () => {
    storage.put('level.1', '{').put('level.2', stored({ name: 'newer', rows }, 2));
    storage.put('level.3', stored({ name: 'bad', rows: ['?'] }));
    hear('level.4', stored({ name: 'good', rows }));
    const list = ownLevels.value;
    hear('muted', 'true');
    expect(names()).toEqual(['good']);
    expect(ownLevels.value).toBe(list);
  });
});

it('an opened game of up to 128 KiB is kept, and a larger one leaves no older one', () => {
  keepOpenedGame({ name: 'a.wasm', bytes: Uint8Array.of(0, 255) });
  expect(storage.all).toEqual({ 'opened-game': stored({ name: 'a.wasm', wasm: 'AP8=' }) });
  expect(openedGame()).toEqual({ name: 'a.wasm', bytes: Uint8Array.of(0, 255) });
  keepOpenedGame({ name: 'b.wasm', bytes: new Uint8Array(131_072) });
  expect(openedGame()?.name).toBe('b.wasm');
  keepOpenedGame({ name: 'c.wasm', bytes: new Uint8Array(131_073) });
  expect(openedGame()).toBeUndefined();
});

it('the last replay is named for its mode and score, and is that of whichever tab ended last', () => {
  keepReplay(recording(1));
  const kept = lastReplay.value;
  expect(kept?.fileName).toBe('snake-classic-30.json');
  expect(storage.all).toEqual({ 'last-replay': stored(kept!) });
  hear('muted', 'true');
  expect(lastReplay.value).toBe(kept);
  hear('last-replay', stored({ fileName: 'theirs', text: '{}' }));
  expect(lastReplay.value).toEqual({ fileName: 'theirs', text: '{}' });
});

describe('an unfinished game', () => {
  function left(seed: number, build = '', table = 'classic') {
    vi.advanceTimersByTime(1000);
    const bookmark = new Bookmark(build, table);
    bookmark.keep(recording(seed));
    return bookmark;
  }
  function opened(refused?: number) {
    const bookmark = new Bookmark('', 'classic');
    const offered: number[] = [];
    bookmark.open(({ seed }) => {
      offered.push(seed);
      if (seed === refused) throw new UsageError('It plays out otherwise.');
    });
    return { bookmark, offered };
  }
  const seeds = () =>
    Object.values(storage.all).map((text) => JSON.parse(JSON.parse(text).recording).seed);
  const range = (first: number, last: number) =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at);

  it('is the latest of its build and table that can still be played', () => {
    const [, second, third] = [left(1), left(2), left(3), left(4, 'other'), left(5, '', 'wrap')];
    expect([opened().offered, opened().bookmark.date]).toEqual([[3], third.date]);
    expect([opened(3).offered, opened(3).bookmark.date]).toEqual([[3, 2], second.date]);
  });

  it('keeps its item and its first date as it is played on, and is written only if it changed', () => {
    const bookmark = left(1);
    const date = new Date().toISOString();
    vi.advanceTimersByTime(5000);
    bookmark.keep(recording(1));
    bookmark.renew();
    expect(storage.written).toHaveLength(1);
    bookmark.keep(recording(2));
    expect(Object.values(storage.all).map((text) => JSON.parse(text))).toEqual([
      {
        version: 1,
        build: '',
        table: 'classic',
        date,
        keptAt: Date.now(),
        recording: expect.any(String),
      },
    ]);
    bookmark.drop();
    bookmark.renew();
    expect([bookmark.date, storage.all]).toEqual([undefined, {}]);
  });

  it('that another tab has played on from is neither replaced nor dropped with it', () => {
    const first = left(1);
    const [second, third] = [opened().bookmark, opened().bookmark];
    first.keep(recording(2));
    second.keep(recording(3));
    third.renew();
    third.drop();
    expect(seeds()).toEqual([2, 3]);
  });

  it('that another tab has ended is put back as it was', () => {
    const bookmark = left(1);
    const before = storage.all;
    opened().bookmark.drop();
    bookmark.renew();
    expect(storage.all).toEqual(before);
  });

  it('is one of the latest 24 of its build', () => {
    left(0, 'other');
    for (const seed of range(1, 26)) left(seed, 'mine');
    expect(seeds()).toEqual([0, ...range(3, 26)]);
  });

  it("of other builds is one of 24 in all, and never displaces the stock game's", () => {
    left(0);
    for (const seed of range(1, 26)) left(seed, `build ${seed}`);
    left(27, 'build 26');
    expect(seeds()).toEqual([0, ...range(2, 27)]);
  });
});

describe("the window's scores", () => {
  const KEY = { mode: 'classic', width: 8, height: 8 };
  const entry = (score: number, day = score) => ({
    score,
    date: new Date(Date.UTC(2026, 0, day)).toISOString(),
  });
  const entries = () => JSON.parse(storage.all.scores).tables[0].entries;
  const scores = new BrowserScores();
  const theirs = (...list: object[]) => {
    const file = JSON.parse(storage.all.scores);
    file.tables[0].entries = list;
    return JSON.stringify(file);
  };
  beforeEach(() => {
    hear('scores');
  });

  it('are written only when they change, and hold one place for one game', () => {
    expect([scores.add(KEY, entry(0)), storage.written]).toEqual([undefined, []]);
    expect([scores.add(KEY, entry(10, 1), true), scores.add(KEY, entry(20, 1), true)]).toEqual([
      1, 1,
    ]);
    hear('scores', storage.all.scores);
    expect([entries(), storage.written]).toEqual([[entry(20, 1)], ['scores', 'scores']]);
  });

  it("are put back beside another tab's of the same score or the same date", () => {
    scores.add(KEY, entry(10, 1));
    storage.put('scores', theirs(entry(20, 1), entry(10, 2)));
    hear('muted', 'true');
    expect(entries()).toHaveLength(2);
    hear('scores', storage.all.scores);
    expect(entries()).toEqual([entry(20, 1), entry(10, 2), entry(10, 1)]);
  });

  it('do not bring back one that earned no place', () => {
    scores.add(KEY, entry(9));
    hear('scores', theirs(...[9, 8, 7, 6, 5].map((score) => entry(score))));
    expect(scores.add(KEY, entry(1))).toBeUndefined();
    hear('scores', theirs(entry(9)));
    expect([entries(), storageProblems.value]).toEqual([[entry(9)], []]);
  });
});
