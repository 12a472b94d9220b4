import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { handheldHints } from '../../../host/apps/terminal/handheld/controls.js';
import { drawLight, drawPicture } from '../../../host/apps/terminal/handheld/draw-display.js';
import { liftWords } from '../../../host/apps/terminal/handheld/read-words.js';
import { GlyphSet } from '../../../host/apps/terminal/glyphs.js';
import { darkPicture, lightOf } from '../../../host/console/glass.js';
import type { Leds, Rgb, Screen } from '../../../host/console/picture.js';
import { sceneOf } from '../../../host/console/scene.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { appearanceOf } from '../../../host/hardware/emulator/appearance.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { darkLight, paint, write } from './light-text.js';

const CAPTIONS = { title: 'T', status: 'S', keys: handheldHints('pad') };
const LCD = { width: 60, height: 60, surface: Surface.Colour, pixels: { width: 240, height: 240 } };
const SMALL_LCD = {
  width: 53,
  height: 42,
  surface: Surface.Colour,
  pixels: { width: 160, height: 128 },
};
const OLED = { width: 64, height: 32, surface: Surface.OnOff, pixels: { width: 128, height: 64 } };

function after(screen: Screen, ...presses: Button[]) {
  const core = new Core(loadGame(), screen);
  presses.forEach((button, at) => core.tick(100 * at, button));
  return core.picture();
}

function textOf(
  draw: (canvas: Canvas) => void,
  columns = 80,
  rows = 24,
  colours = ColourLevel.True,
  glyphs?: GlyphSet,
) {
  const canvas = new Canvas(columns, rows, colours, glyphs);
  draw(canvas);
  return canvas.lines().join('\n');
}

describe('an OLED', () => {
  // Three pixels that no mirror or turn maps onto themselves.
  const light = { ...OLED.pixels, rgb: new Uint8Array(128 * 64 * 3) };
  for (const [x, y] of [
    [0, 0],
    [1, 3],
    [2, 1],
  ])
    light.rgb.fill(255, 3 * (128 * y + x), 3 * (128 * y + x + 1));
  const draw = (canvas: Canvas) => drawLight(canvas, light, OLED, CAPTIONS);

  it('has every pixel at 80x24, in braille', () => expect(textOf(draw)).toContain('│ ⢁⠂ '));

  it('has every pixel in half blocks where they fit', () => {
    expect(textOf(draw, 140, 40, ColourLevel.None)).toMatch(/│ ▀ ▄ .*\n *│ {2}▄ /);
  });

  it("has the menu's chosen line typed, which braille would blur", () => {
    const menu = after(OLED, Button.B);
    const text = textOf((canvas) => drawPicture(canvas, menu, OLED, CAPTIONS));
    expect(text).toMatch(/⣿MODE⣿+CLASSIC/);
    expect(text).not.toContain('SPEED');
  });

  it('is pale blue when it is emulated', () => {
    const { rgb } = appearanceOf(builtInBoard('ssd1306-128x64')!, light.rgb);
    expect([...rgb.subarray(0, 6)]).toEqual([205, 232, 255, 0, 0, 0]);
  });

  it('is pale blue, and dark at brightness 0', () => {
    const picture = after(OLED);
    const { rgb } = lightOf({ ...picture, brightness: 255 }, OLED);
    expect([...new Set(rgb)].sort()).toEqual([0, 205, 232, 255]);
    expect(lightOf({ ...picture, brightness: 0 }, OLED).rgb.some(Boolean)).toBe(false);
  });
});

describe.each([LCD, SMALL_LCD, OLED])('a display of $pixels', (screen) => {
  it('has its menu in words, from the scene or from its pixels alone, in plain ASCII', () => {
    const picture = after(screen, Button.B);
    const ways = [
      (canvas: Canvas) => drawPicture(canvas, picture, screen, CAPTIONS),
      (canvas: Canvas) => drawLight(canvas, lightOf(picture, screen), screen, CAPTIONS),
    ];
    for (const way of ways) {
      const text = textOf(way, 80, 24, ColourLevel.None, GlyphSet.Ascii);
      expect(text).toMatch(/MODE[ #]+CLASSIC[^]*SPEED +\d[^]*SOUND +ON[^]*Esc: leave/);
    }
  });

  it.each(['classic', 'rainbow', 'rocks'])('shows all of %s at 80x24', (mode) => {
    const core = new Core(loadGame(), screen);
    core.newGame(completeSetup(core, { mode, seed: 1 }));
    core.tick(0);
    const picture = core.picture();
    const draw = (canvas: Canvas) => drawPicture(canvas, picture, screen, CAPTIONS);
    const text = textOf(draw, 80, 24, ColourLevel.None, GlyphSet.Ascii);
    expect(text).not.toMatch(/shrunk|Enlarge/);
    for (const sign of '@*') expect(text).toContain(sign);

    // What is read off the pixels is what the labels say, and nothing of the board.
    const said = sceneOf(picture, screen.pixels).labels.flatMap(({ parts }) => parts);
    const read = liftWords(lightOf(picture, screen)).words.map(({ text }) => text);
    expect(read.join('')).toMatch(/\d/);
    expect(read.join('').replaceAll(' ', '')).toBe(said.join('').replaceAll(' ', '').toUpperCase());
  });

  it('is drawn in a window of any size, lit or not', () => {
    for (const picture of [after(screen, Button.A), darkPicture(screen)]) {
      for (const [columns, rows] of [
        [1, 1],
        [20, 8],
        [200, 6],
        [10, 70],
      ]) {
        const text = textOf(
          (canvas) => drawPicture(canvas, picture, screen, CAPTIONS),
          columns,
          rows,
        );
        expect(text.trim()).not.toBe('');
      }
    }
  });
});

it('says that an emulated LCD is shrunk, until every pixel fits', () => {
  const light = lightOf(after(LCD), LCD);
  const draw = (canvas: Canvas) => drawLight(canvas, light, LCD, CAPTIONS);
  expect(textOf(draw)).toMatch(/shrunk to 1\/6[^]*SNAKE[^]*< CLASSIC >[^]*A PLAY/);
  expect(textOf(draw, 240, 123)).not.toMatch(/shrunk|Enlarge/);
});

describe('words that are read off the pixels', () => {
  const INK: Rgb = [250, 130, 10];
  const textIn = (light: Leds, onlyInverse?: boolean) =>
    liftWords(light, onlyInverse).words.map(({ text }) => text);

  it.each([1, 2, 6])('have their place and colours at zoom %i, and leave bare paper', (zoom) => {
    const paper = darkLight(50 * zoom, 10 * zoom);
    paper.rgb.forEach((_, at) => (paper.rgb[at] = [1, 2, 3][at % 3]));
    const light = write({ ...paper, rgb: paper.rgb.slice() }, '<A B  7', { left: 3, top: 2, zoom });
    const before = Buffer.from(light.rgb);
    const { words, rest } = liftWords(light);
    const line = { middle: 2 + 3.5 * zoom, ink: INK, paper: [1, 2, 3] };
    expect(words).toEqual([
      { ...line, text: '<A B', left: 3, across: 23 * zoom },
      { ...line, text: '7', left: 3 + 36 * zoom, across: 5 * zoom },
    ]);
    expect([Buffer.compare(rest.rgb, paper.rgb), before.compare(light.rgb)]).toEqual([0, 0]);
  });

  it('may be any letter or digit alone, but no other sign', () => {
    const read = (signs: string) =>
      [...signs].flatMap((sign) => textIn(write(darkLight(7, 9), sign)));
    const telling = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ^';
    expect(read(`${telling}+-<>!?#`).join('')).toBe(telling);
  });

  it('may touch every edge, but not cross one', () => {
    const read = (width: number, height: number, left: number) =>
      textIn(write(darkLight(width, height), 'FAT', { left, top: 0 }));
    expect([read(17, 7, 0), read(16, 7, 0), read(16, 7, -1), read(17, 6, 0)]).toEqual([
      ['FAT'],
      ['FA'],
      ['AT'],
      [],
    ]);
    expect(textIn(write(darkLight(5, 8), 'F', { left: 0 }))).toEqual(['F']);
  });

  it('are not read across the end of a row', () => {
    const light = write(darkLight(12, 10), 'T', { left: 8 });
    expect(textIn(write(light, 'T', { left: -4, top: 2 }))).toEqual([]);
  });

  it('are left as pixels above zoom 6, where they are legible anyway', () => {
    expect(textIn(write(darkLight(40, 52), 'A', { zoom: 7 }))).toEqual([]);
  });

  // The top bar of this T covers 2 to 11 across and 2 to 3 down.
  it.each<[string, Rgb, ...number[][]]>([
    ['a third colour among them', [0, 0, 9], [2, 8]],
    ['half a dot across', INK, [3, 8], [3, 9]],
    ['half a dot down', INK, [2, 9], [3, 9]],
    ['a bar that runs on to the left', INK, [1, 2]],
  ])('are no words with %s', (_, colour, ...points) => {
    const light = write(darkLight(14, 18), 'T', { left: 2, top: 2, zoom: 2 });
    expect(textIn(light)).toEqual(['T']);
    for (const [x, y] of points) paint(light, x, y, colour);
    expect(textIn(light)).toEqual([]);
  });

  it('can be limited to black ones', () => {
    const light = darkLight(20, 18);
    light.rgb.fill(99);
    write(write(light, 'LIT'), 'OFF', { top: 10, ink: [0, 0, 0] });
    expect([textIn(light), textIn(light, true)]).toEqual([['LIT', 'OFF'], ['OFF']]);
  });
});
