// What setup asks, says and draws, apart from any display.
import { describe, expect, it } from 'vitest';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { askNumber, askSize, askYesOrNo, type Sketch } from '../../../host/hardware/setup/asker.js';
import { boardText } from '../../../host/hardware/setup/board-text.js';
import { objectionToSize, variantsOf } from '../../../host/hardware/setup/part.js';
import { framedLetter, numberedBlocks } from '../../../host/hardware/setup/patterns.js';
import {
  describeDirection,
  describeShortLine,
  describeSpot,
} from '../../../host/hardware/setup/places.js';
import { ScriptedAsker } from './scripted-asker.js';

const size = (width: number, height = width) => ({ width, height });
const points = (text: string) => text.split(' ').map(([x, y]) => ({ x: +x, y: +y }));
const rowsOf = ({ width, isLit }: Sketch) =>
  isLit
    .map((lit) => (lit ? '#' : '.'))
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));

describe('questions', () => {
  it('of yes or no offer no first', async () => {
    const asker = new ScriptedAsker('', 'Yes');
    expect([await askYesOrNo(asker, '?'), await askYesOrNo(asker, '?')]).toEqual([false, true]);
  });

  it('for a number take both ends of its range, and nothing else', async () => {
    const asker = new ScriptedAsker('1', '10', '2.5', ' 2 ', '9', '');
    const ask = () => askNumber(asker, '?', { usual: 5, least: 2, most: 9 });
    expect([await ask(), await ask(), await ask()]).toEqual([2, 9, 5]);
    expect(asker.said.slice(0, 3)).toEqual(Array(3).fill('Give a whole number from 2 to 9.'));
  });

  it('for a size say why one will not do', async () => {
    const asker = new ScriptedAsker('big', '7x8', '8x129', '12x8', '8x12', '128 by 8');
    expect(await askSize(asker, '?', '8x8', (one) => objectionToSize(one, 8, size(8)))).toEqual(
      size(128, 8),
    );
    expect(asker.said).toEqual([
      'Give the width and then the height, as in 8x8.',
      ...Array(2).fill('Each side must have from 8 to 128 LEDs.'),
      ...Array(2).fill('That is no whole number of 8x8 blocks. Count the LEDs.'),
      '? > 128 by 8',
    ]);
  });
});

it('variants begin with the likeliest', () => {
  const variants = variantsOf({ a: 0, b: 0, c: 9 }, { a: [1, 2], b: [3, 4] });
  expect(variants.map((one) => Object.values(one).join(''))).toEqual(['139', '239', '149', '249']);
});

describe('places', () => {
  it.each([
    [0, 0, size(8), 'Top left corner'],
    [7, 7, size(8), 'Bottom right corner'],
    [1, 7, size(8), 'Bottom, 2nd from the left'],
    [3, 4, size(8), '4th from the bottom, 4th from the left'],
    [2, 2, size(5), '3rd from the top, 3rd from the left'],
    [10, 20, size(64), '21st from the top, 11th from the left'],
  ])('put %i, %i of %j at "%s"', (x, y, display, words) => {
    expect(describeSpot({ x, y }, display)).toBe(words);
  });

  it.each([
    [7, 0, size(8), 'Top right corner'],
    [8, 15, size(16), 'Bottom right module: bottom left corner'],
    [8, 1, size(16, 8), 'Right module: 2nd from the top, left'],
    [0, 8, size(8, 32), 'Module 2nd from the top: top left corner'],
  ])('put %i, %i of %j in modules at "%s"', (x, y, display, words) => {
    expect(describeSpot({ x, y }, display, { ...size(8), noun: 'module' })).toBe(words);
  });

  it.each([
    ['00 10 20 01', 'Side by side, in a row', '1 LED, at the left end'],
    ['00 10 20 21 11', 'Side by side, in a row', '2 LEDs, at the right end'],
    ['02 01 00 11 10', 'One above another, in a column', '2 LEDs, at the top end'],
    ['02 01 00 12', 'One above another, in a column', '1 LED, at the bottom end'],
  ])('tell how the line %s lies, and where the next begins', (line, ...words) => {
    expect([describeDirection(points(line)), describeShortLine(points(line), 3)]).toEqual(words);
  });
});

describe('patterns', () => {
  it('number the blocks in the order of reading', () => {
    expect(rowsOf(numberedBlocks(size(8, 14), size(4, 7)))).toEqual([
      '###.###.',
      '........',
      '.#..###.',
      '##....#.',
      '.#..###.',
      '.#..#...',
      '###.###.',
      '###.###.',
      '........',
      '###.#.#.',
      '..#.#.#.',
      '.##.###.',
      '..#...#.',
      '###...#.',
    ]);
  });

  it('give a lone block an F and a dot, and a block in a line its number', () => {
    const block = size(5, 7);
    expect(rowsOf(numberedBlocks(block, block))).toEqual([
      '####.',
      '.....',
      '###..',
      '#....',
      '##...',
      '#....',
      '#...#',
    ]);
    for (const line of [size(10, 7), size(5, 14)])
      expect(rowsOf(numberedBlocks(line, block))![2]).toMatch(/^\.#\.\.\./);
  });

  it('frame an F that grows with the display', () => {
    const rows = [
      '..................',
      '..######..........',
      '..##..............',
      '..####............',
      '..##..............',
      '..##..............',
      '..................',
    ];
    expect(rowsOf(framedLetter(size(20, 16)))).toEqual([
      '#'.repeat(20),
      ...rows.flatMap((row) => [`#${row}#`, `#${row}#`]),
      '#'.repeat(20),
    ]);
  });
});

describe("a board's text", () => {
  const board = builtInBoard('max7219-8x8')!;

  it('keeps a line of 76 columns with its comma, and breaks a longer one', () => {
    const lineOf = (down: number) => {
      const buttons = { up: 20, down, left: 4, right: 5, a: 6, b: 7 };
      return /.*"buttons".*/.exec(boardText({ ...board, buttons, piezo: 15 }))![0];
    };
    expect([lineOf(3), lineOf(21)]).toEqual([
      '  "buttons": { "up": 20, "down": 3, "left": 4, "right": 5, "a": 6, "b": 7 },',
      '  "buttons": {',
    ]);
  });

  it('has a line for each tile, and leaves out what is usual in each', () => {
    const leds = builtInBoard('ws2812-8x8')!;
    const places = [
      { x: 0, y: 0, rotate: 0 },
      { x: 4, y: 0, rotate: 180 },
    ];
    const display = { ...leds.display, tiles: { ...size(4, 8), places } };
    expect(boardText({ ...leds, display } as never)).toContain(`
    "tiles": {
      "width": 4,
      "height": 8,
      "places": [
        { "x": 0, "y": 0 },
        { "x": 4, "y": 0, "rotate": 180 }
      ]
    }`);
  });
});
