import type { Clock } from '../../host/common/clock.js';

/** Time passes only when a test says so. */
export class ManualClock implements Clock {
  private time = 0;
  private readonly timers = new Set<{ at: number; callback: () => void }>();

  now() {
    return this.time;
  }

  after(ms: number, callback: () => void) {
    const timer = { at: this.time + ms, callback };
    this.timers.add(timer);
    return () => void this.timers.delete(timer);
  }

  /** Lets promises settle between timers, as real time would. */
  async advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      await new Promise(setImmediate);
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!timer) break;
      this.timers.delete(timer);
      this.time = timer.at;
      timer.callback();
    }
    this.time = end;
  }
}
