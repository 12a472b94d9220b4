import { describe, expect, it } from 'vitest';
import { RAM_ADDRESS } from '../../host/hardware/emulator/chip.js';
import { HARD_FAULT } from '../../host/hardware/emulator/mpu.js';
import { FLASH_ADDRESS } from '../../host/hardware/image/layout.js';
import { faultyGames, tinyGame } from '../support/modules.js';
import { addressOf, ramUse } from '../support/probe.js';
import { BOOT_MS, Rig } from '../support/rig.js';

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
  const [PUSH, WAIT_FOR_INTERRUPT, BRANCH_BACK] = [0xb401, 0xbf30, 0xe7fd];

  /** A function of the running firmware becomes a loop of one instruction. */
  async function rigThatLoops(name: string, instruction: number) {
    const rig = new Rig('max7219-8x8', { game: await tinyGame({}) }).boot();
    const loop = (BRANCH_BACK << 16) | instruction;
    rig.chip.mcu.flashView.setUint32(addressOf(name) - FLASH_ADDRESS, loop, true);
    return rig;
  }

  it.each([
    ['main', 'console_poll', RAM_ADDRESS],
    ['interrupt', 'on_sleep_alarm', addressOf('__StackBottom')],
  ])('faults at the very end of its %s stack, resets and recovers', async (_, name, stackEnd) => {
    const rig = await rigThatLoops(name, PUSH);
    const { core } = rig.chip.mcu;
    let faultedAt = 0;
    const enter = core.exceptionEntry.bind(core);
    core.exceptionEntry = (exception) => {
      if (exception === HARD_FAULT) faultedAt ||= core.SP;
      enter(exception);
    };
    rig.runUntil(() => rig.watchdogResets, 200);
    expect(faultedAt).toBe(stackEnd - 4);
    rig.run(BOOT_MS);
    expectCrossThenGame(rig);
    expect(rig.watchdogResets).toBe(1);
  });

  it('is reset by the watchdog if it hangs', async () => {
    const rig = await rigThatLoops('console_poll', WAIT_FOR_INTERRUPT);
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
