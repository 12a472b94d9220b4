// The food and the bonus.
import { Ink } from '../abi';
import { columnOf, height, inkAt, rowOf, setInk, width } from './board';
import { randomBelow } from '../../console/random';
import { freeCell, length, ringSize } from './snake';

const QUICK_DRAWS = 16;

/** Cells, or 0 for none. */
export let food: i32 = 0;
export let bonus: i32 = 0;
export let bonusStepsLeft: i32 = 0;

export function putFood(cell: i32): void {
  food = cell;
  if (cell) setInk(cell, Ink.Food);
}

export function putBonus(cell: i32, steps: i32): void {
  bonus = cell;
  bonusStepsLeft = steps;
  if (cell) setInk(cell, Ink.Bonus);
}

function removeBonus(): void {
  // The head may have taken its cell.
  if (inkAt(bonus) == Ink.Bonus) setInk(bonus, Ink.Floor);
  bonus = 0;
}

export function ageBonus(): void {
  if (!--bonusStepsLeft || inkAt(bonus) != Ink.Bonus) removeBonus();
}

function suits(cell: i32, inland: bool): bool {
  if (inkAt(cell) != Ink.Floor) return false;
  if (!inland) return true;
  const x = columnOf(cell);
  const y = rowOf(cell);
  return min(x, y) >= 2 && x <= width - 4 && y <= height - 4;
}

/** Uniform over the empty cells that suit, or 0 if there is none. */
function drawCell(inland: bool): i32 {
  const free = ringSize - length;
  for (let draw = 0; draw < QUICK_DRAWS; draw++) {
    const cell = freeCell(randomBelow(free));
    if (suits(cell, inland)) return cell;
  }
  // Few suit, so few are free. Keeping the nth with chance 1/n is uniform too.
  let chosen = 0;
  for (let index = 0, seen = 0; index < free; index++) {
    const cell = freeCell(index);
    if (suits(cell, inland) && !randomBelow(++seen)) chosen = cell;
  }
  return chosen;
}

/** Needs a free cell. `inland` keeps away from the border while it can. */
export function serveFood(inland: bool): void {
  let cell = inland ? drawCell(true) : 0;
  if (!cell) cell = drawCell(false);
  if (!cell) {
    cell = bonus;
    removeBonus();
  }
  putFood(cell);
}

export function serveBonus(): void {
  removeBonus();
  putBonus(drawCell(false), width + height);
}
