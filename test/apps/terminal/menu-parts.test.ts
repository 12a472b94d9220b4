// The menu's layout, rows, panes and page of scores. After a change that is meant, run this with `-u`.
import { describe, expect, test } from 'vitest';
import type { Box, Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { drawMenu, type MenuView } from '../../../host/apps/terminal/menu/draw-menu.js';
import { drawNote, drawOtherGame, drawPreview } from '../../../host/apps/terminal/menu/panes.js';
import { Label, pageRows, type Row, settingRows } from '../../../host/apps/terminal/menu/rows.js';
import { showScores } from '../../../host/apps/terminal/menu/scores-page.js';
import { select } from '../../../host/apps/terminal/menu/selection.js';
import { openGame } from '../../../host/console/game.js';
import { loadGame } from '../../../host/node/assets.js';
import type { MenuChoices } from '../../../host/node/storage/menu-file.js';
import { Core } from '../../../host/snake/core.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { tinyGame } from '../../support/modules.js';
import { asItShrinks, drawn, sketch } from './sketch.js';
import { DOWN, LEFT, RIGHT, STILL_OPEN, UP, watch, wordsOn } from './watching.js';

const { None } = ColourLevel;
const core = new Core(loadGame());
const selected = (wanted: MenuChoices, window = { width: 80, height: 24 }) =>
  select(core, wanted, window);

describe('the layout', () => {
  const about = 'Words about the row that go on for longer than two narrow lines';
  const current: Row = { label: Label.Mode, value: 'a rather long value', about, change() {} };
  const plain = (label: Label): Row => ({ label, about: '' });
  const groups = [
    [plain(Label.Play)],
    [plain(Label.Game), current, plain(Label.Size), plain(Label.Help)],
  ];
  const menu =
    (changes: Partial<MenuView> = {}) =>
    (canvas: Canvas) =>
      drawMenu(canvas, {
        groups,
        current,
        drawPane: (_, { x, y, width, height }) => canvas.text(x, y, `pane ${width}x${height}`),
        ...changes,
      });

  test.each([
    ['has the logo and a pane', 50, 14],
    ['has a title where the logo is too high, and no pane where that is too narrow', 49, 13],
    ['has the logo but no indent', 30, 14],
    ['has a title where the logo is too wide', 29, 14],
    ['closes up', 30, 10],
    ['scrolls', 50, 8],
    ['loses its words and its pane', 50, 7],
    ['keeps its keys', 20, 3],
    ['is only rows', 20, 2],
  ])('%s in %ix%i', (_, width, height) => {
    expect(sketch(drawn(width, height, menu(), None))).toMatchSnapshot();
  });

  test('is as it was in every smaller window', () => {
    expect(asItShrinks(82, 25, menu())).toMatchSnapshot();
  });

  test('gives news the place of the words, or of the keys', () => {
    const lines = (height: number) => drawn(30, height, menu({ news: 'News' })).lines();
    expect(lines(8).slice(5)).toEqual(['News', '', 'Enter plays · Esc leaves']);
    expect(lines(7)[6]).toBe('News');
  });

  test('scrolls no further than its last row', () => {
    const lines = drawn(20, 4, menu({ current: groups[1][3] })).lines();
    expect(lines.slice(1, 3)).toEqual(['  Size', '> How to play']);
  });
});

describe('the rows', () => {
  const rowsOf = (wanted: MenuChoices, chosen: MenuChoices[] = []) =>
    settingRows(selected(wanted), (changes) => chosen.push(changes));

  test.each([
    [{ mode: 'classic', size: '12 x 9', speed: 11 }],
    [{ mode: 'rocks', maze: 'POSTS' }],
    [{ mode: 'quest', size: 'window', name: ' Ada ' }],
  ])('say what %j comes to', (wanted) => {
    const lines = rowsOf(wanted).map(
      ({ label, value, about, change }) => `${label}${change ? ' <>' : ''}: ${value}. ${about}`,
    );
    expect(lines.join('\n')).toMatchSnapshot();
  });

  test('turn to the choice before, round the end of each list', () => {
    const chosen: MenuChoices[] = [];
    for (const row of rowsOf({}, chosen)) row.change?.(-1);
    expect(chosen).toEqual([
      { mode: core.snake.modes.at(-1)!.name },
      { maze: selected({}).mazes.at(-1)!.name },
      { size: '64x40' },
      { speed: 5 },
    ]);
  });

  test('have no best score before the first', () => expect(pageRows(0)[0].value).toBe('none yet'));

  test.each([
    [400, 22, 128, 20],
    [400, 42, 102, 40],
    [400, 100, 64, 64],
  ])(
    'fill a window of %ix%i with no more than a board may have',
    (columns, rows, width, height) => {
      const { choices } = selected({ size: 'window' }, { width: columns, height: rows });
      expect(choices.size).toEqual({ width, height });
    },
  );
});

describe('a pane', () => {
  /** The smallest box that holds all that is drawn in a pane at 2, 1. */
  function extent(
    width: number,
    height: number,
    draw: (canvas: Canvas, box: Box) => void,
    colours = None,
  ) {
    const lines = drawn(
      30,
      16,
      (canvas) => draw(canvas, { x: 2, y: 1, width, height }),
      colours,
    ).lines();
    const used = lines.filter(Boolean);
    const x = Math.min(...used.map((line) => line.search(/\S/)));
    const right = Math.max(...used.map((line) => line.length));
    return {
      box: [x, lines.indexOf(used[0]), right - x, used.length],
      text: used.map((line) => line.slice(x)),
    };
  }

  test.each([
    ['in glyphs', 20, 10, [2, 1, 19, 10]],
    ['in the middle', 24, 14, [4, 3, 19, 10]],
    ['small where it is too wide', 19, 10, [6, 3, 10, 5]],
    ['small where it is too high', 20, 9, [7, 3, 10, 5]],
    ['in part where even that is too large', 7, 3, [2, 1, 7, 3]],
  ])('has a board of 8x8 %s', (_, width, height, box) => {
    const { core } = selected({ size: '8x8' });
    const colours = box[3] < 10 ? ColourLevel.True : None;
    expect(
      extent(width, height, (canvas, box) => drawPreview(canvas, box, core), colours).box,
    ).toEqual(box);
  });

  test("wraps a note's sentences, cuts its rows short, and drops what is too low", () => {
    const lines = ['one two three', '  1.  a long row', 'lost'];
    expect(extent(13, 5, (canvas, box) => drawNote(canvas, box, lines))).toEqual({
      box: [2, 1, 13, 5],
      text: ['╭───────────╮', '│ one two   │', '│ three     │', '│   1.  a … │', '╰───────────╯'],
    });
    expect(extent(13, 5, (canvas, box) => drawNote(canvas, box, ['a'])).box).toEqual([6, 2, 5, 3]);
  });

  test("has another game's first picture where it can, and else its title", async () => {
    const game = openGame(
      await tinyGame({ tick: 'frame[33] = 1;', boot: '' }),
      'a very long title.wasm',
    );
    const draw = (canvas: Canvas, box: Box) => drawOtherGame(canvas, box, game);
    const canvas = drawn(22, 12, (canvas) => draw(canvas, { x: 2, y: 1, width: 18, height: 10 }));
    expect(sketch(canvas)).toMatchSnapshot();
    const notes = [
      extent(17, 10, draw, ColourLevel.True),
      extent(18, 9, draw, ColourLevel.True),
      extent(18, 10, draw),
    ];
    for (const { text } of notes) expect(text[2]).toMatch(/^│ A VERY LONG +│$/);
  });
});

describe('the page of scores', () => {
  const entries = [9, 8, 7, 6, 5].map((score) => ({ score }));
  const tables = [{ mode: 'wrap', width: 8, height: 8, entries }];
  const page = (rows: number) =>
    watch((session) => showScores(session, tables), new FakeTerminal(50, rows));

  test.each([
    ['', 'SCORES', 'wrap 8x8'],
    [`${UP}k${DOWN}${DOWN}`, 'wrap 8x8', '2. 8 -'],
    [RIGHT, '1. 9 -', '3. 7 -'],
    [` ${UP}`, 'wrap 8x8', '2. 8 -'],
    [RIGHT.repeat(4), '3. 7 -', '5. 5 -'],
    [RIGHT.repeat(4) + LEFT, 'wrap 8x8', '2. 8 -'],
  ])('scrolls with %j', async (keys, first, last) => {
    const { terminal } = await page(6);
    await terminal.type(keys);
    await terminal.resize(51, 6);
    const words = wordsOn(terminal);
    expect([words[0], ...words.slice(-2)]).toEqual([
      first,
      last,
      '↑↓ scroll · ←→ turn the page · Esc goes back',
    ]);
  });

  test('does not offer to scroll what just fits, and is left with Enter', async () => {
    const shown = await page(11);
    expect([wordsOn(shown.terminal).at(-1), shown.outcome]).toEqual(['Esc goes back', STILL_OPEN]);
    await shown.terminal.type('\r');
    expect(shown.outcome).toBeUndefined();
  });
});
