// SNAKE_SOAK_MINUTES sets how much emulated time to be awake for, at least.
import { expect, it } from 'vitest';
import { loadGame } from '../../host/node/assets.js';
import { BEGINNERS_CODE } from '../support/beginners-code.js';
import { ownGame } from '../support/own-games.js';
import { ramUse } from '../support/probe.js';
import { Outing } from './outing.js';

const MINUTES = Number(process.env.SNAKE_SOAK_MINUTES ?? 0);
const STEPS = MINUTES ? 150 : 4;

it(
  "changes between Snake and a user's mode, and sleeps, with no USB host",
  { timeout: 0 },
  async () => {
    const outing = new Outing([loadGame(), await ownGame(BEGINNERS_CODE)]);
    const { rig, counts, cartridges } = outing;
    async function playEach(sleeps: boolean) {
      for (let left = cartridges.length; left; left--) {
        outing.play(STEPS);
        if (sleeps && (MINUTES || left === 1)) outing.sleep();
        outing.play(STEPS);
        outing.changeGame();
        await new Promise(setImmediate);
      }
      expect([rig.watchdogResets, outing.faults, ...rig.display.complaints]).toEqual([0, 0]);
      return ramUse(rig.chip);
    }

    const warm = await playEach(false);
    do expect((await playEach(true)).free).toBe(warm.free);
    while (outing.awakeMs < MINUTES * 60_000);

    const frames = cartridges.map(({ twin }) => twin.framesCompared);
    const [awakeMinutes, days] = [outing.awakeMs / 60_000, rig.ms / 86_400_000];
    if (MINUTES) console.log({ awakeMinutes, days, ...counts, frames, ...ramUse(rig.chip) });
    expect(rig.chip.dormancy.count).toBe(counts.sleeps);
    for (const count of [...Object.values(counts), ...frames]) expect(count).toBeGreaterThan(0);
  },
);
