// Driving a handheld's Snake over a link, and what is delivered to one.
import { describe, expect, test } from 'vitest';
import { Fact } from '../../assembly/console/abi.js';
import { Move, Report, Stage } from '../../assembly/snake/abi.js';
import { loadGame } from '../../host/node/assets.js';
import { completeSetup } from '../../host/snake/choices.js';
import { Core } from '../../host/snake/core.js';
import {
  type Delivery,
  deliveryOfGame,
  deliveryOfLevel,
  useFlashed,
} from '../../host/snake/deliveries.js';
import { RELEASED_SNAKE, snakeOf } from '../../host/snake/description.js';
import { encodeLevel } from '../../host/snake/levels/level.js';
import { RemoteCore, TOO_OLD_TO_ASK } from '../../host/snake/remote-core.js';
import { restoreBackup } from '../../host/snake/scores/restore.js';
import { describeError } from '../common/outcome.js';
import { AT, handmadeBytes, handmadeGame, utf16 } from '../console/handmade.js';
import { releasedGame } from '../released/files.js';
import { type FakeHandheld, fakeLink } from './fake-link.js';

const [stock, released] = [loadGame(), releasedGame()];
const edited = { ...stock, isStock: false, crc: 1 };
const SETUP = { mode: 'wrap', width: 4, height: 4, stepMs: 200, seed: 1 };
const GO_BACK = '`snake push --builtin` goes back to the flashed game.';

function connect(game = stock, handheld?: FakeHandheld, known?: typeof stock) {
  const fake = fakeLink(game, handheld);
  return { ...fake, remote: new RemoteCore(fake.link, known) };
}

describe("a handheld's game", () => {
  const [described, OLD] = [snakeOf(stock), { isOld: true }];

  test.each([
    ['the stock one', connect(), described, undefined, false],
    ['an edited one', connect(edited), described, 'Snake', false],
    ["the first release's", connect(released, OLD), RELEASED_SNAKE, undefined, false],
    ['one that cannot be asked', connect(edited, OLD, stock), RELEASED_SNAKE, undefined, true],
    [
      'one that cannot be asked, but is known',
      connect(edited, OLD, edited),
      described,
      'Snake',
      false,
    ],
  ])('may be %s', async (_, { remote }, snake, identity, isGuessed) => {
    const game = await remote.game();
    expect(game).toEqual({ snake, crc: expect.any(Number), identity, isGuessed });
    expect(await remote.game()).toBe(game);
    expect((await remote.summary()).game).toBe(identity);
  });

  test('that is no Snake is refused before it is touched', async () => {
    const games = [handmadeGame({ facts: [[Fact.Identity, 'Pong']] }), handmadeGame()].map((game) =>
      connect(game),
    );
    const refusals = games.map(({ remote }) =>
      remote.storeLevel(Uint8Array.of(1)).catch(describeError),
    );
    expect(await Promise.all(refusals)).toEqual([
      `Failure: The handheld is playing "Pong", which is not a Snake, so it has no modes, levels or score tables. ${GO_BACK}`,
      `Failure: The game on the handheld does not report its state as Snake does, so it has no modes, levels or score tables. ${GO_BACK}`,
    ]);
    expect(games.map(({ asked }) => asked)).toEqual([['Describe'], ['Describe']]);
  });

  test('completes choices as it would here, and says if its modes are only a guess', async () => {
    for (const choices of [{ seed: 1 }, { mode: 'Rainbow', seed: 1 }])
      expect(await connect().remote.completeSetup(choices)).toEqual(
        completeSetup(new Core(stock), choices),
      );
    const refusals = [released, edited].map((game) =>
      connect(game, OLD).remote.completeSetup({ mode: 'quest' }).catch(describeError),
    );
    const none =
      'UsageError: There is no mode "quest". Choose one of classic, rainbow, rocks, wrap.';
    expect(await Promise.all(refusals)).toEqual([none, `${none} ${TOO_OLD_TO_ASK}`]);
  });

  test('is borrowed once, and refuses a setup in the same words', async () => {
    const { remote, asked } = connect(stock, {}, stock);
    await remote.newGame({ ...SETUP, level: encodeLevel({ rows: ['@..#'] }), autopilot: true });
    await remote.newGame(SETUP);
    await remote.move(Move.Step);
    expect(asked).toEqual(['Borrow', 'Write', 'newGame', 'autopilot', 'newGame', 'move']);
    await expect(remote.newGame({ ...SETUP, stepMs: 1 })).rejects.toThrow(
      'ladder of wrap. Choose one of 50, 80',
    );
    await expect(remote.newGame({ ...SETUP, mode: 'rainbow', stepMs: 1 })).rejects.toThrow(
      'out of range',
    );
  });
});

describe('its state', () => {
  test('is as it would be here, from only the part of the ring that the snake lies in', async () => {
    const [{ remote, reads }, core] = [connect(), new Core(stock)];
    const setup = { ...SETUP, autopilot: true };
    await Promise.all([remote.newGame(setup), core.newGame(setup)]);
    await remote.state();
    while (core.summary().status === 'playing') {
      await Promise.all([remote.move(Move.Step), core.move(Move.Step)]);
      reads.length = 0;
      expect(await remote.state()).toEqual(core.state());
      expect(reads.reduce((sum, [, length]) => sum + length, 0)).toBe(2 * core.summary().length);
    }
    expect(await remote.summary()).toEqual({ ...core.summary(), stage: Stage.Finale });
  });

  test("has a new game's walls, fetched a kibibyte at a time", async () => {
    const [{ remote, reads }, core] = [connect(), new Core(stock)];
    for (const [width, lengths] of [
      [30, [1024]],
      [31, [1024, 32]],
    ] as const) {
      const setup = completeSetup(core, {
        mode: 'rocks',
        size: { width, height: 30 },
        seed: width,
      });
      await Promise.all([remote.newGame(setup), core.newGame(setup)]);
      reads.length = 0;
      expect(await remote.state()).toEqual(core.state());
      expect(reads.slice(0, -1).map(([, length]) => length)).toEqual(lengths);
    }
  });

  test.each([
    ['a later mode', connect(stock, { tamper: (report) => (report[Report.Mode] = 4) })],
    ['an edited game', connect(edited)],
    ['a game that is only guessed at', connect(edited, { isOld: true })],
  ])('has the board fetched every time in %s', async (_, { remote, reads }) => {
    await remote.newGame(SETUP);
    for (let count = 0; count < 2; count++) await remote.state();
    expect(reads.filter(([, length]) => length === 6 * 6)).toHaveLength(2);
  });

  test.each([
    [0, 4, 'Hi'],
    [65_532, 4, 'Hi'],
    [65_532, 6, ''],
    [-2, 4, ''],
    [0, 0, ''],
    [0, -2, ''],
  ])(
    "has the mode's words at %i, of %i bytes, if they lie in its memory",
    async (address, length, words) => {
      const tamper = (report: Int32Array) => report.set([address, length], Report.Words);
      const { remote, memory, reads } = connect(stock, { tamper });
      await remote.newGame(SETUP);
      for (const at of [0, 65_532]) memory.set(utf16('Hi'), at);
      expect([(await remote.summary()).words, reads]).toEqual([
        words,
        words ? [[address, length]] : [],
      ]);
      expect((await remote.state()).words ?? '').toBe(words);
    },
  );
});

describe('a backup', () => {
  const score = (mode: string, points: number, width = 8) => ({
    mode,
    width,
    height: 8,
    levelId: 0,
    score: points,
    initials: 'ADZ',
    game: points,
  });
  type Scores = ReturnType<typeof score>[];

  async function restore(own: Scores, backup: Scores) {
    const { remote, asked, reads } = connect(stock, {}, stock);
    await remote.addScores(own);
    asked.length = 0;
    const said: string[] = [];
    const isWhole = await restoreBackup(remote, backup, [], (message) => said.push(message));
    expect(reads.reduce((sum, [, length]) => sum + length, 0)).toBe(12 * own.length);
    return { isWhole, said, asked, scores: await remote.scores() };
  }

  test('is added and kept, unless the handheld has it all', async () => {
    const [first, second] = [score('wrap', 5), score('rocks', 9)];
    const said = ["Merged the backup with the handheld's scores."];
    expect(await restore([first], [first, second])).toEqual({
      isWhole: true,
      said,
      asked: ['addScore', 'save', 'Keep'],
      scores: [first, second],
    });
    expect(await restore([first], [first])).toEqual({
      isWhole: true,
      said,
      asked: [],
      scores: [first],
    });
  });

  test('tells of each score that is foreign, beaten or left out', async () => {
    const full = Array.from({ length: 320 }, (_, n) =>
      score('wrap', 1 + (n % 5), 8 + Math.floor(n / 5)),
    );
    const backup = [
      score('a', 1),
      score('a', 2),
      score('b', 3),
      score('wrap', 9),
      score('rocks', 7),
    ];
    const { isWhole, said } = await restore(full, backup);
    expect(isWhole).toBe(false);
    expect(said.join('\n')).toMatchInlineSnapshot(`
      "The handheld's game has no mode "a" or "b". Push the game that has, and restore again for these:

      a 8x8
        1.  2  ADZ
        2.  1  ADZ

      b 8x8
        1.  3  ADZ

      The backup's better scores push these out of their top five:

      wrap 8x8
        1.  1  ADZ

      A handheld holds 320 scores. These do not fit, and stay in the backup:

      rocks 8x8
        1.  7  ADZ

      Added 1 of the backup's scores, and left out 4."
    `);
  });
});

describe('a delivery', () => {
  async function deliver(delivery: Delivery, game = stock, handheld?: FakeHandheld) {
    const { link, asked } = fakeLink(game, handheld);
    const told: unknown[] = [];
    await delivery(link, { say: (line) => told.push(line), show: (share) => told.push(share) });
    return [asked.filter((name) => name !== 'Describe').join(' '), ...told];
  }

  test('may go back to the flashed game', async () => {
    expect(await deliver(useFlashed)).toEqual([
      'UseFlashed',
      'The handheld is playing its flashed game.',
    ]);
  });

  test('of a level names the modes that can play it, unless all can', async () => {
    const of = (row: string) => deliveryOfLevel({ name: 'a', rows: [row] }, released);
    const stored = `The level "a" is stored, and chosen in the handheld's menu.`;
    expect(await deliver(of('@..$'))).toEqual(['Borrow Write storeLevel save Keep', stored]);
    expect((await deliver(of('@.#$')))[1]).toBe(`${stored} It can be played only in wrap.`);
    expect((await deliver(of('@.#$'), edited))[1]).toBe(
      `${stored} Of the stock modes, it can be played only in wrap.`,
    );
    expect(() => of('#@#')).toThrow('walled in');
  });

  const padded = (bytes: number) => handmadeBytes({ data: { [AT.frame]: new Uint8Array(bytes) } });
  const bytes = padded(1000 + 2048 - padded(1000).length);
  const PLAYING = 'The handheld is playing "Pong" (2048 bytes).';

  test.each([
    [{ names: ['Snake'] }, [0.5, 1, PLAYING]],
    [{ names: ['Snake', 'PONG'] }, [0.5, 1, `${PLAYING} It has replaced the game of that name.`]],
    [{ isOld: true }, [expect.stringContaining('keeps one save for all games'), 0.5, 1, PLAYING]],
  ])('of a game to the handheld %j tells how it goes', async (handheld, told) => {
    expect(await deliver(deliveryOfGame(bytes, 'Pong'), stock, handheld)).toEqual([
      'PushBegin PushData PushData PushEnd',
      ...told,
    ]);
  });

  test('of the stock game puts no scores at risk', async () => {
    const told = await deliver(deliveryOfGame(stock.bytes, 'Snake'), stock, { isOld: true });
    expect(told.join()).not.toContain('keeps one save');
  });

  test("of a game is checked at once, and against the handheld's RAM once that is known", async () => {
    expect(() => deliveryOfGame(Uint8Array.of(), 'Pong')).toThrow('The file is empty.');
    const cramped = deliver(deliveryOfGame(bytes, 'Pong'), stock, { gameRam: 78 * 1024 });
    await expect(cramped).rejects.toThrow('than this handheld has the RAM');
  });
});
