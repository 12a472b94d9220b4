// Draws the whole board, in the colours that the core gives it.
import { Ink } from '../../../assembly/snake/abi.js';
import { colourOfInk, type Rgb } from '../../console/picture.js';
import type { Core } from '../../snake/core.js';
import { type Point, stepBetween } from '../../snake/state.js';
import { cover, mix, outsideBox } from './raster.js';
import type { Scene } from './scene.js';

const WHITE: Rgb = [255, 255, 255];
const PUPIL: Rgb = [13, 17, 23];
const DARK_FLOORS: Rgb[] = [
  [20, 26, 36],
  [25, 32, 44],
];
const ENDING_INKS: Partial<Record<string, Ink>> = { wall: Ink.Red, self: Ink.Red, won: Ink.Bonus };

/** For each cell of the snake, the ways to the segments beside it. */
function linksOf(snake: Point[], width: number): Map<number, Point[]> {
  return new Map(
    snake.map((at, index) => [
      at[1] * width + at[0],
      [snake[index + 1], snake[index - 1]].filter(Boolean).map((other) => stepBetween(at, other)),
    ]),
  );
}

/** How far a point lies outside the thing in a cell. Lengths are in cells, from its middle. */
function outside(ink: Ink, links: Point[], x: number, y: number): number {
  if (ink === Ink.Wall) return outsideBox(x, y, { width: 0.9, height: 0.9 }, 0.18);
  if (ink === Ink.Food) return Math.hypot(x, y) - 0.38;
  if (ink === Ink.Bonus) return (Math.abs(x) + Math.abs(y) - 0.5) * Math.SQRT1_2;
  const tubes = links.map(
    ([dx, dy]) => (x * dx + y * dy > 0 ? Math.abs(x * dy - y * dx) : 1) - 0.39,
  );
  return Math.min(Math.hypot(x, y) - (ink === Ink.Head ? 0.48 : 0.39), ...tubes);
}

function outsideEyes([[backX, backY] = [-1, 0]]: Point[], x: number, y: number): number {
  return Math.hypot(x * backX + y * backY + 0.12, Math.abs(x * backY - y * backX) - 0.2) - 0.1;
}

/** The core's frame must be the board with its border. */
export function drawBoard(scene: Scene, core: Core): void {
  const { mode, width, height, status, snake } = core.state();
  const picture = core.picture();
  const { cell } = scene;
  const hasGrid = mode === 'rainbow';
  const floor = colourOfInk(picture, Ink.Floor);
  const gridLine = mix(floor, WHITE, 0.2);
  const links = linksOf(snake, width);

  scene.drawFrame({
    colour: colourOfInk(picture, ENDING_INKS[status] ?? Ink.Wall),
    inside: hasGrid ? gridLine : DARK_FLOORS[0],
    dashed: mode === 'wrap',
  });
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const ink: Ink = Math.min(picture.inks[(row + 1) * picture.width + column + 1], Ink.Body);
      const colour = colourOfInk(picture, picture.inks[(row + 1) * picture.width + column + 1]);
      const ways = links.get(row * width + column) ?? [];
      const shade = hasGrid ? 0 : (row + column) % 2;
      const key = ink === Ink.Floor ? String(shade) : `${shade} ${ink} ${colour} ${ways}`;
      scene.drawCell(column, row, key, (x, y) => {
        const under = hasGrid ? floor : DARK_FLOORS[shade];
        const out = ink === Ink.Floor ? 1 : outside(ink, ways, x / cell, y / cell) * cell;
        if (out >= 0.5) return hasGrid && Math.max(x, y) > cell / 2 - 1 ? gridLine : under;
        const body = cover(under, colour, out);
        if (ink === Ink.Head)
          return cover(body, PUPIL, outsideEyes(ways, x / cell, y / cell) * cell);
        if (ink !== Ink.Food) return body;
        const glint = Math.hypot(x + cell / 8, y + cell / 8) - cell / 11;
        return cover(body, mix(colour, WHITE, 0.7), glint);
      });
    }
  }
}
