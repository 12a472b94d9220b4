// One-way lanes on an empty board. docs/autopilot.md explains why they make it safe.
//
// The board is tiled with blocks of 2x2 cells, three wide or tall where a side is odd. Each cell
// belongs to a block and touches one post, where blocks' corners meet; the whole rim is one post.
// From a cell the snake either circles on in its block, to the next post, or crosses to the next
// block, keeping its post.
import { Fixed } from '../../console/arrays';
import { exchange } from '../../console/port';
import { cellAt, Direction, GRID_CELLS, height, offsets, width } from '../rules/board';
import { IS_USERS_BUILD } from '../rules/mode';

export enum Exit {
  Circle,
  Cross,
}

/** A user's mode needs the memory more, so there the autopilot has only its walker. */
export const HAS_LANES = !IS_USERS_BUILD;
const LANE_CELLS = HAS_LANES ? GRID_CELLS : 1;
const MAX_BLOCKS = HAS_LANES ? GRID_CELLS / 4 : 1;
/** Blocks and posts are numbered together, as nodes. */
export const MAX_NODES = 2 * MAX_BLOCKS;
const RIM = 0;

// A lane packs the circling direction, which corner's post it touches, and its block.
const DIRECTION_MASK = 3;
const POST_RIGHT = 4;
const POST_BELOW = 8;
const ON_RIM = 16;
const BLOCK_SHIFT = 5;

/** One byte for each cell, for the length of one search. The exchange buffer is idle meanwhile. */
export const marks = changetype<Fixed<u8>>(exchange);

export function clearMarks(): void {
  memory.fill(exchange, 0, GRID_CELLS);
}

export const lanes = changetype<Fixed<u16>>(memory.data(LANE_CELLS * 2, 2));
let blocksPerRow: i32 = 0;
/** Quarter turns from the circling direction to the crossing one. */
let outward: i32 = 0;

/**
 * A 3x3 block has a cell too many for a loop. Its centre stands in for the board's corner, since
 * both lie between the same two cells. 0 on other boards.
 */
export let understudy: i32 = 0;
export let corner: i32 = 0;

function circling(column: i32, row: i32, columns: i32, rows: i32): Direction {
  if (row == 0 && column < columns - 1) return Direction.Right;
  if (column == columns - 1 && row < rows - 1) return Direction.Down;
  return column > 0 ? Direction.Left : Direction.Up;
}

/** Lays the lanes so that `rightwardRow` runs to the right, as a new snake does. */
export function layLanes(rightwardRow: i32): void {
  const flipped = rightwardRow & 1;
  outward = flipped ? 1 : 3;
  blocksPerRow = (width >> 1) + 1;
  for (let y = 0; y < height; y++) {
    const top = min(y, height - 2) & ~1;
    const rows = top == height - 3 ? 3 : 2;
    for (let x = 0; x < width; x++) {
      const left = min(x, width - 2) & ~1;
      let lane: i32 = circling(
        x - left,
        flipped ? top + rows - 1 - y : y - top,
        left == width - 3 ? 3 : 2,
        rows,
      );
      if (flipped && !(lane & 1)) lane ^= 2;
      if (x > left) lane |= POST_RIGHT;
      if (y > top) lane |= POST_BELOW;
      if (!x || !y || x == width - 1 || y == height - 1) lane |= ON_RIM;
      lanes[cellAt(x, y)] = lane | (((top >> 1) * blocksPerRow + (left >> 1)) << BLOCK_SHIFT);
    }
  }
  corner = cellAt(width - 1, height - 1);
  understudy = width & height & 1 ? cellAt(width - 2, height - 2) : 0;
}

/** The cell whose place in the lanes this one takes. */
export function inLane(cell: i32): i32 {
  return cell == understudy ? corner : cell;
}

export function offsetOf(cell: i32, exit: Exit): i32 {
  return offsets[(lanes[cell] + exit * outward) & DIRECTION_MASK];
}

export function blockOf(cell: i32): i32 {
  return MAX_BLOCKS + (lanes[cell] >> BLOCK_SHIFT);
}

export function postOf(cell: i32): i32 {
  const lane = lanes[cell];
  if (lane & ON_RIM) return RIM;
  return (
    (lane >> BLOCK_SHIFT) + i32((lane & POST_RIGHT) != 0) + (lane & POST_BELOW ? blocksPerRow : 0)
  );
}

export function isOnRim(cell: i32): bool {
  return (lanes[cell] & ON_RIM) != 0;
}
