import { describe, expect, it } from 'vitest';
import { faultyGames, tinyGame } from '../support/modules.js';
import { addressOf, ramUse } from '../support/probe.js';
import { Rig } from '../support/rig.js';

const CROSS = [
  '#......#',
  '.#....#.',
  '..#..#..',
  '...##...',
  '...##...',
  '..#..#..',
  '.#....#.',
  '#......#',
];
const ONE_PIXEL = ['#.......', ...Array(7).fill('........')];

function expectCrossThenGame(rig: Rig) {
  rig.runUntil(() => rig.rows()[7] !== ONE_PIXEL[7], 5000, 10);
  expect(rig.rows()).toEqual(CROSS);
  rig.run(1200);
  expect(rig.rows()).toEqual(ONE_PIXEL);
}

describe('a flashed game', () => {
  it.each(Object.entries(faultyGames('button')))(
    'that %s shows a cross and starts again',
    async (_, source) => {
      const rig = new Rig('max7219-8x8', { game: await tinyGame(source) }).boot();
      expect(rig.rows()).toEqual(ONE_PIXEL);
      rig.tap('a');
      expectCrossThenGame(rig);
      expect(rig.watchdogResets).toBe(0);
    },
  );

  it('needs no more native stack for a long straight function than for a short one', async () => {
    const statements = Array.from(
      { length: 300 },
      (_, n) => `frame[8] = frame[8] * ${2 * n + 3} + frame[${100 + n}] + 1;`,
    );
    const game = await tinyGame({
      tick: `if (button) { ${statements.join('')} port[Port.Brightness] = frame[8]; }`,
    });
    const rig = new Rig('max7219-8x8', { game }).boot();
    const before = ramUse(rig.chip).stackUsed;
    rig.tap('a');
    expect(rig.rows()).toEqual(ONE_PIXEL);
    expect(ramUse(rig.chip).stackUsed).toBe(before);
  });
});

describe('the firmware', () => {
  it('faults, resets and recovers if its stack overflows', async () => {
    const rig = new Rig('max7219-8x8', { game: await tinyGame({}) }).boot();
    rig.chip.mcu.core.SP = 0x20000008;
    rig.run(200);
    expect(rig.watchdogResets).toBe(1);
    expectCrossThenGame(rig);
  });

  it('is reset by the watchdog if it hangs', async () => {
    const rig = new Rig('max7219-8x8', { game: await tinyGame({}) }).boot();
    const [waitForInterrupt, branchBack] = [0xbf30, 0xe7fd];
    rig.chip.mcu.flashView.setUint32(
      addressOf('console_poll') - 0x10000000,
      (branchBack << 16) | waitForInterrupt,
      true,
    );
    expectCrossThenGame(rig);
    expect(rig.watchdogResets).toBe(1);
  });

  it('feeds the watchdog while a game asks for long waits', async () => {
    const rig = new Rig('max7219-8x8', {
      game: await tinyGame({ tick: 'if (now) return 60000;' }),
    }).boot();
    rig.run(130_000);
    expect(rig.watchdogResets).toBe(0);
  });
});
