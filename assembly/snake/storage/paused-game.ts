// A game as bytes: its numbers, its board as a level that starts at the tail, and the body's turns.
import { Ink, LevelField, Status } from '../abi';
import { Fixed } from '../../console/arrays';
import { GRID_CELLS, inkAt, neighbour } from '../rules/board';
import { bonus, bonusStepsLeft, food, putBonus } from '../rules/food';
import { captureLevel, levelCell, levelLength } from '../rules/level';
import { randomState, setRandomState } from '../../console/random';
import { setUpGame } from '../rules/setup';
import { canReach, grow, head, length, segment, tail } from '../rules/snake';
import { Game } from '../rules/state';
import { face, heading } from '../rules/turns';

/** The 32-bit words before the level. */
enum Word {
  Mode,
  StepMs,
  Seed,
  Random,
  Score,
  Steps,
  FoodsEaten,
  Heading,
  Length,
  Bonus,
  BonusStepsLeft,
  Count,
}

const TURNS_PER_BYTE = 4;

/** Returns the address after the last byte written. */
export function packGame(at: usize): usize {
  const words = changetype<Fixed<i32>>(at);
  words[Word.Mode] = Game.mode;
  words[Word.StepMs] = Game.stepMs;
  words[Word.Seed] = Game.seed;
  words[Word.Random] = randomState;
  words[Word.Score] = Game.score;
  words[Word.Steps] = Game.steps;
  words[Word.FoodsEaten] = Game.foodsEaten;
  words[Word.Heading] = heading;
  words[Word.Length] = length;
  words[Word.Bonus] = bonus;
  words[Word.BonusStepsLeft] = bonusStepsLeft;

  const level = at + Word.Count * 4;
  captureLevel(level, Game.levelId, tail, food);

  const turns = level + levelLength(level);
  const turnBytes = (length + TURNS_PER_BYTE - 2) / TURNS_PER_BYTE;
  memory.fill(turns, 0, turnBytes);
  for (let index = 0, cell = tail; index < length - 1; index++) {
    const next = segment(length - 2 - index);
    let direction = 0;
    while (neighbour(cell, direction) != next) direction++;
    const byte = turns + index / TURNS_PER_BYTE;
    store<u8>(byte, i32(load<u8>(byte)) | (direction << (2 * (index % TURNS_PER_BYTE))));
    cell = next;
  }
  return turns + turnBytes;
}

/** Leaves the game paused, or over if the bytes do not describe one. */
export function unpackGame(at: usize, end: usize): void {
  const words = changetype<Fixed<i32>>(at);
  const level = at + Word.Count * 4;
  if (level + LevelField.Walls > end) return;
  if (setUpGame(words[Word.Mode], 0, 0, level, words[Word.StepMs], words[Word.Seed])) return;
  Game.status = Status.Quit;
  if (!levelCell(level, LevelField.Food)) return;

  const turns = level + levelLength(level);
  for (let index = 0; index < words[Word.Length] - 1; index++) {
    const byte = turns + index / TURNS_PER_BYTE;
    if (byte >= end) return;
    const cell = neighbour(head, (i32(load<u8>(byte)) >> (2 * (index % TURNS_PER_BYTE))) & 3);
    if (inkAt(cell) != Ink.Floor) return;
    grow(cell);
  }

  const bonusCell = words[Word.Bonus];
  if (u32(bonusCell) < u32(GRID_CELLS) && canReach(bonusCell) && inkAt(bonusCell) == Ink.Floor) {
    putBonus(bonusCell, words[Word.BonusStepsLeft]);
  }
  setRandomState(words[Word.Random]);
  face(words[Word.Heading] & 3);
  Game.score = words[Word.Score];
  Game.steps = words[Word.Steps];
  Game.foodsEaten = words[Word.FoodsEaten];
  Game.status = Status.Paused;
}
