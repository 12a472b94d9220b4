// One whole frame of a handheld: a title, its LEDs as dots or half blocks, a status line and the keys.
import { fillLines, truncate, widthOf, wrap } from '../../../common/width.js';
import type { Leds, Rgb, Size } from '../../../console/picture.js';
import type { Canvas } from '../canvas.js';
import { ColourLevel, lighten, type Style } from '../colour.js';
import { type Corner, drawHalfBlocks } from '../view/board.js';
import { drawBox, PROBLEM, QUIET, TITLE } from '../view/card.js';
import type { KeyHint } from '../view/panel.js';

/** The LEDs bring their own background, or white ones would vanish on a light terminal. */
const PANEL: Rgb = [14, 14, 16];
const UNLIT: Rgb = [66, 66, 72];
const CHEQUER_LIFT = 12;
/** With no colour, an LED below this share of the brightest is drawn hollow. */
const FULL_SHARE = 0.85;

function colourAt({ width, height, rgb }: Leds, x: number, y: number): Rgb {
  const at = (y * width + x) * 3;
  return y < height ? [rgb[at], rgb[at + 1], rgb[at + 2]] : [0, 0, 0];
}

function unlitStyle({ colours }: Canvas): Style {
  return colours === ColourLevel.None ? QUIET : { colour: UNLIT, background: PANEL };
}

function drawDots(canvas: Canvas, at: Corner, leds: Leds): void {
  const hasColour = canvas.colours !== ColourLevel.None;
  const peak = leds.rgb.reduce((most, value) => Math.max(most, value), 0);
  const unlit = unlitStyle(canvas);
  for (let y = 0; y < leds.height; y++) {
    for (let x = 0; x < leds.width; x++) {
      const colour = colourAt(leds, x, y);
      const level = Math.max(...colour);
      const dot = hasColour || level >= peak * FULL_SHARE ? '● ' : '○ ';
      if (level) canvas.put(at.x + 2 * x, at.y + y, dot, { colour, background: PANEL });
      else canvas.put(at.x + 2 * x, at.y + y, '· ', unlit);
    }
  }
}

function drawHalves(canvas: Canvas, at: Corner, leds: Leds): void {
  const isLit = (x: number, y: number): boolean => colourAt(leds, x, y).some(Boolean);
  if (canvas.hasPixels) {
    const evenSize = { width: leds.width, height: leds.height + (leds.height % 2) };
    return drawHalfBlocks(canvas, at, evenSize, (x, y) => {
      if (isLit(x, y)) return colourAt(leds, x, y);
      return lighten(PANEL, y < leds.height && (x + y) % 2 ? CHEQUER_LIFT : 0);
    });
  }
  for (let y = 0; y < leds.height; y += 2) {
    for (let x = 0; x < leds.width; x++) {
      const filled = Number(isLit(x, y)) + 2 * Number(isLit(x, y + 1));
      const lit = { colour: colourAt(leds, x, isLit(x, y) ? y : y + 1), background: PANEL };
      canvas.put(at.x + x, at.y + y / 2, '·▀▄█'[filled], filled ? lit : unlitStyle(canvas));
    }
  }
}

export interface LedCaptions {
  title: string;
  status: string;
  keys: KeyHint[];
}

interface Fit extends Size {
  hasDots: boolean;
  hasBezel: boolean;
}

/** The title and the status line. */
const CAPTION_ROWS = 2;
const HINT_WIDTH = 72;
const BEZEL: Style = { colour: [110, 110, 118], background: PANEL };

function hintLines(keys: KeyHint[], columns: number): string[] {
  const hints = keys.map(([key, meaning]) => `${key}: ${meaning}`);
  return fillLines(hints, '   ', columns);
}

/** From the best look to the smallest. */
function fitsFor({ width, height }: Size): Fit[] {
  const halfHeight = Math.ceil(height / 2);
  return [
    { hasDots: true, hasBezel: true, width: 2 * width + 3, height: height + 2 },
    { hasDots: true, hasBezel: false, width: 2 * width, height },
    { hasDots: false, hasBezel: true, width: width + 4, height: halfHeight + 2 },
    { hasDots: false, hasBezel: false, width, height: halfHeight },
  ];
}

function drawCentred(canvas: Canvas, y: number, text: string, style?: Style): void {
  const shown = truncate(text, canvas.width);
  canvas.text(Math.floor((canvas.width - widthOf(shown)) / 2), y, shown, style);
}

export function drawLeds(canvas: Canvas, leds: Leds, { title, status, keys }: LedCaptions): void {
  const fits = fitsFor(leds);
  const fit = fits.find(
    ({ width, height }) => width <= canvas.width && height + CAPTION_ROWS < canvas.height,
  );
  const { width, height, hasDots, hasBezel } = fit ?? fits[fits.length - 1];
  const hints = hintLines(keys, Math.min(canvas.width, HINT_WIDTH));
  const spare = canvas.height - height - CAPTION_ROWS - hints.length;
  const gap = spare > 0 ? 1 : 0;
  const top = Math.max(0, Math.floor((spare - gap) / 2));
  const box = { x: Math.max(0, Math.floor((canvas.width - width) / 2)), y: top + 1, width, height };

  if (fit) drawCentred(canvas, top, title, TITLE);
  else drawCentred(canvas, top, `Enlarge to ${width}x${height + CAPTION_ROWS + 1}`, PROBLEM);
  if (hasBezel) drawBox(canvas, box, BEZEL);
  (hasDots ? drawDots : drawHalves)(canvas, hasBezel ? { x: box.x + 2, y: box.y + 1 } : box, leds);
  const statusLines = wrap(status, canvas.width);
  const hintsTop = box.y + height + Math.max(statusLines.length, 1 + gap);
  statusLines.forEach((line, row) => drawCentred(canvas, box.y + height + row, line));
  hints.forEach((line, row) => drawCentred(canvas, hintsTop + row, line, QUIET));
}
