import { describe, expect, it } from 'vitest';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { describeBoard } from '../../../host/hardware/boards/print.js';
import { parseBoard } from '../../../host/hardware/boards/file/parse.js';
import { chipOf } from '../../../host/hardware/displays/chips.js';
import { modelOf } from '../../../host/hardware/displays/models.js';
import type { OneWirePanel } from '../../../host/hardware/displays/onewire/model.js';
import { NO_PIXEL } from '../../../host/hardware/image/board-record.js';

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];
const PATHS = CORNERS.flatMap((start) =>
  ['rows', 'columns'].flatMap((along) =>
    [false, true].map((serpentine) => ({ start, along, serpentine })),
  ),
);

function boardWith(changes: object) {
  const board = builtInBoard('ws2812-16x16-tiled')!;
  const text = JSON.stringify({ ...board, display: { ...board.display, ...changes } }, null, 1);
  return parseBoard(text, { source: 'mine.json', defaultName: 'mine' });
}

function orderOf(changes: object, { display } = boardWith(changes)) {
  return chipOf(display).record(display).wireOrder!;
}

/** Gives each of the model's LEDs the number of its cell for a colour, and reads the picture. */
function expectModelToAgree(changes: object) {
  const board = boardWith({ ...changes, colourOrder: 'RGB' });
  const order = orderOf(changes, board);
  const model = modelOf(board.display) as OneWirePanel;
  expect(model.latched.length).toBe(3 * order.length);
  order.forEach((cell, led) => model.latched.set([cell >> 8, cell, 1], 3 * led));
  const duties = model.duties();
  const wrong = duties.findIndex((duty, at) => {
    const cell = Math.floor(at / 3);
    return duty !== [cell >> 8, cell & 255, 1][at % 3];
  });
  expect(wrong, JSON.stringify(changes)).toBe(-1);
}

describe('the wire order', () => {
  // Worked by hand through drawPixel of Adafruit_NeoMatrix, as [x, y, the LED's number].
  it.each([
    [
      'MATRIX_TOP + LEFT + ROWS + PROGRESSIVE, TILE_TOP + LEFT + ROWS + PROGRESSIVE',
      {},
      [
        [7, 0, 7],
        [8, 0, 64],
        [1, 2, 17],
        [0, 8, 128],
        [14, 9, 206],
      ],
    ],
    [
      'MATRIX_TOP + RIGHT + COLUMNS + ZIGZAG, TILE_BOTTOM + LEFT + ROWS + ZIGZAG',
      {
        start: 'top-right',
        along: 'columns',
        serpentine: true,
        tiles: {
          width: 8,
          height: 8,
          start: 'bottom-left',
          serpentine: true,
          turnAlternateLines: true,
        },
      },
      [
        [7, 8, 0],
        [6, 8, 15],
        [9, 10, 114],
        [8, 7, 128],
        [1, 2, 202],
      ],
    ],
  ])("is Adafruit's for %s", (_, changes, leds) => {
    const order = orderOf(changes);
    expect(leds.map(([x, y]) => [x, y, order.indexOf(y * 16 + x)])).toEqual(leds);
  });

  it('passes over LEDs before the first, between lines and between tiles', () => {
    const order = orderOf({ skip: { first: 1, betweenLines: 2, betweenTiles: 3 } });
    expect(order.slice(0, 12)).toEqual([NO_PIXEL, 0, 1, 2, 3, 4, 5, 6, 7, NO_PIXEL, NO_PIXEL, 16]);
    expect([order.indexOf(8), order.length, order.at(-1)]).toEqual([82, 322, 255]);
  });

  it('has a turned tile start in the corner to which it was turned', () => {
    const places = [0, 90, 180, 270].map((rotate, at) => ({ x: 8 * at, y: 0, rotate }));
    const order = orderOf({ width: 32, height: 8, tiles: { width: 8, height: 8, places } });
    const firstTwo = [0, 64, 128, 192].map((led) => order.slice(led, led + 2));
    expect(firstTwo).toEqual([
      [0, 1],
      [15, 47],
      [247, 246],
      [248, 216],
    ]);
  });

  it("agrees with the model's for every route through every kind of tile", () => {
    const skip = { first: 2, betweenLines: 1, betweenTiles: 3 };
    for (const path of PATHS) {
      for (const route of PATHS) {
        for (const turnAlternateLines of [false, true]) {
          const tiles = { width: 3, height: 4, ...route, turnAlternateLines };
          expectModelToAgree({ width: 9, height: 8, ...path, tiles, skip });
        }
      }
    }
  });

  it.each(PATHS)("agrees with the model's for oblong tiles in a list, of %j", (path) => {
    const places = [
      { x: 8, y: 0, rotate: 270 },
      { x: 0, y: 4, rotate: 180 },
      { x: 12, y: 0, rotate: 90 },
      { x: 0, y: 0 },
    ];
    const tiles = { width: 8, height: 4, places };
    expectModelToAgree({ height: 8, ...path, tiles, skip: { betweenLines: 1 } });
  });
});

describe('a board file', () => {
  const listed = (...places: unknown[]) => ({ height: 8, tiles: { width: 8, height: 8, places } });
  const first = { x: 0, y: 0 };

  it('may spell a list of tiles loosely', () => {
    expect(orderOf(listed({ X: '8', Y: 0, Rotate: '90' }, first))).toEqual(
      orderOf(listed({ x: 8, y: 0, rotate: 90 }, first)),
    );
  });

  it.each([
    [{ tiles: { width: 5, height: 8 } }, /width is 16, which is no whole number of tiles of 5/],
    [listed(first), /No tile covers x 8, y 0/],
    [listed(), /No tile covers x 0, y 0/],
    [listed(first, { x: 1, y: 0 }), /line \d+.*overlaps the one at x 0, y 0.*count LEDs/],
    [listed(first, { x: 9, y: 0 }), /x 9, y 0 reaches past the edge of the 16x8/],
    [listed(first, { x: 8, y: 0, rotate: 45 }), /rotate cannot be 45. Make it 0 or 90/],
    [listed(first, { x: 8, y: 0, rotation: 90 }), /Did you mean "rotate"/],
    [listed(first, { x: 8 }), /places.1.y is missing/],
    [{ tiles: { width: 8, height: 8, places: 4 } }, /Make it a list/],
    [{ tiles: { width: 16, height: 16, serpentine: true, places: [first] } }, /no effect/],
    [{ skip: { betweenLines: 8 } }, /480 LEDs draw 480 mA while dark/],
    [{ skip: { betweenLines: 65 }, maxMilliamps: 9000 }, /2076 LEDs.*at most 2048/],
  ])('with %j is refused', (changes, message) => {
    expect(() => boardWith(changes)).toThrow(message);
  });

  it('is described with its tiles, and its skipped LEDs count in the current', () => {
    const board = boardWith({ skip: { first: 4 } });
    expect(describeBoard(board)).toMatch(/4 WS2812B tiles[^]*DOUT[^]*about 260 mA/);
    expect(chipOf(board.display).current!(board.display)).toEqual({ playing: 328, asleep: 260 });
  });
});
