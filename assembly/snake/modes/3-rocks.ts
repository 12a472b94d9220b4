import { randomBelow } from '../../console/random';
import { Ink } from '../abi';
import { cellAt, cellOfPlace, height, offsets, width } from '../rules/board';
import { isFloor, putInk } from '../rules/cells';
import { registerMode } from '../rules/mode';
import { hatch } from '../rules/snake';

const SMALLEST_SIDE_WITHOUT_TRAPS = 6;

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

/** It never cuts the floor or makes a dead end, and keeps `start` and the cell to its right clear. */
function dropRock(start: i32): void {
  const places = width * height;
  const first = randomBelow(places);
  for (let tried = 0; tried < places; tried++) {
    const cell = cellOfPlace((first + tried) % places);
    if (cell == start || cell == start + 1 || !isFloor(cell)) continue;
    putInk(cell, Ink.Wall);
    if (leavesFloorSound(cell)) return;
    putInk(cell, Ink.Floor);
  }
}

registerMode({
  name: 'rocks',
  about: 'Your own board, strewn with rocks',
  width: 20,
  height: 20,
  smallestSide: 2,
  stepMs: 250,
  asksPlayer: true,
  looks: [
    { thing: Ink.Wall, glyph: '#' },
    { thing: Ink.Head, glyph: 'S', screenColour: 0xff0000 },
    { thing: Ink.Body, glyph: 'S' },
    { thing: Ink.Food, glyph: '$', screenColour: 0xffd800 },
    { thing: Ink.Marker, glyph: '?', screenColour: 0xffd800 },
  ],

  onLayOut: () => {
    const start = cellAt(randomBelow(width - 1), randomBelow(height));
    for (let rocks = 1 + randomBelow(min(width, height)); rocks > 0; rocks--) dropRock(start);
    hatch(start);
  },
});
