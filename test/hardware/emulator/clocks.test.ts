// The clock tree and the dormant state, worked through their registers.
import { describe, expect, it } from 'vitest';
import { Chip } from '../../../host/hardware/emulator/chip.js';
import { RP2040_CLOCKS } from '../../../host/hardware/emulator/clock-layouts.js';
import { ClockTree } from '../../../host/hardware/emulator/clock-tree.js';
import { FlashChip } from '../../../host/hardware/emulator/flash-chip.js';
import type { Block } from '../../../host/hardware/emulator/registers.js';

const REGISTERS = {
  crystal: 0x40024000,
  crystalStatus: 0x40024004,
  startup: 0x4002400c,
  systemLock: 0x40028000,
  systemPll: 0x40028004,
  usbPll: 0x4002c004,
  ref: 0x40008030,
  sys: 0x4000803c,
  usbClock: 0x40008054,
  adcClock: 0x40008060,
  rtcClock: 0x4000806c,
  adc: 0x4004c000,
  usb: 0x5011004c,
  spi: 0x40040000,
  i2c: 0x40044000,
  pwm: 0x40050000,
  pio: 0x50300000,
};
type Writes = Partial<Record<keyof typeof REGISTERS, number>>;
const [ENABLE, DISABLE, CLOCK_ON, PULL_UP, STEADY] = [
  0xfab000,
  0xd1e000,
  1 << 11,
  1 << 16,
  2 ** 31,
];
const [PLL_ON, PLL_OFF] = [0, 0x2d];
const FULL_SPEED = { crystal: ENABLE, systemPll: PLL_ON, ref: 2, sys: 1 };
const ON_THE_RING = { sys: 0, ref: 0, systemPll: PLL_OFF, crystal: DISABLE };

describe('the clock tree', () => {
  function treeAfter(...steps: Writes[]) {
    const words = new Map<number, number>();
    const blockAt = (number: number): Block => ({
      readUint32: (offset) => words.get(number * 4096 + offset) ?? 0,
      writeUint32: (offset, value) => void words.set(number * 4096 + offset, value),
    });
    const { blocks: named, buses } = RP2040_CLOCKS;
    const numbers = [...Object.values(named), ...Object.values(buses).flat(), 0x50110];
    const blocks = Object.fromEntries(numbers.map((number) => [number, blockAt(number)]));
    const clock = { nanos: 1000 };
    const fail = (why: string) => {
      throw new Error(why);
    };
    const tree = new ClockTree({ layout: RP2040_CLOCKS, blocks, clock, fail }, 8);
    const read = (name: keyof Writes) =>
      blocks[REGISTERS[name] >> 12].readUint32(REGISTERS[name] & 0xfff);
    for (const [name, value] of steps.flatMap(Object.entries)) {
      const address = REGISTERS[name as keyof Writes];
      blocks[address >> 12].writeUint32(address & 0xfff, value);
    }
    return { tree, clock, read };
  }

  it.each<[string, Writes[], number, boolean]>([
    ['before it has started', [{ sys: 0, ref: 0 }], 8, false],
    ['at full speed', [FULL_SPEED], 8, true],
    ['on the crystal', [FULL_SPEED, { sys: 0 }], 83, false],
    ['on the ring oscillator', [FULL_SPEED, ON_THE_RING], 154, false],
    ['on the PLL with clk_ref on the ring', [FULL_SPEED, { ref: 0 }], 8, false],
  ])('%s has its own length of cycle', (_, steps, cycleNanos, isAtFullSpeed) => {
    const { tree } = treeAfter(...steps);
    expect([tree.cycleNanos, tree.isAtFullSpeed]).toEqual([cycleNanos, isAtFullSpeed]);
  });

  it('names all that is running', () => {
    const all = { usbPll: PLL_ON, usbClock: CLOCK_ON, adcClock: CLOCK_ON, rtcClock: CLOCK_ON };
    expect(treeAfter().tree.running).toEqual([]);
    expect(treeAfter(FULL_SPEED, all, { adc: 1 }).tree.running.join()).toBe(
      'the crystal,the system PLL,the USB PLL,the ADC,clk_usb,clk_adc,clk_rtc',
    );
  });

  it('reads back its registers, and has a PLL locked while it is on', () => {
    const names = ['crystal', 'startup', 'systemPll', 'systemLock', 'usbClock'] as const;
    expect(names.map(treeAfter().read)).toEqual([0, 0, PLL_OFF, 0, 0]);
    const { read } = treeAfter(FULL_SPEED, { startup: 47, systemLock: 1, usbClock: 4 });
    expect(names.map(read)).toEqual([ENABLE, 47, PLL_ON, STEADY + 1, 4]);
  });

  it('gives a crystal that starts again 256 cycles for each count of its delay', () => {
    const { clock, read } = treeAfter(FULL_SPEED, ON_THE_RING, { startup: 3, crystal: ENABLE });
    const statusAfter = (nanos: number) => ((clock.nanos = 1000 + nanos), read('crystalStatus'));
    expect([63_999, 64_000].map(statusAfter)).toEqual([0, STEADY]);
  });

  it.each<[string, Writes[], number]>([
    ['is off at first', [], 0],
    ['is steady at once at start-up', [{ startup: 3, crystal: ENABLE }], STEADY],
    [
      'stays steady when it is enabled again',
      [FULL_SPEED, { startup: 3, crystal: ENABLE }],
      STEADY,
    ],
    ['stays on when only its range is written', [FULL_SPEED, { crystal: 0xaa0 }], STEADY],
    ['is not steady once it is off', [FULL_SPEED, ON_THE_RING], 0],
  ])('has a crystal that %s', (_, steps, status) => {
    expect(treeAfter(...steps).read('crystalStatus')).toBe(status);
  });

  const USB = { usbPll: PLL_ON, usbClock: CLOCK_ON };
  it.each<[string, Writes, Writes]>([
    ['clk_sys is taken from a PLL that is off.', {}, { systemPll: 0x01 }],
    ['clk_sys is taken from a PLL that is off.', {}, { systemPll: 0x20 }],
    ['clk_sys is taken from a PLL that is off.', {}, { systemPll: 0x08 }],
    ['clk_usb is taken from a PLL that is off.', USB, { usbPll: 0x08 }],
    ['clk_rtc is taken from a PLL that is off.', {}, { rtcClock: CLOCK_ON }],
    ['clk_ref is taken from a crystal that is not steady.', {}, { crystal: DISABLE }],
    ['clk_ref is taken from a crystal that is not steady.', ON_THE_RING, { ref: 2 }],
    ['A PLL runs from a crystal that is not steady.', ON_THE_RING, { systemPll: PLL_ON }],
    ['A PLL runs from a crystal that is not steady.', ON_THE_RING, { usbPll: PLL_ON }],
    ['The ADC is on with no clock.', { ...USB, adcClock: CLOCK_ON, adc: 1 }, { adcClock: 0 }],
    ['The ADC is on with no clock.', ON_THE_RING, { adc: 1 }],
    ['USB is attached without its clocks.', { ...USB, usb: PULL_UP }, { usbClock: 0 }],
    ['USB is attached without its clocks.', { ...USB, usb: PULL_UP }, { sys: 0 }],
    ['USB is attached without its clocks.', ON_THE_RING, { usb: PULL_UP }],
    ['SPI ran on a slow clock.', { spi: 1, sys: 0 }, { spi: 1 }],
    ['I2C ran on a slow clock.', { sys: 0 }, { i2c: 1 }],
    ['PWM ran on a slow clock.', { sys: 0 }, { pwm: 1 }],
    ['PIO ran on a slow clock.', { sys: 0 }, { pio: 1 }],
  ])('says "%s" after %j at %j', (complaint, harmless, breach) => {
    treeAfter(FULL_SPEED, harmless);
    expect(() => treeAfter(FULL_SPEED, harmless, breach)).toThrow(new Error(complaint));
  });

  it('lets the buses run once it is back at full speed', () => {
    expect(() => treeAfter(FULL_SPEED, ON_THE_RING, FULL_SPEED, { spi: 1 })).not.toThrow();
  });
});

describe('the dormant state', () => {
  const [RING, TIMER, WATCHDOG, WAKE_ENABLES] = [0x40060000, 0x40054000, 0x40058000, 0x40014160];
  const [COMA, WAKE] = [0x636f6d61, 0x77616b65];
  /** The rising edge of GP9, which is the second pin of the second register. */
  const [GP9_WAKES, RISING] = [WAKE_ENABLES + 4, 0x80];

  function idleChip() {
    const flash = new FlashChip(Uint8Array.of(0xfe, 0xe7));
    const chip = new Chip({ flash, randomBit: () => 0 });
    const { mcu } = chip;
    const raise = (pin: number) => {
      mcu.gpio[pin].padValue |= 0x40;
      mcu.gpio[pin].setInputValue(true);
    };
    return { chip, mcu, raise, tell: (word: number) => mcu.writeUint32(RING + 0x0c, word) };
  }

  it('is refused with nothing to wake the chip, or with a clock left on', () => {
    const { chip, mcu, tell } = idleChip();
    tell(WAKE);
    expect(() => tell(COMA)).toThrow('The chip went dormant with nothing to wake it.');
    mcu.writeUint32(REGISTERS.crystal, ENABLE);
    mcu.writeUint32(REGISTERS.usbPll, PLL_ON);
    expect(() => tell(COMA)).toThrow('The chip went dormant with the crystal and the USB PLL on.');
    expect([chip.dormancy.isDormant, chip.dormancy.count]).toEqual([false, 0]);
    expect(mcu.readUint32(RING + 0x18)).toBe(STEADY);
  });

  it("stops the timer, its alarms and the watchdog until the chosen pin's edge", () => {
    const { chip, mcu, raise, tell } = idleChip();
    const timer = () => [0x28, 0x20, 0x34].map((offset) => mcu.readUint32(TIMER + offset));
    mcu.writeUint32(GP9_WAKES, RISING);
    mcu.writeUint32(TIMER + 0x14, 10);
    mcu.writeUint32(WATCHDOG + 4, 2 * 20);
    mcu.writeUint32(WATCHDOG, 1 << 30);
    tell(COMA);
    chip.clock.createAlarm(() => raise(8)).schedule(1e6);
    chip.clock.createAlarm(() => raise(9)).schedule(5e6);
    chip.runUntil(3e6);
    expect([chip.dormancy.isDormant, chip.dormancy.count, chip.clock.nanos]).toEqual([
      true,
      1,
      3e6,
    ]);

    // Microseconds, the alarms that are armed, and those that have rung.
    chip.runUntil(5e6 + 9500);
    expect([chip.dormancy.isDormant, ...timer()]).toEqual([false, 9, 2, 0]);
    chip.runUntil(5e6 + 19_500);
    expect([chip.ending, ...timer()]).toEqual([undefined, 19, 0, 2]);
    chip.runUntil(5e6 + 21_000);
    expect(chip.ending?.kind).toBe('watchdog');
  });

  it('ends at once for an edge that is due', () => {
    const { chip, mcu, raise, tell } = idleChip();
    mcu.writeUint32(GP9_WAKES, RISING);
    tell(COMA);
    chip.clock.createAlarm(() => raise(9)).schedule(0);
    chip.dormancy.wait(1e6);
    expect([chip.dormancy.isDormant, chip.clock.nanos]).toEqual([false, 0]);
  });
});
