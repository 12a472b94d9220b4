// The parts of a game's screen. After a change that is meant, run this with `-u` and read the difference.
import { describe, expect, test } from 'vitest';
import { Ink, Pilot, Stage } from '../../../assembly/snake/abi.js';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { GlyphSet } from '../../../host/apps/terminal/glyphs.js';
import { drawGlyphs, drawSmallBoard } from '../../../host/apps/terminal/view/board.js';
import { drawCard, drawPage } from '../../../host/apps/terminal/view/card.js';
import { drawGame } from '../../../host/apps/terminal/view/game.js';
import { layOut, roomForBoard } from '../../../host/apps/terminal/view/layout.js';
import { lookOf, thingsMet } from '../../../host/apps/terminal/view/looks.js';
import {
  type Captions,
  drawPanel,
  drawStatusLine,
} from '../../../host/apps/terminal/view/panel.js';
import type { Summary } from '../../../host/snake/state.js';
import { modeWith, pictureOf, summaryOf } from './board-text.js';
import { drawn, sketch } from './sketch.js';

const { True, None } = ColourLevel;
const { Unicode, Ascii } = GlyphSet;
const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });

describe('a board of 30x30', () => {
  test.each([
    ['in glyphs with a panel', 86, 32, [32, 32], box(0, 0, 64, 32), box(66, 0, 20, 32)],
    ['in glyphs', 85, 33, [32, 32], box(10, 0, 64, 32), undefined],
    ['in half blocks with a panel', 85, 32, [32, 32], box(15, 8, 32, 16), box(49, 8, 20, 16)],
    ['in half blocks with a panel', 54, 16, [32, 32], box(0, 0, 32, 16), box(34, 0, 20, 16)],
    ['in half blocks', 53, 17, [32, 32], box(10, 0, 32, 16), undefined],
    ['scrolled sideways', 31, 19, [31, 32], box(0, 1, 31, 16), undefined],
    ['scrolled up and down', 53, 16, [32, 30], box(10, 0, 32, 15), undefined],
    ['one row', 5, 1, [5, 2], box(0, 0, 5, 1), undefined],
  ])('is %s in %ix%i', (_, width, height, [across, down], board, panel) => {
    expect(layOut({ width: 30, height: 30 }, { width, height })).toEqual({
      frame: { width: across, height: down },
      halfBlocks: board.width === across,
      board,
      panel,
    });
  });
});

test('the board that fills a window leaves just room for its panel', () => {
  const window = { width: 80, height: 24 };
  expect(layOut(roomForBoard(window), window)).toMatchObject({
    board: box(0, 0, 58, 24),
    panel: box(60, 0, 20, 24),
  });
});

describe('a board', () => {
  const ROWS = ['#.~.$.$o@.o@p.#~o.%?', '.#.~.$o$.@@o.p~.O.#o', '#~$@o...............'];

  test.each([
    ['classic', True, Unicode],
    ['classic', None, Ascii],
    ['rainbow', True, Unicode],
    ['rainbow', None, Unicode],
  ])('of %s is drawn in glyphs, with colours %i and glyph set %i', (name, colours, set) => {
    const mode = modeWith(name, ['plum', '🍇']);
    const picture = pictureOf(mode, ['#.~$%', 'Oo@p?']);
    const canvas = drawn(12, 4, () => {}, colours, set);
    drawGlyphs(canvas, { x: 1, y: 1 }, picture, lookOf(mode, canvas));
    expect(sketch(canvas)).toMatchSnapshot();
  });

  test.each([
    ['classic', True, Unicode],
    ['rainbow', True, Unicode],
    ['classic', None, Unicode],
    ['classic', True, Ascii],
  ])('of %s is drawn small, with colours %i and glyph set %i', (name, colours, set) => {
    const mode = modeWith(name, ['plum', '%']);
    const hasPixels = colours === True && set === Unicode;
    const picture = pictureOf(mode, hasPixels ? ['#..$', '..~@', '..o.'] : ROWS);
    const canvas = drawn(22, 4, () => {}, colours, set);
    drawSmallBoard(canvas, { x: 1, y: 1 }, picture, lookOf(mode, canvas));
    expect(sketch(canvas)).toMatchSnapshot();
  });

  test('in shapes gives a shared character the colour of what matters more', () => {
    const mode = modeWith('classic', ['plum', '%']);
    const colourOf = (...rows: string[]) => {
      const canvas = drawn(1, 1, () => {}, True, Ascii);
      drawSmallBoard(canvas, { x: 0, y: 0 }, pictureOf(mode, rows), lookOf(mode, canvas));
      return /#\w{6}/.exec(sketch(canvas))![0];
    };
    for (const [more, less] of ['$@', 'p@', '@o', 'o#', '#~', '~.'])
      expect([colourOf(more, less), colourOf(less, more)]).toEqual(
        Array(2).fill(colourOf(more, more)),
      );
  });
});

describe("a mode's own things", () => {
  test.each<[string, ColourLevel, GlyphSet, [string, string][], string[]]>([
    ['keep glyphs that fit', None, Unicode, [['plum', '{}']], ['{} P']],
    ['keep two columns of a longer one', True, Unicode, [['plum', 'xyz']], ['xy Y']],
    ['may be a question mark', True, Ascii, [['plum', '?!']], ['?! P']],
    ['get a letter for none', True, Unicode, [['plum', ' ']], ['P P']],
    ['get a letter for what cannot be shown', True, Ascii, [['plum', 'aж']], ['P P']],
    ["may share the food's glyph in colour", True, Unicode, [['plum', '★']], ['★ P']],
    ['may not without colour', None, Unicode, [['plum', '★']], ['P P']],
    ['may not in ASCII', True, Ascii, [['plum', '*']], ['P P']],
    [
      'never share a letter',
      None,
      Unicode,
      [
        ['plum', '+'],
        ['pear', '='],
        ['ox', 'k'],
        ['', '/'],
      ],
      ['+ P', '= E', 'k K', '/ A'],
    ],
  ])('%s', (_, colours, glyphSet, things, expected) => {
    const { own } = lookOf(modeWith('classic', ...things), { colours, glyphSet });
    expect(own.map(({ glyph, letter }) => `${glyph} ${letter}`)).toEqual(expected);
  });

  test('leave the head a glyph that nothing else has, and no vital thing is blank', () => {
    const mode = modeWith('rocks', ['mine', '@']);
    mode.things.set(Ink.Food, { ...mode.things.get(Ink.Food)!, glyph: '' });
    const { glyphs } = lookOf(mode, { colours: True, glyphSet: Unicode });
    expect([Ink.Head, Ink.Body, Ink.Food].map((ink) => glyphs[ink])).toEqual(['&', 'S', '*']);
  });

  test('are in the legend from when they are first seen', () => {
    const mode = modeWith('classic', ['plum', '%'], ['quince', 'q']);
    const look = lookOf(mode, { colours: True, glyphSet: Unicode });
    const namesAt = (row: string) =>
      thingsMet(mode, look, pictureOf(mode, [row])).map(({ name }) => name);
    expect(['.', 'q', '.', 'p'].map(namesAt)).toEqual([
      [],
      ['quince'],
      ['quince'],
      ['plum', 'quince'],
    ]);
  });
});

describe('text', () => {
  const LINES = ['one', '', 'two and six'];

  test.each([
    [64, 12, ['', '', '  one', '', '  two and six', ...Array(7).fill('')]],
    [11, 3, ['one', '', 'two and six']],
    [10, 3, ['one', 'two and', 'six']],
    [10, 2, ['two and', 'six']],
  ])(
    'on a page of %ix%i loses its blank lines first, and then its start',
    (width, height, lines) => {
      expect(drawn(width, height, (canvas) => drawPage(canvas, LINES)).lines()).toEqual(lines);
    },
  );

  test.each([
    ['is centred on its place', 21, 8, box(2, 1, 17, 7)],
    ['stays inside the top left', 17, 6, box(0, 0, 2, 2)],
    ['stays inside the bottom right', 17, 6, box(15, 4, 2, 2)],
    ['wraps and closes up in a small window', 14, 5, box(0, 0, 14, 5)],
  ])('on a card %s', (_, width, height, over) => {
    expect(
      sketch(drawn(width, height, (canvas) => drawCard(canvas, over, LINES))),
    ).toMatchSnapshot();
  });
});

const CAPTIONS: Captions = {
  title: 'Snake',
  keys: [
    ['Space', 'pause'],
    ['Esc', 'quit'],
  ],
};
const FULL = { ...CAPTIONS, name: 'Ada', level: 'the longest of mazes', best: 20 };
const PLUM = [{ name: 'plum', glyph: '%', colour: [160, 64, 255] as const }];

describe('the panel', () => {
  const panel = (height: number, top: number, summary: Summary, captions = FULL, legend = PLUM) =>
    drawn(22, height, (canvas) =>
      drawPanel(canvas, box(1, top, 20, 14), summary, captions, legend),
    );
  const bonus = { at: [0, 0], stepsLeft: 7 } as Summary['bonus'];

  test("has the score, the level, three lines of the mode's words, the keys and a legend", () => {
    const words = '{A} jumps and {B} digs, while the rest of this is too long to be shown whole';
    expect(sketch(panel(18, 1, summaryOf({ bonus, words })))).toMatchSnapshot();
  });

  test('names a game after its only mode once, and leaves out what it does not know', () => {
    const summary = summaryOf({ pilot: Pilot.Autopilot, status: 'wall', words: 'You hit a wall.' });
    const captions = { ...CAPTIONS, title: 'Classic' } as typeof FULL;
    expect(sketch(panel(14, 2, summary, captions, []))).toMatchSnapshot();
  });

  test('moves up to stay in the window, and drops its blank lines last', () => {
    const rowsOf = (height: number, words: string) => {
      const lines = panel(height, 3, summaryOf({ words })).lines();
      return [/SNAKE/, /plum/].map((text) => lines.findIndex((line) => text.test(line)));
    };
    const twoLines = 'words that need a second line';
    const threeLines = `${twoLines} and a third as well`;
    expect([rowsOf(20, ''), rowsOf(16, ''), rowsOf(14, '')]).toEqual([
      [3, 16],
      [2, 15],
      [0, 13],
    ]);
    expect([rowsOf(14, twoLines), rowsOf(16, threeLines), rowsOf(15, threeLines)]).toEqual([
      [0, -1],
      [0, 15],
      [1, 14],
    ]);
  });
});

test.each([
  [8, 'Score 30'],
  [18, 'Score 30 · Lives 2'],
  [25, 'Score 30 · Steer to start'],
  [46, '  Score 30 · Steer to start · Lives 2 · % plum'],
  [
    120,
    '   Score 30 · Steer to start · Lives 2 · % plum · Food value 10 · Ada · the longest of mazes · Esc quit · Space pause',
  ],
])('a status line of %i columns has the most needed parts that fit', (width, line) => {
  const summary = summaryOf({ stage: Stage.Ready, words: 'Lives 2' });
  const canvas = drawn(width, 4, () => {});
  drawStatusLine(canvas, box(3, 1, 4, 2), summary, FULL, PLUM);
  expect(canvas.lines()).toEqual(['', '', '', line]);
});

describe('over the board', () => {
  function screen(changes: Partial<Summary>, captions = {}, headRow = 1, colours = None, top = 1) {
    const summary = summaryOf(changes);
    const rows = Array.from({ length: 12 }, (_, y) => (y === headRow ? '@' : '').padEnd(14, '.'));
    const picture = pictureOf(summary.look, rows);
    const layout = { frame: picture, halfBlocks: false, board: box(4, top, 28, 12) };
    return drawn(
      36,
      14,
      (canvas) => drawGame(canvas, layout, picture, summary, { ...CAPTIONS, ...captions }),
      colours,
    );
  }
  const lost = { status: 'self', words: 'Ouch.' } as const;

  test.each<[string, Parameters<typeof screen>]>([
    ['a pause lies below a high head', [{ status: 'paused' }, {}, 5]],
    ['a pause lies above a low head', [{ status: 'paused' }, {}, 6]],
    ['the question comes before the pause', [{ status: 'paused' }, { asksToQuit: true }]],
    ['a new round has its words above', [{ isBetweenRounds: true, words: 'Stage 2' }]],
    ['a round with no words is on the border', [{ isBetweenRounds: true }, {}, 1, None, 0]],
    ["a round's long words are cut", [{ isBetweenRounds: true, words: 'long '.repeat(9) }]],
    ['a loss has only its words and score', [lost]],
    [
      'a win has its player, place and question',
      [{ status: 'won', words: 'Full.' }, { name: 'Ada', place: 2, question: 'Again?' }, 1, True],
    ],
    ['a tiled loss has a banner', [{ ...lost, look: modeWith('rainbow') }]],
  ])('%s', (_, given) => expect(sketch(screen(...given))).toMatchSnapshot());

  test.each([
    ['wall', true],
    ['won', false],
    ['quit', false],
  ] as const)('a tiled game that ends with %s has a red banner: %s', (status, isRed) => {
    const canvas = screen({ status, look: modeWith('rainbow') }, {}, 1, True);
    expect(sketch(canvas).includes('on #d00000')).toBe(isRed);
  });

  test.each([
    [false, True, '% plum'],
    [true, True, '▄ plum'],
    [true, None, 'Pp plum'],
  ])('the legend shows a thing as the board does: %#', (halfBlocks, colours, words) => {
    const summary = summaryOf({ look: modeWith('classic', ['plum', '%']) });
    const picture = pictureOf(summary.look, ['p']);
    const layout = { frame: picture, halfBlocks, board: box(0, 0, 2, 1) };
    const canvas = drawn(20, 2, () => {}, colours);
    drawGame(canvas, layout, picture, summary, CAPTIONS);
    expect(canvas.lines()[1]).toBe(`Score 30 · ${words}`);
  });
});
