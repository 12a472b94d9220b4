// What each kind of display refuses, what its driver is told, and what its owner is told.
import { describe, expect, it } from 'vitest';
import { boardSchema } from '../../../host/hardware/boards/schema.js';
import { chipOf } from '../../../host/hardware/displays/chips.js';
import { panelOf as st7735PanelOf } from '../../../host/hardware/displays/st7735/chip.js';
import { unpackRecord } from '../../../host/hardware/image/record.js';

const I2C = { sda: 18, scl: 19 };
const SPI = { clk: 10, din: 11, dc: 8 };
const USUAL = {
  max7219: { width: 8, height: 8, pins: { cs: 9, clk: 10, din: 11 } },
  ws2812: { width: 8, height: 8, pins: { data: 16 } },
  sk6812: { width: 8, height: 8, pins: { data: 16 } },
  ht16k33: { pins: I2C },
  is31fl3731: { pins: I2C },
  ssd1306: { pins: I2C },
  sh1106: { pins: I2C },
  st7789: { width: 240, height: 240, pins: { ...SPI, cs: 9 } },
  st7735: { width: 128, height: 160, pins: { ...SPI, cs: 9 } },
};
type Driver = keyof typeof USUAL;
const size = (width: number, height: number, keys = {}) => ({ width, height, ...keys });

function made(driver: Driver, keys: object) {
  const display = boardSchema.shape.display.parse({ driver, ...USUAL[driver], ...keys });
  return { display, chip: chipOf(display) };
}

function recordOf(driver: Driver, keys: object) {
  const { chip, display } = made(driver, keys);
  return chip.record(display);
}

/** Each case, and under it what is said of it. */
function report(cases: [Driver, object][], tell: (one: ReturnType<typeof made>) => string[]) {
  const lines = cases.flatMap(([driver, keys]) => [
    `${driver} ${JSON.stringify(keys).replaceAll('"', '')}`,
    ...tell(made(driver, keys)).map((line) => `  ${line}`),
  ]);
  return `${lines.join('\n')}\n`;
}

const tiled = (...places: number[][]) =>
  size(8, 12, {
    tiles: size(8, 4, { places: places.map(([x, y, rotate]) => ({ x, y, rotate })) }),
  });

describe('faults', () => {
  it.each<[Driver, object]>([
    ['ws2812', size(64, 32, { maxMilliamps: 2049 })],
    ['ws2812', { maxMilliamps: 65 }],
    ['ws2812', tiled([0, 0], [0, 4, 90], [4, 4, 270])],
    ['ht16k33', size(16, 8, { rotate: 180, module: 'adafruit-mini' })],
    ['ht16k33', size(8, 16, { rotate: 270 })],
    ['ht16k33', { module: 'adafruit-bicolour', colour: 'red', rotate: 90 }],
    ['ht16k33', { module: 'keyestudio' }],
    ['ssd1306', { pins: SPI, columnOffset: 0 }],
    ['sh1106', { columnOffset: 4 }],
    ['st7789', size(320, 240, { rotate: 270, pins: { ...SPI, reset: 0 } })],
    ['st7789', { rotate: 90 }],
    ['st7735', size(132, 162, { rotate: 180 })],
  ])('a %s with %j has none', (driver, keys) => {
    const { chip, display } = made(driver, keys);
    expect(chip.faults(display)).toEqual([]);
  });

  it('each says which key is wrong, and what to do', async () => {
    const cases: [Driver, object][] = [
      ['max7219', { pins: { cs: 9, clk: 8, din: 12 } }],
      ['ws2812', { maxMilliamps: 64 }],
      ['ws2812', size(64, 32, { skip: { first: 1 } })],
      ['ws2812', { tiles: size(8, 3) }],
      ['ws2812', tiled([0, 0], [0, 9])],
      ['ws2812', tiled([0, 0], [5, 4, 90])],
      ['ws2812', tiled([0, 4], [4, 0, 90])],
      ['ws2812', tiled([0, 0], [0, 4, 90])],
      ['ws2812', { tiles: size(8, 8, { along: 'columns', places: [] }) }],
      ['ht16k33', size(16, 16, { pins: { sda: 17, scl: 16 } })],
      ['ht16k33', size(16, 8, { module: 'keyestudio', colour: 'red' })],
      ['ht16k33', size(8, 16, { module: 'adafruit-bicolour' })],
      ['ht16k33', size(16, 8, { rotate: 90 })],
      ['ht16k33', size(8, 16)],
      ['ssd1306', size(128, 128, { pins: {} })],
      ['ssd1306', { pins: { scl: 1, dc: 2 } }],
      ['ssd1306', { pins: { sda: 0, cs: 2 } }],
      ['ssd1306', { pins: { clk: 2 } }],
      ['ssd1306', { pins: { sda: 0, scl: 3 } }],
      ['sh1106', { columnOffset: 5, pins: { ...SPI, din: 3 } }],
      ['st7789', size(241, 241, { pins: { ...SPI, din: 3 } })],
      ['st7789', size(320, 240, { rotate: 180 })],
      ['st7735', size(128, 163, { rotate: 90 })],
    ];
    const text = report(cases, ({ chip, display }) =>
      chip.faults(display).map(({ path, message }) => `[${path}] ${message}`),
    );
    await expect(text).toMatchFileSnapshot('reports/faults.txt');
  });
});

it('each tells what to buy, how to power it and what it draws', async () => {
  const cases: [Driver, object][] = [
    ['max7219', { module: 'generic', start: 'bottom-left', maxMilliamps: 9 }],
    ['max7219', size(32, 8, { module: 'parola', maxMilliamps: 451 })],
    ['ws2812', { serpentine: false, along: 'columns', maxMilliamps: 100 }],
    ['ws2812', { tiles: size(4, 8, { serpentine: true, turnAlternateLines: true }) }],
    ['sk6812', { serpentine: false, tiles: size(4, 4, { start: 'top-right' }) }],
    ['sk6812', { serpentine: false, colourOrder: 'GRB', ...tiled([0, 0], [0, 4], [0, 8]) }],
    ['ht16k33', { module: 'adafruit-bicolour', colour: 'yellow', address: 0x71 }],
    ['ht16k33', size(16, 8, { module: 'plain' })],
    ['is31fl3731', {}],
    ['sh1106', { address: 0x3d }],
    ['ssd1306', size(72, 40, { pins: SPI })],
    ['ssd1306', { pins: { ...SPI, cs: 0, reset: 1 } }],
    ['st7789', {}],
    ['st7789', size(280, 240, { pins: { ...SPI, cs: 9, backlight: 0 } })],
    ['st7735', {}],
  ];
  const text = report(cases, ({ chip, display }) => [
    `${chip.title(display)}; ${chip.kind?.(display) ?? 'of one kind'}`,
    ...(chip.parts?.(display) ?? []),
    ...chip.power(display),
    JSON.stringify({ ...chip.current!(display), ...chip.supply?.(display) }).replaceAll('"', ''),
  ]);
  await expect(text).toMatchFileSnapshot('reports/advice.txt');
});

describe("an OLED's driver", () => {
  // The first column, the most contrast, and then commands: rows, offset, mirroring, commons, tuning.
  it.each<[Driver, object, string]>([
    ['ssd1306', {}, '00 ff a83f d300 a1c8 da12 d9f1db40'],
    ['ssd1306', size(128, 32), '00 ff a81f d300 a1c8 da02 d9f1db40'],
    ['ssd1306', size(96, 16, { rotate: 180 }), '20 ff a80f d300 a0c0 da02 d9f1db40'],
    ['ssd1306', size(72, 40), '1c 7f a827 d300 a1c8 da12 d9f1db20ad30'],
    ['ssd1306', size(64, 48, { columnOffset: 3 }), '03 ff a82f d300 a1c8 da12 d922db00'],
    ['sh1106', size(72, 40), '1e ff a827 d30c a1c8 da12 d922db28'],
    ['sh1106', size(72, 40, { rotate: 180 }), '1e ff a827 d334 a0c0 da12 d922db28'],
    ['sh1106', size(64, 32, { rotate: 180 }), '24 ff a81f d300 a0c0 da12 d922db28'],
  ])('for a %s with %j is told %s', (driver, keys, hex) => {
    const { settings } = recordOf(driver, keys);
    expect(Buffer.from(settings!).toString('hex')).toBe(hex.replaceAll(' ', ''));
  });
});

describe("an LCD's driver", () => {
  // The offsets of the 1.14 inch ST7789 are those that TFT_eSPI has for its four rotations.
  it.each<[Driver, object, number[]]>([
    ['st7789', size(135, 240), [52, 40, 62_500, 0x00, 1]],
    ['st7789', size(240, 135), [40, 53, 62_500, 0x60, 1]],
    ['st7789', size(135, 240, { rotate: 180 }), [53, 40, 62_500, 0xc0, 1]],
    ['st7789', size(240, 135, { rotate: 270 }), [40, 52, 62_500, 0xa0, 1]],
    ['st7789', { invert: false, colourOrder: 'BGR', maxMegahertz: 2.5 }, [0, 0, 2500, 0x08, 0]],
    ['st7789', { rotate: 180 }, [0, 80, 62_500, 0xc0, 1]],
    ['st7735', size(128, 128, { rotate: 270 }), [3, 2, 15_000, 0xa8, 0]],
  ])('for a %s with %j is told its place, clock, MADCTL and inversion', (driver, keys, told) => {
    const { settings } = recordOf(driver, keys);
    expect(Object.values(unpackRecord(made(driver, keys).chip.settings!, settings!))).toEqual(told);
  });

  it.each([
    [size(160, 128), '128x160 at 0,0 RGB'],
    [size(128, 160, { memory: '132x162' }), '132x162 at 2,1 RGB'],
    [size(129, 160), '132x162 at 1,1 RGB'],
    [size(128, 161), '132x162 at 2,0 RGB'],
    [size(80, 160), '132x162 at 26,1 BGR inverted'],
    [size(81, 160), '128x160 at 23,0 RGB'],
    [size(128, 128), '132x132 at 2,1 BGR'],
    [size(132, 132), '132x132 at 0,0 BGR'],
    [size(128, 128, { memory: '128x160' }), '128x160 at 0,0 BGR'],
    [size(128, 128, { invert: true, colourOrder: 'RGB' }), '132x132 at 2,1 RGB inverted'],
  ])('takes an ST7735 with %j for %s', (keys, module) => {
    const panel = st7735PanelOf(made('st7735', keys).display as never);
    const { memory, left, top, colourOrder, invert } = panel;
    expect(
      `${memory.width}x${memory.height} at ${left},${top} ${colourOrder}${invert ? ' inverted' : ''}`,
    ).toBe(module);
  });
});

it.each<[Driver, object, object]>([
  ['max7219', {}, { pins: [9, 10, 11], bus: 1, budgetMa: 450 }],
  ['sk6812', { gamma: 2 }, { pins: [16], gamma: 2, settings: Uint8Array.of(1, 0, 2, 3) }],
  ['ht16k33', {}, { pins: [18, 19], bus: 1, address: 0x70 }],
  ['is31fl3731', {}, { pins: [18, 19], bus: 1, address: 0x74, gamma: 2.2 }],
  ['sh1106', { pins: { ...I2C, reset: 0 } }, { pins: [18, 19, 0], bus: 1, address: 0x3c }],
  ['sh1106', { pins: { ...SPI, cs: 1, reset: 0 } }, { pins: [11, 10, 0, 8, 1], bus: 1 }],
  ['st7735', {}, { pins: [10, 11, 8, 9, undefined, undefined], bus: 1 }],
])('the driver of a %s with %j is told its pins and its bus', (driver, keys, told) => {
  expect(recordOf(driver, keys)).toMatchObject(told);
});

// The LEDs of the wire that show the cell at x 1, y 2.
it.each<[Driver, object, number[]]>([
  ['max7219', {}, [17]],
  ['max7219', { module: 'parola' }, [22]],
  ['max7219', { module: 'icstation' }, [46]],
  ['max7219', { module: 'generic' }, [50]],
  ['max7219', { mirror: true, rotate: 90 }, [53]],
  ['max7219', size(8, 16, { start: 'bottom-left', turnAlternateLines: true }), [86]],
  ['ht16k33', {}, [32]],
  ['ht16k33', { module: 'plain', mirror: true }, [38]],
  ['ht16k33', size(16, 8), [33]],
  ['ht16k33', size(8, 16, { rotate: 90, mirror: true }), [109]],
  ['ht16k33', size(16, 8, { module: 'adafruit-mini' }), [21]],
  ['ht16k33', size(16, 8, { module: 'adafruit-mini', rotate: 180 }), [106]],
  ['ht16k33', { module: 'adafruit-bicolour' }, [33]],
  ['ht16k33', { module: 'adafruit-bicolour', colour: 'red' }, [41]],
  ['ht16k33', { module: 'adafruit-bicolour', colour: 'yellow' }, [33, 41]],
  ['is31fl3731', {}, [116]],
  ['is31fl3731', { rotate: 180 }, [108]],
])('a %s with %j shows one cell at %j, and each cell somewhere', (driver, keys, leds) => {
  const { width, height } = made(driver, keys).display;
  const order = recordOf(driver, keys).wireOrder!;
  expect(order.flatMap((cell, led) => (cell === 2 * width + 1 ? [led] : []))).toEqual(leds);
  expect(order.filter((cell) => cell !== 0xffff)).toHaveLength(width * height * leds.length);
});
