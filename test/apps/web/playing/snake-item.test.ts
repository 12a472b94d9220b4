// How one tab's Snake shares a board's save with others, case by case. ../tabs.test.ts plays whole tabs.
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { EXCHANGE_BYTES } from '../../../../assembly/console/abi.js';
import { MAX_SCORES } from '../../../../assembly/snake/abi.js';
import {
  formatSave,
  gameOfScore,
  parseSave,
} from '../../../../host/apps/web/page/storage/snake-save.js';
import { bareTab } from './bare-tab.js';
import {
  base64,
  bytesOf,
  LIGHT,
  NONE,
  partsWith,
  savedIn,
  saveWith,
  score,
  settingsWith,
  SPEED,
  withoutExport,
} from './saves.js';

const { storage } = bareTab();
const { listItems, removeItem } = await import('../../../../host/apps/web/page/storage/items.js');
const { PausedGames } = await import('../../../../host/apps/web/page/storage/paused-games.js');
const { savesAsSnake, SnakeItem } =
  await import('../../../../host/apps/web/page/storage/snake-item.js');
const { openGame } = await import('../../../../host/console/game.js');
const { Machine } = await import('../../../../host/console/machine.js');
const { loadGame } = await import('../../../../host/node/assets.js');
const { Core } = await import('../../../../host/snake/core.js');

const snake = loadGame();
const NAME = 'save.test';
const paused = new PausedGames(NAME);
/** The item never looks inside a paused game. */
const [A, B, C] = [1, 2, 3].map((byte) => Uint8Array.of(0xff, byte));
const filling = (spare = 0) =>
  new Uint8Array(EXCHANGE_BYTES - saveWith().length - spare).fill(0xff);

const saved = () => savedIn(storage, NAME);
const other = (parts = {}) => storage.put(NAME, base64(saveWith(parts)));

function open(before?: InstanceType<typeof SnakeItem>) {
  const core = new Core(snake);
  const item = new SnakeItem(NAME, core, before);
  const restore = vi.spyOn(core, 'restore');
  if (storage.all[NAME]) item.restore(bytesOf(storage.all[NAME]));
  return { core, item, given: restore.mock.lastCall && parseSave(restore.mock.lastCall[0]) };
}

beforeEach(() => {
  storage.isFull = false;
  listItems('').forEach(removeItem);
  storage.written.length = 0;
});

describe('the layout of a save', () => {
  const parts = partsWith({
    scores: [
      [1, 2, -1],
      [4, 5, 6],
    ],
    level: Uint8Array.of(7, 8, 9),
    game: A,
  });
  const words = [1, 0, 0, 0, 2, 0, 0, 0, 255, 255, 255, 255, 4, 0, 0, 0, 5, 0, 0, 0, 6, 0, 0, 0];
  const bytes = Uint8Array.of(
    83,
    78,
    75,
    1,
    2,
    0,
    3,
    0,
    ...parts.settings,
    ...words,
    7,
    8,
    9,
    ...A,
  );

  it('is a header, the settings, the scores, the level and the game', () => {
    expect(formatSave(parts)).toEqual(bytes);
    expect(parseSave(Uint8Array.of(0, ...bytes).subarray(1))).toEqual(parts);
    expect(parseSave(bytes.slice(0, -2))).toEqual({ ...parts, game: NONE });
  });

  it.each([
    ['another mark', bytes.with(2, 0), 'damaged'],
    ['version 0', bytes.with(3, 0), 'damaged'],
    ['version 2', bytes.with(3, 2), 'newer'],
    ['half a header', bytes.slice(0, 5), 'damaged'],
    ['a level that is cut short', bytes.slice(0, -3), 'damaged'],
  ])('with %s is not read', (_, bytes, verdict) => {
    expect(parseSave(bytes)).toBe(verdict);
  });

  it('tells games apart by table, points and number, and not by initials', () => {
    const scores = [score(10), score(10, 0x7fff), score(20), score(10, 0, 2), [0, 10, 1 << 16]];
    const games = scores.map(gameOfScore);
    expect(games.map((game) => games.indexOf(game))).toEqual([0, 0, 2, 3, 4]);
  });
});

it("is merged only for a Snake that saves in Snake's format and takes scores", () => {
  const lacking = (name: string) => new Core(openGame(withoutExport(snake.bytes, name)));
  const odd = Object.assign(new Core(snake), { save: () => Uint8Array.of(1) });
  const machines = [new Core(snake), new Machine(snake), lacking('save'), lacking('addScore'), odd];
  expect(machines.map(savesAsSnake)).toEqual([true, false, false, false, false]);
  expect(() => open().item.write(Uint8Array.of(1))).toThrow('changed the format of its save');
});

describe('a write', () => {
  it('of a tab that is alone is stored as it is, and only if it is new', () => {
    other();
    const { item } = open();
    const parts = partsWith({ level: Uint8Array.of(1), scores: [score(10)] });
    item.write(formatSave(parts));
    item.write(formatSave(parts));
    expect([saved(), storage.written]).toEqual([parts, [NAME]]);
  });

  it('changes only the settings that this tab changed, and only once', () => {
    const { item } = open();
    other({ settings: settingsWith({ [LIGHT]: 7, [SPEED]: 1 }) });
    item.write(saveWith({ settings: settingsWith({ [SPEED]: 9 }) }));
    expect(saved().settings).toEqual(settingsWith({ [LIGHT]: 7, [SPEED]: 9 }));
    other({ settings: settingsWith({ [SPEED]: 2 }) });
    item.write(saveWith({ settings: settingsWith({ [SPEED]: 9 }) }));
    expect(saved().settings).toEqual(settingsWith({ [SPEED]: 2 }));
  });

  it('joins the scores, each under the initials of the tab that gave it some', () => {
    other({ scores: [score(10), score(20)] });
    const { item } = open();
    other({ scores: [score(10, 5), score(20), score(30)] });
    item.write(saveWith({ scores: [score(10), score(20, 6), score(40)] }));
    expect(saved().scores).toEqual([score(10, 5), score(20, 6), score(30), score(40)]);
  });

  it.each([
    ['a new game leads, and the stored one waits', NONE, B, A, A, [A, B]],
    ['a game that is played on replaces itself', A, A, B, B, [B]],
    ['a game that has ended goes', A, A, NONE, NONE, []],
    ["a game that has ended leaves another tab's", A, B, NONE, B, []],
    ["a game that has not moved leaves another tab's in the lead", A, B, A, B, [A]],
    ['no game leaves the stored one', NONE, B, NONE, B, []],
  ])('after another tab has written: %s', (_, before, theirs, after, game, items) => {
    const { item } = open();
    item.write(saveWith({ game: before }));
    other({ game: theirs, scores: [score(10)] });
    item.write(saveWith({ game: after }));
    expect(saved()).toEqual(partsWith({ game, scores: [score(10)] }));
    expect(paused.list().sort()).toEqual(items);
  });

  it.each([
    [12, true],
    [11, false],
  ])('with %i bytes to spare for a score keeps the game in the save: %s', (spare, isInside) => {
    const { item } = open();
    const game = filling(spare);
    other({ game });
    item.write(saveWith({ scores: [score(10)] }));
    const lengths = [saved().game, ...paused.list()].map(({ length }) => length);
    expect([lengths, saved().scores]).toEqual([
      isInside ? [game.length] : [0, game.length],
      [score(10)],
    ]);
  });

  it.each([
    ['more scores than the game takes', { scores: Array(MAX_SCORES + 1).fill(score(10)) }],
    ['more bytes than a save may have', { game: filling(-1) }],
  ])('sets aside a save with %s', (_, parts) => {
    const { item } = open();
    const text = other(parts).all[NAME];
    expect(item.restore(bytesOf(text))).toBe(false);
    item.write(saveWith());
    expect(storage.all).toEqual({ [`${NAME}.damaged-1`]: text, [NAME]: base64(saveWith()) });
  });

  it('leaves a newer save alone, and keeps nothing beside it', () => {
    const { item } = open();
    storage.put(NAME, btoa('SNK\x02'));
    expect(item.problem).toBe('');
    item.refuse();
    expect(item.problem).toMatch(/newer/);
    item.review();
    expect(item.isBehind).toBe(false);
    item.write(saveWith({ game: A }));
    expect(storage.written).toEqual([]);
  });
});

describe('a look at what another tab has saved', () => {
  it.each([
    ['scores', { game: A, scores: [score(10)] }, false],
    ['a setting', { game: A, settings: settingsWith({ [LIGHT]: 7 }) }, true],
    ["this tab's game, played on", { game: B }, true],
  ])('finds %s. The game must start again: %s', (_, parts, isBehind) => {
    other({ game: A });
    const { item } = open();
    expect(item.isBehind).toBe(false);
    other(parts);
    item.review();
    expect([item.isBehind, storage.written]).toEqual([isBehind, []]);
  });

  it('gives the game the new scores, puts its own back, and does not claim the others', () => {
    other({ scores: [score(10)] });
    const { core, item } = open();
    other({ scores: [score(20)] });
    item.review();
    expect(saved().scores).toEqual([score(20), score(10)]);
    expect(parseSave(core.save()!)).toMatchObject({ scores: [score(10), score(20)] });
    other({ scores: [score(20, 5), score(10)] });
    item.write(core.save()!);
    expect(saved().scores).toEqual([score(20, 5), score(10)]);
  });

  it("finds the site's data cleared, and leaves it so", () => {
    const { item } = open();
    item.write(saveWith({ scores: [score(10)] }));
    storage.put(NAME);
    item.review();
    expect([item.isBehind, storage.all]).toEqual([true, {}]);
  });

  it.each([
    ['a setting', { settings: settingsWith({ [LIGHT]: 7 }) }],
    ['a score', { scores: [score(10)] }],
    ['a game', { game: A }],
    ['a setting and a score', { settings: settingsWith({ [LIGHT]: 7 }), scores: [score(10)] }],
    ['a score and a game', { scores: [score(10)], game: A }],
  ])('finds a newer save gone, and stores %s that had to wait', (_, parts) => {
    const { item } = open();
    storage.put(NAME, btoa('SNK\x02'));
    item.write(saveWith(parts));
    storage.put(NAME);
    item.review();
    expect([item.isBehind, item.problem, saved()]).toEqual([false, '', partsWith(parts)]);
  });
});

describe('a game that starts', () => {
  it.each([
    ["the save's own paused game", A, [B], A, /^Another paused game is kept too/],
    ['a waiting one if the save has none', NONE, [B], B, /^$/],
    [
      'none that would not fit',
      NONE,
      [filling(-1)],
      NONE,
      /^A game that was paused in another tab/,
    ],
  ])('is given %s', (_, game, waiting, given, problem) => {
    other({ game });
    waiting.forEach((each) => paused.add(each));
    const tab = open();
    expect(tab.given).toEqual(partsWith({ game: given }));
    expect(tab.item.problem).toMatch(problem);
  });

  it.each([
    ['keeps to its own paused game', A, [A], A],
    ['keeps to having none', NONE, [], NONE],
    ['follows a game that was played on elsewhere', A, [C], B],
  ])('again in the same tab %s', (_, own, waiting, given) => {
    other({ game: own });
    const { item } = open();
    other({ game: B });
    waiting.forEach((each) => paused.add(each));
    expect(open(item).given).toEqual(partsWith({ game: given }));
  });

  it('again still owes storage what it would not take', () => {
    const { item } = open();
    storage.isFull = true;
    item.write(saveWith({ settings: settingsWith({ [SPEED]: 9 }) }));
    const again = new SnakeItem(NAME, new Core(snake), item);
    again.restore(saveWith({ settings: settingsWith({ [SPEED]: 9 }) }));
    other({ scores: [score(10)] }).isFull = false;
    again.review();
    expect(saved()).toEqual(
      partsWith({ settings: settingsWith({ [SPEED]: 9 }), scores: [score(10)] }),
    );
  });
});

it('a paused game is an item that is written once, and passed over if damaged', () => {
  for (const game of [A, A, NONE, B]) paused.add(game);
  expect(storage.written).toEqual(
    Array(2).fill(expect.stringMatching(/^save\.test\.paused-[0-9a-f]{8}$/)),
  );
  storage.put(storage.written[1], base64(C));
  expect(paused.list()).toEqual([A]);
  other();
  paused.clear();
  expect(listItems('')).toEqual([NAME]);
});
