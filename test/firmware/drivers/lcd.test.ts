import { describe, expect, it } from 'vitest';
import { Surface } from '../../../assembly/console/abi.js';
import { AFRESH, boardIn, NO_PIN, startDriver, tally } from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(
  ['lcd', 'st7789', 'st7735', 'backlight', 'canvas', 'scene', 'spi_dma'].map(
    (name) => `display/${name}`,
  ),
);
const PINS = { clk: 10, din: 11, dc: 8, cs: 9, reset: 12, light: 13 };
const COMMANDS = {
  '01': 'SWRESET',
  '10': 'SLPIN',
  '11': 'SLPOUT',
  '13': 'NORON',
  '20': 'INVOFF',
  '21': 'INVON',
  '28': 'DISPOFF',
  '29': 'DISPON',
  '2a': 'CASET',
  '2b': 'RASET',
  '2c': 'RAMWR',
  '36': 'MADCTL',
  '3a': 'COLMOD',
};
const COMMAND = /(?:cs high,dc low,)?cs low,spi (..),dc high(?:,spi( [^,]+))?/g;

/** 80 by 24 pixels in cells of 8, at (250, 300) in the chip's memory. */
function boardOf({ pins = {}, kilohertz = 62500, isInverted = 1, ...changes } = {}) {
  const settings = Uint16Array.of(250, 300, kilohertz, 0x60 + 256 * isInverted);
  return {
    ...{ width: 10, height: 3, pixelWidth: 80, pixelHeight: 24, surface: Surface.Colour, bus: 1 },
    displayPins: Object.values({ ...PINS, ...pins }),
    settings: new Uint8Array(settings.buffer),
    ...changes,
  };
}

function start(chip = 'st7789', changes = {}) {
  const display = startDriver(powerOn(PINS), chip, boardOf(changes));
  const { pico } = display;
  pico.dma.lasts = Infinity;
  pico.dma.unit = 1;
  const heard = () =>
    pico
      .take()
      .join()
      .replace(COMMAND, (_, code, data = '') => (COMMANDS[code] ?? code) + data)
      .split(',')
      .filter(Boolean)
      .map((line) =>
        line.startsWith('dma ') ? tally(line.slice(4).replace(/(..) (..)/g, '$1$2')) : line,
      );
  /** Whether it took the picture at that moment, and then what it sent. */
  function showAt(ms: number, brightness = 255, how?: number) {
    pico.us = 1000 * ms;
    return [display.show(brightness, how), ...heard()];
  }
  function showAll(ms: number, brightness = 255) {
    const sent: unknown[] = [];
    for (let left = 20; left; left--) {
      const [isTaken, ...lines] = showAt(ms, brightness);
      sent.push(...lines.filter((line) => line !== 'clock_wake'));
      if (isTaken) break;
      if (pico.dma.polls) pico.finishDma();
    }
    return sent;
  }
  return { ...display, heard, showAt, showAll };
}

function lit(changes = {}) {
  const lcd = start('st7789', changes);
  lcd.showAt(500);
  lcd.showAll(700);
  return lcd;
}

const SET_UP = ['COLMOD 55', 'MADCTL 60', 'INVON', 'NORON'];
const WHOLE = ['CASET 00 fa 01 49', 'RASET 01 2c 01 43', 'RAMWR'];
const LIGHT_ON = ['slice 6 runs', 'light PWM'];
const LIGHT_OFF = ['slice 6 stops', 'light low'];

describe('at power-on', () => {
  const DMA = [
    ...['clk SPI', 'din SPI', 'channel_config_set_transfer_data_size DMA_SIZE_8'],
    ...['dma is paced by request 18', 'dma 3 is ready'],
  ];

  it('the chip is held in reset for 10 ms, dark and never selected', () => {
    expect(start().pico.take()).toEqual([
      ...['light input', 'light low', 'dc input', 'dc low', 'cs input', 'cs high'],
      ...['reset input', 'reset low', 'spi1 at 62500000 Hz', ...DMA, 'wait 10000 us', 'reset high'],
    ]);
  });

  it('one with no reset pin is given 300 ms, and then the command', () => {
    const { heard, showAt } = start('st7789', { pins: { reset: NO_PIN } });
    expect(heard().slice(-2)).toEqual(['wait 300000 us', 'SWRESET']);
    expect([showAt(420), showAt(421)]).toEqual([[false], [false, 'SLPOUT']]);
  });

  it('one with no CS pin has a clock that rests high, and no clock is under 1 MHz', () => {
    const { pico, showAt } = start('st7789', { pins: { cs: NO_PIN, light: NO_PIN }, kilohertz: 0 });
    expect(pico.take()).toEqual([
      ...['dc input', 'dc low', 'reset input', 'reset low', 'spi1 at 1000000 Hz'],
      'spi_set_format spi1 8 SPI_CPOL_1 SPI_CPHA_1 SPI_MSB_FIRST',
      ...[...DMA, 'wait 10000 us', 'reset high'],
    ]);
    expect(showAt(200)).toEqual([false, 'spi 11', 'dc high']);
  });
});

it('keeps the waits of an ST7789, and lights up only once all of the first picture has gone', () => {
  const { pico, inks, showAt, isStill } = start();
  pico.take();
  inks.fill(1, 10, 20);
  expect([showAt(130), isStill()]).toEqual([[false], false]);
  expect([showAt(131), isStill()]).toEqual([[false, 'SLPOUT'], false]);
  expect(showAt(136)).toEqual([false]);
  expect(showAt(137)).toEqual([false, ...SET_UP, ...WHOLE, '0000*640']);
  for (const next of [['ffff*640'], ['0000*640']]) {
    expect(showAt(138)).toEqual([false]);
    pico.finishDma();
    expect(showAt(138)).toEqual([false, 'clock_wake', ...next]);
  }
  expect(showAt(139)).toEqual([false]);
  pico.finishDma();
  expect(showAt(139)).toEqual([true, 'clock_wake', 'DISPON', ...LIGHT_ON]);
  expect([showAt(9000), showAt(9000, 255, AFRESH), isStill()]).toEqual([[true], [true], false]);
});

it("gives an ST7735 120 ms to wake, and then its makers' values", () => {
  const { pico, showAt } = start('st7735', { isInverted: 0 });
  pico.take();
  expect([showAt(131), showAt(251)]).toEqual([[false, 'SLPOUT'], [false]]);
  expect(showAt(252)).toEqual([
    ...[false, 'b1 01 2c 2d', 'b4 07', 'c0 a2 02 84', 'c1 c5', 'c2 0a 00', 'c5 0e'],
    'e0 02 1c 07 12 37 32 29 2d 29 25 2b 39 00 01 03 10',
    'e1 03 1d 07 06 2e 2c 29 2d 2e 2e 37 3f 00 00 02 10',
    ...['COLMOD 55', 'MADCTL 60', 'INVOFF', 'NORON', ...WHOLE, '0000*640'],
  ]);
});

it('lights up before it sends what has changed since the first picture began', () => {
  const { inks, showAt, showAll } = start();
  showAt(500);
  showAt(510);
  inks[0] = 1;
  expect(showAll(511)).toEqual([
    ...['0000*640', '0000*640', 'DISPON', ...LIGHT_ON],
    ...['CASET 00 fa 01 01', 'RASET 01 2c 01 33', 'RAMWR', 'ffff*64'],
  ]);
});

it('sends each patch to its own window, in RGB 565 with the high byte first', () => {
  const { inks, colours, showAll } = lit();
  colours.push(0xff0000, 0x00ff00, 0x0000ff, ...Array(58).fill(0), 0x0f0f17);
  inks.splice(1, 3, 2, 3, 4);
  inks[29] = 63;
  const row = 'f800*8 07e0*8 001f*8';
  expect(showAll(800)).toEqual([
    ...['CASET 01 02 01 19', 'RASET 01 2c 01 33', 'RAMWR', Array(8).fill(row).join(' ')],
    ...['CASET 01 42 01 49', 'RASET 01 3c 01 43', 'RAMWR', '0862*64'],
  ]);
});

it('gives a window that ends at column 255 no high byte', () => {
  const { inks, showAll } = lit({ settings: [248, 0, 0, 0, 0, 0, 0, 0] });
  inks[0] = 1;
  expect(showAll(800)).toEqual(['CASET 00 f8 00 ff', 'RASET 00 00 00 07', 'RAMWR', 'ffff*64']);
});

it('draws the next piece while one is on the bus, and no more than that', () => {
  const { pico, inks, colours, showAt, showAll } = lit();
  inks.fill(1);
  expect(showAt(800)).toEqual([false, ...WHOLE, 'ffff*640']);
  colours[1] = 0xff0000;
  expect(showAt(800)).toEqual([false]);
  pico.finishDma();
  expect(showAll(800).slice(0, 3)).toEqual(['ffff*640', 'f800*640', WHOLE[0]]);
});

describe('at brightness 0', () => {
  it('it is dark at once, and the clocks may stop 120 ms after it is told to sleep', () => {
    const { showAt, isStill } = lit();
    expect(showAt(800, 0)).toEqual([false, ...LIGHT_OFF, 'DISPOFF', 'SLPIN']);
    expect([showAt(920, 0), isStill()]).toEqual([[false], false]);
    expect([showAt(921, 0), isStill()]).toEqual([[true], true]);
  });

  it('it is not told to sleep within 120 ms of being told to wake', () => {
    const { showAt } = start();
    showAt(500);
    expect([showAt(620, 0), showAt(621, 0)]).toEqual([[false], [false, 'DISPOFF', 'SLPIN']]);
  });

  it('the piece on the bus is finished, and the one that waits is dropped', () => {
    const { pico, inks, showAt, showAll } = lit();
    inks.fill(1);
    showAt(800);
    expect(showAt(800, 0)).toEqual([false, ...LIGHT_OFF]);
    pico.finishDma();
    expect(showAt(801, 0)).toEqual([false, 'clock_wake', 'DISPOFF', 'SLPIN']);
    inks.fill(0);
    expect([showAt(921), showAt(922)]).toEqual([[false], [false, 'SLPOUT']]);
    expect(showAll(928)).toEqual([
      ...SET_UP,
      ...WHOLE,
      ...Array(3).fill('0000*640'),
      'DISPON',
      ...LIGHT_ON,
    ]);
  });

  it('an unchanged picture is sent whole when it wakes', () => {
    const { showAt, showAll } = lit();
    showAt(800, 0);
    showAt(1000);
    expect(showAll(1010)).toEqual([
      ...SET_UP,
      ...WHOLE,
      ...Array(3).fill('0000*640'),
      'DISPON',
      ...LIGHT_ON,
    ]);
  });
});

describe('the backlight', () => {
  function waves(piezoPin: number, brightnesses: number[]) {
    const pico = powerOn();
    pico.call('backlight_start', 13, boardIn(pico, { piezoPin }));
    return brightnesses.map(
      (brightness) => (pico.call('backlight_set', brightness), pico.wave(13)),
    );
  }

  it.each([NO_PIN, 14])(
    'follows the square root of the brightness, with a piezo on pin %i',
    (pin) => {
      expect(waves(pin, [0, 1, 48, 254, 255, 0, 48])).toEqual([
        ...['low', '3922 Hz, 16/255', '3922 Hz, 111/255', '3922 Hz, 255/255', '3922 Hz, 255/255'],
        ...['low', '3922 Hz, 111/255'],
      ]);
    },
  );

  it('is dimmed on the last slice of a board with no piezo', () => {
    const pico = powerOn();
    pico.call('backlight_start', 15, boardIn(pico, {}));
    pico.call('backlight_set', 48);
    expect(pico.wave(15)).toBe('3922 Hz, 111/255');
  });

  it.each([12, 29])('is on or off if it shares its slice with a piezo on pin %i', (pin) => {
    expect(waves(pin, [0, 1, 255, 0])).toEqual(['low', 'high', 'high', 'low']);
  });

  it("leaves the piezo's slice as it is", () => {
    const pico = powerOn();
    pico.call('backlight_start', 13, boardIn(pico, { piezoPin: 12 }));
    pico.call('backlight_set', 9);
    expect(pico.slices[6]).toEqual({ divider: 1, top: 65535, on: false });
  });

  it('is not set again at each picture', () => {
    const { pico, showAt } = lit();
    delete pico.pwmLevels[PINS.light];
    showAt(800);
    expect(pico.pwmLevels).toEqual({});
  });

  it('may have no pin', () => {
    const { pico, showAt } = lit({ pins: { light: NO_PIN } });
    expect([showAt(800, 9), pico.pwmLevels]).toEqual([[true], {}]);
  });
});

it.each([
  ['every pin', {}, true],
  ['only a clock, data and DC', { pins: { cs: NO_PIN, reset: NO_PIN, light: NO_PIN } }, true],
  ['no clock', { pins: { clk: NO_PIN } }, false],
  ['no DC', { pins: { dc: NO_PIN } }, false],
  ['no pixels', { pixelWidth: 0 }, false],
  ['too few settings', { settings: Array(7).fill(0) }, false],
  ['settings to spare', { settings: Array(9).fill(0) }, true],
])('accepts or refuses a board with %s', (_, changes, isAccepted) => {
  const pico = powerOn();
  const board = boardIn(pico, boardOf(changes));
  expect([pico.is('st7789_accepts', board), pico.is('st7735_accepts', board)]).toEqual([
    isAccepted,
    isAccepted,
  ]);
});
