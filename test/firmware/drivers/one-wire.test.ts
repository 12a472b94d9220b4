// The pulses themselves are timed in the emulator, by ../one-wire.test.ts.
import { describe, expect, it } from 'vitest';
import {
  AFRESH,
  AT_ONCE,
  boardIn,
  CHANGES,
  NO_PIXEL,
  startDriver,
  tally,
  upTo,
} from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(['display/one_wire', 'display/ws2812', 'display/sk6812']);
const [GRB, GRBW] = [
  [1, 0, 2],
  [1, 0, 2, 3],
];
const BOARD = {
  width: 8,
  height: 8,
  displayPins: [16],
  budgetMa: 9000,
  leds: upTo(64),
  settings: GRB,
};
const LATCH_US = 300;
/** A WS2812B's 24 bits take 32.64 µs. */
const FRAME_US = 64 * 33 + LATCH_US;
/** Nine LEDs are already on their way. */
const CUT_US = 9 * 33 + LATCH_US;

function start(changes = {}, chip = 'ws2812') {
  const display = startDriver(powerOn(), chip, { ...BOARD, ...changes });
  const { pico } = display;
  const setUp = pico.take();
  /** Whether it took the picture after so long, and then what it did. */
  function showAfter(us: number, how = CHANGES, brightness = 255) {
    pico.run(us);
    return [
      display.show(brightness, how),
      ...pico.take().map((line) => line.replace(/^dma .*/, 'frame')),
    ];
  }
  function words(brightness = 255) {
    showAfter(1e5, CHANGES, brightness);
    return tally(Buffer.from(pico.dma.bytes).swap32().toString('hex').match(/.{8}/g)!.join(' '));
  }
  return { ...display, setUp, showAfter, words };
}

it('sets up one state machine at 62.5 MHz, which takes 24 bits an LED from the top', () => {
  expect(start().setUp).toEqual([
    ...['sm_config_set_wrap 20 26', 'sm_config_set_set_pins 16 1', 'sm_config_set_out_pins 16 1'],
    ...['sm_config_set_out_shift 0 1 24', 'sm_config_set_fifo_join PIO_FIFO_JOIN_TX'],
    ...['sm_config_set_clkdiv_int_frac8 2 0', 'pio_gpio_init 16'],
    ...['pio_sm_set_consecutive_pindirs 0 16 1 1', 'pio_sm_init 0 20', 'pio_sm_set_enabled 0 1'],
    ...['dma is paced by request 0', 'dma 3 is ready'],
  ]);
});

describe('the line', () => {
  it('is low for a latch before the first frame', () => {
    const pico = powerOn();
    pico.run(5000);
    const { show } = startDriver(pico, 'ws2812', BOARD);
    pico.run(LATCH_US - 1);
    expect(show()).toBe(false);
    pico.run(1);
    expect(show()).toBe(true);
  });

  it.each([
    ['ws2812', GRB, FRAME_US],
    // Its 32 bits take 40.45 µs.
    ['sk6812', GRBW, 64 * 41 + LATCH_US],
  ])('of a %s is busy for a frame and its latch', (chip, settings, us) => {
    const { pico, showAfter, isStill } = start({ settings }, chip);
    showAfter(1000);
    expect([showAfter(0, AFRESH), showAfter(us - 1), isStill()]).toEqual([[false], [false], false]);
    pico.run(1);
    expect([isStill(), showAfter(0)]).toEqual([true, [true, 'frame']]);
  });

  const CUT = [true, 'dma_channel_abort 3', `wait ${CUT_US} us`, 'frame'];

  it.each([
    [FRAME_US, CUT],
    [CUT_US + 1, CUT],
    [CUT_US, [true, `wait ${CUT_US} us`, 'frame']],
    [1, [true, 'wait 1 us', 'frame']],
    [0, [true, 'frame']],
  ])('is freed for a button the quickest way, with %i µs to go', (left, events) => {
    const { showAfter } = start();
    showAfter(1000);
    expect(showAfter(FRAME_US - left, AT_ONCE)).toEqual(events);
  });

  it('is never cut twice in a row', () => {
    const { showAfter } = start();
    showAfter(1000);
    expect([showAfter(0, AT_ONCE), showAfter(0, AT_ONCE)]).toEqual([CUT, [false]]);
    expect(showAfter(FRAME_US - 9, AT_ONCE)).toEqual([true, 'wait 9 us', 'frame']);
    expect(showAfter(0, AT_ONCE)).toEqual(CUT);
  });

  it('carries black once at brightness 0, even if it was busy at first', () => {
    const { showAfter } = start();
    showAfter(1000);
    const dark = (us: number) => showAfter(us, AFRESH, 0);
    expect([dark(0), dark(FRAME_US), dark(0), dark(FRAME_US)]).toEqual([
      [false],
      [true, 'frame'],
      [true],
      [true],
    ]);
    expect(showAfter(0)).toEqual([true, 'frame']);
  });
});

describe('an LED', () => {
  it.each([
    ['ws2812', GRB, '80ff2000'],
    ['ws2812', [2, 0, 1], '20ff8000'],
    ['sk6812', GRB, '80ff2000'],
    ['sk6812', GRBW, '60df0020'],
  ])('of a %s in the order %j is sent its cell, unless it is skipped', (chip, settings, word) => {
    const { inks, colours, words } = start({ settings, leds: [NO_PIXEL, 1, 0] }, chip);
    colours.push(...Array(61).fill(0), 0xff8020);
    inks[1] = 63;
    expect(words()).toBe(`00000000 ${word} 00000000`);
  });

  it.each([
    [0x102030, '10002010'],
    [0x301020, '00201010'],
  ])('with a white gives it the least of the channels of %i', (colour, word) => {
    const { colours, words } = start({ settings: GRBW, leds: [0] }, 'sk6812');
    colours[0] = colour;
    expect(words()).toBe(word);
  });

  it('follows the gamma curve and the brightness, and is not put out by dimming', () => {
    const { colours, words } = start({ leds: [0], gamma: upTo(256).map((at) => at >> 1) });
    colours[0] = 0xff8002;
    expect([words(255), words(128), words(0)]).toEqual(['407f0100', '20400100', '00000000']);
  });
});

// Each LED takes 1 mA, and each channel up to 20 mA more. Here eight LEDs are yellow, four are blue
// and four are skipped: 416 mA in all.
it.each([
  [416, 'ffff0000*8 0000ff00*4 00000000*4'],
  [415, 'fefe0000*8 0000fe00*4 00000000*4'],
  [216, '7f7f0000*8 00007f00*4 00000000*4'],
  [18, '01010000*8 00000100*4 00000000*4'],
  [16, '00000000*16'],
  [15, '00000000*16'],
])('a budget of %i mA dims every colour alike, as far as it must', (budgetMa, expected) => {
  const { inks, colours, words } = start({
    budgetMa,
    leds: [...upTo(12), ...Array(4).fill(NO_PIXEL)],
  });
  colours.splice(1, 1, 0xffff00, 0x0000ff);
  inks.fill(1, 0, 8).fill(2, 8);
  expect(words()).toBe(expected);
});

it('the budget counts a white, and dims it', () => {
  const { inks, colours, words } = start({ budgetMa: 22, settings: GRBW, leds: [0, 1] }, 'sk6812');
  colours[0] = 0xffffff;
  inks[1] = 1;
  expect(words()).toBe('0000007f 0000007f');
});

it.each([
  ['three channels', {}, true, true],
  ['a white', { settings: GRBW }, false, true],
  ['two channels', { settings: [0, 1] }, false, false],
  ['five channels', { settings: upTo(5) }, false, false],
  ['a white among three channels', { settings: [0, 1, 3] }, false, false],
  ['a fifth channel among four', { settings: [4, 1, 2, 3] }, false, false],
  ['no pin', { displayPins: [] }, false, false],
  ['2048 LEDs', { ledCount: 2048 }, true, true],
  ['2049 LEDs', { ledCount: 2049 }, false, false],
])('accepts or refuses a board with %s', (_, changes, ...verdicts) => {
  const pico = powerOn();
  const board = boardIn(pico, { ...BOARD, ...changes });
  expect([pico.is('ws2812_accepts', board), pico.is('sk6812_accepts', board)]).toEqual(verdicts);
});
