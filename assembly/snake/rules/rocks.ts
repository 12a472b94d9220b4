// Scatters the walls of `rocks` so that they never cut the floor or make a dead end.
import { Ink } from '../abi';
import { addWall, cellOfPlace, height, inkAt, offsets, setInk, width } from './board';
import { randomBelow } from '../../console/random';

const SMALLEST_SIDE_WITHOUT_TRAPS = 6;

function isFloor(cell: i32): bool {
  return inkAt(cell) == Ink.Floor;
}

function floorNeighbours(cell: i32): i32 {
  let count = 0;
  for (let direction = 0; direction < 4; direction++) {
    count += i32(isFloor(cell + offsets[direction]));
  }
  return count;
}

/** If the floor beside a rock is joined around its corners, any path can go round it. */
function leavesFloorSound(rock: i32): bool {
  let pieces = 0;
  for (let direction = 0; direction < 4; direction++) {
    const side = rock + offsets[direction];
    if (!isFloor(side)) continue;
    if (min(width, height) >= SMALLEST_SIDE_WITHOUT_TRAPS && floorNeighbours(side) < 2) {
      return false;
    }
    const onward = offsets[(direction + 1) & 3];
    if (!isFloor(side + onward) || !isFloor(rock + onward)) pieces++;
  }
  return pieces <= 1;
}

function dropRock(start: i32): void {
  const places = width * height;
  const first = randomBelow(places);
  for (let tried = 0; tried < places; tried++) {
    const cell = cellOfPlace((first + tried) % places);
    if (cell == start || cell == start + 1 || !isFloor(cell)) continue;
    addWall(cell);
    if (leavesFloorSound(cell)) return;
    setInk(cell, Ink.Floor);
  }
}

/** Keeps `start` and the cell to its right clear. */
export function scatterRocks(start: i32): void {
  for (let rocks = 1 + randomBelow(min(width, height)); rocks > 0; rocks--) dropRock(start);
}
