// One whole frame of a handheld: a title, its display, a status line and the keys.
import { fillLines, truncate, widthOf, wrap } from '../../../common/width.js';
import type { Leds, Rgb, Size } from '../../../console/picture.js';
import type { Canvas } from '../canvas.js';
import type { Style } from '../colour.js';
import type { Corner } from '../view/board.js';
import { drawBox, PROBLEM, QUIET, TITLE } from '../view/card.js';
import type { KeyHint } from '../view/panel.js';

export interface Captions {
  title: string;
  status: string;
  keys: KeyHint[];
}

/** One way to draw a display. Its size is in the terminal's cells. */
export interface Look extends Size {
  draw(at: Corner): void;
  /** Its last column is blank, and serves as the margin inside a bezel. */
  hasMargin?: boolean;
  /** Follows the title. */
  note?: string;
}

/** A display brings its own background, or white would vanish on a light terminal. */
export const PANEL: Rgb = [14, 14, 16];
export const CHEQUER_LIFT = 12;
const BEZEL: Style = { colour: [110, 110, 118], background: PANEL };
const BEZEL_SIZE: Size = { width: 4, height: 2 };
/** The title and the status line. */
const CAPTION_ROWS = 2;
const HINT_WIDTH = 72;
/** In fewer rows, the picture needs those that a bezel would take. */
const ROOMY_ROWS = 28;

export function colourAt({ width, height, rgb }: Leds, x: number, y: number): Rgb {
  const at = (y * width + x) * 3;
  return x < width && y < height ? [rgb[at], rgb[at + 1], rgb[at + 2]] : [0, 0, 0];
}

function hintLines(canvas: Canvas, keys: KeyHint[]): string[] {
  const hints = keys.map(([key, meaning]) => `${key}: ${meaning}`);
  return fillLines(hints, '   ', Math.min(canvas.width, HINT_WIDTH));
}

/** What a look that can have any size may take. */
export function roomIn(canvas: Canvas, { keys }: Captions): Size {
  const height = canvas.height - CAPTION_ROWS - hintLines(canvas, keys).length;
  const bezel = height >= ROOMY_ROWS ? BEZEL_SIZE : { width: 0, height: 0 };
  return {
    width: Math.max(1, canvas.width - bezel.width),
    height: Math.max(1, height - bezel.height),
  };
}

function drawCentred(canvas: Canvas, y: number, text: string, style?: Style): void {
  const shown = truncate(text, canvas.width);
  canvas.text(Math.floor((canvas.width - widthOf(shown)) / 2), y, shown, style);
}

export function fitsIn(canvas: Canvas, { width, height }: Size): boolean {
  return width <= canvas.width && height + CAPTION_ROWS < canvas.height;
}

function windowFor({ width, height }: Size): string {
  return `${width}x${height + CAPTION_ROWS + 1}`;
}

export function drawCaptioned(canvas: Canvas, look: Look, { title, status, keys }: Captions): void {
  const hints = hintLines(canvas, keys);
  const framed = {
    width: look.width + BEZEL_SIZE.width - (look.hasMargin ? 1 : 0),
    height: look.height + BEZEL_SIZE.height,
  };
  const hasBezel =
    fitsIn(canvas, framed) && framed.height + CAPTION_ROWS + hints.length <= canvas.height;
  const { width, height } = hasBezel ? framed : look;
  const spare = canvas.height - height - CAPTION_ROWS - hints.length;
  const gap = spare > 0 ? 1 : 0;
  const top = Math.max(0, Math.floor((spare - gap) / 2));
  const box = { x: Math.max(0, Math.floor((canvas.width - width) / 2)), y: top + 1, width, height };

  if (!fitsIn(canvas, look)) drawCentred(canvas, top, `Enlarge to ${windowFor(look)}`, PROBLEM);
  else drawCentred(canvas, top, look.note ? `${title} · ${look.note}` : title, TITLE);
  if (hasBezel) drawBox(canvas, box, BEZEL);
  look.draw(hasBezel ? { x: box.x + 2, y: box.y + 1 } : box);
  const statusLines = wrap(status, canvas.width);
  const hintsTop = box.y + height + Math.max(statusLines.length, 1 + gap);
  statusLines.forEach((line, row) => drawCentred(canvas, box.y + height + row, line));
  hints.forEach((line, row) => drawCentred(canvas, hintsTop + row, line, QUIET));
}
