// b0 and on choose a page, 00 and 10 on a column's low and high digits, 81 sets the contrast, and
// af and ae switch the glass on and off.
import { describe, expect, it } from 'vitest';
import { Surface } from '../../../assembly/console/abi.js';
import {
  AFRESH,
  AT_ONCE,
  boardIn,
  CHANGES,
  NO_PIN,
  startDriver,
  tally,
  upTo,
} from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(
  'oled oled_bus ssd1306 sh1106 i2c_bus spi_dma canvas scene'
    .split(' ')
    .map((name) => `display/${name}`),
);
const SPI = { din: 3, clk: 2, reset: 6, dc: 4, cs: 5 };
const I2C = { din: 3, clk: 2 };
const ALARM = 2;

function boardOf(pins: object, { across = 128, firstColumn = 0, ...changes } = {}) {
  return {
    ...{ width: across, height: 16, pixelWidth: across, pixelHeight: 16, surface: Surface.OnOff },
    ...{
      address: 0x3c,
      displayPins: Object.values(pins),
      settings: [firstColumn, 200, 0xa8, 0x0f],
    },
    ...changes,
  };
}

function start(pins: object, changes = {}, chip = 'ssd1306') {
  const pico = powerOn(SPI);
  Object.assign(pico.dma, { unit: 1, lasts: 5 });
  const board = boardOf(pins, changes);
  const transfers: string[] = [];
  const transfer = pico.sdk.dma_channel_transfer_from_buffer_now;
  pico.sdk.dma_channel_transfer_from_buffer_now = (...args) => {
    transfer(...args);
    expect(pico.pins[SPI.cs].level).toBe(false);
    transfers.push(pico.log.at(-1)!.replace('dma', pico.pins[SPI.dc].level ? '40' : '00'));
  };
  const display = startDriver(pico, chip, board);
  return {
    ...display,
    /** Gives a column of eight pixels to each of these places. */
    draw(page: number, columns: number[], byte: number) {
      for (const x of columns)
        for (const row of upTo(8))
          display.inks[(8 * page + row) * board.width + x] = (byte >> row) & 1;
    },
    /** On SPI, until the next transfer has begun. */
    step: () => pico.run(pico.alarms.get(ALARM)! - pico.us),
    /** The transfers in so much time, with pixels marked by >. */
    sent(us = 2000) {
      transfers.push(...pico.i2c.drain());
      pico.run(us);
      transfers.push(...pico.i2c.drain());
      return transfers.splice(0).map((text) => tally(text.replace(/^00 /, '').replace(/^40/, '>')));
    },
  };
}

function lit(...args: Parameters<typeof start>) {
  const oled = start(...args);
  oled.show();
  oled.sent(200_000);
  return oled;
}

const PLAIN = ['e3 d5 80 40 a4 a6', 'a8 0f'];
const SET_UP = [...PLAIN, '2e 20 02 8d 14'];
const CLEARING = ['b0', 'b1'].flatMap((page) => [`${page} 00 10`, ...Array(4).fill('> 00*32')]);
const AGAIN = [...SET_UP, '81 c8', ...CLEARING, 'af'];

describe.each([
  ['I2C', I2C, 6],
  ['SPI', SPI, 2],
])('on %s', (_, pins, longestGap) => {
  it('it is set up and cleared while the game loads, and lit at its first picture', () => {
    const { draw, show, sent, isStill } = start(pins, { across: 72, firstColumn: 28 });
    expect(isStill()).toBe(false);
    const rest = ['> 00*32', '> 00*32', '> 00*8'];
    expect(sent()).toEqual([...SET_UP, 'b0 0c 11', ...rest, 'b1 0c 11', ...rest]);
    expect([sent(), isStill()]).toEqual([[], true]);
    draw(1, [71], 0x81);
    expect(show(255, AFRESH)).toBe(true);
    expect(sent()).toEqual(['81 c8', 'b1 03 16', '> 81', 'af']);
  });

  it(`a gap of ${longestGap} bytes is sent, and a longer one is skipped`, () => {
    const { draw, show, sent } = lit(pins);
    draw(0, [0, 1 + longestGap], 1);
    draw(1, [0, 2 + longestGap], 2);
    show();
    expect(sent()).toEqual([
      ...['b0 00 10', tally(`> 01 ${'00 '.repeat(longestGap)}01`)],
      ...['b1 00 10', '> 02', `b1 0${2 + longestGap} 10`, '> 02'],
    ]);
  });

  it('runs are of at most 32 bytes, and end with their page', () => {
    const { draw, show, sent } = lit(pins);
    draw(0, upTo(128).slice(53), 0xff);
    draw(1, [0, 127], 0x80);
    show();
    expect(sent()).toEqual([
      ...['b0 05 13', '> ff*32', '> ff*32', '> ff*11'],
      ...['b1 00 10', '> 80', 'b1 0f 17', '> 80'],
    ]);
  });

  it('after a pause it trusts no address, and begins from the top', () => {
    const { draw, show, sent } = lit(pins);
    for (const [columns, transfers] of [
      [[40], ['b0 08 12', '> 01']],
      [[41], ['b0 09 12', '> 01']],
      [
        [1, 80],
        ['b0 01 10', '> 01', 'b0 00 15', '> 01'],
      ],
      [[], []],
    ] as [number[], string[]][]) {
      draw(0, columns, 1);
      show();
      expect(sent()).toEqual(transfers);
    }
  });

  it("the contrast goes up to the panel's most, and is never 0", () => {
    const { show, sent } = lit(pins);
    const contrasts = [1, 51, 52, 52, 255].map((brightness) => (show(brightness), sent().join()));
    expect(contrasts).toEqual(['81 01', '81 28', '81 29', '', '81 c8']);
  });

  it('at brightness 0 the glass and the pump stop, and all is sent again at waking', () => {
    const { draw, show, sent } = lit(pins);
    draw(0, [0], 1);
    show(0);
    expect(sent()).toEqual(['e3 ae 8d 10']);
    show(0, AFRESH);
    expect(sent()).toEqual([]);
    draw(0, [0], 0);
    show(255, AFRESH);
    expect(sent()).toEqual(AGAIN);
  });
});

it('lights an SH1106 100 ms after its pump has started, with 1 ms for the queue', () => {
  const { pico, show, sent } = start(I2C, {}, 'sh1106');
  expect(sent(0)).toEqual([...PLAIN, '33 ad 8b', ...CLEARING]);
  show();
  expect(sent(100_999)).toEqual(['81 c8']);
  expect(sent(1)).toEqual(['af']);
  expect(pico.alarms.size).toBe(0);
  show(0);
  expect(sent()).toEqual(['e3 ae ad 8a']);
});

describe('what is sent first', () => {
  it('is whatever follows the last run, so that a busy corner starves nothing', () => {
    const { draw, show, sent, step } = lit(SPI);
    draw(0, [8, 16], 1);
    draw(1, [0], 1);
    show();
    step();
    draw(0, [0], 2);
    show();
    expect(sent()).toEqual([
      ...['b0 08 10', '> 01', 'b0 00 11', '> 01', 'b1 00 10', '> 01', 'b0 00 10', '> 02'],
    ]);
  });

  it('is the answer to a button, after which the redraw goes on where it was', () => {
    const { draw, show, sent, step } = lit(SPI);
    draw(0, [0, 16], 1);
    draw(1, [32], 1);
    show();
    step();
    draw(1, [0], 2);
    show(255, AT_ONCE);
    expect(sent()).toEqual([
      ...['b0 00 10', '> 01', 'b1 00 10', '> 02', 'b0 00 11', '> 01', 'b1 00 12', '> 01'],
    ]);
  });

  it.each([
    ['another button', AT_ONCE, ['b1 00 10', '> 02', 'b0 00 11', '> 01']],
    ['a step', CHANGES, ['b0 00 11', '> 01', 'b1 00 10', '> 02']],
  ])("is the latest button's answer, when %s follows", (_, how, rest) => {
    const { draw, show, sent, step } = lit(SPI);
    draw(0, [0, 16], 1);
    show(255, AT_ONCE);
    step();
    draw(1, [0], 2);
    show(255, how);
    expect(sent()).toEqual(['b0 00 10', '> 01', ...rest]);
  });
});

it("finishes a button's answer before a later step", () => {
  const { draw, show, sent, step } = lit(SPI);
  draw(1, [0, 16], 1);
  show(255, AT_ONCE);
  step();
  draw(0, [0], 2);
  show();
  expect(sent()).toEqual(['b1 00 10', '> 01', 'b1 00 11', '> 01', 'b0 00 10', '> 02']);
});

it('sends a lit background to the pages of the glass, and no others', () => {
  const { colours, show, sent } = lit(SPI, { across: 32 });
  colours[0] = 0x008000;
  show();
  expect(sent()).toEqual(['b0 00 10', '> ff*32', 'b1 00 10', '> ff*32']);
});

describe('a chip that may have lost its power', () => {
  it.each([
    ['is left alone if it says that it is on', 0xbf, []],
    ['is set up again if it says that it is off', 0x40, AGAIN],
  ])('%s', (_, status, transfers) => {
    const { pico, show, sent } = lit(I2C);
    pico.i2c.answer = status;
    show(255, AFRESH);
    expect(sent()).toEqual(['00', 'read', ...transfers]);
  });

  it('cannot be asked on SPI', () => {
    const { show, sent } = lit(SPI);
    show(255, AFRESH);
    expect(sent()).toEqual([]);
  });

  it('is not asked while it warms up', () => {
    const { show, sent } = start(I2C, {}, 'sh1106');
    show();
    sent();
    show(255, AFRESH);
    expect(sent()).toEqual([]);
  });

  it('is not shut down twice for an answer that comes late', () => {
    const { pico, show, sent } = lit(I2C);
    pico.i2c.answer = 0x40;
    show(255, AFRESH);
    show(0);
    expect(sent()).toEqual(['00', 'read', 'e3 ae 8d 10']);
  });

  it('is set up again, with nothing left over, if it stops answering in mid-run', () => {
    const { pico, draw, show, sent, isStill } = lit(I2C);
    draw(0, upTo(32), 1);
    show(255, AFRESH);
    pico.i2c.abort();
    expect(isStill()).toBe(true);
    draw(0, upTo(32), 0);
    show();
    expect(sent()).toEqual(AGAIN);
  });

  it('is given an address first, even where the last run ended', () => {
    const { pico, draw, show, sent } = lit(I2C);
    draw(0, [0], 1);
    pico.i2c.queue.push(...Array(14).fill(0));
    show();
    pico.i2c.abort();
    draw(0, [0], 0);
    show();
    expect(sent()).toEqual(AGAIN);
  });
});

describe('the pins', () => {
  const DMA = [
    ...['clk SPI', 'din SPI', 'channel_config_set_transfer_data_size DMA_SIZE_8'],
    ...['dma is paced by request 16', 'dma 3 is ready'],
  ];
  const BUS = ['din I2C', 'din I2C pulled up', 'clk I2C', 'clk I2C pulled up', 'i2c0 at 400000 Hz'];
  const [HELD, RELEASED] = [
    ['reset input', 'reset low'],
    ['wait 1000 us', 'reset high', 'wait 1000 us'],
  ];
  const [DC, CS, FIRST] = [['dc input', 'dc low'], ['cs input', 'cs high'], `dma ${PLAIN[0]}`];

  it.each([
    [
      'SPI',
      SPI,
      [...HELD, ...DC, ...CS, 'spi0 at 8000000 Hz', ...DMA, ...RELEASED, 'cs low', FIRST],
    ],
    [
      'SPI with no reset or CS',
      { ...SPI, reset: NO_PIN, cs: NO_PIN },
      [...DC, 'spi0 at 8000000 Hz', ...DMA, 'wait 300000 us', FIRST],
    ],
    ['I2C', I2C, BUS],
    ['I2C with a reset', { ...I2C, reset: 6 }, [...HELD, ...BUS, ...RELEASED]],
  ])('start so on %s', (_, pins, events) => expect(start(pins).pico.take()).toEqual(events));

  it.each([
    ['ssd1306', 1],
    ['sh1106', 4],
  ])('of an %s change as each transfer ends, at %i µs a byte', (chip, byteUs) => {
    const { pico, draw, show, isStill } = lit(SPI, {}, chip);
    pico.take();
    draw(0, upTo(8), 1);
    show();
    const after = (us: number) => (pico.run(us), [...pico.take().map(tally), isStill()]);
    expect(after(3 * byteUs - 1)).toEqual(['cs low', 'dma b0 00 10', false]);
    expect(after(1)).toEqual(['cs high', 'dc high', 'cs low', 'dma 01*8', false]);
    expect(after(8 * byteUs - 1)).toEqual([false]);
    expect(after(1)).toEqual(['cs high', true]);
  });
});

it.each([
  [2, 3],
  [3, 6],
  [50, 53],
])('an alarm that takes %i µs to set still rings, after %i µs', (delay, rings) => {
  const { pico } = lit(SPI);
  const [began, delays] = [pico.us, [0, delay]];
  pico.sdk.time_us_32 = () => (pico.us += delays.shift() ?? 0);
  pico.call('oled_bus_ask_again_in', 0);
  expect(pico.registers[`alarm.${ALARM}`] - began).toBe(rings);
});

it.each([
  ['the most pixels', { pixelHeight: 64 }, true],
  ['no data pin', { displayPins: [NO_PIN, 2] }, false],
  ['no clock pin', { displayPins: [3] }, false],
  ['no columns', { pixelWidth: 0 }, false],
  ['129 columns', { pixelWidth: 129 }, false],
  ['no rows', { pixelHeight: 0 }, false],
  ['72 rows', { pixelHeight: 72 }, false],
  ['a part of a page', { pixelHeight: 60 }, false],
  ['no commands', { settings: upTo(2) }, false],
  ['one byte of commands', { settings: upTo(3) }, true],
  ['16 bytes of commands', { settings: upTo(18) }, true],
  ['17 bytes of commands', { settings: upTo(19) }, false],
])('accepts or refuses a board with %s', (_, changes, isAccepted) => {
  const pico = powerOn();
  const board = boardIn(pico, boardOf(I2C, changes));
  expect([pico.is('ssd1306_accepts', board), pico.is('sh1106_accepts', board)]).toEqual([
    isAccepted,
    isAccepted,
  ]);
});
