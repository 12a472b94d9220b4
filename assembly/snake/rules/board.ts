// The grid and its geometry. A border surrounds the board, so a step needs no bounds test.
import { MAX_SIDE } from '../../console/abi';
import { elementsOf, Fixed } from '../../console/arrays';
import { FRAME_PIXELS } from '../../console/frame';
import { Ink, MAX_CELLS } from '../abi';
import { Touch, touchOf } from './things';

/** A frame can show any board whole, with its border. */
export const GRID_CELLS = FRAME_PIXELS;
/** Past this many changed cells, it is as quick to draw them all. */
export const MAX_CHANGES = 8;

/** Clockwise, so a reversal is `direction ^ 2`. */
export enum Direction {
  Up,
  Right,
  Down,
  Left,
}

const cells = new Uint8Array(GRID_CELLS);
/** The ink of the thing in each cell. */
export const grid = elementsOf<u8>(cells);
export let width: i32 = 0;
export let height: i32 = 0;
export let stride: i32 = 0;

/** The cells that have changed since they were drawn, other than by a step. */
export const changes = changetype<Fixed<u16>>(memory.data(MAX_CHANGES * 2, 2));
export let changeCount: i32 = 0;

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
  offsets[Direction.Up] = -stride;
  offsets[Direction.Right] = 1;
  offsets[Direction.Down] = stride;
  offsets[Direction.Left] = -1;
  memory.fill(changetype<usize>(grid), u8(border), GRID_CELLS);
  for (let y = 0; y < rows; y++)
    memory.fill(changetype<usize>(grid) + cellAt(0, y), u8(Ink.Floor), columns);
}

export function noteChange(cell: i32): void {
  if (changeCount < MAX_CHANGES) changes[changeCount] = cell;
  changeCount++;
}

export function forgetChanges(): void {
  changeCount = 0;
}

export function cellAt(x: i32, y: i32): i32 {
  return (y + 1) * stride + x + 1;
}

/** A place counts playable cells in reading order. */
export function cellOfPlace(place: i32): i32 {
  return cellAt(place % width, place / width);
}

export function placeOf(cell: i32): i32 {
  return rowOf(cell) * width + columnOf(cell);
}

export function isOnBoard(cell: i32): bool {
  return u32(columnOf(cell)) < u32(width) && u32(rowOf(cell)) < u32(height);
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
  if (touchOf[grid[next]] != Touch.Crossed) return next;
  return next - offset * (direction & 1 ? width : height);
}
