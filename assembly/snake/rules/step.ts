// One step of the snake.
import { Ink, Mode, Status } from '../abi';
import { grid, height, neighbour, offsets, width } from './board';
import { ageBonus, bonus, bonusStepsLeft, putFood, serveBonus, serveFood } from './food';
import { advance, head, length, ringSize, tail } from './snake';
import { Game } from './state';
import { heading, queuedTurns, takeTurn } from './turns';

const FOODS_PER_BONUS = 5;
const SMALLEST_SIDE_FOR_INLAND_FOOD = 16;

/** What a move did, for those who draw it and sound it. */
export enum Outcome {
  Nothing,
  Moved,
  LostBonus,
  Ate,
  AteBonus,
  ChangedSpeed,
  Paused,
  Resumed,
  Ended,
}

export function endGame(status: Status): Outcome {
  Game.status = status;
  return Outcome.Ended;
}

export function serveNextFood(): void {
  serveFood(Game.mode == Mode.Rainbow && min(width, height) >= SMALLEST_SIDE_FOR_INLAND_FOOD);
}

function eatFood(): Outcome {
  Game.score += Game.foodValue;
  if (length == ringSize) {
    putFood(0);
    return endGame(Status.Won);
  }
  serveNextFood();
  if (++Game.foodsEaten % FOODS_PER_BONUS == 0 && Game.mode == Mode.Wrap) serveBonus();
  return Outcome.Ate;
}

export function step(): Outcome {
  if (queuedTurns) inline.always(takeTurn());
  let target = head + offsets[heading];
  let ink: Ink = grid[target];
  if (ink == Ink.Edge) {
    target = neighbour(head, heading);
    ink = grid[target];
  }
  if (ink > Ink.Bonus) {
    if (ink == Ink.Wall) return endGame(Status.Wall);
    if (target != tail || Game.mode == Mode.Rainbow) return endGame(Status.Self);
  }

  inline.always(advance(target, ink == Ink.Food));
  Game.steps++;
  if (bonus) {
    const worth = Game.foodValue + bonusStepsLeft;
    ageBonus();
    if (ink == Ink.Bonus) {
      Game.score += worth;
      return Outcome.AteBonus;
    }
    if (!bonus && ink != Ink.Food) return Outcome.LostBonus;
  }
  return ink == Ink.Food ? eatFood() : Outcome.Moved;
}
