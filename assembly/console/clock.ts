// Time as the console last gave it. It wraps at 32 bits, so only differences mean anything.
import { LONGEST_WAIT_MS } from './abi';

export class Clock {
  static now: u32 = 0;
  /** The shortest wait that anything has asked for during this call. */
  static wait: i32 = LONGEST_WAIT_MS;
  /** Something has happened, beyond an ordinary step, that may need sounding or animating. */
  static hasNews: bool = false;
}

export function since(moment: u32): u32 {
  return Clock.now - moment;
}

export function wakeIn(ms: i32): void {
  if (ms < Clock.wait) Clock.wait = ms;
}

/** Says whether `ms` have passed since `moment`, and if not, asks to be woken when they have. */
export function hasPassed(moment: u32, ms: u32): bool {
  const elapsed = since(moment);
  if (elapsed >= ms) return true;
  wakeIn(ms - elapsed);
  return false;
}
