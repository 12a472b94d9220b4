// Draws the core's picture of a board, as glyphs or as half blocks.
import { Ink } from '../../../../assembly/snake/abi.js';
import { widthOf } from '../../../common/width.js';
import { colourOfInk, type Picture, type Rgb } from '../../../console/picture.js';
import { isOwnThing } from '../../../snake/description.js';
import type { Canvas } from '../canvas.js';
import { ColourLevel, lighten } from '../colour.js';
import { type Look } from './looks.js';

export type Corner = { x: number; y: number };

const GRID_LINE_LIFT = 40;
const CHEQUER_LIFT = 10;

/** An edge is darker than small glyphs and few colours can show. */
function colourOf(picture: Picture, ink: Ink): Rgb {
  return colourOfInk(picture, ink === Ink.Edge ? Ink.Faint : ink);
}

export function drawGlyphs(canvas: Canvas, at: Corner, picture: Picture, look: Look): void {
  const hasColour = canvas.colours !== ColourLevel.None;
  const floor = colourOf(picture, Ink.Floor);
  const gridLines = { colour: lighten(floor, GRID_LINE_LIFT), background: floor, underline: true };
  // Measuring text is too slow to do for every cell.
  const isNarrow = look.glyphs.map((glyph) => [...glyph].every((each) => widthOf(each) === 1));
  picture.inks.forEach((ink, pixel) => {
    const x = at.x + (pixel % picture.width) * 2;
    const y = at.y + Math.floor(pixel / picture.width);
    const colour = colourOf(picture, ink);
    if (look.isTiled && canvas.hasPixels && !isOwnThing(ink)) {
      if (ink === Ink.Floor) canvas.put(x, y, ' ▕', gridLines);
      else canvas.put(x, y, '  ', { background: colour });
      return;
    }
    const isHead = ink === Ink.Head;
    const style = { colour, background: floor, bold: isHead, inverse: isHead && !hasColour };
    const kind = Math.min(ink, Ink.Body);
    canvas.put(x, y, '  ', { background: floor });
    if (isNarrow[kind]) canvas.put(x, y, look.glyphs[kind], style);
    else canvas.text(x, y, look.glyphs[kind], style);
  });
}

/** Two pixels to a cell, one above the other, which makes them about square. */
export function drawHalfBlocks(
  canvas: Canvas,
  at: Corner,
  { width, height }: Pick<Picture, 'width' | 'height'>,
  colourAt: (x: number, y: number) => Rgb,
): void {
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x++) {
      const background = y + 1 < height ? colourAt(x, y + 1) : undefined;
      canvas.put(at.x + x, at.y + y / 2, '▀', {
        colour: colourAt(x, y),
        background,
        isPixel: true,
      });
    }
  }
}

/** For the upper and the lower half of a cell. */
const PRIZE_GLYPHS: Partial<Record<Ink, string>> = {
  [Ink.Food]: '°o',
  [Ink.Bonus]: '^x',
  [Ink.Marker]: '??',
};
/** It is underlined in the lower half. */
const SMALL_HEAD = '@';

function isSolid(ink: Ink): boolean {
  return ink !== Ink.Floor && ink !== Ink.Edge;
}

function prominence(ink: Ink): number {
  if (PRIZE_GLYPHS[ink] || isOwnThing(ink)) return 4;
  if (ink === Ink.Head) return 3;
  return ink >= Ink.Body ? 2 : Number(isSolid(ink)) - Number(ink === Ink.Floor);
}

/** Where a cell cannot have two colours, its shape says what is in it. Prizes are letters. */
function drawShapedHalves(canvas: Canvas, at: Corner, picture: Picture, look: Look): void {
  const prizes = { ...PRIZE_GLYPHS };
  for (const { ink, letter } of look.own) prizes[ink] = letter + letter.toLowerCase();
  const { width, height, inks } = picture;
  const background = colourOf(picture, Ink.Floor);
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width; x++) {
      const upper: Ink = inks[y * width + x];
      const lower: Ink = inks[(y + 1) * width + x] ?? Ink.Floor;
      const prize = prizes[upper]?.[0] ?? prizes[lower]?.[1];
      const filled = (isSolid(upper) ? 1 : 0) + (isSolid(lower) ? 2 : 0);
      const blank = upper === Ink.Edge || lower === Ink.Edge ? '·' : ' ';
      const head = upper === Ink.Head || lower === Ink.Head ? SMALL_HEAD : undefined;
      const sign = prize ?? head;
      const inverse = sign !== undefined && filled === 3;
      const underline = !prize && lower === Ink.Head;
      const foremost = [upper, lower].sort((a, b) => prominence(b) - prominence(a))[0];
      const style = { colour: colourOf(picture, foremost), background, inverse, underline };
      canvas.put(at.x + x, at.y + y / 2, sign ?? `${blank}▀▄█`[filled], style);
    }
  }
}

export function drawSmallBoard(canvas: Canvas, at: Corner, picture: Picture, look: Look): void {
  if (!canvas.hasPixels) return drawShapedHalves(canvas, at, picture, look);
  drawHalfBlocks(canvas, at, picture, (x, y) => {
    const ink = picture.inks[y * picture.width + x];
    // There is no room for grid lines, so a chequer helps the eye along a row instead.
    const isLight = ink === Ink.Floor && (x + y) % 2 === 1;
    const lift = look.isTiled ? CHEQUER_LIFT : 2 * CHEQUER_LIFT;
    return lighten(colourOf(picture, ink), isLight ? lift : 0);
  });
}
