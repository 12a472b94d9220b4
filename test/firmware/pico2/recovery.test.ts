// What a Pico 2 keeps through power cuts, bad games and faults of its own.
import { describe, expect, it } from 'vitest';
import { FLASH_ADDRESS } from '../../../host/hardware/image/layout.js';
import { RAM_ADDRESS } from '../../../host/hardware/emulator/chip.js';
import { LinkLost } from '../../../host/hardware/link/channel.js';
import { pushGame } from '../../../host/hardware/link/live.js';
import { isHandheld } from '../../../host/node/ports/find-port.js';
import { Cable } from '../../support/cable.js';
import { faultyGames, tinyGame } from '../../support/modules.js';
import { BOOT_MS } from '../../support/rig.js';
import { Pico2Rig } from '../../support/rp2350/rig.js';

const [FLASHED, OLD, NEW] = [0, 1, 2];
const lighting = (pixel: number) => tinyGame({ boot: `frame[${pixel}] = 1;` });

/** The one pixel that is lit. */
function shown(rig: Pico2Rig) {
  const pixels = rig.rows().join('');
  return pixels.indexOf('#') === pixels.lastIndexOf('#') ? pixels.indexOf('#') : 'a cross';
}

async function plugIn() {
  const rig = new Pico2Rig('max7219-8x8', { game: await lighting(FLASHED) });
  const cable = new Cable(rig);
  rig.boot();
  return { rig, cable, link: await cable.open() };
}

/** Cuts the power partway through the flash operation of that number. */
function cutPowerIn({ flash }: Pico2Rig, operation: number, share = 0.5) {
  let done = 0;
  flash.onOperation = () => (done++ === operation ? share : undefined);
}

it('holds the old save or the new one after a power cut anywhere in saving', async () => {
  const [BYTES, OPERATIONS] = [300, 4];
  const game = await tinyGame({
    extra: 'let count = 0;',
    boot: '',
    restore: `count = load<u8>(exchange);
      for (let at = 0; at < ${BYTES}; at++) if (load<u8>(exchange + at) != count) unreachable();`,
    tick: `if (button) {
        frame[count++] = 0;
        memory.fill(exchange, u8(count), ${BYTES});
        port[Port.SaveLength] = ${BYTES};
        port[Port.Changes] = Change.Save | Change.Picture;
      }
      frame[count] = 1;`,
  });
  const rig = new Pico2Rig('max7219-8x8', { game });
  const fresh = rig.flash.bytes.slice();
  const found = new Set();
  for (let operation = 0; operation < OPERATIONS; operation++) {
    rig.flash.bytes.set(fresh);
    cutPowerIn(rig, operation, operation === OPERATIONS - 1 ? 1 : 0.5);
    rig.boot().hold('a', 120);
    expect(rig.state).toBe('off');
    const count = shown(rig.boot());
    found.add(count);
    rig.hold('a', 120);
    expect(shown(rig.boot()), 'the save after a torn one').toBe(Number(count) + 1);
  }
  expect([...found]).toEqual([0, 1]);
});

describe('on the cable', () => {
  it('is known as a handheld, and restarts into its boot drive', async () => {
    const { rig, cable, link } = await plugIn();
    const { vendor, product, serialNumber } = cable.usb.identity!;
    const ids = { vendorId: vendor.toString(16), productId: product.toString(16) };
    expect(isHandheld({ path: '', ...ids, serialNumber })).toBe(true);
    await cable.until(link.ask('BootDrive', {}));
    rig.run(200);
    expect(rig.state).toBe('boot drive');
  });

  it('keeps a pushed game through a power cut in the next push', async () => {
    const { rig, cable, link } = await plugIn();
    await cable.until(pushGame(link, await lighting(OLD)));
    cutPowerIn(rig, 2);
    await expect(cable.until(pushGame(link, await lighting(NEW)))).rejects.toThrow(LinkLost);
    expect([rig.state, shown(rig.boot())]).toEqual(['off', OLD]);
  });

  it.each([
    ['traps', 'unreachable'],
    ['recurses without end', 'stack overflow'],
  ])('rolls back a pushed game that %s', async (name, reason) => {
    const { rig, cable, link } = await plugIn();
    const game = await tinyGame({ ...faultyGames('button')[name], boot: `frame[${NEW}] = 1;` });
    await cable.until(pushGame(link, await lighting(OLD)));
    await cable.until(pushGame(link, game));
    expect(shown(rig)).toBe(NEW);
    rig.tap('a');
    rig.runUntil(() => shown(rig) === OLD, 3000, 50);
    expect([shown(rig.boot()), rig.watchdogResets]).toEqual([OLD, 0]);
    expect((await cable.until((await cable.open()).info())).fault).toContain(reason);
  });
});

describe('the firmware', () => {
  const [PUSH, WAIT_FOR_INTERRUPT, BRANCH_BACK] = [0xb401, 0xbf30, 0xe7fd];

  /** A function of the running firmware becomes a loop of one instruction. */
  async function rigThatLoops(name: string, instruction: number) {
    const rig = new Pico2Rig('max7219-8x8', { game: await lighting(FLASHED) }).boot();
    const at = (rig.probe.addressOf(name) - FLASH_ADDRESS) >> 1;
    rig.rp2350.mcu.flash16.set([instruction, BRANCH_BACK], at);
    return rig;
  }

  function expectCrossThenGame(rig: Pico2Rig) {
    rig.run(BOOT_MS);
    expect(shown(rig)).toBe('a cross');
    rig.run(1200);
    expect([shown(rig), rig.watchdogResets]).toEqual([FLASHED, 1]);
  }

  it.each([
    ['main', 'console_poll'],
    ['interrupt', 'on_sleep_alarm'],
  ])('faults at the very end of its %s stack, resets and recovers', async (stack, name) => {
    const rig = await rigThatLoops(name, PUSH);
    const limits: number[] = [];
    rig.rp2350.core.onOverflow = (limit) => limits.push(limit);
    rig.runUntil(() => rig.watchdogResets, 200);
    expect(limits).toEqual([stack === 'main' ? RAM_ADDRESS : rig.probe.addressOf('__StackBottom')]);
    expectCrossThenGame(rig);
  });

  it('is reset by the watchdog after hanging for four seconds', async () => {
    const rig = await rigThatLoops('console_poll', WAIT_FOR_INTERRUPT);
    expect(rig.runUntil(() => rig.watchdogResets, 4200, 10)).toBeGreaterThan(3900);
    expectCrossThenGame(rig);
  });
});
