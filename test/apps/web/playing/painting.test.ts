// What the page paints: a handheld's display, and the window's board.
import { describe, expect, it, vi } from 'vitest';
import { Surface } from '../../../../assembly/console/abi.js';
import { Ink, Move, Shape } from '../../../../assembly/snake/abi.js';
import { paintLeds, shapeOfDisplay } from '../../../../host/apps/web/page/handheld/leds.js';
import { paintBoard } from '../../../../host/apps/web/page/window/board.js';
import { paintNight, paintThing, paintTiles } from '../../../../host/apps/web/page/window/looks.js';
import { loadGame } from '../../../../host/node/assets.js';
import { completeSetup, type GameChoices } from '../../../../host/snake/choices.js';
import { Core } from '../../../../host/snake/core.js';
import { RELEASED_SNAKE } from '../../../../host/snake/description.js';
import type { GameState } from '../../../../host/snake/state.js';
import { recordingCanvas, stubCanvasGlobals } from './canvas.js';

stubCanvasGlobals();
vi.stubGlobal('document', { createElement: recordingCanvas });

describe('a display', () => {
  function paint(
    width: number,
    height: number,
    more = {},
    lit: number[] = [],
    canvas = recordingCanvas(),
  ) {
    const hardware = { name: '', buttons: 0, width, height, surface: Surface.Colour, ...more };
    const rgb = Object.assign(new Uint8Array(3 * width * height), lit);
    paintLeds(canvas, hardware, { width, height, rgb });
    return canvas.lines.splice(0);
  }
  const pixels = { width: 3, height: 2 };

  it('of colour LEDs has a package for each, and adds the light of those that are lit', () => {
    expect(paint(3, 2, {}, [...Array(15).fill(0), 0, 51, 102]).join('\n')).toMatchSnapshot();
  });

  it.each(['OnOff', 'Grey'] as const)('of %s LEDs has lenses of its own', (surface) => {
    expect(
      paint(1, 1, { surface: Surface[surface] }, [255, 255, 255]).join('\n'),
    ).toMatchSnapshot();
  });

  it('is painted again only if its light has changed, from clean and at the same size', () => {
    const canvas = recordingCanvas();
    paint(1, 1, {}, [1], canvas);
    expect(paint(1, 1, {}, [1], canvas)).toEqual([]);
    expect(paint(1, 1, {}, [], canvas).slice(0, 2)).toEqual(['@ pixels', 'clear 0 0 72 72']);
  });

  it('shows up to 1024 LEDs with a margin, and more as plain pixels', () => {
    const canvas = recordingCanvas();
    expect([paint(64, 16, {}, [], canvas).slice(0, 2), canvas.classes.size]).toEqual([
      ['width 1098', 'height 282'],
      0,
    ]);
    expect(paint(41, 25, {}, [], canvas)).toEqual([
      'width 41',
      'height 25',
      expect.stringMatching(/^put 41x25 at 0 0/),
    ]);
    expect([...canvas.classes]).toEqual(['pixels']);
    const shapeOf = (width: number, height: number, more = {}) =>
      shapeOfDisplay({ name: '', buttons: 0, surface: Surface.Colour, width, height, ...more });
    expect([shapeOf(64, 16), shapeOf(41, 25), shapeOf(1, 1, { pixels })]).toEqual([
      { width: 64.6, height: 16.6 },
      { width: 41, height: 25 },
      pixels,
    ]);
  });

  it("of pixels is enlarged by a whole number, to at least the screen's own pixels", () => {
    const canvas = recordingCanvas();
    const rgb = Array.from({ length: 18 }, (_, at) => at + 1);
    const put =
      'put 3x2 at 0 0: 1,2,3,255,4,5,6,255,7,8,9,255,10,11,12,255,13,14,15,255,16,17,18,255';
    expect(paint(3, 2, { pixels }, rgb, canvas)).toEqual(['width 3', 'height 2', put]);
    canvas.getContext('2d').scale(9, 9);
    canvas.clientWidth = 5;
    vi.stubGlobal('devicePixelRatio', 2);
    expect(paint(3, 2, { pixels }, rgb, canvas)).toEqual([
      'width 12',
      'height 8',
      put,
      'draw itself 0 0 3 2 0 0 12 8 sharp copy',
    ]);
    paint(41, 25, { pixels }, [], canvas);
    expect(canvas.classes.size).toBe(0);
  });
});

describe('a board', () => {
  const INKS: Record<string, number> = {
    '.': Ink.Floor,
    $: Ink.Food,
    '#': Ink.Wall,
    '@': Ink.Head,
    o: Ink.Body,
    O: Ink.Body + 1,
    '%': Ink.Own,
  };

  /** Each ink's red is its number. */
  function brushFor(rows: string[], shapes: Record<number, Shape> = {}, glyph = '%') {
    const canvas = Object.assign(recordingCanvas(), {
      width: 20 * rows[0].length,
      height: 20 * rows.length,
    });
    const context = canvas.getContext('2d');
    context.scale(20, 20);
    canvas.lines.length = 0;
    const things = new Map(RELEASED_SNAKE.modes[0].things);
    for (const [ink, shape] of Object.entries(shapes))
      things.set(+ink, { name: '', colour: [0, 0, 0], glyph, shape });
    const picture = {
      width: rows[0].length,
      height: rows.length,
      inks: Uint8Array.from(rows.join(''), (letter) => INKS[letter]),
      palette: Uint8Array.from({ length: 256 }, (_, at) => (at % 4 ? 0 : at / 4)),
      brightness: 255,
    };
    const brush = { context, cell: 20, picture, look: { ...RELEASED_SNAKE.modes[0], things } };
    return { brush, lines: canvas.lines };
  }
  function painted(
    look: typeof paintNight,
    rows: string[],
    state: Partial<GameState>,
    shapes = {},
  ) {
    const { brush, lines } = brushFor(rows, shapes);
    look(brush, {
      width: rows[0].length,
      height: rows.length,
      status: 'playing',
      ...state,
    } as GameState);
    return lines;
  }
  const aboveFloor = (lines: string[]) => lines.filter((line) => !/^(@|rect)/.test(line));

  it.each([
    ['food', Ink.Food, {}, ''],
    ['a bonus', Ink.Bonus, {}, ''],
    ['a wall', Ink.Wall, {}, ''],
    ["a mode's disc", Ink.Own, { [Ink.Own]: Shape.Disc }, '%'],
    ["a mode's block", Ink.Own, { [Ink.Own]: Shape.Block }, '%'],
    ["a mode's diamond with no glyph", Ink.Own, { [Ink.Own]: Shape.Diamond }, ''],
  ])('shows %s', (_, ink, shapes, glyph) => {
    const { brush, lines } = brushFor(['.'], shapes, glyph);
    paintThing(brush, ink, [2, 3]);
    expect(lines.join('\n')).toMatchSnapshot();
  });

  it.each([
    [[128, 128, 128], '#fff'],
    [[128, 128, 138], '#0b0f15'],
    [[255, 0, 255], '#fff'],
    [[255, 90, 0], '#0b0f15'],
    [[0, 220, 0], '#0b0f15'],
    [[0, 200, 0], '#fff'],
  ])('writes the glyph of a thing of colour %j in %s', (colour, ink) => {
    const { brush, lines } = brushFor(['.']);
    brush.picture.palette.set(colour, 4 * Ink.Own);
    brush.look.things.set(Ink.Own, { name: '', colour: [0, 0, 0], glyph: '%', shape: Shape.Disc });
    paintThing(brush, Ink.Own, [0, 0]);
    expect(lines.at(-1)!.split(' ').at(-1)).toBe(ink);
  });

  it('at night has a chequered floor, a joined body and a head that looks ahead', () => {
    const lines = painted(paintNight, ['$Oo', '.o@'], {
      snake: [
        [2, 1],
        [1, 1],
        [1, 0],
        [2, 0],
      ],
    });
    expect(lines.join('\n')).toMatchSnapshot();
  });

  it("gives the neck the next segment's colour, and eyes that look down", () => {
    const lines = painted(paintNight, ['.O', '.@'], {
      snake: [
        [1, 1],
        [1, 0],
      ],
    });
    expect(aboveFloor(lines).join('\n')).toMatchSnapshot();
  });

  it('shows a snake of one cell as a disc that looks up', () => {
    expect(
      aboveFloor(painted(paintNight, ['@'], { snake: [[0, 0]] })).join('\n'),
    ).toMatchSnapshot();
  });

  it.each([
    ['head', Ink.Head, ['round 1.04 0.04 0.92 0.92 0.14 rgb(5 0 0)'], 3],
    ['body', Ink.Body, ['round 0.04 0.04 0.92 0.92 0.14 rgb(28 0 0)'], 3],
  ])('shows a %s that a mode has made a block', (_, ink, blocks, others) => {
    const lines = aboveFloor(
      painted(
        paintNight,
        ['o@'],
        {
          snake: [
            [1, 0],
            [0, 0],
          ],
        },
        { [ink]: Shape.Block },
      ),
    );
    expect([lines.slice(0, 1), lines.length - 1]).toEqual([blocks, others]);
  });

  it("of tiles rules its floor, and stands a mode's things on it", () => {
    const lines = painted(paintTiles, ['o@', '%.'], {}, { [Ink.Own]: Shape.Disc });
    expect(lines.join('\n')).toMatchSnapshot();
  });

  it.each(['wall', 'self', 'lost', 'won', 'quit'] as const)(
    'of tiles has a banner only for a loss: %s',
    (status) => {
      const banner = [
        '@ pixels',
        'rect 0 24 100 12 rgb(220 0 0)',
        'text GAME OVER 50 30.4, 800 6px system-ui, sans-serif center middle #fff',
      ];
      const lines = painted(paintTiles, Array(3).fill('#####'), { status });
      expect(lines.slice(16)).toEqual(status === 'won' || status === 'quit' ? [] : banner);
    },
  );

  function started(choices: GameChoices) {
    const core = new Core(loadGame());
    core.newGame(completeSetup(core, { seed: 1, ...choices }));
    return core;
  }

  it.each([
    ['classic', 16, 8, 50, 'solid', false],
    ['wrap', 8, 14, 42, 'dashed', false],
    ['rainbow', 50, 10, 20, 'solid', true],
  ])(
    'of %s, %i by %i, has cells of %i pixels and a %s border',
    (mode, width, height, cell, border, isTiled) => {
      const canvas = recordingCanvas();
      expect(paintBoard(canvas, started({ mode, size: { width, height } }))).toEqual({
        width: width * cell,
        height: height * cell,
        border: expect.stringMatching(`^3px ${border} rgb\\(\\d+ \\d+ \\d+\\)$`),
        isHeadLow: false,
        legend: [],
      });
      const floor = isTiled ? '1 1' : `${width} ${height}`;
      expect(canvas.lines.slice(2, 4)).toEqual([
        `@ ${cell} 0 0 ${cell} 0 0`,
        expect.stringMatching(`^rect 0 0 ${floor} `),
      ]);
    },
  );

  it('says when the head is below the middle', () => {
    const core = started({ mode: 'classic', size: { width: 8, height: 8 } });
    const heights = [Move.Down, Move.Step].map((move) => {
      core.move(move);
      return [core.state().snake[0][1], paintBoard(recordingCanvas(), core).isHeadLow];
    });
    expect(heights).toEqual([
      [4, false],
      [5, true],
    ]);
  });

  it("has a legend of the mode's own things that have appeared, each painted once", () => {
    const core = started({ mode: 'classic', size: { width: 8, height: 8 } });
    const { things } = core.summary().look;
    things.set(Ink.Body - 1, { name: 'plum', colour: [0, 0, 0], glyph: '', shape: Shape.Diamond });
    const picture = core.picture.bind(core);
    const legend = () => paintBoard(recordingCanvas(), core).legend;
    expect(legend()).toEqual([]);
    const shown = vi
      .spyOn(core, 'picture')
      .mockImplementation(() => ({ ...picture(), inks: picture().inks.with(0, Ink.Body - 1) }));
    const [entry] = legend();
    expect([
      entry.name,
      ...(entry.picture as ReturnType<typeof recordingCanvas>).lines.slice(0, 4),
    ]).toEqual([
      'plum',
      'width 44',
      'height 44',
      '@ 44 0 0 44 0 0',
      expect.stringMatching(/^M 0.5 0 .* glow 30.8 /),
    ]);
    expect(legend()[0]).toBe(entry);
    shown.mockRestore();
    expect(legend()).toHaveLength(1);
    things.delete(Ink.Body - 1);
  });
});
