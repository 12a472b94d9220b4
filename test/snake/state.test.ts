// Reading a game out of a report and a memory, which a stranger's module may have filled with anything.
import { describe, expect, test } from 'vitest';
import {
  FIRST_REPORT_WORDS,
  Ink,
  Move,
  Offer,
  Pilot,
  Report,
  Shape,
  Stage,
  Status,
} from '../../assembly/snake/abi.js';
import { RELEASED_SNAKE, type Thing } from '../../host/snake/description.js';
import { glimpseIn } from '../../host/snake/glimpse.js';
import { linksOf, shapeOf } from '../../host/snake/shapes.js';
import {
  type GameState,
  isSound,
  readState,
  readSummary,
  wordsOf,
} from '../../host/snake/state.js';
import { reportOf, withLine, type Words } from './reports.js';

const [CLASSIC, , , WRAP] = RELEASED_SNAKE.modes;

describe('a report is sound', () => {
  test.each<[keyof Words, number, number, Words?]>([
    ['Stage', Stage.SelfTest, 1],
    ['Status', Status.Lost, 1],
    ['Width', 128, 1],
    ['Height', 128, 1],
    ['RingSize', 4096, 1],
    ['Length', 6, 1, { RingSize: 6 }],
    ['HeadSlot', 4096, 1],
    ['ScoreCount', 320, 1],
    ['Grid', 65_536 - 5 * 4, 1],
    ['Ring', 65_536 - 12, 2, { RingSize: 6 }],
    ['Scores', 65_536 - 36, 4, { ScoreCount: 3 }],
  ])('with a %s from 0 to %i, in steps of %i', (name, most, step, others) => {
    const values = [-step, 0, step, most, most + step, 1];
    expect(values.map((value) => isSound(reportOf({ ...others, [name]: value })))).toEqual([
      false,
      true,
      true,
      true,
      false,
      step === 1,
    ]);
  });

  test("with as few words as the first release's, wherever its bytes lie", () => {
    const counts = [FIRST_REPORT_WORDS, FIRST_REPORT_WORDS - 1];
    expect(counts.map((count) => isSound(reportOf({}, count)))).toEqual([true, false]);
    const bytes = Uint8Array.of(9, 1, 0, 0, 0, 2, 0, 0, 0, 9);
    expect([1, 4].map((from) => [...wordsOf(bytes.subarray(from))])).toEqual([[1, 2], [512]]);
  });
});

describe('a summary', () => {
  const summaryOf = (words: Words, ownWords?: string) =>
    readSummary(reportOf(words), RELEASED_SNAKE, ownWords);

  test('has cells as points of the board', () => {
    const words = { Mode: 3, Pilot: Pilot.Autopilot, FoodValue: 2, Steps: 9, Length: 4, Seed: -1 };
    expect(summaryOf({ ...words, Food: 6, Bonus: 13, BonusStepsLeft: 5 })).toEqual({
      ...{ stage: Stage.Game, isBetweenRounds: false, pilot: Pilot.Autopilot, status: 'playing' },
      ...{ mode: 'wrap', look: WRAP, words: '', width: 3, height: 2, score: 7, foodValue: 2 },
      ...{ stepMs: 200, steps: 9, length: 4, seed: 0xffffffff },
      ...{ food: [0, 0], bonus: { at: [2, 1], stepsLeft: 5 } },
    });
    expect(summaryOf({ Mode: 9 })).toMatchObject({ mode: 'mode 9', food: null, bonus: null });
  });

  test.each([
    [Status.Paused, '', ''],
    [Status.Wall, '', 'You hit a wall.'],
    [Status.Lost, '', 'The game is over.'],
    [Status.Wall, 'Ouch', 'Ouch'],
  ])('with status %i and the words %j says %j', (status, own, words) => {
    expect(summaryOf({ Status: status }, own).words).toBe(words);
  });

  test.each<[Words, boolean]>([
    [{}, false],
    [{ Steps: 1 }, true],
    [{ Steps: 1, Stage: Stage.Game }, false],
    [{ MoveCount: 1, Journal: (Move.Up << 4) | Move.Step }, true],
    [{ MoveCount: 1, Journal: Move.Faster }, false],
    [{ MoveCount: 0, Journal: Move.Step }, false],
  ])('of a waiting board with %j is between rounds: %s', (words, expected) => {
    expect(summaryOf({ Stage: Stage.Ready, ...words }).isBetweenRounds).toBe(expected);
  });
});

describe('a state', () => {
  const own = (name: string): Thing => ({ ...CLASSIC.things.get(Ink.Floor)!, name });
  const things = new Map([
    ...CLASSIC.things,
    [Ink.Own, own('gem')],
    [14, own('gem')],
    [15, own('key')],
  ]);
  const INKS = { '.': Ink.Floor, '#': Ink.Wall, $: Ink.Food, '%': Ink.Bonus, a: Ink.Own, b: 14 };

  /** The rows lie within a border of wall. */
  function stateOf(top: string, bottom: string, words?: string) {
    const memory = new Uint8Array(200);
    memory.set(
      [...`######${top}##${bottom}######`].map((mark) => INKS[mark as '.']),
      100,
    );
    memory.set([7, 0, 8, 0, 13, 0, 6, 0], 20);
    const report = reportOf({ Ring: 20, RingSize: 4, HeadSlot: 1, Length: 3 });
    return readState(
      report,
      memory.buffer,
      { ...RELEASED_SNAKE, modes: [{ ...CLASSIC, things }] },
      words,
    );
  }

  test('has the snake from its head back, round the end of its ring, and no border', () => {
    expect(stateOf('#$#', '%##')).toStrictEqual({
      ...{ mode: 'classic', width: 3, height: 2, status: 'playing', score: 7, foodValue: 0 },
      ...{ stepMs: 200, steps: 0, food: null, bonus: null },
      snake: [
        [2, 0],
        [1, 0],
        [0, 0],
      ],
      walls: [
        [0, 0],
        [2, 0],
        [1, 1],
        [2, 1],
      ],
    });
  });

  test.each([
    [
      '$$.',
      '..%',
      {
        food: [
          [0, 0],
          [1, 0],
        ],
      },
    ],
    [
      '%..',
      '$.%',
      {
        bonus: [
          [0, 0],
          [2, 1],
        ],
      },
    ],
    ['.a.', '...', { gem: [[1, 0]] }],
    [
      'b..',
      '.a.',
      {
        gem: [
          [1, 1],
          [0, 0],
        ],
      },
    ],
  ])(
    "of %s over %s lists a mode's own things, and food or bonuses if there are several",
    (top, bottom, listed) => {
      const { things, words } = stateOf(top, bottom, 'Hello');
      expect([things, words]).toEqual([listed, 'Hello']);
    },
  );
});

describe('a glimpse', () => {
  test('is not had of a report with no grid', () => {
    expect(glimpseIn(withLine(reportOf({ Grid: 0 })))).toBeUndefined();
  });

  test('of a report with no cursor has the ladders of the first release', () => {
    const glimpses = [0, 1, 2, 3].map((Mode) =>
      glimpseIn(withLine(reportOf({ Mode }, Report.Cursor)))!,
    );
    expect(glimpses.map(({ mode, offers, cursor }) => [mode, offers, cursor])).toEqual([
      ['classic', Offer.Ladder, undefined],
      ['rainbow', 0, undefined],
      ['rocks', 0, undefined],
      ['wrap', Offer.Ladder, undefined],
    ]);
  });

  test.each([
    [Stage.Game, Offer.Action, { words: 'a · b', hasAction: true }],
    [Stage.Menu, Offer.Ladder, { words: '', text: 'a · b', hasAction: false }],
    [Stage.Initials, 0, { words: '', text: 'a · b', hasAction: false }],
  ])("at stage %i takes the mode's name and words from the line", (stage, offers, expected) => {
    const report = withLine(reportOf({ Stage: stage, Offers: offers, Cursor: 2 }), 'Mine · a · b');
    const { words, text, look, ...rest } = glimpseIn(report)!;
    expect({ words, text, hasAction: look.hasAction }).toEqual(expected);
    expect(rest).toMatchObject({ mode: 'mine', offers, cursor: 2 });
  });
});

describe('shapes', () => {
  test("make a mode's own thing a disc, and leave others as they are", () => {
    const inks = [Ink.Floor, Ink.Wall, Ink.Own - 1, Ink.Own, Ink.Body - 1, Ink.Body + 5];
    expect(inks.map((ink) => Shape[shapeOf(CLASSIC, ink)])).toEqual([
      'None',
      'Block',
      'None',
      'Disc',
      'Disc',
      'Body',
    ]);
    expect(shapeOf({ ...CLASSIC, things: new Map() }, Ink.Body)).toBe(Shape.None);
  });

  test.each([
    ['round a corner', CLASSIC, 5, '1,1 1,2 2,2', '0,1 | 1,0 0,-1 | -1,0'],
    ['not after a jump', CLASSIC, 5, '1,1 2,2 2,2 0,2', ' |  |  | '],
    ['not across a wall', CLASSIC, 5, '0,0 4,0 4,3', ' |  | '],
    ['across edges that join', WRAP, 5, '0,0 4,0 4,3', '-1,0 | 0,-1 1,0 | 0,1'],
    ['across a board of three', WRAP, 3, '0,0 2,0', '-1,0 | 1,0'],
    ['within a board of two', WRAP, 2, '0,0 1,0', '1,0 | -1,0'],
  ])('join segments %s', (_, look, width, cells, links) => {
    const snake = cells.split(' ').map((cell) => cell.split(',').map(Number));
    const found = linksOf({ snake, width, height: 4 } as GameState, look);
    expect(found.map((steps) => steps.join(' ')).join(' | ')).toBe(links);
  });
});
