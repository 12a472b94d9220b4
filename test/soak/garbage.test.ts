// SNAKE_SOAK_MINUTES sets how much emulated time to play, at least.
import { expect, it } from 'vitest';
import { BEGINNERS_CODE } from '../support/beginners-code.js';
import { ownGame } from '../support/own-games.js';
import { ramUse } from '../support/probe.js';
import { Rig } from '../support/rig.js';
import { Twin } from '../support/twin.js';

const MINUTES = Number(process.env.SNAKE_SOAK_MINUTES ?? 0);
/** Enough to make more garbage than the whole heap holds. */
const LEAST_STEPS = 120;

it(
  'plays on with code that makes a string and an array at every step',
  { timeout: 0 },
  async () => {
    const game = await ownGame(BEGINNERS_CODE);
    const rig = new Rig('max7219-8x8', { game: game.bytes });
    const twin = new Twin(rig, undefined, game);
    let faults = 0;
    rig.probe.watch('library_blame', () => void faults++);
    rig.boot().run(100);
    rig.tap('a');
    const playRound = () => {
      for (const turn of ['up', 'right'] as const) {
        rig.tap(turn);
        rig.run(3000);
      }
      expect([twin.core.summary().status, faults, rig.watchdogResets]).toEqual(['playing', 0, 0]);
    };

    playRound();
    const [{ free }, heapLeft] = [ramUse(rig.chip), twin.core.heapLeft()];
    while (rig.ms < MINUTES * 60_000 || twin.core.summary().steps < LEAST_STEPS) playRound();

    const { steps } = twin.core.summary();
    const end = { free: ramUse(rig.chip).free, heapLeft: twin.core.heapLeft() };
    if (MINUTES) console.log({ minutes: rig.ms / 60_000, steps, ...end });
    expect(end.free).toBe(free);
    // The status line grows with its numbers.
    expect(end.heapLeft).toBeGreaterThan(heapLeft - 256);
    expect(twin.framesCompared).toBeGreaterThanOrEqual(steps);
  },
);
