// Holds events until they are asked for, so that none is lost between one screen and the next.
import type { Clock } from '../../common/clock.js';
import type { Key } from './keys.js';

export type TerminalEvent =
  /** `key` is in lower case and named by its place on the keyboard, and `typed` is as it came. */
  | { type: 'key'; key: Key; typed: Key }
  | { type: 'paste'; text: string }
  /** The window changed, or something else wants another frame. */
  | { type: 'redraw' }
  /** The job was stopped, and is running again. */
  | { type: 'suspend' }
  | { type: 'timeout' }
  /** There will be no more keys. */
  | { type: 'end' };

export class EventQueue {
  private events: TerminalEvent[] = [];
  /** An index, because shifting a long array is slow. */
  private taken = 0;
  private wake?: () => void;

  constructor(private readonly clock: Clock) {}

  get isEmpty(): boolean {
    return this.taken === this.events.length;
  }

  push(event: TerminalEvent): void {
    this.events.push(event);
    this.wake?.();
  }

  async next(timeoutMs?: number): Promise<TerminalEvent> {
    if (this.isEmpty) {
      [this.events, this.taken] = [[], 0];
      let cancel: (() => void) | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (timeoutMs !== undefined) cancel = this.clock.after(timeoutMs, resolve);
      });
      cancel?.();
    }
    return this.isEmpty ? { type: 'timeout' } : this.events[this.taken++];
  }
}
