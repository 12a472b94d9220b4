// The grid and its geometry. A border surrounds the board, so a step needs no bounds test.
import { MAX_SIDE } from '../../console/abi';
import { Ink, MAX_CELLS } from '../abi';
import { elementsOf, Fixed } from '../../console/arrays';

/** The longest, thinnest board has the most border. */
export const GRID_CELLS = (MAX_SIDE + 2) * (MAX_CELLS / MAX_SIDE + 2);

/** Clockwise, so a reversal is `direction ^ 2`. */
export enum Direction {
  Up,
  Right,
  Down,
  Left,
}

export const grid = elementsOf<u8>(new Uint8Array(GRID_CELLS));
export let width: i32 = 0;
export let height: i32 = 0;
export let stride: i32 = 0;
export let hasWalls: bool = false;

/** By direction: what to add to a cell to reach its neighbour. */
export const offsets = changetype<Fixed<i32>>(memory.data(4 * 4, 4));

export function sizeFits(columns: i32, rows: i32, smallestSide: i32): bool {
  return (
    min(columns, rows) >= smallestSide &&
    max(columns, rows) <= MAX_SIDE &&
    columns * rows <= MAX_CELLS
  );
}

export function clearBoard(columns: i32, rows: i32, border: Ink): void {
  width = columns;
  height = rows;
  stride = columns + 2;
  hasWalls = false;
  offsets[Direction.Up] = -stride;
  offsets[Direction.Right] = 1;
  offsets[Direction.Down] = stride;
  offsets[Direction.Left] = -1;
  memory.fill(changetype<usize>(grid), u8(border), GRID_CELLS);
  for (let y = 0; y < rows; y++)
    memory.fill(changetype<usize>(grid) + cellAt(0, y), u8(Ink.Floor), columns);
}

export function inkAt(cell: i32): Ink {
  return grid[cell];
}

export function setInk(cell: i32, ink: Ink): void {
  grid[cell] = ink;
}

export function addWall(cell: i32): void {
  setInk(cell, Ink.Wall);
  hasWalls = true;
}

export function cellAt(x: i32, y: i32): i32 {
  return (y + 1) * stride + x + 1;
}

/** A place counts playable cells in reading order. */
export function cellOfPlace(place: i32): i32 {
  return cellAt(place % width, place / width);
}

export function columnOf(cell: i32): i32 {
  return (cell % stride) - 1;
}

export function rowOf(cell: i32): i32 {
  return cell / stride - 1;
}

/** The next cell that way, on the far side if the edges join. */
export function neighbour(cell: i32, direction: Direction): i32 {
  const offset = offsets[direction];
  const next = cell + offset;
  if (grid[next] != Ink.Edge) return next;
  return next - offset * (direction & 1 ? width : height);
}
