// Lays out a new game.
import { Ink, LevelField, Mode, MODE_COUNT, ModeFact, Refusal, Status } from '../abi';
import { cellAt, clearBoard, Direction, height, inkAt, neighbour, sizeFits, width } from './board';
import { putBonus, putFood } from './food';
import { allowsStepMs, setStepMs } from './ladder';
import { addLevelWalls, levelByte, levelCell } from './level';
import { modeFact } from './modes';
import { randomBelow, scramble, setRandomState } from '../../console/random';
import { scatterRocks } from './rocks';
import { canReach, grow, hatch, head, ringSize } from './snake';
import { Game } from './state';
import { serveNextFood } from './step';
import { face } from './turns';

const START_LENGTH = 5;

function startAtCentre(): void {
  const x = width >> 1;
  const behind = min(START_LENGTH - 1, x);
  hatch(cellAt(x - behind, height >> 1));
  for (let grown = 0; grown < behind; grown++) grow(head + 1);
}

function startAmongRocks(): void {
  const start = cellAt(randomBelow(width - 1), randomBelow(height));
  scatterRocks(start);
  hatch(start);
}

function startInLevel(level: usize): Refusal {
  addLevelWalls(level);
  const start = levelCell(level, LevelField.Start);
  if (!start || inkAt(start) != Ink.Floor) return Refusal.Level;
  hatch(start);
  if (ringSize == 1) return Refusal.StartWalledIn;

  let direction = Direction.Right;
  while (inkAt(neighbour(start, direction)) != Ink.Floor) direction = (direction + 1) & 3;
  face(direction);

  const firstFood = levelCell(level, LevelField.Food);
  if (!firstFood) serveNextFood();
  else if (firstFood == start || !canReach(firstFood)) return Refusal.FoodOutOfReach;
  else putFood(firstFood);
  return Refusal.None;
}

/** A `level` other than 0 is the address of one, and replaces the size. */
export function setUpGame(
  mode: Mode,
  columns: i32,
  rows: i32,
  level: usize,
  stepMs: i32,
  seed: u32,
): Refusal {
  if (u32(mode) >= u32(MODE_COUNT)) return Refusal.Mode;
  if (level) {
    columns = levelByte(level, LevelField.Width);
    rows = levelByte(level, LevelField.Height);
  }
  if (!sizeFits(columns, rows, level ? 1 : modeFact(mode, ModeFact.SmallestSide)))
    return Refusal.Size;
  if (!allowsStepMs(mode, stepMs)) return Refusal.StepMs;

  Game.mode = mode;
  Game.levelId = level ? levelByte(level, LevelField.Id) : 0;
  Game.seed = seed;
  Game.status = Status.Quit;
  Game.score = Game.steps = Game.foodsEaten = Game.moveCount = 0;
  setStepMs(stepMs);
  setRandomState(scramble(seed));
  clearBoard(columns, rows, mode == Mode.Wrap ? Ink.Edge : Ink.Wall);
  putBonus(0, 0);
  face(Direction.Right);

  if (level) {
    const refusal = startInLevel(level);
    if (refusal) return refusal;
  } else {
    if (mode == Mode.Rocks) startAmongRocks();
    else startAtCentre();
    serveNextFood();
  }
  Game.status = Status.Playing;
  return Refusal.None;
}
