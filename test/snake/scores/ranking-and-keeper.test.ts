// Tables of scores: their order, who is recorded in them, and how they are printed and stored.
import { describe, expect, test } from 'vitest';
import { Pilot, Stage } from '../../../assembly/snake/abi.js';
import { formatScores, parseScores } from '../../../host/snake/scores/format.js';
import { ScoreKeeper, type ScoreStore } from '../../../host/snake/scores/keeper.js';
import { describeTables } from '../../../host/snake/scores/print.js';
import { bestOf, rank, type Table, type TableKey } from '../../../host/snake/scores/ranking.js';
import type { Summary } from '../../../host/snake/state.js';

const KEY = { mode: 'classic', width: 8, height: 8 };
const tableOf = (scores: number[], key: Partial<TableKey> = {}): Table => ({
  ...KEY,
  ...key,
  entries: scores.map((score) => ({ score, date: `day ${score}` })),
});

describe('ranking', () => {
  test("orders tables by game, with the stock one's first, and then by mode, size and level", () => {
    const keys = [
      {},
      { level: 'a' },
      { level: 'b' },
      { height: 10 },
      { width: 10, height: 4 },
      { mode: 'wrap', width: 4 },
      { game: '', mode: 'a' },
      { game: 'A', mode: 'b' },
      { game: 'B', mode: 'a' },
    ];
    const sorted = keys.map((key) => tableOf([1], key));
    for (const order of [sorted, sorted.toReversed()])
      expect(
        order.reduce<Table[]>((tables, each) => rank(tables, each, each.entries[0]).tables, []),
      ).toEqual(sorted);
  });

  test.each([
    [60, 'day 30', true, [60, 50, 40, 20, 10], 1],
    [31, 'day 30', true, [50, 40, 31, 20, 10], 3],
    [30, 'day 30', true, [50, 40, 30, 20, 10], undefined],
    [30, 'day 30', false, [50, 40, 30, 30, 20], 4],
    [11, 'today', true, [50, 40, 30, 20, 11], 5],
    [10, 'today', false, [50, 40, 30, 20, 10], undefined],
  ])('of %i from %s (the same game: %s) gives %j', (score, date, isSameGame, scores, place) => {
    const ranked = rank([tableOf([50, 40, 30, 20, 10])], KEY, { score, date }, isSameGame);
    expect([ranked.tables[0].entries.map(({ score }) => score), ranked.place]).toEqual([
      scores,
      place,
    ]);
  });

  test("gives an edited Snake, and no other game, a copy of the stock game's table", () => {
    const stock = tableOf([9, 5]);
    const games = [undefined, 'Snake', 'Other'];
    expect(games.map((game) => bestOf([stock], { ...KEY, game }))).toEqual([9, 9, 0]);
    expect(rank([stock], { ...KEY, game: 'Snake' }, { score: 7, date: 'day 7' })).toEqual({
      tables: [stock, tableOf([9, 7, 5], { game: 'Snake' })],
      place: 2,
    });
  });
});

describe('a keeper', () => {
  const at = (more: Partial<Summary> = {}) =>
    ({
      ...KEY,
      pilot: Pilot.Player,
      stage: Stage.Game,
      status: 'playing',
      score: 5,
      ...more,
    }) as Summary;
  const lost = (score = 5) => at({ stage: Stage.Result, status: 'wall', score });

  function keeperWith(faults: Partial<ScoreStore> = {}) {
    const [added, warnings]: unknown[][] = [[], []];
    const store = {
      read: () => [tableOf([7])],
      add: (...all: unknown[]) => added.push(all),
      ...faults,
    };
    return { keeper: new ScoreKeeper(store, (message) => warnings.push(message)), added, warnings };
  }

  test.each([
    ['a game, once', [at(), at(), lost(), lost()], 1],
    ['a game that ends at its first step', [at({ stage: Stage.Ready }), lost()], 1],
    ['each of two games', [at(), lost(), at(), lost()], 2],
    ['no game that it never saw played', [lost()], 0],
    ['no title', [at({ stage: Stage.Title }), lost()], 0],
    ['no game without a point', [at(), lost(0)], 0],
    ['a game with one point', [at(), lost(1)], 1],
    ["no autopilot's game", [at({ pilot: Pilot.Autopilot }), lost()], 0],
    ['no demo that took the place of a board', [at(), { ...lost(), pilot: Pilot.Demo }], 0],
  ])('records %s', (_, summaries, count) => {
    const { keeper, added } = keeperWith();
    for (const summary of summaries) keeper.follow(summary);
    expect(added).toHaveLength(count);
  });

  test('knows the best from the start of a game, and the place from its end until the next', () => {
    let reads = 0;
    const { keeper } = keeperWith({ read: () => [tableOf(reads++ ? [] : [7])] });
    const seen = [at(), at(), lost(), at(), lost(9)].map(
      (summary) => (keeper.follow(summary), [keeper.best, keeper.place]),
    );
    expect(seen).toEqual([
      [7, undefined],
      [7, undefined],
      [7, 1],
      [7, undefined],
      [9, 2],
    ]);
    expect(reads).toBe(2);
  });

  test('stores the name, the level and the date, which a kept game has already', () => {
    const { keeper, added } = keeperWith();
    for (const player of [{ name: '' }, { name: 'Ada', level: 'maze', keptSince: 'then' }])
      for (const summary of [at(), { ...lost(), game: 'Mine' }]) keeper.follow(summary, player);
    expect(added).toEqual([
      [{ ...KEY, game: 'Mine' }, { score: 5, date: expect.stringMatching(/^\d{4}-.*Z$/) }, false],
      [{ ...KEY, game: 'Mine', level: 'maze' }, { score: 5, name: 'Ada', date: 'then' }, true],
    ]);
  });

  test('that is finished records the game as it stands, and follows no more', () => {
    const { keeper, added } = keeperWith();
    keeper.follow(at());
    keeper.finish(at());
    expect(added).toHaveLength(1);
    for (const summary of [at(), lost()]) keeper.follow(summary);
    expect(added).toHaveLength(1);
  });

  test('warns once of each trouble, and keeps the best itself', () => {
    const failing = (message: string) => () => {
      throw new Error(message);
    };
    const { keeper, warnings } = keeperWith({ read: failing('locked'), add: failing('full') });
    for (const summary of [at(), lost(), at(), lost(3)]) keeper.follow(summary);
    expect([warnings, keeper.best, keeper.place]).toEqual([['locked', 'full'], 5, undefined]);
  });
});

describe('printed tables', () => {
  test('line up with each other, with the local day of each score', () => {
    const date = new Date(2026, 0, 2, 23, 59).toISOString();
    const tables = [
      {
        ...KEY,
        entries: [
          { score: 100, name: '蛇', date },
          { score: 5, date },
        ],
      },
      { ...KEY, width: 9, level: 'a\x07', entries: [{ score: 12, name: 'Grace' }] },
    ];
    expect(describeTables(tables).split('\n')).toEqual([
      'classic 8x8',
      '  1.  100  蛇     2026-01-02',
      '  2.    5  -      2026-01-02',
      '',
      'classic 9x8, level a^G',
      '  1.   12  Grace',
    ]);
  });

  test('name their games if any is not the stock one, and cut a long name short', () => {
    const tables = [undefined, 'Snake', 'A\x07'].map((game) => ({
      ...KEY,
      game,
      entries: [{ score: 1, name: 'a'.repeat(33) }],
    }));
    expect(describeTables(tables).split('\n\n')).toEqual(
      ['Snake', 'Snake (edited)', 'A^G'].map(
        (title) => `${title}: classic 8x8\n  1.  1  ${'a'.repeat(31)}…`,
      ),
    );
    expect(describeTables([tableOf([])])).toBe('No scores yet. Play a game to set one.');
  });
});

describe('stored tables', () => {
  test('are version 1 until one is of another game', () => {
    const versionOf = (...games: (string | undefined)[]) =>
      JSON.parse(formatScores(games.map((game) => tableOf([], { game })))).version;
    expect([versionOf(), versionOf(undefined), versionOf(undefined, 'Mine')]).toEqual([1, 1, 2]);
  });

  test("are not called damaged for a mistake of the program's", () => {
    expect(() => parseScores(7 as never)).toThrow(TypeError);
  });

  test('that were edited by hand are sorted and cut to five, and may have dates in any zone', () => {
    const entriesOf = (...scores: number[]) =>
      scores.map((score) => ({ score, date: '2026-01-02T03:04:05+01:00' }));
    expect(parseScores(formatScores([{ ...KEY, entries: entriesOf(3, 1, 6, 4, 2, 5) }]))).toEqual([
      { ...KEY, entries: entriesOf(6, 5, 4, 3, 2) },
    ]);
    expect(parseScores(formatScores([{ ...KEY, entries: entriesOf(0) }]))).toBe('damaged');
  });
});
