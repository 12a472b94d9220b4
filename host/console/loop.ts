// Runs a game in real time, for every host, as the firmware does: it is called at each press, when
// the held buttons change, and when the wait that it asked for is over.
import { Button } from '../../assembly/console/abi.js';
import type { Clock } from '../common/clock.js';
import type { Changes, Machine } from './machine.js';

export interface Listener {
  /** After every call of the game. */
  afterTick(changes: Changes, now: number): void;
  /** The game or `afterTick` threw, and the loop has stopped. */
  onFailure(error: unknown): void;
}

export class GameLoop {
  private held = 0;
  private cancel?: () => void;
  private hasFailed = false;

  /** The machine must have been booted by this clock. Nothing runs before the first `tick`. */
  constructor(
    private readonly machine: Machine,
    private readonly clock: Clock,
    private readonly listener: Listener,
  ) {}

  /** A release is `Button.None`. `held` is the mask of the buttons that are down. */
  tick(button = Button.None, held = this.held): void {
    if (this.hasFailed) return;
    this.cancel?.();
    this.held = held;
    try {
      const now = this.clock.now();
      const dueAt = now + this.machine.tick(now, button, held);
      // A game that never waits must still leave time for keys and painting.
      const wait = Math.max(1, Math.ceil(dueAt - this.clock.now()));
      this.cancel = this.clock.after(wait, () => this.tick());
      this.listener.afterTick(this.machine.takeChanges(), now);
    } catch (error) {
      this.hasFailed = true;
      this.cancel?.();
      this.listener.onFailure(error);
    }
  }

  /** Has the game pause and save, and gives it no more time until the next `tick`. */
  suspend(): void {
    this.tick(Button.Suspend, 0);
    this.stop();
  }

  stop(): void {
    this.cancel?.();
  }
}
