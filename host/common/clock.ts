// Time, as something to hand in, so that tests do not sleep.

export interface Timers {
  /** Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export interface Clock extends Timers {
  /** In milliseconds, from any start. */
  now(): number;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
