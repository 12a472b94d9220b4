// Draws the whole board, in the shapes and colours that the core gives it.
import { Ink, Shape } from '../../../assembly/snake/abi.js';
import { colourOfInk, type Rgb } from '../../console/picture.js';
import type { Core } from '../../snake/core.js';
import { linksOf, shapeOf } from '../../snake/shapes.js';
import type { Point } from '../../snake/state.js';
import { cover, mix, outsideBox } from './raster.js';
import type { Scene } from './scene.js';

const WHITE: Rgb = [255, 255, 255];
const PUPIL: Rgb = [13, 17, 23];
const DARK_FLOORS: Rgb[] = [
  [20, 26, 36],
  [25, 32, 44],
];
const ENDING_INKS: Partial<Record<string, Ink>> = {
  wall: Ink.Red,
  self: Ink.Red,
  lost: Ink.Red,
  won: Ink.Bonus,
};

/** How far a point lies outside the thing in a cell. Lengths are in cells, from its middle. */
function outside(shape: Shape, links: Point[], x: number, y: number): number {
  if (shape === Shape.None) return 1;
  if (shape === Shape.Block) return outsideBox(x, y, { width: 0.9, height: 0.9 }, 0.18);
  if (shape === Shape.Disc) return Math.hypot(x, y) - 0.38;
  if (shape === Shape.Diamond) return (Math.abs(x) + Math.abs(y) - 0.5) * Math.SQRT1_2;
  const tubes = links.map(
    ([dx, dy]) => (x * dx + y * dy > 0 ? Math.abs(x * dy - y * dx) : 1) - 0.39,
  );
  return Math.min(Math.hypot(x, y) - (shape === Shape.Head ? 0.48 : 0.39), ...tubes);
}

function outsideEyes([[backX, backY] = [-1, 0]]: Point[], x: number, y: number): number {
  return Math.hypot(x * backX + y * backY + 0.12, Math.abs(x * backY - y * backX) - 0.2) - 0.1;
}

/** The core's frame must be the board with its border. */
export function drawBoard(scene: Scene, core: Core): void {
  const state = core.state();
  const { width, height, status, snake } = state;
  const { look } = core.summary();
  const picture = core.picture();
  const { cell } = scene;
  const hasGrid = look.isTiled;
  const floor = colourOfInk(picture, Ink.Floor);
  const gridLine = mix(floor, WHITE, 0.2);
  const links = new Map(
    linksOf(state, look).map((ways, index) => [snake[index][1] * width + snake[index][0], ways]),
  );

  scene.drawFrame({
    colour: colourOfInk(picture, ENDING_INKS[status] ?? Ink.Wall),
    inside: hasGrid ? gridLine : DARK_FLOORS[0],
    dashed: look.wraps,
  });
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const ink = picture.inks[(row + 1) * picture.width + column + 1];
      const shape = shapeOf(look, ink);
      const colour = colourOfInk(picture, ink);
      const ways = links.get(row * width + column) ?? [];
      const shade = hasGrid ? 0 : (row + column) % 2;
      const key = shape === Shape.None ? String(shade) : `${shade} ${shape} ${colour} ${ways}`;
      scene.drawCell(column, row, key, (x, y) => {
        const under = hasGrid ? floor : DARK_FLOORS[shade];
        const out = outside(shape, ways, x / cell, y / cell) * cell;
        if (out >= 0.5) return hasGrid && Math.max(x, y) > cell / 2 - 1 ? gridLine : under;
        const body = cover(under, colour, out);
        if (shape === Shape.Head)
          return cover(body, PUPIL, outsideEyes(ways, x / cell, y / cell) * cell);
        if (shape !== Shape.Disc) return body;
        const glint = Math.hypot(x + cell / 8, y + cell / 8) - cell / 11;
        return cover(body, mix(colour, WHITE, 0.7), glint);
      });
    }
  }
}
