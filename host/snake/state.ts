// Reads a game out of the module's memory, whether that is here or a copy of a handheld's.
import { Ink, type Pilot, Report, type Stage } from '../../assembly/snake/abi.js';
import { MODE_NAMES, type ModeName, STATUS_NAMES, type StatusName } from './names.js';

export type Point = [x: number, y: number];

/** What `snake run` prints. */
export interface GameState {
  mode: ModeName;
  width: number;
  height: number;
  status: StatusName;
  score: number;
  foodValue: number;
  stepMs: number;
  steps: number;
  /** Head first. */
  snake: Point[];
  food: Point | null;
  bonus: { at: Point; stepsLeft: number } | null;
  walls: Point[];
}

/** The parts of the state that cost nothing to read. */
export interface Summary extends Omit<GameState, 'snake' | 'walls'> {
  stage: Stage;
  pilot: Pilot;
  length: number;
  seed: number;
}

function pointOf(cell: number, width: number): Point {
  return [(cell % (width + 2)) - 1, Math.floor(cell / (width + 2)) - 1];
}

/** `report` holds the words of `Report`. */
export function readSummary(report: Int32Array): Summary {
  const width = report[Report.Width];
  const food = report[Report.Food];
  const bonus = report[Report.Bonus];
  return {
    stage: report[Report.Stage],
    pilot: report[Report.Pilot],
    mode: MODE_NAMES[report[Report.Mode]],
    width,
    height: report[Report.Height],
    status: STATUS_NAMES[report[Report.Status]],
    score: report[Report.Score],
    foodValue: report[Report.FoodValue],
    stepMs: report[Report.StepMs],
    steps: report[Report.Steps],
    length: report[Report.Length],
    seed: report[Report.Seed] >>> 0,
    food: food ? pointOf(food, width) : null,
    bonus: bonus ? { at: pointOf(bonus, width), stepsLeft: report[Report.BonusStepsLeft] } : null,
  };
}

export function gridLength(report: Int32Array): number {
  return (report[Report.Width] + 2) * (report[Report.Height] + 2);
}

export function readState(report: Int32Array, memory: ArrayBuffer): GameState {
  const { mode, width, height, status, score, foodValue, stepMs, steps, length, food, bonus } =
    readSummary(report);
  const ring = new Uint16Array(memory, report[Report.Ring], report[Report.RingSize]);
  const snake = Array.from({ length }, (_, index) =>
    pointOf(ring[(report[Report.HeadSlot] + ring.length - index) % ring.length], width),
  );

  const grid = new Uint8Array(memory, report[Report.Grid], gridLength(report));
  const walls: Point[] = [];
  for (let cell = grid.indexOf(Ink.Wall); cell >= 0; cell = grid.indexOf(Ink.Wall, cell + 1)) {
    const [x, y] = pointOf(cell, width);
    if (x >= 0 && y >= 0 && x < width && y < height) walls.push([x, y]);
  }
  return {
    mode,
    width,
    height,
    status,
    score,
    foodValue,
    stepMs,
    steps,
    snake,
    food,
    bonus,
    walls,
  };
}

/** The step from a cell to its neighbour, which may lie across the edge of the board. */
export function stepBetween([fromX, fromY]: Point, [toX, toY]: Point): Point {
  const short = (gap: number): number => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);
  return [short(toX - fromX), short(toY - fromY)];
}
