// Holds events until they are asked for, so that none is lost between one screen and the next.
import type { Clock } from '../system/clock.js';
import type { Key } from './keys.js';

export type TerminalEvent =
  | { type: 'key'; key: Key }
  /** The window changed, or something else wants another frame. */
  | { type: 'redraw' }
  /** The job was stopped, and is running again. */
  | { type: 'suspend' }
  | { type: 'timeout' }
  /** There will be no more keys. */
  | { type: 'end' };

export class EventQueue {
  private readonly events: TerminalEvent[] = [];
  private wake?: () => void;

  constructor(private readonly clock: Clock) {}

  push(event: TerminalEvent): void {
    this.events.push(event);
    this.wake?.();
  }

  async next(timeoutMs?: number): Promise<TerminalEvent> {
    if (this.events.length === 0) {
      let cancel: (() => void) | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (timeoutMs !== undefined) cancel = this.clock.after(timeoutMs, resolve);
      });
      cancel?.();
    }
    return this.events.shift() ?? { type: 'timeout' };
  }
}
