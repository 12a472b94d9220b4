import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Button, LONGEST_WAIT_MS, Surface } from '../../../assembly/console/abi.js';
import { Stage } from '../../../assembly/snake/abi.js';
import { type Setup, start } from './games.js';

const WRAP = 2 ** 32;

describe.each([0, WRAP / 2 - 150, WRAP - 150, WRAP - 450])('with the clock from %i', (origin) => {
  /** Times count from `origin`. */
  function clocked(setup: Setup = {}, surface = Surface.Screen) {
    const core = start(setup, { now: origin, surface, width: 8, height: 8 });
    const tick = (ms: number, button?: Button) => core.tick((origin + ms) % WRAP, button);
    const stepsAt = (...times: number[]) =>
      times.map((ms) => {
        tick(ms);
        return core.summary().steps;
      });
    return { core, tick, stepsAt };
  }

  it('waits for the first direction, and times the first step from it', () => {
    const { core, tick, stepsAt } = clocked();
    expect(stepsAt(200, 5000)).toEqual([0, 0]);
    expect(core.summary().stage).toBe(Stage.Ready);
    tick(5050, Button.Right);
    expect(stepsAt(5249, 5250)).toEqual([0, 1]);
  });

  it.each([
    ['classic', 200],
    ['rainbow', 100],
    ['rocks', 250],
    ['wrap', 200],
  ] as const)('steps %s every %i ms', (mode, ms) => {
    const { core, tick, stepsAt } = clocked({ mode, width: 128, height: 32 });
    tick(0, Button.Right);
    const before = core.summary().steps;
    const steps = stepsAt(ms - 1, ms, 2 * ms - 1, 2 * ms);
    expect(steps.map((count) => count - before)).toEqual([0, 1, 1, 2]);
  });

  it.each([
    { button: Button.Faster, presses: 1, stepMs: 170, foodValue: 11 },
    { button: Button.Faster, presses: 9, stepMs: 50, foodValue: 15 },
    { button: Button.Slower, presses: 1, stepMs: 230, foodValue: 9 },
    { button: Button.Slower, presses: 9, stepMs: 350, foodValue: 5 },
  ])('climbs the ladder to $stepMs ms', ({ button, presses, stepMs, foodValue }) => {
    const { core, tick, stepsAt } = clocked();
    tick(0, Button.Right);
    for (let press = 0; press < presses; press++) tick(1, button);
    expect(core.summary()).toMatchObject({ stepMs, foodValue });
    expect(stepsAt(stepMs - 1, stepMs)).toEqual([0, 1]);
  });

  it('keeps the beat when it is woken a little late', () => {
    const { tick, stepsAt } = clocked();
    tick(0, Button.Right);
    expect(stepsAt(204, 399, 400)).toEqual([1, 1, 2]);
  });

  it('takes one step after a stall, and no burst', () => {
    const { tick, stepsAt } = clocked();
    tick(0, Button.Right);
    expect(stepsAt(3000, 3000, 3001, 3199, 3200)).toEqual([1, 1, 1, 1, 2]);
  });

  it('restarts the timer with a dash in rainbow, but not with a reversal', () => {
    const { tick, stepsAt } = clocked({ mode: 'rainbow' });
    tick(0, Button.Right);
    tick(90, Button.Right);
    tick(150, Button.Left);
    expect(stepsAt(150, 189, 190)).toEqual([2, 2, 3]);
  });

  it('takes one step for a dash that comes just as a step is due', () => {
    const { tick, stepsAt } = clocked({ mode: 'rainbow' });
    tick(0, Button.Right);
    tick(100, Button.Up);
    expect(stepsAt(100, 199, 200)).toEqual([2, 2, 3]);
  });

  it('stands still while paused, and gives a whole step time on resuming', () => {
    const { core, tick, stepsAt } = clocked();
    tick(0, Button.Right);
    tick(100, Button.Pause);
    tick(120, Button.Faster);
    expect(stepsAt(200, 9000)).toEqual([0, 0]);
    expect(core.summary()).toMatchObject({ status: 'paused', stepMs: 200 });
    tick(9000, Button.Pause);
    expect(stepsAt(9199, 9200)).toEqual([0, 1]);
  });

  it('asks for waits that land on every step', () => {
    const surfaces = fc.constantFrom(Surface.Screen, Surface.OnOff, Surface.Grey, Surface.Colour);
    fc.assert(
      fc.property(surfaces, fc.integer({ min: 0, max: 10 }), (surface, rung) => {
        const stepMs = 50 + 30 * rung;
        const { core, tick } = clocked({ mode: 'wrap', width: 8, height: 4, stepMs }, surface);
        let wait = tick(0, Button.Right);
        for (let now = wait; now < 20 * stepMs; now += wait) {
          expect(wait > 0 && wait <= LONGEST_WAIT_MS).toBe(true);
          expect(now).toBeLessThanOrEqual((core.summary().steps + 1) * stepMs);
          wait = tick(now);
          expect(core.summary().steps).toBe(Math.floor(now / stepMs));
        }
        expect(core.summary().steps).toBe(19);
      }),
      { numRuns: 20 },
    );
  });

  it('plays again with A, from the result or from the title', () => {
    const { core, tick, stepsAt } = clocked({ width: 4, height: 4 });
    const first = core.summary();
    const fresh = { stage: Stage.Ready, status: 'playing', width: 4, steps: 0, score: 0 };
    tick(0, Button.Right);
    stepsAt(200, 400);
    expect(core.summary()).toMatchObject({ stage: Stage.Result, status: 'wall' });
    tick(410, Button.A);
    expect(core.summary()).toMatchObject(fresh);
    expect(core.summary().seed).not.toBe(first.seed);

    tick(420, Button.Quit);
    expect(core.summary()).toMatchObject({ stage: Stage.Result, status: 'quit' });
    tick(430, Button.B);
    expect(core.summary().stage).toBe(Stage.Title);
    tick(440, Button.A);
    expect(core.summary()).toMatchObject(fresh);
  });
});
