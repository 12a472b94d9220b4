// SNAKE_SOAK_MINUTES sets how much emulated time to play, at least.
import { expect, it } from 'vitest';
import { Soak, UPTIME_MS } from './soak.js';

const MINUTES = Number(process.env.SNAKE_SOAK_MINUTES ?? 0);
const SHORT_GAME_STEPS = 6;
const LONG_GAME_STEPS = 200;

it('plays on with no reset, fault or growth of memory', { timeout: 0 }, async () => {
  expect(MINUTES, 'SNAKE_SOAK_MINUTES').toBeGreaterThanOrEqual(0);
  const soak = new Soak();
  const { rig, twin, counts, endings } = soak;
  const playRound = () =>
    MINUTES ? soak.playRound(LONG_GAME_STEPS, Infinity) : soak.playRound(SHORT_GAME_STEPS);

  // High-water marks rise until each kind of game and screen has been seen.
  await soak.open();
  await playRound();
  const warm = await soak.memory();

  do {
    await playRound();
    const { fault, uptimeMs } = await soak.info();
    expect([rig.watchdogResets, fault, [...rig.display.complaints]]).toEqual([0, '', []]);
    expect(uptimeMs).toBeLessThan(UPTIME_MS);
    expect(await soak.memory()).toEqual(warm);
  } while (rig.ms < MINUTES * 60_000);

  const { framesCompared, ledsCompared } = twin;
  const minutes = Number((rig.ms / 60_000).toFixed(1));
  if (MINUTES) console.log({ minutes, endings, ...counts, framesCompared, ledsCompared, ...warm });
  expect(soak.reattachments).toBe(0);
  expect(Object.keys(endings)).toEqual(expect.arrayContaining(['won', 'wall']));
  for (const [name, count] of Object.entries({ ...counts, framesCompared, ledsCompared }))
    expect(count, name).toBeGreaterThan(0);
});
