// Each word is a register and its value: 01 to 08 the digits, 09 decoding, 0a intensity, 0b the scan
// limit, 0c running and 0f the display test. A latch has a word for each chip, from the farthest.
import { describe, expect, it } from 'vitest';
import { AFRESH, AT_ONCE, boardIn, NO_PIN, NO_PIXEL, startDriver, upTo } from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(['display/max7219']);
const PINS = { cs: 13, clk: 10, din: 11 };
const boardOf = (chips: number, budgetMa = 9000) => ({
  width: 8 * chips,
  height: 8,
  bus: 1,
  budgetMa,
  displayPins: Object.values(PINS),
  leds: upTo(64 * chips),
});

function chain(chips: number, budgetMa?: number) {
  const display = startDriver(powerOn(PINS), 'max7219', boardOf(chips, budgetMa));
  display.pico.take();
  return {
    ...display,
    /** Sets a digit of a chip. */
    draw(chip: number, digit: number, bits: number) {
      for (const bit of upTo(8))
        display.inks[8 * (digit * chips + chip) + bit] = (bits >> (7 - bit)) & 1;
    },
    latches(brightness?: number, how?: number) {
      expect(display.show(brightness, how)).toBe(true);
      const log = display.pico.take().join();
      return log
        .replace(/cs low,spi ([^,]*),cs high/g, '$1')
        .split(',')
        .filter(Boolean);
    },
  };
}

const SETTINGS = ['0f00', '0b07', '0900'];
const BLANK = upTo(8).map((digit) => `0${digit + 1}00`);

it('starts by shutting every chip down and ending its display test, with no latch before that', () => {
  const { pico, isStill } = startDriver(powerOn(PINS), 'max7219', boardOf(2));
  expect(pico.take()).toEqual([
    'spi1 at 4000000 Hz',
    'spi_set_format spi1 16 SPI_CPOL_0 SPI_CPHA_0 SPI_MSB_FIRST',
    ...['clk SPI', 'din SPI', 'cs input'],
    ...['cs low', 'spi 0c00 0c00', 'cs high'],
    ...['cs low', 'spi 0f00 0f00', 'cs high'],
  ]);
  expect(isStill()).toBe(true);
});

it('sets a chip up and blanks it before it wakes, and lights its LEDs last', () => {
  const { draw, latches } = chain(1);
  draw(0, 0, 0x81);
  draw(0, 7, 0x40);
  expect(latches(48)).toEqual([...SETTINGS, ...BLANK, '0a00', '0c01', '0a03', '0181', '0840']);
});

it('sends only the digits that change, and puts LEDs out before it lights others', () => {
  const { draw, latches } = chain(2);
  draw(0, 1, 0xf0);
  draw(1, 4, 0x0f);
  latches();
  expect([latches(), latches(255, AT_ONCE)]).toEqual([[], []]);
  draw(0, 1, 0x3c);
  draw(1, 4, 0x07);
  draw(1, 0, 0x01);
  expect(latches()).toEqual(['0230 0200', '0500 0507', '0100 0101', '023c 0200']);
});

it('lights an LED whose green is 128 or more, in any of the 64 inks, whatever its joins', () => {
  const { inks, colours, latches } = chain(1);
  latches();
  Object.assign(colours, { 1: 0xff7fff, 2: 0x008000, 63: 0x00ff00 });
  colours.fill(0, 3, 63);
  inks.splice(0, 5, 1, 2, 63, 64 + 2, 128 + 1);
  expect(latches()).toEqual(['0170']);
});

it('dims before it lights more, and brightens after it has put LEDs out', () => {
  const { draw, latches } = chain(1);
  draw(0, 0, 1);
  latches(255);
  draw(0, 0, 2);
  expect(latches(17)).toEqual(['0100', '0a01', '0102']);
  draw(0, 0, 4);
  expect(latches(255)).toEqual(['0100', '0a0f', '0104']);
});

it('has sixteen even steps of intensity', () => {
  const { latches } = chain(1);
  latches(100);
  const sent = [1, 10, 11, 27, 28, 248, 249, 255].map((brightness) => latches(brightness).join());
  expect(sent).toEqual(['0a00', '', '0a01', '', '0a02', '0a0e', '0a0f', '']);
});

it('sends everything afresh without a blink', () => {
  const { draw, latches } = chain(1);
  draw(0, 0, 0x55);
  latches(48);
  expect(latches(48, AFRESH)).toEqual([...SETTINGS, '0155', ...BLANK.slice(1), '0a03', '0c01']);
});

it('shuts down once at brightness 0, and is set up again when it wakes', () => {
  const { draw, latches } = chain(1);
  expect(latches(0)).toEqual([]);
  draw(0, 0, 0x55);
  latches(48);
  expect([latches(0), latches(0), latches(0, AFRESH)]).toEqual([['0c00'], [], []]);
  expect(latches(48)).toEqual([...SETTINGS, '0155', ...BLANK.slice(1), '0a03', '0c01']);
});

// A chip takes 8 mA, or 0.15 mA shut down. An LED takes 0.163 mA for each 32nd of duty.
describe('the current budget', () => {
  function settle(budgetMa: number, litCounts: number[], before = litCounts) {
    const { draw, latches } = chain(litCounts.length, budgetMa);
    const sent = [before, litCounts].flatMap((counts) => {
      counts.forEach((count, chip) => {
        for (const digit of upTo(8))
          draw(chip, digit, 2 ** Math.max(0, Math.min(8, count - 8 * digit)) - 1);
      });
      return latches();
    });
    const last = (register: string) => sent.findLast((latch) => latch.startsWith(register))!;
    const running = last('0c').replace(/0c0| /g, '');
    return { intensity: parseInt(last('0a').slice(2, 4), 16), running };
  }

  it.each([
    [332, [64], 15, '1'],
    [331, [64], 14, '1'],
    [40, [64], 1, '1'],
    [39, [64], 0, '1'],
    // 40 mA for the chips and 163 mA for the LEDs meet it exactly.
    [203, [40, 40, 40, 40, 40], 2, '11111'],
    [202, [40, 40, 40, 40, 40], 1, '11111'],
    [27, [64, 0], 0, '11'],
    [26, [64, 0], 0, '10'],
    [26, [0, 64], 0, '01'],
    [19, [64, 64, 64], 0, '100'],
    [18, [64, 60, 59], 0, '001'],
    [18, [64, 59, 1], 0, '010'],
    [27, [64, 64, 2], 0, '101'],
    [27, [64, 64, 3], 0, '100'],
    // With twenty shut down, the 16 mA that one chip adds meets it exactly.
    [19, [51, 50, ...Array(18).fill(0)], 0, '01'.padEnd(20, '0')],
  ])(
    'of %i mA, with %j lit, allows intensity %i, and runs the chips %s',
    (ma, lit, intensity, running) => expect(settle(ma, lit)).toEqual({ intensity, running }),
  );

  it('is given back by LEDs that go out', () => {
    expect(settle(40, [8], [64])).toEqual({ intensity: 11, running: '1' });
    expect(settle(17, [8, 0], [64, 0])).toEqual({ intensity: 0, running: '10' });
    expect(settle(19, [0, 64], [64, 64])).toEqual({ intensity: 0, running: '01' });
  });

  it('shuts a blank chip down before another lights more, and sends nothing else', () => {
    const { draw, latches } = chain(2, 17);
    draw(0, 0, 1);
    latches(1);
    draw(0, 0, 0xff);
    expect([latches(1), latches(1)]).toEqual([['0c01 0c00', '01ff 0100'], []]);
  });
});

it('drives the longest chain, of 64 chips', () => {
  const { draw, latches } = chain(64, 30);
  draw(63, 7, 0x01);
  expect(latches().slice(-2)).toEqual([`${'0c00 '.repeat(63)}0c01`, `${'0800 '.repeat(63)}0801`]);
});

it.each([
  ['whole chips', {}, true],
  ['no CS', { displayPins: [NO_PIN, 10, 11] }, false],
  ['no DIN', { displayPins: [13, 10] }, false],
  ['no LEDs', { leds: [] }, false],
  ['a part of a chip', { leds: upTo(96) }, false],
  ['a gap', { leds: [NO_PIXEL, ...upTo(63)] }, false],
  ['a scale', { scale: 2 }, false],
])('accepts or refuses a board with %s', (_, changes, isAccepted) => {
  const pico = powerOn();
  expect(pico.is('max7219_accepts', boardIn(pico, { ...boardOf(2), ...changes }))).toBe(isAccepted);
});
