import { describe, expect, it } from 'vitest';
import {
  AFRESH,
  AT_ONCE,
  boardIn,
  NO_PIN,
  NO_PIXEL,
  startDriver,
  tally,
  upTo,
} from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(['display/ht16k33', 'display/is31fl3731', 'display/i2c_bus']);
const PINS = { sda: 6, scl: 7 };
const LEDS = { ht16k33: 128, is31fl3731: 144 };

/** Each LED shows the cell of its own number, but for LED 9, which is not fitted. */
const boardOf = (chip: string) => ({
  ...{ width: 16, height: 9, bus: 1, address: 0x74, displayPins: Object.values(PINS) },
  leds: upTo(LEDS[chip]).map((led) => (led === 9 ? NO_PIXEL : led)),
});

function start(chip: string, changes = {}, pico = powerOn(PINS)) {
  const display = startDriver(pico, chip, { ...boardOf(chip), ...changes });
  const sent = () => pico.i2c.drain().map(tally);
  function shown(brightness?: number, how?: number) {
    expect(display.show(brightness, how)).toBe(true);
    return sent();
  }
  return { ...display, sent, shown };
}

function lit(chip: string, changes = {}) {
  const matrix = start(chip, changes);
  matrix.shown();
  matrix.pico.take();
  return matrix;
}

// 21 and 20 start and stop its oscillator, a0 makes every pin a row, e0 to ef dim, 81 and 80 show
// and hide, and 00 to 0f are addresses in its RAM.
describe('an HT16K33', () => {
  const whole = (ram: string) => ['21', 'a0', ram, 'ef', '81'];

  it('is shown only once its RAM is filled, from bit 0 of byte 0', () => {
    const { inks, colours, shown } = start('ht16k33');
    colours.push(0xff7fff, 0x008000);
    inks.splice(0, 4, 1, 2, 3, 64 + 1);
    inks[9] = inks[10] = inks[127] = 1;
    expect(shown()).toEqual(whole('00 0d 04 00*13 80'));
  });

  it.each([
    [[], []],
    [[0], ['00 01']],
    [[127], ['0f 80']],
    [[16, 41], ['02 01 00 00 02']],
  ])('is sent only the stretch that changes, for LEDs %j', (leds, transfers) => {
    const { inks, shown } = lit('ht16k33');
    for (const led of leds) inks[led] = 1;
    expect([shown(255, AT_ONCE), shown()]).toEqual([transfers, []]);
  });

  it('has sixteen even steps of dimming', () => {
    const { shown } = lit('ht16k33');
    const sent = [1, 10, 11, 27, 28, 248, 249].map((brightness) => shown(brightness).join());
    expect(sent).toEqual(['e0', '', 'e1', '', 'e2', 'ee', 'ef']);
  });

  it('is set up afresh, but not while that is under way', () => {
    const { show, shown } = lit('ht16k33');
    expect(shown(255, AFRESH)).toEqual(whole('00*17'));
    show(255, AFRESH);
    expect(shown(255, AFRESH)).toEqual(whole('00*17'));
  });

  it('is hidden and put in standby once, and woken whole', () => {
    const { shown } = lit('ht16k33');
    expect([shown(0), shown(0, AFRESH), shown()]).toEqual([['80', '20'], [], whole('00*17')]);
  });

  it('is shown again if the light comes back between hiding and standby', () => {
    const { pico, inks, show, shown } = lit('ht16k33');
    inks[0] = inks[13 * 8] = 1;
    show();
    show(0);
    expect(pico.i2c.queue.length).toBe(16);
    expect(shown().slice(1)).toEqual(['80', ...whole('00 01 00*12 01 00 00')]);
  });

  it('begins again if it stops answering in mid-run', () => {
    const { pico, show, shown } = start('ht16k33');
    show();
    pico.i2c.abort();
    expect(shown()).toEqual(whole('00*17'));
  });
});

// fd chooses a page: 00 is the frame and 0b the controls, of which 0a is 0 for shutdown. In a frame,
// the LEDs' enable bits begin at 00 and their duties at 24.
describe('an IS31FL3731', () => {
  const WAKING = ['fd 0b', '00 00', '01 00', '05 00', '06 00', '0a 01', 'fd 00'];
  const WHOLE = ['fd 00', '00 ff fd ff*16 00*162', ...WAKING];

  it('has its fitted LEDs enabled and its whole page written before it wakes', () => {
    const { inks, shown } = start('is31fl3731');
    inks[0] = inks[9] = inks[143] = 1;
    expect(shown()).toEqual(['fd 00', '00 ff fd ff*16 00*18 ff 00*142 ff', ...WAKING]);
  });

  it('takes green through the gamma curve and the brightness, and puts out no LED by dimming', () => {
    const { inks, colours, shown } = lit('is31fl3731', { gamma: upTo(256).map((at) => at >> 1) });
    colours.push(0xff80ff, 0x000200);
    inks.splice(0, 4, 1, 2, 2, 3);
    expect([shown(255), shown(128), shown(1)]).toEqual([
      ['24 7f 40 40 01'],
      ['24 40 20 20'],
      ['24 01 01 01'],
    ]);
  });

  it('is sent each run that changes, going on from the last and once round', () => {
    const { inks, shown } = lit('is31fl3731');
    const toggled = (...leds: number[]) => {
      for (const led of leds) inks[led] ^= 1;
      return shown(255, AT_ONCE);
    };
    expect(toggled()).toEqual([]);
    expect(toggled(0, 1, 3, 60)).toEqual(['24 ff ff', '27 ff', '60 ff']);
    expect(toggled(0, 142, 143)).toEqual(['b2 ff ff', '24 00']);
    expect(toggled(0)).toEqual(['24 ff']);
  });

  it('is set up afresh, but not while that is under way', () => {
    const { show, shown } = lit('is31fl3731');
    expect(shown(255, AFRESH)).toEqual(WHOLE);
    show(255, AFRESH);
    expect(shown(255, AFRESH)).toEqual(WHOLE);
  });

  it('is shut down once, and woken whole', () => {
    const { shown } = lit('is31fl3731');
    expect([shown(0), shown(0, AFRESH), shown()]).toEqual([['fd 0b', '0a 00'], [], WHOLE]);
  });

  it.each([0, 175])('begins again if it stops answering after %i bytes', (bytes) => {
    const { pico, show, shown } = start('is31fl3731');
    show();
    pico.i2c.drain(bytes);
    pico.i2c.abort();
    expect(shown()).toEqual(WHOLE);
  });
});

describe('the bus', () => {
  const RESET = 'i2c1 at 400000 Hz';

  it("starts pulled up, at 400 kHz and the board's address, and silent", () => {
    const { pico, sent, isStill } = start('ht16k33');
    expect(pico.take()).toEqual([
      'sda I2C',
      'sda I2C pulled up',
      'scl I2C',
      'scl I2C pulled up',
      RESET,
    ]);
    expect(pico.i2c.settings).toEqual({ block: 1, enable: 1, tar: 0x74, tx_tl: 4, intr_mask: 0 });
    expect([sent(), isStill()]).toEqual([[], true]);
  });

  it('is filled at once, and again before it runs dry', () => {
    const { pico, show } = start('is31fl3731');
    show();
    const after = (words: number) => (pico.i2c.drain(words), pico.i2c.queue.length);
    expect([after(0), after(11), after(1)]).toEqual([16, 5, 16]);
  });

  it('is not still until the last byte has left the pins', () => {
    const { pico, inks, show, sent, isStill } = lit('ht16k33');
    inks[0] = 1;
    show();
    expect(isStill()).toBe(false);
    sent();
    pico.i2c.update(true);
    expect(isStill()).toBe(false);
    pico.i2c.update(false);
    expect(isStill()).toBe(true);
  });

  it('is not reset for being idle', () => {
    const { pico, shown } = lit('ht16k33');
    pico.run(1e6);
    expect([shown(), pico.take()]).toEqual([[], []]);
  });

  it('counts as stuck after 20 ms with no progress, and is reset at the next picture', () => {
    const { pico, inks, show, shown, isStill } = lit('ht16k33');
    pico.run(1e6);
    inks[0] = 1;
    show();
    pico.run(20_000);
    show();
    expect([isStill(), pico.take()]).toEqual([false, []]);
    pico.run(1);
    expect(isStill()).toBe(true);
    expect([shown().length, pico.take()]).toEqual([5, [RESET]]);
  });

  it('rests after a chip has not answered, until the next picture', () => {
    const { pico, show, shown, isStill } = start('ht16k33');
    show();
    pico.take();
    pico.i2c.abort();
    pico.i2c.update(true);
    expect([pico.i2c.queue, isStill(), pico.take()]).toEqual([[], true, []]);
    expect([shown().length, pico.take()]).toEqual([5, [RESET]]);
  });

  it.each([
    [1, 1],
    [9, 9],
    [Infinity, 9],
  ])('gives a chip that holds SDA for %d clocks %i of them, at 100 kHz', (held, clocks) => {
    const pico = powerOn(PINS);
    pico.sdk.gpio_get = (pin) => pin !== PINS.sda || pico.us >= 10 * held;
    start('ht16k33', {}, pico);
    const pulse = ['scl low pulled up', 'wait 5 us', 'scl input pulled up', 'wait 5 us'];
    expect(pico.take().slice(4)).toEqual([
      ...[RESET, 'scl input pulled up', ...upTo(clocks).flatMap(() => pulse), 'scl I2C pulled up'],
    ]);
  });
});

it.each(Object.keys(LEDS))('an %s needs both pins, and exactly its own LEDs', (chip) => {
  const pico = powerOn();
  const accepts = (changes: object) =>
    pico.is(`${chip}_accepts`, boardIn(pico, { ...boardOf(chip), ...changes }));
  const wrong = [
    ...[{ displayPins: [NO_PIN, 7] }, { displayPins: [6] }, { scale: 2 }],
    ...[{ leds: upTo(LEDS[chip] - 1) }, { leds: upTo(LEDS[chip] + 1) }],
  ];
  expect([accepts({}), wrong.filter(accepts)]).toEqual([true, []]);
});
