// The firmware's tests trust a model that has no complaint. So each limit is just met here, and breached.
import { describe, expect, it } from 'vitest';
import { BACKLIGHT, Bench, PINS } from './bench.js';

const MS = 1e6;
const { cs, dc, reset, data, scl } = PINS;

/** `act` is given what just meets the limit, and then each thing that breaches it. */
type Limit = [complaint: string, act: (value: number) => Bench, met: number, ...breaches: number[]];

function holdsTo(limits: Limit[]) {
  it.each(limits)('%s', (complaint, act, met, ...breaches) => {
    expect(act(met).complaints).toBe('');
    for (const breach of breaches) expect(act(breach).complaints).toContain(complaint);
  });
}

function looked(bench: Bench) {
  bench.model.duties();
  return bench;
}

describe('a MAX7219', () => {
  const fresh = () => new Bench({ driver: 'max7219', width: 8, height: 8 }, 'cs', 'clk', 'din');
  const load = (bench: Bench, ...words: number[][]) => {
    for (const word of words) bench.sendSpi(word).pulse(cs, true, 50);
    return bench;
  };
  /** One LED is on, in the last digit. */
  const lit = () => {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => [digit, Number(digit === 8)]);
    return load(fresh(), [9, 0], [10, 15], [11, 7], ...digits, [12, 1]);
  };
  holdsTo([
    ['over 10 MHz', (hertz) => fresh().sendSpi([0], { hertz }), 10e6, 10e6 + 1],
    ['rising clock edge', (mode) => fresh().sendSpi([0], { mode }), 0, 1, 2, 3],
    ['under 50 ns', (nanos) => fresh().sendSpi([0, 0]).pulse(cs, true, nanos), 50, 49],
    ['LOAD rose after', (bytes) => load(fresh(), Array(bytes).fill(0)), 2, 1, 3],
    ['as a numeral', (digits) => looked(load(lit(), [9, digits])), 0, 1, 0x80],
  ]);

  it('is dark when shut down or not scanned, and all lit in its test', () => {
    const count = (bench: Bench) => bench.model.duties().filter(Boolean).length;
    const changes = [[], [[12, 0]], [[11, 6]], [[15, 1]]];
    expect(changes.map((words) => count(load(lit(), ...words)))).toEqual([1, 0, 0, 64]);
  });

  it('draws current by what is lit', () => {
    const peak = (bench: Bench) => (bench.model as { peakMilliamps?: number }).peakMilliamps;
    expect(peak(load(fresh(), [12, 0]))).toBe(0.15);
    expect(peak(lit())).toBeCloseTo(8 + (330 - 8) / 64);
    expect(peak(load(fresh(), [15, 1]))).toBe(330);
  });
});

describe.each([
  { driver: 'ws2812', zero: [250, 380, 700, 1000], one: [650, 950, 580, 600], latch: 280_000 },
  { driver: 'sk6812', zero: [150, 450, 750, 1050], one: [451, 750, 450, 750], latch: 80_000 },
])('a $driver', ({ driver, zero, one, latch }) => {
  const send = (bits: number, high: number, low: number) => {
    const bench = new Bench({ driver, width: 8, height: 8 }, 'data');
    for (let bit = 0; bit < bits; bit++) bench.wait(low).pulse(data, true, high);
    return bench;
  };
  holdsTo([
    ['was high for', (high) => send(2, high, zero[2]), zero[0], zero[0] - 1],
    ['was high for', (high) => send(2, high, one[2]), one[1], one[1] + 1],
    ['A 0 was low', (low) => send(2, zero[1], low), zero[2], zero[2] - 1],
    ['A 0 was low', (low) => send(2, zero[1], low), zero[3], zero[3] + 1],
    ['A 1 was low', (low) => send(2, one[0], low), one[2], one[2] - 1],
    ['A 1 was low', (low) => send(2, one[0], low), one[3], one[3] + 1],
    ['part-way', (bits) => send(bits, one[0], one[2]).wait(latch), 96, 95, 104],
  ]);

  it('shows a frame only after the pause', () => {
    const bench = send(96, one[0], one[2]);
    expect([bench.wait(latch - 1).isLit, bench.wait(1).isLit]).toEqual([false, true]);
  });
});

describe('an HT16K33', () => {
  const fresh = () => new Bench({ driver: 'ht16k33', width: 8, height: 8 }, 'sda', 'scl');
  const after = (...transfers: number[][]) =>
    transfers.reduce((bench, bytes) => bench.sendI2c(0x70, bytes), fresh().wait(MS));
  holdsTo([
    ['within 1 ms', (nanos) => fresh().wait(nanos).sendI2c(0x70, []), MS, MS - 1],
    ['over 400 kHz', (hertz) => after().sendI2c(0x70, [], hertz), 401_900, 402_100],
    ['driven high', (level) => after().set(scl, level === 1), 0, 1],
    ['more than one byte', (count) => after(Array(count).fill(0x21)), 1, 2],
    ['no command', (command) => after([command]), 0xa0, 0x10, 0x90, 0xf0],
    ['blinks', (setup) => looked(after([0x21], [setup])), 0x81, 0x83, 0x85],
  ]);

  it('is lit only when it is awake and then switched on', () => {
    const orders = [[0x21, 0x81], [0x81, 0x21], [0x21], [0x21, 0x81, 0x20]];
    const isLit = (order: number[]) => after(...order.map((command) => [command])).isLit;
    expect(orders.map(isLit)).toEqual([true, false, false, false]);
  });
});

describe('an IS31FL3731', () => {
  const after = (...transfers: number[][]) =>
    transfers.reduce(
      (bench, bytes) => bench.sendI2c(0x74, bytes),
      new Bench({ driver: 'is31fl3731' }, 'sda', 'scl'),
    );
  holdsTo([
    ['no register', (register) => after([register, 0]), 0xb3, 0xb4],
    ['no register', (page) => after([0xfd, page], [0, 0]), 0x0b, 0x0c],
    ['picture mode', (mode) => looked(after([0xfd, 0x0b], [0x0a, 1], [0, mode])), 0, 0x08, 0x10],
  ]);
});

describe.each([
  { driver: 'ssd1306', fastest: 10e6, pulse: 3000, recovery: 3000, pump: [0x8d, 0x14] },
  { driver: 'sh1106', fastest: 2e6, pulse: 10_000, recovery: 2000, pump: [0xad, 0x8b] },
])('an $driver', ({ driver, fastest, pulse, recovery, pump }) => {
  const display = { driver, width: 128, height: 64 };
  const NOP = 0xe3;
  const wired = () => new Bench(display, 'cs', 'dc', 'clk', 'din', 'reset').wait(MS);
  const ready = () => wired().set(reset, true).wait(MS);
  const told = (...bytes: number[]) => ready().sendSpi(bytes);
  const onI2c = (...bytes: number[]) => new Bench(display, 'sda', 'scl').sendI2c(0x3c, bytes);
  const withDcTurned = (isHigh: number) => {
    const bench = ready();
    return bench.sendSpi([NOP], { midway: () => bench.set(dc, isHigh === 1) });
  };
  const written = (bench: Bench, count = 1) => bench.set(dc, true).sendSpi(Array(count).fill(0));
  holdsTo([
    ['too fast', (hertz) => ready().sendSpi([NOP], { hertz }), fastest, fastest + 1],
    ['rising clock edge', (mode) => ready().sendSpi([NOP], { mode }), 3, 1, 2],
    ['too short', (nanos) => ready().pulse(reset, false, nanos), pulse, pulse - 1],
    [
      'during a reset',
      (nanos) => wired().set(reset, true).wait(nanos).sendSpi([NOP]),
      recovery,
      recovery - 1,
    ],
    [
      'not selected',
      (level) =>
        ready()
          .set(cs, level === 1)
          .sendSpi([NOP]),
      0,
      1,
    ],
    ['DC changes', withDcTurned, 0, 1],
    ['no command', (command) => told(command), 0xb7, 0xb8, 0xff],
    ['stray bits', (control) => onI2c(control, NOP), 0x80, 0x01, 0x20],
    ['past its last column', (high) => written(told(high, 0x04)), 0x17, 0x19],
  ]);
  holdsTo(
    driver === 'ssd1306'
      ? [['while it scrolls', (command) => written(told(command)), 0x2e, 0x2f]]
      : [
          ['past its last column', (count) => written(ready(), count), 132, 133],
          ['no such setting', (value) => told(0xad, value), 0x8a, 0x8c],
          [
            'within 100 ms',
            (ms) =>
              told(...pump)
                .wait(ms * MS)
                .sendSpi([0xaf]),
            100,
            99.999,
          ],
          [
            'while the glass is on',
            (value) =>
              told(...pump)
                .wait(100 * MS)
                .sendSpi([0xaf, 0xad, value]),
            0x8b,
            0x8a,
          ],
        ],
  );

  it('is lit only with its pump running and its glass on', () => {
    const noPump = [pump[0], pump[1] & ~5];
    const states = [pump, noPump].flatMap((bytes) =>
      [0xaf, 0xae].map((glass) => told(...bytes, glass).isLit),
    );
    expect(states).toEqual([true, false, false, false]);
  });
});

describe.each([
  { driver: 'st7789', width: 240, height: 240, fastest: 62.5e6, deafMs: 5, columns: 240 },
  { driver: 'st7735', width: 160, height: 128, fastest: 15_151_515, deafMs: 120, columns: 128 },
])('an $driver', ({ fastest, deafMs, columns, ...display }) => {
  const [SLEEP_IN, SLEEP_OUT, OFF, ON, COLUMNS, WRITE] = [0x10, 0x11, 0x28, 0x29, 0x2a, 0x2c];
  const ready = () =>
    new Bench(display, 'cs', 'dc', 'clk', 'din', 'reset', 'backlight')
      .wait(MS)
      .set(reset, true)
      .wait(120 * MS);
  const bare = () => new Bench(display, 'dc', 'clk', 'din', 'reset').wait(MS).set(reset, true);
  const after = (first: number, ms: number, second: number) =>
    ready()
      .sendSpi([first])
      .wait(ms * MS)
      .sendSpi([second]);
  const window = (first: number, last: number) =>
    ready()
      .sendSpi([COLUMNS])
      .set(dc, true)
      .sendSpi([first >> 8, first & 0xff, last >> 8, last & 0xff])
      .set(dc, false)
      .sendSpi([WRITE]);
  holdsTo([
    ['too fast', (hertz) => ready().sendSpi([OFF], { hertz }), fastest, fastest + 1],
    ['SPI mode', (mode) => ready().sendSpi([OFF], { mode }), 3, 1, 2],
    [
      'SPI mode 0',
      (mode) =>
        bare()
          .wait(120 * MS)
          .sendSpi([OFF], { mode }),
      3,
      0,
    ],
    ['under 10 µs', (nanos) => ready().pulse(reset, false, nanos), 10_001, 9999],
    ['before the chip was ready', (ms) => after(SLEEP_OUT, ms, ON), deafMs, deafMs - 0.001],
    ['before the chip was ready', (ms) => after(SLEEP_OUT, ms, SLEEP_IN), 120, 119.999],
    ['before the chip was ready', (ms) => after(0x01, ms, SLEEP_OUT), 120, 119.999],
    ['outside its memory', (last) => window(0, last), columns - 1, columns],
    ['outside its memory', (first) => window(first, 9), 9, 10],
  ]);

  it.each<[string, (bench: Bench) => Bench]>([
    ['switched off', (bench) => bench.sendSpi([OFF])],
    ['asleep', (bench) => bench.sendSpi([SLEEP_IN])],
    ['held in reset', (bench) => bench.set(reset, false)],
    ['without its backlight', (bench) => bench.set(BACKLIGHT, false)],
  ])('is dark when it is only %s', (_, darken) => {
    const bench = after(SLEEP_OUT, 120, ON)
      .set(BACKLIGHT, true)
      .wait(3 * MS);
    expect([bench.isLit, darken(bench).wait(MS).isLit]).toEqual([true, false]);
  });

  it('hears nothing while it is not selected, or unplugged', () => {
    const awake = () => after(SLEEP_OUT, 120, OFF).set(BACKLIGHT, true);
    const unplugged = awake();
    unplugged.model.isPluggedIn = false;
    const benches = [awake(), awake().set(cs, true), unplugged];
    expect(benches.map((bench) => bench.sendSpi([ON]).isLit)).toEqual([true, false, false]);
  });

  it("has a backlight that is as bright as its pulses' share", () => {
    const bench = ready().pulse(BACKLIGHT, true, 250).wait(750).pulse(BACKLIGHT, true, 250);
    const duty = () => bench.model.backlight!.duty;
    expect([duty(), bench.wait(2 * MS) && duty()]).toEqual([0.25, 0]);
  });
});
