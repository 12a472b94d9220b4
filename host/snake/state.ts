// Reads a game out of the module's memory, whether that is here or a copy of a handheld's.
import { MAX_SIDE, MEMORY_BYTES } from '../../assembly/console/abi.js';
import {
  FIRST_REPORT_WORDS,
  Ink,
  MAX_CELLS,
  MAX_SCORES,
  Move,
  type Pilot,
  Report,
  ScoreWord,
  Stage,
} from '../../assembly/snake/abi.js';
import { isOwnThing, type ModeLook, modeNumbered, type SnakeDescription } from './description.js';
import type { GameState, Point } from './game-state.js';
import { hasEnded, STATUS_NAMES } from './names.js';

export type { GameState, Point };

/** The parts of the state that cost nothing to read. */
export interface Summary extends Omit<GameState, 'snake' | 'walls' | 'things'> {
  /** Whose scores these are: see `TableKey`. */
  game?: string;
  stage: Stage;
  /** A later round of the game waits for its first direction. */
  isBetweenRounds: boolean;
  pilot: Pilot;
  length: number;
  seed: number;
  look: ModeLook;
  /** How the game ended, as a sentence. Until it has, whatever the mode shows beside the score. */
  words: string;
}

function isBetweenRounds(report: Int32Array): boolean {
  // A crash is not counted among the steps.
  const triedStep = report[Report.MoveCount] > 0 && (report[Report.Journal] & 15) === Move.Step;
  return report[Report.Stage] === Stage.Ready && (report[Report.Steps] > 0 || triedStep);
}

function pointOf(cell: number, width: number): Point {
  return [(cell % (width + 2)) - 1, Math.floor(cell / (width + 2)) - 1];
}

export function wordsOf(report: Uint8Array): Int32Array {
  const { buffer, byteOffset } = report.byteOffset % 4 ? Uint8Array.from(report) : report;
  return new Int32Array(buffer, byteOffset, report.length >> 2);
}

/** Whether a report can be read as Snake's, with all that it points at inside the memory. */
export function isSound(report: Int32Array, memoryBytes = MEMORY_BYTES): boolean {
  const upTo = (word: Report, most: number): boolean => report[word] >= 0 && report[word] <= most;
  const holds = (word: Report, bytes: number, alignment: number): boolean =>
    upTo(word, memoryBytes - bytes) && report[word] % alignment === 0;
  return (
    report.length >= FIRST_REPORT_WORDS &&
    upTo(Report.Stage, Stage.SelfTest) &&
    upTo(Report.Status, STATUS_NAMES.length - 1) &&
    upTo(Report.Width, MAX_SIDE) &&
    upTo(Report.Height, MAX_SIDE) &&
    upTo(Report.RingSize, MAX_CELLS) &&
    upTo(Report.Length, report[Report.RingSize]) &&
    upTo(Report.HeadSlot, MAX_CELLS) &&
    upTo(Report.ScoreCount, MAX_SCORES) &&
    holds(Report.Grid, gridLength(report), 1) &&
    holds(Report.Ring, 2 * report[Report.RingSize], 2) &&
    holds(Report.Scores, 4 * ScoreWord.Count * report[Report.ScoreCount], 4)
  );
}

/** `report` must be sound. `ownWords` are those that `Report.Words` points at, where they can be had. */
export function readSummary(report: Int32Array, snake: SnakeDescription, ownWords = ''): Summary {
  const look = modeNumbered(snake, report[Report.Mode]);
  const status = STATUS_NAMES[report[Report.Status]];
  const ending = hasEnded(status) ? snake.endings.get(report[Report.Status]) : '';
  const width = report[Report.Width];
  const food = report[Report.Food];
  const bonus = report[Report.Bonus];
  return {
    stage: report[Report.Stage],
    isBetweenRounds: isBetweenRounds(report),
    pilot: report[Report.Pilot],
    mode: look.name,
    look,
    words: ownWords || (ending ?? 'The game is over.'),
    width,
    height: report[Report.Height],
    status,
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

export function readState(
  report: Int32Array,
  memory: ArrayBuffer,
  described: SnakeDescription,
  words = '',
): GameState {
  const {
    mode,
    width,
    height,
    status,
    score,
    foodValue,
    stepMs,
    steps,
    length,
    food,
    bonus,
    look,
  } = readSummary(report, described);
  const ring = new Uint16Array(memory, report[Report.Ring], report[Report.RingSize]);
  const snake = Array.from({ length }, (_, index) =>
    pointOf(ring[(report[Report.HeadSlot] + ring.length - index) % ring.length], width),
  );

  const grid = new Uint8Array(memory, report[Report.Grid], gridLength(report));
  const pointsOf = (ink: Ink): Point[] => {
    const points: Point[] = [];
    for (let cell = grid.indexOf(ink); cell >= 0; cell = grid.indexOf(ink, cell + 1)) {
      const [x, y] = pointOf(cell, width);
      if (x >= 0 && y >= 0 && x < width && y < height) points.push([x, y]);
    }
    return points;
  };
  const things = new Map<string, Point[]>();
  for (const [ink, { name }] of look.things) {
    const isOwn = isOwnThing(ink);
    const points = isOwn || ink === Ink.Food || ink === Ink.Bonus ? pointsOf(ink) : [];
    if (points.length > (isOwn ? 0 : 1)) things.set(name, [...(things.get(name) ?? []), ...points]);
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
    walls: pointsOf(Ink.Wall),
    ...(things.size > 0 && { things: Object.fromEntries(things) }),
    ...(words && { words }),
  };
}
