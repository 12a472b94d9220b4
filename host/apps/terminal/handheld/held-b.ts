// A terminal sends no key's release, so a held B arrives as tap after tap, each of them faster.
// This knows a keyboard's repeat by its rhythm, and slows the game as a handheld's held B does.
import { Button } from '../../../../assembly/console/abi.js';

/** A keyboard waits about this long before it repeats a key. */
const FIRST_REPEAT_MS = { least: 150, most: 1000 };
/** Quicker than a finger, and slower than keys that were sent together. */
const REPEAT_MS = { least: 5, most: 95 };
const SLOWER_EVERY_MS = 450;

export class HeldB {
  private lastAt = -Infinity;
  /** Since the tap that a hold would have begun with. */
  private taps = 0;
  private owedSlowings = 0;
  /** Set while the key is held. */
  private slowedAt?: number;

  constructor(private readonly clock: { now(): number }) {}

  /** Give it every key's button. `setsSpeed` says whether a tap of B would make the game faster. */
  translate(button: Button, setsSpeed: boolean): Button {
    const now = this.clock.now();
    const gap = now - this.lastAt;
    const counts = button === Button.B && setsSpeed;
    this.lastAt = counts ? now : -Infinity;
    if (!counts) return button;

    if (gap >= FIRST_REPEAT_MS.least) {
      this.taps = gap <= FIRST_REPEAT_MS.most && this.slowedAt === undefined ? 2 : 0;
      this.slowedAt = undefined;
      return button;
    }
    if (this.slowedAt === undefined) {
      if (!this.taps || gap > REPEAT_MS.most) this.taps = 0;
      else if (gap < REPEAT_MS.least) this.taps++;
      // What passed for taps is taken back.
      else [this.owedSlowings, this.slowedAt] = [this.taps + 1, now];
    }
    return this.slowedAt === undefined ? button : this.repeat(now, this.slowedAt);
  }

  private repeat(now: number, slowedAt: number): Button {
    if (this.owedSlowings) this.owedSlowings--;
    else if (now - slowedAt >= SLOWER_EVERY_MS) this.slowedAt = now;
    else return Button.None;
    return Button.Slower;
  }
}
