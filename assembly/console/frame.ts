// The picture that the console shows: one palette index for each pixel.
import { Change, Surface } from './abi';
import { Ink } from '../snake/abi';
import { Fixed } from './arrays';
import { announce } from './port';
import { GRID_CELLS } from '../snake/rules/board';

/** Large enough for any board with its border. */
const FRAME_PIXELS = GRID_CELLS;

export const frame = changetype<Fixed<u8>>(memory.data(FRAME_PIXELS, 4));
export let frameWidth: i32 = 0;
export let frameHeight: i32 = 0;
export let surface: Surface = Surface.Screen;

export function frameFits(columns: i32, rows: i32): bool {
  return min(columns, rows) >= 1 && rows <= FRAME_PIXELS / columns;
}

export function setUpFrame(columns: i32, rows: i32, shownOn: Surface): void {
  frameWidth = columns;
  frameHeight = rows;
  surface = shownOn;
}

export function hasLeds(): bool {
  return surface != Surface.Screen;
}

export function clearFrame(): void {
  memory.fill(changetype<usize>(frame), u8(Ink.Floor), frameWidth * frameHeight);
  announce(Change.Picture);
}

/** Clipped to the frame. */
export function fillBox(x: i32, y: i32, columns: i32, rows: i32, ink: Ink): void {
  const left = max(x, 0);
  const span = min(x + columns, frameWidth) - left;
  if (span <= 0) return;
  const bottom = min(y + rows, frameHeight);
  for (let row = max(y, 0); row < bottom; row++) {
    memory.fill(changetype<usize>(frame) + row * frameWidth + left, u8(ink), span);
  }
}

export function plot(x: i32, y: i32, ink: Ink): void {
  fillBox(x, y, 1, 1, ink);
}
