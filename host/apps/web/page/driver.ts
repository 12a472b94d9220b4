// Gives a core the time and the buttons, and calls it again when it asks.
import { Button } from '../../../../assembly/console/abi.js';
import type { Changes } from '../../../console/machine.js';
import type { Core } from '../../../snake/core.js';

export class Driver {
  private timer?: number;

  /** The core must have been booted by `performance.now`. */
  constructor(
    readonly core: Core,
    private readonly afterTick: (changes: Changes, now: number) => void,
  ) {}

  tick(button = Button.None, held = 0): void {
    const now = performance.now();
    const wait = this.core.tick(now, button, held);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.tick(Button.None, held), wait);
    this.afterTick(this.core.takeChanges(), now);
  }

  /** Until the next `tick`. */
  stop(): void {
    this.tick(Button.Suspend);
    clearTimeout(this.timer);
  }
}
