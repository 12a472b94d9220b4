// One whole frame of a handheld: a title, its LEDs, a status line and the keys.
import { fillLines, truncate, widthOf, wrap } from '../../../common/width.js';
import type { Leds, Size } from '../../../console/picture.js';
import type { Canvas } from '../canvas.js';
import type { Style } from '../colour.js';
import { drawBox } from '../view/card.js';
import type { KeyHint } from '../view/panel.js';
import { PROBLEM, QUIET, TITLE } from '../view/theme.js';
import { drawDots, drawHalves, PANEL } from './matrix.js';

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
