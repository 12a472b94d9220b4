// Small displays in each of the terminal's looks. After a change that is meant, run this with `-u`.
import { describe, expect, test } from 'vitest';
import { Label, Scene, Surface } from '../../../assembly/console/abi.js';
import type { Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { GlyphSet } from '../../../host/apps/terminal/glyphs.js';
import {
  type Captions,
  drawCaptioned,
  type Look,
  roomIn,
} from '../../../host/apps/terminal/handheld/captions.js';
import { drawLight } from '../../../host/apps/terminal/handheld/draw-display.js';
import { drawLeds } from '../../../host/apps/terminal/handheld/draw-leds.js';
import {
  asBraille,
  asHalfBlocks,
  shrunk,
} from '../../../host/apps/terminal/handheld/pixel-looks.js';
import { sceneLook } from '../../../host/apps/terminal/handheld/scene-look.js';
import { darkLight, lightOfRows, write } from './light-text.js';
import { asItShrinks, drawn, sketch } from './sketch.js';

const { True, None } = ColourLevel;
const BARE = { title: 'T', status: 'S', keys: [] };

/** Away from the corner, so that whatever strays is seen. */
function shown(lookOn: (canvas: Canvas) => Look | undefined, colours = True, set?: GlyphSet) {
  const canvas = drawn(40, 12, () => {}, colours, set);
  const look = lookOn(canvas);
  look?.draw({ x: 2, y: 1 });
  return (
    look &&
    sketch(canvas).replace('40x12', `${look.width}x${look.height} ${look.note ?? ''}`.trim())
  );
}

describe('the captions round a display', () => {
  const captions: Captions = {
    title: 'Title',
    status: 'A long status',
    keys: [
      ['Z', 'go'],
      ['Esc', 'out'],
    ],
  };
  const draw = (canvas: Canvas) => {
    const look: Look = {
      width: 10,
      height: 2,
      note: 'n',
      draw: ({ x, y }) => [0, 1].forEach((row) => canvas.put(x, y + row, '#'.repeat(10))),
    };
    drawCaptioned(canvas, look, captions);
  };

  test.each([
    ['are centred, with a bezel and a gap', 20, 12],
    ['lose the gap first', 16, 7],
    ['lose the bezel next', 16, 6],
    ['keep a bezel that just fits', 14, 8],
    ['wrap the status, and push the keys down', 10, 8],
    ['ask for more columns', 9, 6],
    ['ask for more rows', 16, 4],
  ])('%s', (_, width, height) => {
    expect(sketch(drawn(width, height, draw, None))).toMatchSnapshot();
  });

  test('are as they were in every smaller window', () => {
    expect(asItShrinks(20, 12, draw)).toMatchSnapshot();
  });

  test.each([
    [80, 30, 80, 27],
    [80, 31, 76, 26],
    [10, 30, 10, 26],
    [1, 1, 1, 1],
  ])('leave of %ix%i a room of %ix%i', (columns, rows, width, height) => {
    const canvas = drawn(columns, rows, () => {});
    expect(roomIn(canvas, captions)).toEqual({ width, height });
  });
});

describe('LEDs', () => {
  const leds = lightOfRows('R.G..', '.RG..', 'B...R');

  test.each([
    ['dots in a bezel', 13, 8, True],
    ['dots with no colour', 10, 6, None],
    ['half blocks on a chequer', 9, 5, True],
    ['half blocks with no colour', 9, 5, None],
  ])('are %s', (_, width, height, colours) => {
    const canvas = drawn(width, height, (canvas) => drawLeds(canvas, leds, BARE), colours);
    expect(sketch(canvas)).toMatchSnapshot();
  });

  test('keep the colour of the lit half in ASCII', () => {
    const canvas = drawn(9, 5, (canvas) => drawLeds(canvas, leds, BARE), True, GlyphSet.Ascii);
    expect(sketch(canvas)).toMatchSnapshot();
  });

  test.each([
    [None, '● ● ○ ·'],
    [True, '● ● ● ·'],
  ])('are hollow below 85% of the brightest only with no colour: %#', (colours, row) => {
    const rgb = Uint8Array.of(0, 200, 0, 170, 0, 0, 0, 0, 169, 0, 0, 0);
    const draw = (canvas: Canvas) => drawLeds(canvas, { width: 4, height: 1, rgb }, BARE);
    expect(drawn(8, 4, draw, colours).lines()[1]).toBe(row);
  });
});

describe('pixels', () => {
  const light = lightOfRows('R.G..', '.RG..', 'B...R', '.B...', 'G..GG');

  function worded(ink?: [number, number, number]) {
    const words = darkLight(72, 28);
    if (ink) words.rgb.fill(255);
    write(words, 'L1', { left: 1, top: 1, ink });
    write(words, 'MID', { left: 27, top: 10, ink });
    write(words, 'R', { left: 66, top: 20, ink });
    return words;
  }

  test.each<[string, Parameters<typeof shown>]>([
    ['in half blocks', [(canvas) => asHalfBlocks(canvas, light)]],
    ['in half blocks with no colour', [(canvas) => asHalfBlocks(canvas, light), None]],
    ['in braille', [(canvas) => asBraille(canvas, light)]],
    ['in braille, with dark words typed', [(canvas) => asBraille(canvas, worded([0, 0, 0]))]],
    ['shrunk to a narrow room', [(canvas) => shrunk(canvas, light, { width: 3, height: 9 })]],
    ['shrunk to a low room', [(canvas) => shrunk(canvas, light, { width: 9, height: 1 })]],
    ['whole in a large room', [(canvas) => shrunk(canvas, light, { width: 5, height: 3 }), None]],
    [
      'shrunk to shades in ASCII',
      [(canvas) => shrunk(canvas, light, { width: 3, height: 9 }), True, GlyphSet.Ascii],
    ],
    [
      'shrunk, with words at their own edges',
      [(canvas) => shrunk(canvas, worded(), { width: 24, height: 9 }), None],
    ],
    [
      'shrunk so far that words are cut',
      [(canvas) => shrunk(canvas, worded(), { width: 2, height: 9 }), None],
    ],
  ])('%s', (_, given) => expect(shown(...given)).toMatchSnapshot());

  test.each([
    ['half blocks', Surface.OnOff, None, GlyphSet.Unicode, 8, /█{8}/],
    ['braille', Surface.OnOff, True, GlyphSet.Unicode, 7, /⣿{4}/],
    ['shades', Surface.OnOff, True, GlyphSet.Ascii, 8, /#{8}/],
    ['shades', Surface.OnOff, True, GlyphSet.Ascii, 7, /#{4}/],
    ['half blocks', Surface.Colour, True, GlyphSet.Unicode, 8, /▀{8}/],
    ['fewer half blocks', Surface.Colour, True, GlyphSet.Unicode, 7, /▀{4}/],
    ['shades', Surface.Colour, None, GlyphSet.Unicode, 8, /#{8}/],
  ])(
    'are %s on surface %i, with colours %i and glyph set %i',
    (_, surface, colours, set, width, row) => {
      const white = darkLight(8, 4);
      white.rgb.fill(255);
      const screen = { width: 8, height: 4, surface, pixels: white };
      const canvas = drawn(
        width,
        5,
        (canvas) => drawLight(canvas, white, screen, BARE),
        colours,
        set,
      );
      expect(canvas.lines().join('\n')).toMatch(row);
    },
  );
});

describe('a scene', () => {
  type Words = [
    left: number,
    top: number,
    width: number,
    height: number,
    text: string,
    paper?: number,
    zoom?: number,
  ];
  const PIXELS = { width: 64, height: 32 };
  const ROOM = { width: 16, height: 6 };

  /** Its cells are 8 pixels a side, from 16, 8. Ink 1 is red, 2 green, 3 white, and 4 black. */
  function scene(rows: string[], ...labels: Words[]) {
    const bytes = Buffer.alloc(Scene.Bytes);
    [rows[0].length, rows.length, 16, 8, 4, 2, labels.length].forEach((word, at) =>
      bytes.writeInt16LE(word, 2 * at),
    );
    bytes.set([0, 3, 6], Scene.Shapes);
    labels.forEach(([left, top, width, height, text, paper = 0, zoom = 1], index) => {
      const label = bytes.subarray(Scene.Labels + index * Label.Bytes);
      [left, top, width, height].forEach((word, at) => label.writeInt16LE(word, 2 * at));
      label.set([3, paper, zoom, text.length, ...Buffer.from(text)], Label.Ink);
    });
    const palette = new Uint8Array(256);
    palette.set([255, 0, 0, 0, 0, 255, 0, 0, 255, 255, 255], 4);
    const inks = Uint8Array.from(rows.join(''), Number);
    return {
      width: rows[0].length,
      height: rows.length,
      inks,
      palette,
      brightness: 255,
      scene: bytes,
    };
  }
  const look = (
    picture: ReturnType<typeof scene>,
    colours = None,
    room = ROOM,
    surface = Surface.Colour,
  ) => shown((canvas) => sceneLook(canvas, picture, surface, PIXELS, room), colours);
  const CELLS = ['1203', '3341'];
  const partial = scene(['100', '002', '040', '333']);
  partial.scene[Scene.Rows] = 3;

  test.each<[string, Parameters<typeof look>]>([
    ['has blocks on a chequer', [scene(['100', '002', '040']), True, { width: 10, height: 5 }]],
    ['ends at its last row, even in mid-character', [partial, True, { width: 3, height: 2 }]],
    ['has no chequer on a single row', [scene(['1002']), True, { width: 8, height: 2 }]],
    ["has each tile's sign with no colour", [scene(CELLS), None, { width: 13, height: 9 }]],
    [
      "has signs for an OLED's lit inks",
      [scene(CELLS), True, { width: 8, height: 3 }, Surface.OnOff],
    ],
    [
      'shows the rarer of two cells that share a sign',
      [scene(['1211', '2104', '0003']), None, { width: 4, height: 2 }],
    ],
    ['is no wider than half as much again', [scene(CELLS), None, { width: 30, height: 2 }]],
    ['is dark while it sleeps', [{ ...scene(CELLS, [0, 0, 64, 8, 'hi']), brightness: 0 }, True]],
    [
      'may be labels alone',
      [scene([''], [0, 0, 64, 8, 'a\tb'], [0, 11, 64, 16, 'big', 1, 2]), True],
    ],
    [
      'keeps labels inside, and cuts those that are too long',
      [
        scene(
          [''],
          [-20, -9, 40, 10, 'left', 1],
          [44, 40, 40, 8, 'right', 1],
          [0, 11, 24, 5, 'ab\tcde', 1],
          [32, 11, 24, 5, 'ab\tcd', 1],
          [8, 16, 16, 5, 'toolong'],
          [40, 16, 1, 5, 'thin', 1],
          [60, 16, -20, 5, 'odd', 1],
        ),
      ],
    ],
  ])('%s', (_, given) => expect(look(...given)).toMatchSnapshot());

  test.each<[string, Words, Words]>([
    ['left', [0, 0, 16, 32, 'l', 1], [0, 0, 17, 32, 'l', 1]],
    ['right', [48, 0, 16, 32, 'r', 1], [47, 0, 17, 32, 'r', 1]],
    ['top', [20, 1, 24, 7, 't', 1], [20, 1, 24, 8, 't', 1]],
    ['bottom', [20, 24, 24, 8, 'b', 1], [20, 23, 24, 9, 'b', 1]],
  ])('makes room for a label at its %s, unless that lies over the cells', (_, beside, over) => {
    const rows = ['1223', '3211'];
    expect(`${look(scene(rows, beside))}\n${look(scene(rows, over))}`).toMatchSnapshot();
  });

  test('needs half a character for each cell, and none if it has no cells', () => {
    const fits = (picture: ReturnType<typeof scene>, width: number, height: number) =>
      look(picture, True, { width, height }) !== undefined;
    const tall = scene(['1', '1', '1']);
    expect([fits(scene(CELLS), 4, 1), fits(scene(CELLS), 3, 1)]).toEqual([true, false]);
    expect([fits(tall, 9, 2), fits(tall, 9, 1)]).toEqual([true, false]);
    expect(fits(scene(['', '', '']), 9, 1)).toBe(true);
    const noRows = scene(CELLS);
    noRows.scene[Scene.Rows] = 0;
    expect(fits(noRows, 3, 1)).toBe(true);
  });
});
