// Works out where on the wire each pixel goes, so that the firmware needs no geometry.
import { IS31FL3731_LEDS, NO_PIXEL } from '../image/board-record.js';
import type { Display, DisplayOf } from './schema.js';

type Path = Pick<DisplayOf<'ws2812'>, 'start' | 'along' | 'serpentine'>;

/** How far along a path through a grid (x, y) lies, and on which of its lines. */
function placeOnPath(
  path: Path,
  columns: number,
  rows: number,
  x: number,
  y: number,
): { index: number; line: number } {
  const across = path.start.endsWith('right') ? columns - 1 - x : x;
  const down = path.start.startsWith('bottom') ? rows - 1 - y : y;
  const [line, offset, length] =
    path.along === 'rows' ? [down, across, columns] : [across, down, rows];
  return {
    line,
    index: line * length + (path.serpentine && line % 2 ? length - 1 - offset : offset),
  };
}

const DIGIT_AND_BIT: Record<
  DisplayOf<'max7219'>['module'],
  (x: number, y: number) => [number, number]
> = {
  fc16: (x, y) => [y, 7 - x],
  parola: (x, y) => [y, x],
  icstation: (x, y) => [7 - y, x],
  generic: (x, y) => [7 - x, 7 - y],
};

function max7219Place(display: DisplayOf<'max7219'>, x: number, y: number): number {
  const [columns, rows] = [display.width / 8, display.height / 8];
  const { index, line } = placeOnPath(display, columns, rows, x >> 3, y >> 3);
  const degrees = display.rotate + (display.turnAlternateLines && line % 2 ? 180 : 0);
  let [u, v] = [x & 7, y & 7];
  for (let turned = 0; turned < degrees; turned += 90) [u, v] = [v, 7 - u];
  const [digit, bit] = DIGIT_AND_BIT[display.module](display.mirror ? 7 - u : u, v);
  const chips = columns * rows;
  return (digit * chips + chips - 1 - index) * 8 + 7 - bit;
}

function scrollPackPlace(
  { rotate, width, height }: DisplayOf<'is31fl3731'>,
  x: number,
  y: number,
): number {
  if (rotate) [x, y] = [width - 1 - x, height - 1 - y];
  return x <= 8 ? 134 - 16 * x - y : 16 * x + y - 136;
}

function placeOnWire(display: Display, x: number, y: number): number {
  switch (display.driver) {
    case 'max7219':
      return max7219Place(display, x, y);
    case 'ws2812':
      return placeOnPath(display, display.width, display.height, x, y).index;
    case 'is31fl3731':
      return scrollPackPlace(display, x, y);
  }
}

/** For each LED in the driver's order, the pixel that it shows. */
export function wireOrder(display: Display): number[] {
  const pixels = display.width * display.height;
  const order = Array<number>(display.driver === 'is31fl3731' ? IS31FL3731_LEDS : pixels).fill(
    NO_PIXEL,
  );
  for (let pixel = 0; pixel < pixels; pixel++) {
    order[placeOnWire(display, pixel % display.width, Math.floor(pixel / display.width))] = pixel;
  }
  return order;
}
