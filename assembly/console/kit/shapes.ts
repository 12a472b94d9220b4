// Rectangles and lines. However far off the frame they reach, they cost only what shows.
import { fillBox, frame, frameHeight, frameWidth } from '../frame';

/** Two of these can be added without overflow. */
const FAR = 0x3fffffff;

function near(value: i32): i32 {
  return max(-FAR, min(value, FAR));
}

export function fillRectangle(x: i32, y: i32, width: i32, height: i32, ink: i32): void {
  fillBox(near(x), near(y), near(width), near(height), ink);
}

export function outlineRectangle(x: i32, y: i32, width: i32, height: i32, ink: i32): void {
  if (width < 1 || height < 1) return;
  fillRectangle(x, y, width, 1, ink);
  fillRectangle(x, near(y) + near(height) - 1, width, 1, ink);
  fillRectangle(x, y, 1, height, ink);
  fillRectangle(near(x) + near(width) - 1, y, 1, height, ink);
}

/** Bresenham's method: one pixel for each step along the longer direction. */
export function drawLine(x: i32, y: i32, toX: i32, toY: i32, ink: i32): void {
  const isSteep = abs(near(toY) - near(y)) > abs(near(toX) - near(x));
  if (isSteep ? y > toY : x > toX) return drawLine(toX, toY, x, y, ink);
  const from = near(isSteep ? y : x);
  const to = near(isSteep ? toY : toX);
  const side = near(isSteep ? x : y);
  const rise = near(isSteep ? toX : toY) - side;
  const run = max(1, to - from);
  const first = max(from, 0);
  const last = min(to, (isSteep ? frameHeight : frameWidth) - 1);
  const breadth = isSteep ? frameWidth : frameHeight;
  const direction = rise < 0 ? -1 : 1;

  const skipped = i64(first - from) * abs(rise) + (run >> 1);
  let across = side + direction * i32(skipped / run);
  let error = i32(skipped % run) - run;
  for (let along = first; along <= last; along++) {
    if (u32(across) < u32(breadth)) {
      frame[isSteep ? along * frameWidth + across : across * frameWidth + along] = ink;
    }
    error += abs(rise);
    if (error < 0) continue;
    error -= run;
    across += direction;
  }
}
