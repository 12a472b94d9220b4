// The browser's storage, and the small things that the page keeps in it.
import { describe, expect, it, vi } from 'vitest';
import { bareTab, FakeStorage } from './bare-tab.js';

const FULL = [expect.stringContaining('storage is full')];

async function open(prepare = () => {}) {
  const tab = bareTab();
  prepare();
  const items = await import('../../../../host/apps/web/page/storage/items.js');
  const damaged = await import('../../../../host/apps/web/page/storage/damaged.js');
  const told: string[] = [];
  const stopWatching = items.watchItems((name) => told.push(name));
  return { ...tab, ...items, ...damaged, told, stopWatching };
}

describe('an item', () => {
  it("is kept under the product's name, apart from other sites' items", async () => {
    const page = await open();
    page.storage.items.set('another-site.level.x', 'theirs');
    expect(['level.b', 'muted', 'level.a'].map((name) => page.writeItem(name, name))).toEqual([
      true,
      true,
      true,
    ]);
    expect(page.storage.getItem('pocket-snake.muted')).toBe('muted');
    expect([page.listItems('level.'), page.isItemKept('muted')]).toEqual([
      ['level.a', 'level.b'],
      true,
    ]);
    page.removeItem('muted');
    expect([page.readItem('muted'), page.readItem('level.a')]).toEqual([undefined, 'level.a']);
    expect([page.storageProblems.value, vi.getTimerCount()]).toEqual([[], 0]);
  });

  it('that finds no room is tried every three seconds, until there is some', async () => {
    const page = await open();
    page.storage.put('a', 'old').isFull = true;
    expect([page.writeItem('a', 'new'), page.writeItem('b', 'new')]).toEqual([false, false]);
    expect([page.readItem('a'), page.listItems(''), page.isItemKept('a')]).toEqual([
      'new',
      ['a', 'b'],
      false,
    ]);
    expect([page.storageProblems.value, vi.getTimerCount()]).toEqual([FULL, 1]);
    vi.advanceTimersByTime(3000);
    page.storage.isFull = false;
    vi.advanceTimersByTime(2999);
    expect([page.storage.all, page.told]).toEqual([{ a: 'old' }, []]);
    vi.advanceTimersByTime(1);
    expect([page.storage.all, page.told]).toEqual([{ a: 'new', b: 'new' }, ['a', 'b']]);
    expect([page.storageProblems.value, vi.getTimerCount()]).toEqual([[], 0]);
  });

  it.each([
    ['gives way to what another tab has written since', 'theirs', 'theirs'],
    ['is stored though another tab has removed the old one', undefined, 'mine'],
  ])('that waits for room %s', async (_, theirs, kept) => {
    const page = await open();
    page.storage.put('a', 'old').isFull = true;
    page.writeItem('a', 'mine');
    page.storage.put('a', theirs).isFull = false;
    expect(page.readItem('a')).toBe(kept);
    vi.advanceTimersByTime(3000);
    expect([page.storage.all, page.storageProblems.value]).toEqual([{ a: kept }, []]);
  });

  it('that waits for room is forgotten when it is removed', async () => {
    const page = await open();
    page.storage.isFull = true;
    page.writeItem('a', 'mine');
    page.removeItem('a');
    expect([page.readItem('a'), page.storageProblems.value]).toEqual([undefined, []]);
  });

  it.each(['pagehide', 'storage'])('that waits for room is tried at once at %s', async (type) => {
    const page = await open();
    page.storage.isFull = true;
    page.writeItem('a', 'mine');
    page.storage.isFull = false;
    page.fire(type, { key: 'another-site.key', storageArea: page.storage });
    expect([page.storage.all, page.told, vi.getTimerCount()]).toEqual([{ a: 'mine' }, ['a'], 0]);
  });

  it.each([
    ['is null', () => null],
    ['throws', () => JSON.parse('')],
  ])('lasts as long as the page where storage %s', async (_, get) => {
    const page = await open(() => void Object.defineProperty(globalThis, 'localStorage', { get }));
    expect(page.storageProblems.value).toEqual([expect.stringContaining('will not store')]);
    expect([page.isItemKept('a'), page.writeItem('a', 'mine')]).toEqual([false, false]);
    expect([page.readItem('a'), page.listItems('')]).toEqual(['mine', ['a']]);
    page.removeItem('a');
    expect(page.listItems('')).toEqual([]);
  });
});

describe('a watcher', () => {
  it("hears of this site's items in this storage, until it stops", async () => {
    const page = await open();
    page.fire('storage', { key: 'pocket-snake.session', storageArea: new FakeStorage() });
    page.hear('a', '1');
    page.stopWatching();
    page.hear('b', '1');
    expect(page.told).toEqual(['a']);
  });

  it.each([
    ['storage is emptied', 'storage', { key: null }, ['read', 'stored']],
    ['the Back button brings the page back', 'pageshow', { persisted: true }, ['read', 'stored']],
    ['the page has only just loaded', 'pageshow', { persisted: false }, []],
  ])('hears of all that may have changed when %s', async (_, type, members, told) => {
    const page = await open();
    page.readItem('read');
    page.fire(type, { ...members, storageArea: page.storage.put('stored', '1') });
    expect(page.told).toEqual(told);
  });
});

it('a problem is told once whatever its causes, and lasts as long as any', async () => {
  const { setStorageProblem, storageProblems } = await open();
  setStorageProblem('a', 'Oh.');
  setStorageProblem('b', 'Oh.');
  const shown = storageProblems.value;
  setStorageProblem('b', 'Oh.');
  setStorageProblem('c', '');
  expect(storageProblems.value).toBe(shown);
  setStorageProblem('a', '');
  expect([shown, storageProblems.value]).toEqual([['Oh.'], ['Oh.']]);
  setStorageProblem('b', '');
  expect(storageProblems.value).toEqual([]);
});

describe('a damaged item', () => {
  it('is set aside under the first free number, and only once', async () => {
    const page = await open();
    expect([page.setAside('a'), page.startsAfresh('a'), page.storage.all]).toEqual([
      true,
      false,
      {},
    ]);
    for (const text of ['x', 'y', 'x']) {
      page.storage.put('a', text);
      expect([page.startsAfresh('a'), page.setAside('a')]).toEqual([false, true]);
    }
    expect(page.storage.all).toEqual({ 'a.damaged-1': 'x', 'a.damaged-2': 'y' });
    expect([page.startsAfresh('a'), vi.getTimerCount()]).toEqual([true, 0]);
  });

  it('stays where there is no room for a copy, and is looked at again once', async () => {
    const page = await open();
    page.storage.put('a', 'x').isFull = true;
    expect([page.setAside('a'), page.listItems('')]).toEqual([false, ['a']]);
    vi.advanceTimersByTime(30_000);
    expect(page.told).toEqual(['a']);
  });
});

describe('the address', () => {
  const LAST_VISIT = { game: 'duel', view: 'window', board: 'sprig', mode: 'wrap', maze: 'box' };

  async function arrive(hash: string, dataset: Record<string, string> = {}, stored = {}) {
    const { storage } = bareTab(undefined, dataset);
    for (const [name, value] of Object.entries<string>(stored))
      storage.put(`choice..${name}`, value);
    const location = { hash };
    vi.stubGlobal('location', location);
    vi.stubGlobal('history', { replaceState: (...given: string[]) => (location.hash = given[2]) });
    const address = await import('../../../../host/apps/web/page/address.js');
    return { ...address, storage, location };
  }

  it.each([
    ['', '#board=sprig&mode=wrap&maze=box&game=duel&view=window'],
    ['#', '#board=sprig&mode=wrap&maze=box&game=duel&view=window'],
    ['#seed=1', '#seed=1&board=sprig&mode=wrap&maze=box'],
    ['#board=thumby', '#board=thumby&mode=wrap&maze=box'],
    ['#mode=classic', '#mode=classic&board=sprig'],
    ['#mode=classic&maze=cross', '#mode=classic&maze=cross&board=sprig'],
  ])('"%s" is filled from the last visit to "%s"', async (hash, filled) => {
    const page = await arrive(hash, {}, LAST_VISIT);
    page.recallChoices();
    expect([page.location.hash, `${page.arrival}`]).toEqual([filled, hash.slice(1)]);
  });

  it.each(['mirror', 'dev'])('alone holds the choices of a %s page', async (kind) => {
    const page = await arrive('', { [kind]: '' }, { board: 'sprig' });
    page.recallChoices();
    page.remember('view', 'window');
    expect([page.location.hash, page.storage.all]).toEqual([
      '#view=window',
      { 'choice..board': 'sprig' },
    ]);
  });

  it("keeps each site's choices apart, and forgets one that is taken back", async () => {
    const page = await arrive('', { game: 'mine' });
    page.remember('mode', 'wrap');
    page.remember('maze', 'box');
    page.remember('mode');
    expect([page.location.hash, page.storage.all]).toEqual([
      '#maze=box',
      { 'choice.mine.maze': 'box' },
    ]);
  });

  it.each([
    ['', undefined, /^$/],
    ['#seed=0', 0, /^$/],
    ['#seed=x', undefined, /seed/],
  ])('"%s" has the seed %s', async (hash, seed, complaint) => {
    const { chosenSeed } = await arrive(hash);
    const { notice } = await import('../../../../host/apps/web/page/notices.js');
    expect([chosenSeed(), notice.value]).toEqual([seed, expect.stringMatching(complaint)]);
  });
});
