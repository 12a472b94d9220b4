// The two looks of a board, and the things on it. In these drawings, one unit is a cell.
import { Ink, Shape } from '../../../../../assembly/snake/abi.js';
import { colourOfInk, type Picture } from '../../../../console/picture.js';
import { isOwnThing, type ModeLook, thingOf } from '../../../../snake/description.js';
import { linksOf, shapeOf } from '../../../../snake/shapes.js';
import type { GameState, Point } from '../../../../snake/state.js';

const CHEQUERS = ['rgb(110 160 220 / 0.11)', 'rgb(110 160 220 / 0.15)'];
const GRID_LINE = 'rgb(180 180 180)';
const BANNER = 'rgb(220 0 0)';
const PUPIL = '#0b0f15';
const BODY_WIDTH = 0.74;
const LOSSES = ['wall', 'self', 'lost'];

export interface Brush {
  context: CanvasRenderingContext2D;
  picture: Picture;
  look: ModeLook;
  /** In pixels. Shadows ignore the canvas's scale. */
  cell: number;
}

export function colourOf({ picture }: Brush, ink: number): string {
  return `rgb(${colourOfInk(picture, ink).join(' ')})`;
}

function forEachCell({ picture }: Brush, paint: (ink: number, at: Point) => void): void {
  const { inks, width } = picture;
  inks.forEach((ink, place) => paint(ink, [place % width, Math.floor(place / width)]));
}

function fillDisc({ context }: Brush, colour: string, [x, y]: Point, radius: number): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
  context.fill();
}

function fillDiamond({ context }: Brush, colour: string, [x, y]: Point): void {
  context.fillStyle = colour;
  context.fill(new Path2D(`M ${x + 0.5} ${y} l .5 .5 -.5 .5 -.5 -.5 z`));
}

function paintBlock({ context }: Brush, colour: string, [x, y]: Point): void {
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(x + 0.04, y + 0.04, 0.92, 0.92, 0.14);
  context.fill();
  context.fillStyle = '#ffffff28';
  context.fillRect(x + 0.16, y + 0.14, 0.68, 0.1);
}

/** In pixels, since a browser will not set type as small as one unit. */
function write({ context }: Brush, text: string, [x, y]: Point, size: number, room?: number): void {
  context.save();
  context.resetTransform();
  context.font = `800 ${size}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(text, x, y + size / 15, room);
  context.restore();
}

/** Its shape and, on a mode's own thing, its glyph. */
export function paintThing(brush: Brush, ink: number, [x, y]: Point): void {
  const { context, cell, look, picture } = brush;
  const shape = shapeOf(look, ink);
  if (shape === Shape.None) return;
  const colour = colourOf(brush, ink);
  const glyph = isOwnThing(ink) && thingOf(look, ink).glyph;
  if (shape === Shape.Block) {
    paintBlock(brush, colour, [x, y]);
  } else {
    context.shadowColor = colour;
    context.shadowBlur = cell * 0.7;
    if (shape === Shape.Diamond) fillDiamond(brush, colour, [x, y]);
    else fillDisc(brush, colour, [x, y], glyph ? 0.46 : 0.37);
    context.shadowBlur = 0;
    if (!glyph) fillDisc(brush, '#ffffff90', [x - 0.12, y - 0.12], 0.11);
  }
  if (!glyph) return;
  const [red, green, blue] = colourOfInk(picture, ink);
  context.fillStyle = 0.3 * red + 0.6 * green + 0.1 * blue > 128 ? PUPIL : '#fff';
  write(brush, glyph, [(x + 0.5) * cell, (y + 0.5) * cell], 0.62 * cell, 0.7 * cell);
}

function paintBody(brush: Brush, snake: Point[], links: Point[][]): void {
  const { context, picture } = brush;
  // One path for each colour, so that no seam shows between segments.
  const paths = new Map<string, Path2D>();
  snake.forEach((at, index) => {
    const [x, y] = at;
    const [inkX, inkY] = index ? at : (snake[1] ?? at);
    const colour = colourOf(brush, Math.max(Ink.Body, picture.inks[inkY * picture.width + inkX]));
    const path = paths.get(colour) ?? new Path2D();
    paths.set(colour, path);
    if (!links[index].length) fillDisc(brush, colour, at, BODY_WIDTH / 2);
    for (const [dx, dy] of links[index]) {
      path.moveTo(x + 0.5, y + 0.5);
      path.lineTo(x + 0.5 + dx / 2, y + 0.5 + dy / 2);
    }
  });
  context.lineWidth = BODY_WIDTH;
  context.lineCap = 'round';
  for (const [colour, path] of paths) {
    context.strokeStyle = colour;
    context.stroke(path);
  }
  for (const segment of snake) fillDisc(brush, '#00000022', segment, 0.14);
}

function paintHead(brush: Brush, [x, y]: Point, [backX, backY]: Point = [0, 1]): void {
  fillDisc(brush, colourOf(brush, Ink.Head), [x, y], 0.47);
  for (const side of [-0.2, 0.2]) {
    const eye: Point = [x - 0.14 * backX + side * backY, y - 0.14 * backY + side * backX];
    fillDisc(brush, PUPIL, eye, 0.09);
  }
}

/** A rounded snake and glowing food on a dark chequered floor. */
export function paintNight(brush: Brush, state: GameState): void {
  const { context, picture, look } = brush;
  context.fillStyle = colourOf(brush, Ink.Floor);
  context.fillRect(0, 0, picture.width, picture.height);
  forEachCell(brush, (_, [x, y]) => {
    context.fillStyle = CHEQUERS[(x + y) % 2];
    context.fillRect(x, y, 1, 1);
  });
  const hasBody = shapeOf(look, Ink.Body) === Shape.Body;
  const hasHead = shapeOf(look, Ink.Head) === Shape.Head;
  forEachCell(brush, (ink, at) => {
    if (!(ink === Ink.Head ? hasHead : ink >= Ink.Body && hasBody)) paintThing(brush, ink, at);
  });
  const links = linksOf(state, look);
  if (hasBody) paintBody(brush, state.snake, links);
  if (hasHead) paintHead(brush, state.snake[0], links[0][0]);
}

function paintBanner(brush: Brush): void {
  const { context } = brush;
  const { width, height } = context.canvas;
  const band = Math.round(Math.min(width, height) / 5);
  context.resetTransform();
  context.fillStyle = BANNER;
  context.fillRect(0, Math.round((height - band) / 2), width, band);
  context.fillStyle = '#fff';
  write(brush, 'GAME OVER', [width / 2, height / 2], band / 2);
}

/** Flat cells on a ruled floor, and a red banner for a loss. */
export function paintTiles(brush: Brush, { status }: GameState): void {
  const { context, cell } = brush;
  forEachCell(brush, (ink, [x, y]) => {
    const isFloor = ink === Ink.Floor || isOwnThing(ink);
    context.fillStyle = colourOf(brush, isFloor ? Ink.Floor : ink);
    context.fillRect(x, y, 1, 1);
    if (!isFloor) return;
    context.fillStyle = GRID_LINE;
    context.fillRect(x, y, 1, 1 / cell);
    context.fillRect(x, y, 1 / cell, 1);
  });
  forEachCell(brush, (ink, at) => isOwnThing(ink) && paintThing(brush, ink, at));
  if (LOSSES.includes(status)) paintBanner(brush);
}
