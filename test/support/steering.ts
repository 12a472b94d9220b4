// A player for tests and benchmarks. It keeps no memory, so it can take over any game.
import { Move } from '../../assembly/snake/abi.js';
import type { Size } from '../../host/console/picture.js';
import type { GameState, Point } from '../../host/snake/state.js';

export type Direction = Move.Up | Move.Right | Move.Down | Move.Left;

const DIRECTIONS: Direction[] = [Move.Up, Move.Right, Move.Down, Move.Left];

/** Sweeps an even number of rows, the first rightward, and returns up the first column. */
function sweep(columns: number, rows: number, x: number, y: number): Point {
  if (x === 0) return y === 0 ? [1, 0] : [0, -1];
  if (y % 2 === 0) return x < columns - 1 ? [1, 0] : [0, 1];
  return x > 1 || y === rows - 1 ? [-1, 0] : [0, 1];
}

function directionOf(dx: number, dy: number): Direction {
  if (dx !== 0) return dx > 0 ? Move.Right : Move.Left;
  return dy > 0 ? Move.Down : Move.Up;
}

/** The way on along a cycle through every cell of a board with an even side and no walls. */
export function alongCycle({ width, height }: Size, [x, y]: Point): Direction {
  if (height % 2 === 1) {
    const [dy, dx] = sweep(height, width, y, x);
    return directionOf(dx, dy);
  }
  // A new snake lies on the middle row, so that row must run to the right.
  const flipped = (height / 2) % 2 === 1;
  const [dx, dy] = sweep(width, height, x, flipped ? height - 1 - y : y);
  return directionOf(dx, flipped ? -dy : dy);
}

function neighbour({ mode, width, height }: GameState, [x, y]: Point, way: Direction): Point {
  x += Number(way === Move.Right) - Number(way === Move.Left);
  y += Number(way === Move.Down) - Number(way === Move.Up);
  return mode === 'wrap' ? [(x + width) % width, (y + height) % height] : [x, y];
}

/** The first step of a shortest path to `goal`, or failing that any safe step. It may get trapped. */
export function toward(state: GameState, goal: Point | null): Direction {
  const { width, height, snake, walls } = state;
  const closed = new Set([...snake, ...walls].map(([x, y]) => y * width + x));
  const paths: { end: Point; first?: Direction }[] = [{ end: snake[0] }];
  for (const { end, first } of paths) {
    for (const way of DIRECTIONS) {
      const [x, y] = neighbour(state, end, way);
      if (x < 0 || y < 0 || x >= width || y >= height || closed.has(y * width + x)) continue;
      if (x === goal?.[0] && y === goal[1]) return first ?? way;
      closed.add(y * width + x);
      paths.push({ end: [x, y], first: first ?? way });
    }
  }
  return paths[1]?.first ?? Move.Right;
}

/** Fills a board with an even side and no walls. On any other it goes straight for the food. */
export function steer(state: GameState): Direction {
  const { width, height, walls, snake, food } = state;
  const hasCycle = walls.length === 0 && (width * height) % 2 === 0 && Math.min(width, height) > 1;
  return hasCycle ? alongCycle(state, snake[0]) : toward(state, food);
}

/** The moves that make exactly one step that way. In `rainbow` the press is the step. */
export function stepMoves({ mode }: Pick<GameState, 'mode'>, direction: Direction): Move[] {
  return mode === 'rainbow' ? [direction] : [direction, Move.Step];
}
