import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Canvas } from '../../../host/apps/terminal/canvas.js';
import {
  ColourLevel,
  lighten,
  luminanceOf,
  type Style,
  styleCode,
} from '../../../host/apps/terminal/colour.js';
import { GlyphSet } from '../../../host/apps/terminal/glyphs.js';
import { colourLevel } from '../../../host/apps/terminal/node-io.js';
import type { Rgb } from '../../../host/console/picture.js';
import { FakeTerminal } from '../../support/fake-terminal.js';

function canvasOf(...texts: [x: number, y: number, text: string][]) {
  const canvas = new Canvas(12, 3, ColourLevel.True);
  for (const text of texts) canvas.text(...text);
  return canvas;
}

test('only changed cells are written, in one synchronized update', () => {
  const before = canvasOf([0, 1, 'snake']);
  expect(canvasOf([0, 1, 'snake']).changesFrom(before)).toBe('');
  expect(canvasOf([0, 1, 'shake']).changesFrom(before)).toBe(
    '\x1b[?2026h\x1b[2;2Hh\x1b[0m\x1b[?2026l',
  );
});

test('control characters and bidi overrides are spelled out', () => {
  expect(canvasOf([0, 0, '\x1b\n\u202e']).lines()[0]).toBe('^[^J<U+202E>');
});

test('changes keep a terminal equal to the canvas, wide characters included', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', '蛇', '한', 'e\u0301'), maxLength: 6 });
  const frame = fc.array(fc.tuple(fc.integer({ min: -2, max: 12 }), fc.nat(2), text), {
    maxLength: 5,
  });
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { maxLength: 5 }), async (frames) => {
      const terminal = new FakeTerminal(12, 3);
      let shown: Canvas | undefined;
      for (const texts of frames) {
        const canvas = canvasOf(...texts);
        terminal.output.write(canvas.changesFrom(shown));
        shown = canvas;
        await terminal.wait();
        expect(terminal.lines().map((line) => line.trimEnd())).toEqual(canvas.lines());
      }
    }),
  );
});

test.each([
  [ColourLevel.True, '0;1;38;2;255;0;0;48;2;150;150;150'],
  [ColourLevel.Indexed, '0;1;38;5;196;48;5;246'],
  [ColourLevel.Sixteen, '0;1;91;100'],
  [ColourLevel.None, '0;1'],
])('colour level %i', (level, code) => {
  expect(styleCode({ colour: [255, 0, 0], background: [150, 150, 150], bold: true }, level)).toBe(
    `\x1b[${code}m`,
  );
});

test('NO_COLOR is honoured unless it is empty', () => {
  const support = { level: 3, hasBasic: true, has256: true, has16m: true } as const;
  expect(colourLevel({ NO_COLOR: '1' }, support)).toBe(ColourLevel.None);
  expect(colourLevel({ NO_COLOR: '' }, support)).toBe(ColourLevel.True);
});

const update = (output: string) => `\x1b[?2026h${output}\x1b[0m\x1b[?2026l`;

describe('a canvas', () => {
  test('drops what lies beyond any edge, and does not wrap it', () => {
    const canvas = canvasOf(
      [-2, 1, 'abc'],
      [10, 0, 'def'],
      [0, -1, 'g'],
      [0, 3, 'h'],
      [11, 1, '蛇'],
    );
    expect(canvas.changesFrom(canvasOf())).toBe(update('\x1b[1;11Hde\x1b[2;1Hc'));
  });

  test('blanks the other half of a wide character that is written over', () => {
    expect(canvasOf([0, 0, '蛇蛇蛇.'], [1, 0, 'a'], [4, 0, 'b']).lines()[0]).toBe(' a蛇b .');
  });

  test('gives no cell to a mark that has no width', () => {
    expect(canvasOf([0, 0, 'ab'], [1, 0, '\u0301']).lines()[0]).toBe('ab');
  });

  test('places the cursor afresh after a wide character or a cluster', () => {
    expect(canvasOf([0, 0, '蛇ae\u0301bc']).changesFrom(canvasOf())).toBe(
      update('\x1b[1;1H蛇\x1b[1;3Hae\u0301\x1b[1;5Hbc'),
    );
  });

  test('writes a cell whose style alone has changed, and each style once', () => {
    const canvas = canvasOf([0, 0, 'abcd']);
    canvas.put(1, 0, 'bc', { bold: true });
    expect(canvas.changesFrom(canvasOf([0, 0, 'abc']))).toBe(
      update('\x1b[1;2H\x1b[0;1mbc\x1b[0md'),
    );
  });

  test.each([
    [13, 3],
    [12, 4],
  ])('clears a screen that was %ix%i', (width, height) => {
    expect(canvasOf().changesFrom(new Canvas(width, height, ColourLevel.True))).toBe(
      update('\x1b[0m\x1b[2J'),
    );
  });

  test('keeps its characters and styles when it grows', () => {
    const canvas = canvasOf();
    canvas.put(0, 2, 'a', { dim: true });
    const grown = canvas.grownTo(4);
    expect(grown.lines()).toEqual(['', '', 'a', '']);
    expect(grown.changesFrom()).toBe(canvas.changesFrom());
  });

  test.each([
    [GlyphSet.Unicode, 101],
    [GlyphSet.Ascii, 41],
  ])('with glyph set %i has bright red as background %i', (set, code) => {
    const canvas = new Canvas(1, 1, ColourLevel.Sixteen, set);
    canvas.put(0, 0, ' ', { background: [255, 0, 0] });
    expect(canvas.changesFrom()).toContain(`\x1b[0;${code}m`);
  });
});

describe('colours', () => {
  const codeOf = (style: Style, level: ColourLevel) => styleCode(style, level).slice(4, -1);
  const grey = (level: number): Rgb => [level, level, level];

  test("each of xterm's 240 fixed colours gets its own number", () => {
    const levels = [0, 95, 135, 175, 215, 255];
    const cube = levels.flatMap((r) => levels.flatMap((g) => levels.map((b): Rgb => [r, g, b])));
    const ramp = Array.from({ length: 24 }, (_, step) => grey(8 + 10 * step));
    const strays = [...cube, ...ramp].filter(
      (background, at) => codeOf({ background }, ColourLevel.Indexed) !== `48;5;${16 + at}`,
    );
    // The ramp has close matches for these.
    expect(strays).toEqual([95, 135, 175, 215].map(grey));
  });

  test.each<[Rgb, number]>([
    [grey(4), 16],
    [grey(5), 232],
    [grey(242), 255],
    [grey(243), 231],
    [[47, 0, 0], 16],
    [[48, 0, 0], 52],
    [[100, 100, 123], 242],
    [[100, 100, 124], 60],
  ])('%j is number %i of 256', (background, number) => {
    expect(codeOf({ background }, ColourLevel.Indexed)).toBe(`48;5;${number}`);
  });

  test.each<[Rgb, number]>([
    [grey(39), 40],
    [grey(40), 100],
    [grey(175), 100],
    [grey(176), 47],
    [grey(231), 47],
    [grey(232), 107],
    [[0, 0, 30], 44],
    [[215, 0, 0], 41],
    [[216, 0, 0], 101],
    [[200, 150, 100], 41],
    [[200, 151, 100], 43],
    [[100, 151, 200], 46],
  ])('%j is background %i of sixteen', (background, code) => {
    expect(codeOf({ background }, ColourLevel.Sixteen)).toBe(String(code));
  });

  test.each<[string, Style, string, string]>([
    ['attributes', { bold: true, dim: true, underline: true, inverse: true }, '1;2;4;7', '1;2;4;7'],
    ['black letters', { colour: grey(0) }, '39', '38;2;108;108;108'],
    ['white letters', { colour: grey(255) }, '39', '38;2;141;141;141'],
    ['legible letters', { colour: [255, 0, 0], bold: true }, '31', '1;38;2;255;0;0'],
    ['a white pixel', { colour: grey(255), isPixel: true }, '97', '38;2;255;255;255'],
    ['black on black', { colour: grey(0), background: grey(0) }, '90;40', '38;2;0;0;0;48;2;0;0;0'],
    [
      'red on red',
      { colour: [99, 0, 0], background: [99, 0, 0] },
      '30;41',
      '38;2;99;0;0;48;2;99;0;0',
    ],
    [
      'two red pixels',
      { colour: [99, 0, 0], background: [99, 0, 0], isPixel: true },
      '31;41',
      '38;2;99;0;0;48;2;99;0;0',
    ],
  ])('%s, in sixteen colours and in all', (_, style, sixteen, all) => {
    expect([codeOf(style, ColourLevel.Sixteen), codeOf(style, ColourLevel.True)]).toEqual([
      sixteen,
      all,
    ]);
  });

  test.each<[Rgb, number]>([
    [[255, 0, 0], 0.2126],
    [[0, 255, 0], 0.7152],
    [[0, 0, 255], 0.0722],
    [grey(10), 0.003035],
    [grey(128), 0.215861],
  ])("%j has WCAG's luminance", (rgb, luminance) => {
    expect(luminanceOf(rgb)).toBeCloseTo(luminance, 6);
  });

  test('lightening stops at white', () => expect(lighten([0, 100, 250], 9)).toEqual([9, 109, 255]));
});
