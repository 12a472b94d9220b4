// The rules, written as plainly as possible. The model has no randomness of its own:
// it takes what the core dealt, after checking that the rules allow it.
import assert from 'node:assert/strict';
import { Move } from '../../../assembly/snake/abi.js';
import type { GameState, Point } from '../../../host/snake/state.js';

const OFFSETS = new Map<Move, Point>([
  [Move.Right, [1, 0]],
  [Move.Down, [0, 1]],
  [Move.Left, [-1, 0]],
  [Move.Up, [0, -1]],
]);
export const DIRECTIONS = [...OFFSETS.keys()];

export const same = (a: Point, b?: Point | null): boolean => !!b && a[0] === b[0] && a[1] === b[1];
export const includes = (points: Point[], point: Point): boolean =>
  points.some((other) => same(other, point));

function areOpposite(a: Move, b: Move): boolean {
  return Math.abs(DIRECTIONS.indexOf(a) - DIRECTIONS.indexOf(b)) === 2;
}

export function ahead({ mode, width, height }: GameState, [x, y]: Point, direction: Move): Point {
  const [dx, dy] = OFFSETS.get(direction)!;
  if (mode === 'wrap') return [(x + dx + width) % width, (y + dy + height) % height];
  return [x + dx, y + dy];
}

export function isFloor({ width, height, walls }: GameState, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && !includes(walls, [x, y]);
}

export function floorNeighbours(state: GameState, point: Point): Point[] {
  return DIRECTIONS.map((way) => ahead(state, point, way)).filter((next) => isFloor(state, next));
}

export function reachableCells(state: GameState): Point[] {
  const cells = [state.snake[0]];
  const seen = new Set([String(cells[0])]);
  for (const cell of cells) {
    for (const next of floorNeighbours(state, cell)) {
      if (!seen.has(String(next))) cells.push(next);
      seen.add(String(next));
    }
  }
  return cells;
}

export function isInland({ width, height }: GameState, [x, y]: Point): boolean {
  return x >= 2 && x <= width - 4 && y >= 2 && y <= height - 4;
}

export class Model {
  readonly state: GameState;
  private readonly reachable: Point[];
  private heading: Move;
  private queue: Move[] = [];
  private meals = 0;

  constructor(start: GameState) {
    this.state = structuredClone(start);
    this.reachable = reachableCells(start);
    this.heading = DIRECTIONS.find((way) => isFloor(start, ahead(start, start.snake[0], way)))!;
    this.takeFood(start);
  }

  /** `dealt` is the core's state after the same move. Only its random choices are read. */
  play(move: Move, dealt: GameState): void {
    const { state } = this;
    if (state.status === 'paused') {
      if (move === Move.Pause) state.status = 'playing';
      if (move === Move.Quit) state.status = 'quit';
      return;
    }
    if (state.status !== 'playing') return;

    if (DIRECTIONS.includes(move)) this.press(move, dealt);
    if (move === Move.Step) this.step(dealt);
    if (move === Move.Faster) this.climb(1);
    if (move === Move.Slower) this.climb(-1);
    if (move === Move.Quit) state.status = 'quit';
    if (move === Move.Pause) {
      state.status = 'paused';
      this.queue = [];
    }
  }

  private reverses(direction: Move, before: Move): boolean {
    return this.state.snake.length > 1 && areOpposite(direction, before);
  }

  private press(direction: Move, dealt: GameState): void {
    const before = this.queue.at(-1) ?? this.heading;
    if (this.reverses(direction, before)) return;
    if (this.state.mode === 'rainbow') {
      this.heading = direction;
      this.step(dealt);
    } else if (this.queue.length < 2 && direction !== before) {
      this.queue.push(direction);
    }
  }

  private climb(rungs: number): void {
    const { state } = this;
    const stepMs = state.stepMs - 30 * rungs;
    if (state.mode === 'rainbow' || state.mode === 'rocks' || stepMs < 50 || stepMs > 350) return;
    state.stepMs = stepMs;
    state.foodValue += rungs;
  }

  private step(dealt: GameState): void {
    const { state } = this;
    const turn = this.queue.shift();
    if (turn && !this.reverses(turn, this.heading)) this.heading = turn;

    const head = ahead(state, state.snake[0], this.heading);
    const deadly = state.mode === 'rainbow' ? state.snake : state.snake.slice(0, -1);
    if (!isFloor(state, head)) state.status = 'wall';
    else if (includes(deadly, head)) state.status = 'self';
    else this.advance(head, dealt);
  }

  private advance(head: Point, dealt: GameState): void {
    const { state } = this;
    state.steps++;
    state.snake.unshift(head);

    if (state.bonus && same(head, state.bonus.at)) {
      state.score += state.foodValue + state.bonus.stepsLeft;
      state.bonus = null;
    }
    if (state.bonus && --state.bonus.stepsLeft === 0) state.bonus = null;

    if (!same(head, state.food)) {
      state.snake.pop();
      return;
    }
    state.score += state.foodValue;
    this.meals++;
    this.takeFood(dealt);
    if (state.mode === 'wrap' && this.meals % 5 === 0) this.takeBonus(dealt);
  }

  private freeCells(): Point[] {
    return this.reachable.filter((cell) => !includes(this.state.snake, cell));
  }

  private takeFood({ food }: GameState): void {
    const { state } = this;
    let allowed = this.freeCells();
    if (allowed.length === 0) {
      state.status = 'won';
      state.food = null;
      return;
    }
    if (allowed.length === 1) state.bonus = null;
    allowed = allowed.filter((cell) => !same(cell, state.bonus?.at));
    if (state.mode === 'rainbow' && state.width >= 16 && state.height >= 16) {
      const inland = allowed.filter((cell) => isInland(state, cell));
      if (inland.length > 0) allowed = inland;
    }
    assert.ok(food && includes(allowed, food), `Food may not lie at ${food}.`);
    state.food = food;
  }

  private takeBonus({ bonus }: GameState): void {
    const { state } = this;
    const allowed = this.freeCells().filter((cell) => !same(cell, state.food));
    if (allowed.length === 0) return;
    assert.ok(bonus && includes(allowed, bonus.at), `A bonus may not lie at ${bonus?.at}.`);
    state.bonus = { at: bonus.at, stepsLeft: state.width + state.height };
  }
}
