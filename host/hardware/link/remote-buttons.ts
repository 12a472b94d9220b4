// Works a handheld's buttons from afar, holds and all.
import { Button } from '../../../assembly/console/abi.js';
import { packRecord } from '../image/record.js';
import type { Link } from './link.js';
import { PRESS_TAIL } from './messages.js';

/** A press that has waited this long was meant for a picture that has gone. */
export const STALE_PRESS_MS = 1000;

interface Change {
  button: Button;
  held: number;
  isStale: boolean;
  stopAgeing(): void;
}

/** The first firmware ignores `held`, so there every press is a tap. */
export class RemoteButtons {
  /** The first is on its way. */
  private readonly changes: Change[] = [];

  constructor(private readonly link: Link) {}

  /** Never waits. A release is `Button.None`, and `held` is the mask of the buttons that are down. */
  press(button: Button, held: number): void {
    const change: Change = {
      button,
      held,
      isStale: false,
      stopAgeing: this.link.channel.timers.after(STALE_PRESS_MS, () => (change.isStale = true)),
    };
    if (this.changes.push(change) === 1) void this.sendAll();
  }

  private async sendAll(): Promise<void> {
    for (; this.changes.length; this.changes.shift()) {
      const { button, held, isStale, stopAgeing } = this.changes[0];
      stopAgeing();
      // A late pause is better than none.
      if (!isStale || button === Button.Suspend) await this.send(button, held);
      else if (this.changes.length === 1) await this.send(Button.None, held);
    }
  }

  private async send(button: Button, held: number): Promise<void> {
    // A handheld that refuses, or has gone, holds nothing. Whoever cares waits on `link.ended`.
    await this.link.ask('Press', { button }, packRecord(PRESS_TAIL, { held })).catch(() => {});
  }
}
