// Gathers what the buttons do between frames, and hands it out a frame at a time.
import { Button } from '../abi';
import { Clock, since } from '../clock';

/** A press from a keyboard has no release, so it counts as held for as long as a finger's tap. */
const TAP_MS: u32 = 80;

/** Masks, for the frame that is being made. */
export class Input {
  static pressed: i32 = 0;
  static held: i32 = 0;
}

/** A byte for each of the next four frames: a button that is pressed again waits its turn. */
let waiting: u32 = 0;
let down: i32 = 0;
/** Down since before the game woke. */
let ignored: i32 = 0;
let tapped: i32 = 0;
let tappedAt: u32 = 0;

/** The buttons that turn stand in for left and right. */
function asPad(mask: i32): i32 {
  if (mask & (1 << Button.TurnLeft)) mask |= 1 << Button.Left;
  if (mask & (1 << Button.TurnRight)) mask |= 1 << Button.Right;
  return mask & ((2 << Button.B) - 2);
}

export function noteButtons(button: Button, held: i32): void {
  down = asPad(held);
  ignored &= down;
  let press: u32 = asPad(1 << button);
  if (!press) return;
  tapped = press & ~down;
  tappedAt = Clock.now;
  while (waiting & press) press <<= 8;
  waiting |= press;
}

export function forgetButtons(held: i32): void {
  waiting = tapped = 0;
  ignored = down = asPad(held);
}

export function takeButtons(): void {
  if (since(tappedAt) >= TAP_MS) tapped = 0;
  Input.pressed = waiting & 255;
  Input.held = (down & ~ignored) | tapped | Input.pressed;
  waiting >>= 8;
}
