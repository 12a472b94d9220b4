// Lines of text and their styles, as a page of their own or in a box over the board.
import { widthOf, wrap } from '../../../common/width.js';
import type { Box, Canvas } from '../canvas.js';
import type { Style } from '../colour.js';

// These read on light and dark terminals alike.
export const TITLE: Style = { colour: [16, 176, 96], bold: true };
export const ACCENT: Style = { colour: [230, 150, 0], bold: true };
export const PROBLEM: Style = { colour: [240, 60, 50], bold: true };
export const STRONG: Style = { bold: true };
export const QUIET: Style = { dim: true };
export const RED_BANNER: Style = { colour: [255, 255, 255], background: [208, 0, 0], bold: true };

export type Line = string | { text: string; style: Style };
type StyledLine = Exclude<Line, string>;

export const PAGE_WIDTH = 60;
/** A border and a space on each side. */
const CARD_MARGIN = 2;
const BORDER = ['╭─╮', '│ │', '╰─╯'];
const NO_BORDER = ['   ', '   ', '   '];

export function styled(line: Line): StyledLine {
  return typeof line === 'string' ? { text: line, style: {} } : line;
}

/** In a short window the blank lines go first. */
function fit(lines: Line[], columns: number, rows: number): StyledLine[] {
  const wrapped = lines
    .map(styled)
    .flatMap(({ text, style }) => wrap(text, columns).map((part) => ({ text: part, style })));
  return wrapped.length > rows ? wrapped.filter(({ text }) => text) : wrapped;
}

function centre(start: number, room: number, size: number): number {
  return start + Math.floor((room - size) / 2);
}

export function drawPage(canvas: Canvas, lines: Line[]): void {
  const width = Math.min(PAGE_WIDTH, canvas.width);
  const fitted = fit(lines, width, canvas.height);
  const x = centre(0, canvas.width, width);
  const spare = canvas.height - fitted.length;
  // A fixed top keeps the page still as lines come and go. If it overflows, its end matters most.
  const top = Math.min(spare, Math.floor(canvas.height / 6));
  fitted.forEach(({ text, style }, row) => canvas.text(x, top + row, text, style));
}

export function drawBox(
  canvas: Canvas,
  { x, y, width, height }: Box,
  style?: Style,
  [top, side, bottom] = BORDER,
): void {
  for (let row = 0; row < height; row++) {
    const [left, middle, right] = row === 0 ? top : row === height - 1 ? bottom : side;
    canvas.put(x, y + row, left + middle.repeat(width - 2) + right, style);
  }
}

/** Centred on `over`, but kept inside the window. A `banner` style spans `over` with no border. */
export function drawCard(canvas: Canvas, over: Box, lines: Line[], banner?: Style): void {
  const fitted = fit(
    lines,
    Math.min(PAGE_WIDTH, canvas.width - 2 * CARD_MARGIN),
    canvas.height - 2,
  );
  const textWidth = Math.max(...fitted.map(({ text }) => widthOf(text)));
  const width = Math.max(textWidth + 2 * CARD_MARGIN, banner ? over.width : 0);
  const height = fitted.length + 2;
  const x = Math.max(0, Math.min(centre(over.x, over.width, width), canvas.width - width));
  const y = Math.max(0, Math.min(centre(over.y, over.height, height), canvas.height - height));

  drawBox(canvas, { x, y, width, height }, banner, banner ? NO_BORDER : BORDER);
  fitted.forEach(({ text, style }, row) =>
    canvas.text(centre(x, width, widthOf(text)), y + 1 + row, text, banner ?? style),
  );
}
