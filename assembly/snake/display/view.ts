// Shows the board in the frame: centred if it fits, else through a camera that follows the head.
import { Change } from '../../console/abi';
import { Ink } from '../abi';
import { announce } from '../../console/port';
import { cellAt, columnOf, grid, height, rowOf, stride, width } from '../rules/board';
import { bonus, food } from '../rules/food';
import { head, neckInk, vacated } from '../rules/snake';
import { clearFrame, frame, frameHeight, frameWidth, plot } from '../../console/frame';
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
let shownBonus: i32 = 0;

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
  shownBonus = bonus;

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

function redrawCell(cell: i32): void {
  if (cell && !scrolls) frame[pixelOf(cell)] = grid[cell];
}

/** After a `drawStep` in which the food or the bonus changed. */
export function drawFood(): void {
  redrawCell(food);
  redrawCell(shownBonus);
  redrawCell(bonus);
  shownBonus = bonus;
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
  plot(columnOf(cell) - left, rowOf(cell) - top, ink);
}
