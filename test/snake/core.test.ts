// A core, and the choices and setups that its games are started from.
import { describe, expect, test, vi } from 'vitest';
import { Button, Fact, Surface } from '../../assembly/console/abi.js';
import { Move, Refusal, Report, SnakeFact } from '../../assembly/snake/abi.js';
import { loadGame } from '../../host/node/assets.js';
import { checkChoices, completeSetup, randomSeed, takesLevel } from '../../host/snake/choices.js';
import { Core, newGameArguments } from '../../host/snake/core.js';
import { snakeOf } from '../../host/snake/description.js';
import { encodeLevel } from '../../host/snake/levels/level.js';
import { explainRefusal, type ModeFacts, withBorder } from '../../host/snake/setup.js';
import { playBriefly } from '../../host/snake/trial.js';
import { outcomeOf } from '../common/outcome.js';
import {
  answering,
  AT,
  constant,
  END,
  type Func,
  get,
  type Handmade,
  handmadeGame,
  I32,
  IF,
  UNREACHABLE,
  utf16,
  wordsAsBytes,
} from '../console/handmade.js';
import { reportOf, type Words } from './reports.js';

const stock = loadGame();
const LEVEL = { name: 'box', rows: ['#....', '.@..$'], origins: { start: 'here' } };
const SETUP = { mode: 'wrap', width: 9, height: 8, stepMs: 200, seed: 5 };
const FACTS: Handmade['facts'] = [
  [Fact.Identity, 'id'],
  [Fact.Title, 'Title'],
  [SnakeFact.Mode, 'Mine'],
];

function handmadeSnake(words: Words = {}, { exports, data, facts }: Handmade = { facts: FACTS }) {
  const names = ['newGame', 'move', 'modeFact', 'resize', 'builtInLevel', 'autopilot'];
  return handmadeGame({
    facts,
    exports: { ...Object.fromEntries(names.map((name) => [name, answering(0)])), ...exports },
    data: {
      [AT.port + 32]: wordsAsBytes(4 * Report.Count),
      [AT.report]: wordsAsBytes(...reportOf(words)),
      ...data,
    },
  });
}

describe('a core', () => {
  test('needs every export of a Snake, and a mode', () => {
    const lacking = handmadeSnake({}, { facts: FACTS, exports: { move: { exportedAs: [] } } });
    const modeless = handmadeSnake({}, { facts: FACTS.slice(0, 2) });
    for (const game of [lacking, modeless]) {
      expect(outcomeOf(() => new Core(game))).toBe(
        'UsageError: "mine.wasm" is not a Snake, so it has no modes, levels, moves or recordings. Play it with `snake play --game`.',
      );
    }
    expect(snakeOf(stock)).toBe(snakeOf(stock));
  });

  test("gives a mode's facts, by its name in any case", () => {
    const core = new Core(stock);
    expect(['Classic', ' ＲAINBOW'].map((name) => core.modeFacts(name))).toMatchInlineSnapshot(`
      [
        {
          "dashes": false,
          "hasLadder": true,
          "height": 25,
          "smallestSide": 4,
          "stepMs": 200,
          "width": 27,
        },
        {
          "dashes": true,
          "hasLadder": false,
          "height": 30,
          "smallestSide": 4,
          "stepMs": 100,
          "width": 40,
        },
      ]
    `);
    expect(outcomeOf(() => new Core(handmadeSnake()).modeFacts('a'))).toBe(
      'UsageError: There is no mode "a". Choose one of mine.',
    );
  });

  test('lets no huge number wrap round into range', () => {
    const huge = { ...SETUP, width: 2 ** 32 + 8, stepMs: 2 ** 32 + 200 };
    expect(newGameArguments(snakeOf(stock)!, huge)).toEqual([3, 0x7fffffff, 8, 0, 0x7fffffff, 5]);
  });

  test('starts a game on its level, by its pilot, and saves it when asked', () => {
    const core = new Core(stock, { width: 8, height: 8, surface: Surface.OnOff });
    const started = (more = {}) => (
      core.newGame({ ...SETUP, ...more }),
      [core.level(), core.summary().pilot]
    );
    const level = encodeLevel(LEVEL);
    expect([started({ level, autopilot: true }), started()]).toEqual([
      [level, 1],
      [undefined, 0],
    ]);
    for (const move of [Move.Step, Move.Pause]) core.move(move);
    core.takeChanges();
    const next = new Core(stock, { width: 8, height: 8, surface: Surface.OnOff });
    next.restore(core.save()!);
    expect(next.state()).toEqual(core.state());
  });

  test('resizes its frame when either side changes, unless the game cannot', () => {
    const core = new Core(stock, { width: 4, height: 4 });
    const call = vi.spyOn(core, 'call');
    for (const [width, height] of [
      [4, 4],
      [4, 5],
      [6, 5],
      [6, 5],
    ])
      core.resize({ width, height });
    expect(call.mock.calls).toEqual([
      ['resize', 4, 5],
      ['resize', 6, 5],
    ]);
    expect(core.picture()).toMatchObject(withBorder({ width: 4, height: 3 }));
    expect(() => core.resize({ width: 200, height: 300 })).toThrow(
      'it cannot draw a frame of 200x300',
    );
  });

  test('takes 255 levels from a game that never runs out of them, with names that are safe', () => {
    const bytes = encodeLevel(LEVEL);
    const game = handmadeSnake(
      {},
      {
        exports: { builtInLevel: answering(AT.spare, 1) },
        data: { [AT.spare]: Uint8Array.of(...bytes, 2, ...Buffer.from('A\x1bB')) },
      },
    );
    expect(new Core(game).builtInLevels()).toEqual(Array(255).fill({ bytes, name: 'a^[' }));
  });

  test("has a mode's words and its game's identity, if the game describes itself", () => {
    const [words, data] = [{ Words: AT.spare, WordsLength: 4 }, { [AT.spare]: utf16('Hi!') }];
    const games = [
      handmadeSnake(words, { facts: FACTS, data }),
      handmadeSnake(words, { data }),
      stock,
    ];
    const summaries = games.map((game) => new Core(game).summary());
    expect(summaries.map(({ game, words }) => [game, words])).toEqual([
      ['id', 'Hi'],
      ['Snake', ''],
      [undefined, 'You quit.'],
    ]);
    expect(new Core(games[0]).state().words).toBe('Hi');
  });

  test.each<[Words, string]>([
    [{ Width: 129 }, 'its report makes no sense'],
    [{ Words: 8, WordsLength: -1 }, 'it gave an address outside its memory'],
    [{ Level: 65_537 }, 'it gave an address outside its memory'],
  ])('stops a game that reports %j', (words, reason) => {
    const core = new Core(handmadeSnake(words));
    expect(() => [core.summary(), core.level()]).toThrow(`was stopped: ${reason}.`);
  });
});

describe('choices', () => {
  const core = new Core(stock);

  test('are completed from the mode, and a level replaces the size', () => {
    const [size, { stepMs, width, height }] = [{ width: 9, height: 8 }, core.modeFacts('classic')];
    expect(completeSetup(core, { seed: 0 })).toEqual({
      mode: 'classic',
      width,
      height,
      stepMs,
      seed: 0,
    });
    const choices = { mode: 'WRAP', size, stepMs: 200, seed: 5, autopilot: true };
    expect(completeSetup(core, choices)).toEqual({ ...SETUP, autopilot: true });
    expect(completeSetup(core, { ...choices, level: LEVEL })).toEqual({
      ...SETUP,
      ...{
        width: 5,
        height: 2,
        autopilot: true,
        level: encodeLevel(LEVEL),
        origins: LEVEL.origins,
      },
    });
  });

  test('have any seed of 32 bits unless one is given', () => {
    const random = vi
      .spyOn(Math, 'random')
      .mockReturnValueOnce(0.5)
      .mockReturnValueOnce(1 - 2 ** -53);
    const seeds = [randomSeed(), completeSetup(core, {}).seed];
    random.mockRestore();
    expect(seeds).toEqual([0x80000000, 0xffffffff]);
  });

  test('are played by the modes that can, and refused if there is none', () => {
    const level = { name: 'split', rows: ['@.#$'] };
    expect(checkChoices(core, { level })).toContain('wrap');
    expect(checkChoices(core, { level })).not.toContain('classic');
    expect(checkChoices(core, { mode: 'Rocks' })).toEqual(['rocks']);
    expect(outcomeOf(() => checkChoices(core, { stepMs: 1 }))).toMatch(
      /^UsageError: .*ladder of classic/,
    );
    expect(['wrap', 'classic'].map((mode) => takesLevel(core, mode, level))).toEqual([true, false]);
  });

  test("of a level hold only in a mode that keeps the level's walls", () => {
    const level = {
      name: 'posts',
      rows: Array.from({ length: 12 }, (_, y) => (y ? '.' : '#@').padEnd(12, '.')),
    };
    const modes = ['classic', 'rocks', 'quest'];
    expect(modes.map((mode) => takesLevel(core, mode, level))).toEqual([true, true, false]);
  });
});

describe('a refusal', () => {
  const SIZES = 'In wrap a side is 8 to 128 cells, and a board has at most 4096 cells.';
  const OFF = 'A step time of 200 ms is not on the speed ladder of wrap. Choose one of';
  const origins = { start: 'line 1', food: 'line 2' };

  // prettier-ignore
  test.each<[Refusal, object, Partial<ModeFacts>, string]>([
    [Refusal.Size, { height: 7 }, {}, `The size 9x7 is too small. ${SIZES}`],
    [Refusal.Size, { width: 129 }, {}, `The size 129x8 is too large. ${SIZES}`],
    [Refusal.StepMs, {}, {}, 'A step time of 200 ms is out of range. In wrap it is 20 to 2000 ms.'],
    [Refusal.StepMs, {}, { hasLadder: true, stepMs: 50 }, `${OFF} 20, 50, 80, 110, 140, 170, 200.`],
    [Refusal.StepMs, {}, { hasLadder: true, stepMs: 1970 }, `${OFF} 1820, 1850, 1880, 1910, 1940, 1970, 2000.`],
    [Refusal.StartWalledIn, {}, {}, "The level's start is walled in. Leave floor beside it."],
    [Refusal.StartWalledIn, { origins }, {}, "The level's start, at line 1, is walled in. Leave floor beside it."],
    [Refusal.FoodOutOfReach, { origins }, {}, "The level's food, at line 2, is out of the snake's reach. Open a way to it, or remove it."],
    [Refusal.Level, {}, {}, 'The game refused to start (Level). Check the mode and the level.'],
    [99 as Refusal, {}, {}, 'The game refused to start (99). Check the mode and the level.'],
  ])('%i of %j is put in words', (refusal, setup, facts, words) => {
    expect(explainRefusal(refusal, { ...SETUP, ...setup }, { smallestSide: 8, ...facts } as ModeFacts)).toBe(words);
  });
});

describe('a brief trial', () => {
  /** It traps when that parameter has that value. */
  const tickUntil = (parameter: number, value: number): Func => ({
    takes: [I32, I32, I32],
    gives: [I32],
    code: [get(parameter), constant(value), 0x46, IF, UNREACHABLE, END, constant(0)],
  });
  const fails = (game: typeof stock) => outcomeOf(() => playBriefly(game)) !== undefined;

  test('lasts two seconds, in frames of 50 ms', () => {
    const games = [0, 1950, 2000].map((ms) =>
      handmadeGame({ exports: { tick: tickUntil(0, ms) } }),
    );
    expect(games.map(fails)).toEqual([true, true, false]);
  });

  test('presses A in a game and Up in a Snake, once, after the first frame', () => {
    const pressesIn = (make: (parts: Handmade) => typeof stock) =>
      [Button.A, Button.Up].map((button) =>
        fails(make({ exports: { tick: tickUntil(1, button) } })),
      );
    expect([handmadeGame, (parts: Handmade) => handmadeSnake({}, parts)].map(pressesIn)).toEqual([
      [true, false],
      [false, true],
    ]);
    const atOtherTimes = [
      get(1),
      IF,
      get(0),
      constant(50),
      0x47,
      IF,
      UNREACHABLE,
      END,
      END,
      constant(0),
    ];
    expect(
      fails(handmadeGame({ exports: { tick: { ...tickUntil(0, 0), code: atOtherTimes } } })),
    ).toBe(false);
  });

  test('meets a failure in a new game, in a report or in a picture', () => {
    const trap = { code: [UNREACHABLE] };
    const games = [
      handmadeSnake({}, { exports: { newGame: trap } }),
      handmadeGame({ exports: { report: trap } }),
      handmadeGame({ data: { [AT.port + 4]: wordsAsBytes(65_536 - 255) } }),
    ];
    expect(games.map(fails)).toEqual([true, true, true]);
  });
});
