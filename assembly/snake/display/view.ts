// Shows the board in the frame: centred if it fits, else through a camera that follows the head.
import { Change } from '../../console/abi';
import { clearFrame, fillBox, frame, frameHeight, frameWidth } from '../../console/frame';
import { announce } from '../../console/port';
import { Ink } from '../abi';
import {
  cellAt,
  changeCount,
  changes,
  columnOf,
  forgetChanges,
  grid,
  height,
  MAX_CHANGES,
  rowOf,
  stride,
  width,
} from '../rules/board';
import { food } from '../rules/cells';
import { head, neckInk, vacated } from '../rules/snake';
import { hasRainbow, turnRainbow } from './palette';

/** How far the player can see ahead before the camera moves, if the frame allows. */
const LOOKAHEAD = 8;

/** The board position of the frame's top left pixel. */
let left: i32 = 0;
let top: i32 = 0;
let scrolls: bool = false;
/** A cell's pixel is `cell + (cell / stride) * rowSkew + origin`. */
let rowSkew: i32 = 0;
let origin: i32 = 0;
let headPixel: i32 = 0;

function follow(start: i32, target: i32, board: i32, view: i32): i32 {
  if (board <= view) return (board - view) / 2;
  const margin = min((view - 1) >> 1, LOOKAHEAD);
  start = max(min(start, target - margin), target + margin + 1 - view);
  // One cell past the board, so that the border can be seen coming.
  return max(-1, min(start, board + 1 - view));
}

function markFoodOutOfView(): void {
  const x = columnOf(food) - left;
  const y = rowOf(food) - top;
  const rimX = max(0, min(x, frameWidth - 1));
  const rimY = max(0, min(y, frameHeight - 1));
  const pixel = rimY * frameWidth + rimX;
  if ((rimX != x || rimY != y) && frame[pixel] != Ink.Head) frame[pixel] = Ink.Marker;
}

export function drawBoard(): void {
  left = follow(left, columnOf(head), width, frameWidth);
  top = follow(top, rowOf(head), height, frameHeight);
  scrolls = width > frameWidth || height > frameHeight;
  rowSkew = frameWidth - stride;
  origin = -(top + 1) * frameWidth - left - 1;
  headPixel = pixelOf(head);
  forgetChanges();

  const x = max(left, -1);
  const y = max(top, -1);
  const columns = min(left + frameWidth, width + 1) - x;
  const pitch = frameWidth;
  const gridPitch = stride;
  let from = changetype<usize>(grid) + cellAt(x, y);
  let to = changetype<usize>(frame) + (y - top) * pitch + x - left;
  clearFrame();
  for (let rows = min(top + frameHeight, height + 1) - y; rows; rows--) {
    memory.copy(to, from, columns);
    to += pitch;
    from += gridPitch;
  }
  if (food) markFoodOutOfView();
  if (hasRainbow) turnRainbow(neckInk);
}

/** For a new game: forgets where the camera was. */
export function centreView(): void {
  left = columnOf(head) - (frameWidth >> 1);
  top = rowOf(head) - (frameHeight >> 1);
}

function pixelOf(cell: i32): i32 {
  return cell + i32(u32(cell) / u32(stride)) * rowSkew + origin;
}

/** Draws what has changed other than by a step. */
export function drawChanges(): void {
  if (scrolls || changeCount > MAX_CHANGES || pixelOf(head) != headPixel) return drawBoard();
  for (let index = 0; index < changeCount; index++) {
    frame[pixelOf(changes[index])] = grid[changes[index]];
  }
  forgetChanges();
  announce(Change.Picture);
}

export function drawStep(): void {
  if (scrolls) {
    drawBoard();
    return;
  }
  frame[headPixel] = neckInk;
  frame[inline.always(pixelOf(vacated))] = grid[vacated];
  const pixel = inline.always(pixelOf(head));
  frame[pixel] = Ink.Head;
  headPixel = pixel;
  if (hasRainbow) turnRainbow(neckInk);
  inline.always(announce(Change.Picture));
}

/** Paints over a cell in the frame only. */
export function coverCell(cell: i32, ink: Ink): void {
  fillBox(columnOf(cell) - left, rowOf(cell) - top, 1, 1, ink);
}
