// Runs an emulated machine at the pace of a clock, in turns short enough to keep a program lively.
import type { Clock } from '../../common/clock.js';

export interface Machine {
  /** Emulated time. */
  readonly ms: number;
  run(ms: number): void;
}

export interface Hooks {
  beforeSlice?(ms: number): void;
  afterTurn?(): void;
  /** True while someone waits for the machine, so that it takes no long rest. */
  isBusy?(): boolean;
}

/** About 3.5 ms of work while the processor is awake. */
const SLICE_MS = 0.25;
const LONGEST_TURN_MS = 10;
const REST_MS = 8;
/** Lateness beyond this is dropped, since making it up would show as a burst of speed. */
const LARGEST_DEBT_MS = 40;

export class RealTime {
  private wakeUp?: () => void;

  constructor(
    private readonly machine: Machine,
    private readonly clock: Clock,
    private readonly hooks: Hooks = {},
  ) {}

  /** Runs until `stop` is aborted, or until the machine or a hook throws. */
  async run(stop: AbortSignal): Promise<void> {
    const { machine, clock, hooks } = this;
    stop.addEventListener('abort', () => this.wake(), { once: true });
    let lastTurnAt = clock.now();
    let targetMs = machine.ms;
    while (!stop.aborted) {
      const turnAt = clock.now();
      targetMs = Math.min(targetMs + turnAt - lastTurnAt, machine.ms + LARGEST_DEBT_MS);
      lastTurnAt = turnAt;
      while (machine.ms < targetMs && clock.now() - turnAt < LONGEST_TURN_MS) {
        hooks.beforeSlice?.(SLICE_MS);
        machine.run(SLICE_MS);
      }
      hooks.afterTurn?.();
      await this.rest(machine.ms < targetMs || hooks.isBusy?.() ? 0 : REST_MS);
    }
  }

  /** Ends the rest between turns, for when something has arrived for the machine. */
  wake(): void {
    this.wakeUp?.();
  }

  private rest(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.clock.after(ms, resolve);
      this.wakeUp = (): void => {
        cancel();
        resolve();
      };
    });
  }
}
