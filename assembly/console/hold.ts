// Tells a tap of the last button from a long press.
import { Button } from './abi';
import { Clock, hasPassed } from './clock';

const HOLD_MS = 450;

export enum Gesture {
  None,
  /** Released before it counted as held. */
  Tap,
  /** Sent once it counts as held, and then again and again. */
  Repeat,
}

export let watchedButton: Button = Button.None;
let lastEventAt: u32 = 0;
let repeats: bool = false;
let repeatMs: i32 = 0;

export function watch(button: Button, everyMs: i32): void {
  repeatMs = everyMs;
  watchedButton = button;
  lastEventAt = Clock.now;
  repeats = false;
}

export function gesture(held: i32): Gesture {
  if (!watchedButton) return Gesture.None;
  if (!(held & (1 << watchedButton))) {
    watchedButton = Button.None;
    return repeats ? Gesture.None : Gesture.Tap;
  }
  if (!hasPassed(lastEventAt, repeats ? repeatMs : HOLD_MS)) return Gesture.None;
  lastEventAt = Clock.now;
  repeats = true;
  hasPassed(lastEventAt, repeatMs);
  return Gesture.Repeat;
}
