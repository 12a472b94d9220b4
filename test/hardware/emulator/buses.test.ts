// The wires and the pace of SPI, I2C and PIO, with stand-ins for the blocks of rp2040js.
import { Simulator } from 'rp2040js';
import { describe, expect, it } from 'vitest';
import { listenToI2c, listenToSpi, pacePio } from '../../../host/hardware/emulator/buses.js';
import type { Chip } from '../../../host/hardware/emulator/chip.js';

const [SPI, I2C, GPIO] = [1, 3, 5];
const unset: (...values: number[]) => void = () => {};

function bench(roles: Record<number, number> = {}) {
  const { clock } = new Simulator();
  const diary: string[] = [];
  const note =
    (what: string) =>
    (...values: unknown[]) =>
      void diary.push([clock.nanos, what, ...values].join(' '));
  const gpio = Array.from({ length: 30 }, (_, pin) => ({ functionSelect: roles[pin] ?? GPIO }));
  const chipWith = (blocks: object) => ({ clock, mcu: { gpio, ...blocks } }) as unknown as Chip;
  return { clock, diary, note, chipWith };
}

describe('SPI', () => {
  function sent(block: number, clk: number, din: number, roles = { [clk]: SPI, [din]: SPI }) {
    const { clock, diary, note, chipWith } = bench(roles);
    const spi = [0, 1].map(() => ({
      dataBits: 4,
      clockFrequency: 2e6,
      spiMode: 2,
      onTransmit: unset,
      completeTransmit: note('done'),
    }));
    listenToSpi(chipWith({ spi }), clk, din, { begin: note('begin'), bit: note('bit') });
    spi[block].onTransmit(0b1101);
    clock.tick(1e6);
    return diary.join(', ');
  }

  it.each([
    [0, 18, 19],
    [0, 2, 7],
    [1, 10, 27],
  ])('block %i reaches GP%i and GP%i, its highest bit first', (block, clk, din) => {
    expect(sent(block, clk, din)).toBe(
      '0 begin 2000000 3, 2000 bit 1, 2000 bit 1, 2000 bit 0, 2000 bit 1, 2000 done 0',
    );
  });

  it("takes as long, but reaches nothing, if a pin is not the block's", () => {
    const unheard = [
      sent(1, 18, 19),
      sent(0, 10, 19),
      sent(0, 18, 11),
      sent(0, 18, 19, { 18: SPI }),
      sent(0, 18, 19, { 19: SPI }),
    ];
    expect(unheard).toEqual(Array(5).fill('2000 done 0'));
  });
});

describe('I2C', () => {
  function bus(sda = 16, scl = 17) {
    const { clock, diary, note, chipWith } = bench({ [sda]: I2C, [scl]: I2C });
    const line = { isHeld: false };
    const i2c = {
      // A bit takes 2 µs.
      sclHighPeriod: 100,
      sclLowPeriod: 150,
      intEnable: 0,
      checkInterrupts: note('interrupts'),
      writeUint32: note('register'),
      ...{ onStart: unset, onConnect: unset, onWriteByte: unset, onReadByte: unset, onStop: unset },
      completeStart: note('started'),
      completeConnect: note('connected'),
      completeWrite: note('written'),
      completeRead: note('read'),
      completeStop: note('stopped'),
    };
    listenToI2c(chipWith({ i2c: [i2c] }), sda, scl, {
      address: (address, hertz) => address === 60 && hertz === 500_000,
      byte: (value) => value === 1,
      read: () => 42,
      holdsLineLow: () => line.isHeld,
    });
    return { clock, diary, i2c, line };
  }

  it.each([
    ['onStart', 0, '2000 started'],
    ['onConnect', 60, '18000 connected true'],
    ['onConnect', 61, '18000 connected false'],
    ['onWriteByte', 1, '18000 written true'],
    ['onWriteByte', 2, '18000 written false'],
    ['onReadByte', 0, '18000 read 42'],
    ['onStop', 0, '2000 stopped'],
  ] as const)('answers %s of %i with "%s"', (step, value, answer) => {
    const { clock, diary, i2c } = bus();
    i2c[step](value);
    clock.tick(1e7);
    expect(diary).toEqual([answer]);
  });

  it("gets no answer from a part on the other block's pins", () => {
    const { clock, diary, i2c } = bus(18, 19);
    i2c.onConnect(60);
    clock.tick(1e7);
    expect(diary).toEqual(['18000 connected false']);
  });

  it('stands still while a line is held low', () => {
    const { clock, diary, i2c, line } = bus();
    line.isHeld = true;
    i2c.onStart();
    clock.tick(3e6);
    line.isHeld = false;
    clock.tick(1e7);
    expect(diary).toEqual(['4002000 started']);
  });

  it('has an interrupt mask that can be written', () => {
    const { diary, i2c } = bus();
    i2c.writeUint32(0x30, 5);
    i2c.writeUint32(0x34, 6);
    expect([i2c.intEnable, ...diary]).toEqual([5, '0 interrupts', '0 register 52 6']);
  });
});

describe('PIO', () => {
  /** Its divider of 2.5 makes a tick 20 ns. Each word is a step of so many ticks. */
  function machineWith(enabled: boolean) {
    const { clock, diary, note, chipWith } = bench();
    const fifo: number[] = [];
    const machine = {
      enabled,
      waiting: false,
      cycles: 100,
      clockDivInt: 2,
      clockDivFrac: 128,
      writeFIFO: (ticks: number) => void fifo.push(ticks),
      step() {
        note('step')();
        machine.cycles += fifo.shift() ?? 0;
        machine.waiting = fifo.length === 0;
      },
    };
    const pio = { machines: [machine], checkChangedPins: note('pins'), run: unset };
    pacePio(chipWith({ pio: [pio] }));
    return { clock, diary, machine, pio };
  }

  it('steps at the rate of its divider until it waits, and again when it is fed', () => {
    const { clock, diary, machine } = machineWith(true);
    machine.writeFIFO(3);
    clock.tick(10);
    for (const ticks of [0, 1]) machine.writeFIFO(ticks);
    clock.tick(990);
    machine.writeFIFO(1);
    clock.tick(1000);
    expect(diary).toEqual([20, 80, 100, 1020].flatMap((at) => [`${at} step`, `${at} pins`]));
  });

  it('does not step a machine until it is enabled', () => {
    const { clock, diary, machine, pio } = machineWith(false);
    machine.writeFIFO(1);
    clock.tick(1000);
    machine.enabled = true;
    pio.run();
    clock.tick(1000);
    expect(diary).toEqual(['20 pins', '1020 step', '1020 pins']);
  });
});
