import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Fingers } from '../../../host/hardware/emulator/fingers.js';
import { RealTime } from '../../../host/hardware/emulator/real-time.js';
import { REGIONS } from '../../../host/hardware/image/layout.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { ManualClock } from '../../support/manual-clock.js';
import { Rig } from '../../support/rig.js';
import { snake, startSnake } from '../../support/snake-command.js';

test('keeps pace, wakes on demand and drops a long debt', async () => {
  const clock = new ManualClock();
  let stalled = 0;
  const machine = { ms: 0, run: (ms: number) => void (machine.ms += ms) };
  const driver = new RealTime(machine, {
    now: () => clock.now() + stalled,
    after: (ms, callback) => clock.after(ms, callback),
  });
  const ending = new AbortController();
  const done = driver.run(ending.signal);
  await clock.advance(803);
  driver.wake();
  await clock.advance(0);
  expect(machine.ms).toBe(803);
  stalled = 5000;
  await clock.advance(8);
  expect(machine.ms).toBeLessThan(850);
  ending.abort();
  await done;
});

/** Runs a turn after each of `rests`, where a slice costs `workMs`. Gives each turn's slices and rest. */
async function turnsOf(rests: number[], workMs = 0, isBusy = false) {
  let [now, slices, hooked] = [500, 0, 0];
  const turns: string[] = [];
  const ending = new AbortController();
  const machine = {
    ms: 100,
    run(ms: number) {
      machine.ms += ms;
      now += workMs;
      slices++;
    },
  };
  const after = (ms: number, ring: () => void) => {
    turns.push(`rest ${ms}`);
    now += rests[0] ?? 0;
    queueMicrotask(rests.shift() === undefined ? () => ending.abort() : ring);
    return () => void turns.push('cancelled');
  };
  await new RealTime(
    machine,
    { now: () => now, after },
    {
      beforeSlice: (ms) => (hooked += ms),
      afterTurn: () => (turns.push(`${slices} slices`), (slices = 0)),
      isBusy: () => isBusy,
    },
  ).run(ending.signal);
  expect(hooked).toBe(machine.ms - 100);
  return turns.slice(2).join(', ');
}

test('makes up the time of each rest in slices of 0.25 ms, but at most 40 ms of it', async () => {
  expect(await turnsOf([8, 3, 900])).toBe(
    '32 slices, rest 8, 12 slices, rest 8, 160 slices, rest 8, cancelled',
  );
});

test('ends a turn after 10 ms of work, and takes no rest while it is behind', async () => {
  expect(await turnsOf([8], 2)).toBe('5 slices, rest 0, cancelled');
});

test('takes no rest while someone waits', async () => {
  expect(await turnsOf([1], 0, true)).toBe('4 slices, rest 0, cancelled');
});

test('a burst of keys is that many presses, even while flash is written', () => {
  const rig = new Rig('max7219-8x8');
  const fingers = new Fingers(rig);
  let programs = 0;
  let isDone = false;
  const savedSpeeds = new Set<number>();
  fingers.powerCycle();
  // Into the menu and on to the speed, where each press to the right saves a new value.
  for (const name of ['b', 'b', 'right', 'right', 'right', 'right'] as const) fingers.tap(name);
  fingers.hold('a');
  fingers.afterwards(() => (isDone = true));
  rig.flash.onOperation = () => void programs++;
  while (!isDone) {
    fingers.pass(0.25);
    rig.run(0.25);
  }
  const saves = Buffer.from(rig.flash.bytes.subarray(REGIONS.pool.offset));
  for (let at = saves.indexOf('SNK'); at >= 0; at = saves.indexOf('SNK', at + 1)) {
    savedSpeeds.add(saves[at + 9]);
  }
  expect(programs).toBeGreaterThan(0);
  expect(Math.max(...savedSpeeds)).toBe(9);
});

test('--headless says ready, and writes an image that is there already only once', async () => {
  const flash = join(dataFolder(), 'flash.bin');
  const runOnce = async () => {
    const child = startSnake(['emulate', '--board', 'pico-scroll', '--headless', '--flash', flash]);
    expect(String(await once(child.stdout, 'data'))).toContain('ready');
    child.kill('SIGTERM');
    await once(child, 'close');
    return statSync(flash);
  };
  const { size, ino } = await runOnce();
  expect(size).toBe(2 * 1024 * 1024);
  expect((await runOnce()).ino).toBe(ino);
});

test('a flash file of the wrong size is refused untouched', () => {
  const flash = join(dataFolder(), 'notes.txt');
  writeFileSync(flash, 'notes');
  const { status } = snake(['emulate', '--board', 'pico-scroll', '--headless', '--flash', flash]);
  expect(status).toBe(2);
  expect(readFileSync(flash, 'utf8')).toBe('notes');
});
