// An OLED or an LCD from its pixels alone: every one of them, or shrunk to fit.
import type { Leds, Rgb, Size } from '../../../console/picture.js';
import type { Canvas } from '../canvas.js';
import { type Corner, drawHalfBlocks } from '../view/board.js';
import { colourAt, type Look, PANEL } from './captions.js';
import { liftWords, type Words } from './read-words.js';

const BRAILLE = 0x2800;
/** A braille character's bits, row by row. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/** With no colour, a character stands for how bright its part of the picture is. */
const SHADES = ' .:+#';

export function onPanel(colour: Rgb): Rgb {
  return colour.some(Boolean) ? colour : PANEL;
}

export function asHalfBlocks(canvas: Canvas, light: Leds): Look {
  const { width } = light;
  const height = Math.ceil(light.height / 2);
  const isLit = (x: number, y: number): number => Number(colourAt(light, x, y).some(Boolean));
  const draw = (at: Corner): void => {
    if (canvas.hasPixels) {
      const evenSize = { width, height: 2 * height };
      return drawHalfBlocks(canvas, at, evenSize, (x, y) => onPanel(colourAt(light, x, y)));
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        canvas.put(at.x + x, at.y + y, ' ▀▄█'[isLit(x, 2 * y) + 2 * isLit(x, 2 * y + 1)]);
    }
  };
  return { width, height, draw };
}

/** A character is `factor` pixels across, and twice that down. */
function typeWords(canvas: Canvas, at: Corner, words: Words[], light: Size, factor: number): void {
  const width = Math.ceil(light.width / factor);
  for (const { text, left, across, middle, ink, paper } of words) {
    // Typed, they are of another width. Those near an edge keep their distance from it.
    const share = left / Math.max(1, light.width - across);
    const wanted = Math.round(left / factor + share * (across / factor - text.length));
    const x = Math.max(0, Math.min(width - text.length, wanted));
    const style = { colour: onPanel(ink), background: onPanel(paper) };
    canvas.put(at.x + x, at.y + Math.floor(middle / (2 * factor)), text.slice(0, width), style);
  }
}

/** For one colour only, since a character's eight dots share theirs. */
export function asBraille(canvas: Canvas, light: Leds): Look {
  const [width, height] = [Math.ceil(light.width / 2), Math.ceil(light.height / 4)];
  const draw = (at: Corner): void => {
    // Dark letters are lost among the gaps between braille dots.
    const { words, rest } = liftWords(light, true);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const dots = BRAILLE_BITS.map((_, dot) =>
          colourAt(rest, 2 * x + (dot % 2), 4 * y + (dot >> 1)),
        );
        const bits = dots.reduce(
          (sum, colour, dot) => sum + (colour.some(Boolean) ? BRAILLE_BITS[dot] : 0),
          0,
        );
        const style = { colour: dots.find((colour) => colour.some(Boolean)), background: PANEL };
        canvas.put(at.x + x, at.y + y, bits ? String.fromCharCode(BRAILLE + bits) : ' ', style);
      }
    }
    typeWords(canvas, at, words, light, 2);
  };
  return { width, height, draw };
}

/** The mean is one of light and not of bytes, so that a thin line stays in sight. */
function meanColour({ width, height, rgb }: Leds, left: number, top: number, area: Size): Rgb {
  const sums = [0, 0, 0];
  const [right, bottom] = [Math.min(width, left + area.width), Math.min(height, top + area.height)];
  for (let y = top; y < bottom; y++) {
    for (let at = (y * width + left) * 3; at < (y * width + right) * 3; at++)
      sums[at % 3] += rgb[at] * rgb[at];
  }
  const count = Math.max(1, (right - left) * (bottom - top));
  const [red, green, blue] = sums.map((sum) => Math.round(Math.sqrt(sum / count)));
  return [red, green, blue];
}

/** Small letters would blur, so words in the console's font are read off it and written as text. */
export function shrunk(canvas: Canvas, light: Leds, room: Size): Look {
  const factor = Math.ceil(Math.max(light.width / room.width, light.height / (2 * room.height)));
  const [width, height] = [Math.ceil(light.width / factor), Math.ceil(light.height / (2 * factor))];
  const draw = (at: Corner): void => {
    const { words, rest } = liftWords(light);
    if (canvas.hasPixels) {
      const square = { width: factor, height: factor };
      drawHalfBlocks(canvas, at, { width, height: 2 * height }, (x, y) =>
        onPanel(meanColour(rest, x * factor, y * factor, square)),
      );
    } else {
      const tall = { width: factor, height: 2 * factor };
      for (let cell = 0; cell < width * height; cell++) {
        const [x, y] = [cell % width, Math.floor(cell / width)];
        const colour = meanColour(rest, x * tall.width, y * tall.height, tall);
        const shade = SHADES[Math.ceil((Math.max(...colour) / 255) * (SHADES.length - 1))];
        canvas.put(at.x + x, at.y + y, shade, { colour, background: PANEL });
      }
    }
    typeWords(canvas, at, words, light, factor);
  };
  return { width, height, draw, note: factor > 1 ? `shrunk to 1/${factor}` : undefined };
}
