// A display's light, written out as rows of colours or as words in the console's font.
import { letterFor } from '../../../host/console/letters.js';
import type { Leds, Rgb } from '../../../host/console/picture.js';

const COLOURS: Record<string, Rgb> = { R: [255, 0, 0], G: [0, 255, 0], B: [0, 0, 100] };

export function darkLight(width: number, height: number): Leds {
  return { width, height, rgb: new Uint8Array(3 * width * height) };
}

export function paint({ width, height, rgb }: Leds, x: number, y: number, colour: Rgb) {
  if (x >= 0 && x < width && y < height) rgb.set(colour, 3 * (y * width + x));
}

export function lightOfRows(...rows: string[]): Leds {
  const rgb = Uint8Array.from([...rows.join('')].flatMap((mark) => COLOURS[mark] ?? [0, 0, 0]));
  return { width: rows[0].length, height: rows.length, rgb };
}

export function write(
  light: Leds,
  text: string,
  { left = 1, top = 1, zoom = 1, ink = [250, 130, 10] as Rgb } = {},
) {
  for (let y = 0; y < 7 * zoom; y++) {
    for (let x = 0; x < 6 * zoom * text.length; x++) {
      const [column, row] = [Math.floor(x / zoom), Math.floor(y / zoom)];
      const dots = letterFor(text.charCodeAt(Math.floor(column / 6)))[row];
      if (dots & (16 >> (column % 6))) paint(light, left + x, top + y, ink);
    }
  }
  return light;
}
