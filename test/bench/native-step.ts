// What a baseline pays for the same moves from the same position as the firmware.
import { deepStrictEqual, strictEqual } from 'node:assert';
import { Baseline, type BaselineName } from './native.js';
import { type Position, resume, takeStep } from './positions.js';
import { sampleOf } from './sample.js';

export function nativeStepCycles(name: BaselineName, { save, steps }: Position) {
  const core = resume(save);
  const baseline = new Baseline(name, core.state());
  const cycles = Array.from({ length: steps }, () => {
    strictEqual(baseline.step(takeStep(core)), 'moved');
    return baseline.cycles;
  });
  strictEqual(baseline.inkAt(core.state().snake[0]), 'head');
  return sampleOf(cycles);
}

/** One placement on each board where the core made one. */
export function nativeFoodCycles(name: BaselineName, { save, steps }: Position) {
  const core = resume(save);
  const cycles = [];
  for (let step = 0; step < steps; step++) {
    const { length } = core.summary();
    takeStep(core);
    if (core.summary().length === length) continue;
    const state = core.state();
    const baseline = new Baseline(name, state);
    const food = baseline.placeFood(step);
    cycles.push(baseline.cycles);
    const under = state.snake.find((point) => point.join() === food.join());
    deepStrictEqual(under, undefined, `${name} put the food on the snake.`);
  }
  return sampleOf(cycles);
}
