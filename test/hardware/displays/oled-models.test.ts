// What the models of OLEDs show for what they are sent.
import { describe, expect, it } from 'vitest';
import type { OledModel } from '../../../host/hardware/displays/oled/model.js';
import { Bench, PINS } from './bench.js';

const { dc, reset } = PINS;
const [MS, ADDRESS, COMMANDS, DATA] = [1e6, 0x3c, 0x00, 0x40];
const UPRIGHT = [0xa1, 0xc8];

/** Switched on and blank. Commands and data follow in turn. */
function oled(keys: object, ...transfers: number[][]) {
  const bench = new Bench<OledModel>({ driver: 'ssd1306', ...keys }, 'sda', 'scl').wait(100 * MS);
  bench.model.ram.fill(0);
  bench.model.obey(...('driver' in keys ? [] : [0x8d, 0x14]), 0xaf);
  transfers.forEach((bytes, at) => bench.sendI2c(ADDRESS, [at % 2 ? DATA : COMMANDS, ...bytes]));
  return bench;
}
const SH1106 = { driver: 'sh1106' };

function placesOn(bench: Bench) {
  expect(bench.complaints).toBe('');
  return bench.lit.map((pixel) => pixel.split(' ')[0]).join(' ');
}

describe('the pixel of column 37 and row 10', () => {
  const DOT = [[0xb1, 0x05, 0x12], [0x04]];
  const small = (width: number, height: number, keys = {}) => ({ width, height, ...keys });

  it.each<[string, object, number[], string]>([
    ['as the chip wakes', {}, [], '90,53'],
    ['upright', {}, UPRIGHT, '37,10'],
    ['on a module that is upside down', { rotate: 180 }, [], '37,10'],
    ['from start line 3', {}, [...UPRIGHT, 0x43], '37,7'],
    ['from start line 60', {}, [...UPRIGHT, 0x7c], '37,14'],
    ['offset by 4 rows', {}, [...UPRIGHT, 0xd3, 4], '37,6'],
    ['as the last row that is scanned', {}, [0xa8, 10], '90,53'],
    ['past the last row that is scanned', {}, [0xa8, 9], ''],
    ['with the commons in sequence', {}, [0xda, 0x02], '90,43'],
    ['with the two sides exchanged', {}, [0xda, 0x32], '90,52'],
    ['on a glass of 128x32', small(128, 32), [...UPRIGHT, 0xa8, 31, 0xda, 0x02], '37,10'],
    ['on a glass of 64x48', small(64, 48), [...UPRIGHT, 0xa8, 47], '5,10'],
    ['on a shifted glass', small(64, 48, { columnOffset: 30 }), [...UPRIGHT, 0xa8, 47], '7,10'],
    ['on an SH1106', SH1106, UPRIGHT, '35,10'],
    ['on an SH1106 of 72x40', small(72, 40, SH1106), [...UPRIGHT, 0xa8, 39, 0xd3, 12], '7,10'],
  ])('%s', (_, keys, commands, place) => {
    expect(placesOn(oled(keys, [...commands, ...DOT[0]], DOT[1]))).toBe(place);
  });

  it.each([
    [[], '#808080'],
    [[0x81, 0x33], '#333333'],
    [[0x81, 0], '#010101'],
  ])('after %j is %s', (commands, colour) => {
    expect(oled({}, ...DOT, commands).lit).toEqual([`90,53 ${colour}`]);
  });

  it('is the only dark one when inverted, and lit with all the rest in the test', () => {
    const counts = [[0xa7], [0xa5], [0xa5, 0xa7, 0xa4, 0xa6], [0xa5, 0xa8, 15]].map(
      (commands) => oled({}, ...DOT, commands).lit.length,
    );
    expect(counts).toEqual([8191, 8192, 1, 16 * 128]);
  });
});

describe("an SSD1306's addresses", () => {
  const WINDOW = [0x21, 4, 5, 0x22, 2, 3];
  /** Each byte has a bit of its own, so its row tells which it was. */
  const FIVE = [1, 2, 4, 8, 16];

  it.each([
    ['by rows, within a window', [0x20, 0, ...WINDOW], FIVE, '5,17 4,20 4,26 5,27'],
    ['by columns, within a window', [0x20, 1, ...WINDOW], FIVE, '5,18 4,20 4,25 5,27'],
    ['within a page', [0xb2, 0x17, 0x0f], [1, 2], '127,16 0,17'],
    ['by page again after another mode', [0x20, 0, 0x20, 2, 0xb2], [1], '0,16'],
    ['deaf to pages in another mode', [0x20, 0, 0xb2, 0x1f, 0x03], [1, 2], '0,0 1,1'],
    ['with spare bits in a window', [0x20, 0, 0x21, 0x84, 0x85, 0x22, 10, 11], [1], '4,16'],
    ['keeping the high half of a column', [0x03, 0x11, 0x04], [1], '20,0'],
    ['back in the first sixteen columns', [0x13, 0x04, 0x10], [1], '4,0'],
  ])('go %s', (_, commands, data, places) => {
    const bench = oled({}, [...UPRIGHT, ...commands], data);
    expect([placesOn(bench), bench.model.pixelBytes]).toEqual([places, data.length]);
  });

  it('end at the last column', () => {
    expect(oled({}, [0x18], [1]).complaints).toBe('It is written past its last column.');
  });
});

describe('an OLED on I2C', () => {
  it('takes one byte after a control byte that says more will come, and else all', () => {
    const bench = oled({}, UPRIGHT).sendI2c(ADDRESS, [0x80, 0xb1, 0xc0, 1, 0x40, 2, 4]);
    expect(placesOn(bench)).toBe('0,8 1,9 2,10');
  });

  it('says in its status whether it is off, unless it is unplugged', () => {
    const [on, off, gone] = [oled({}), oled({}, [0xae]), oled({})];
    gone.model.isPluggedIn = false;
    expect([on, off, gone].map((bench) => bench.readI2c())).toEqual([0, 0x40, 0xff]);
  });

  it('is shut down only with both its glass and its pump off', () => {
    const states = [[], [0xae], [0x8d, 0x10], [0xae, 0x8d, 0x10]];
    expect(states.map((commands) => oled({}, commands).model.isShutDown)).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  it('forgets all in a power cut, even half a command, and has noise in its RAM', () => {
    const bench = oled({}, [0x20, 0, 0x21, 4, 5, 0x22, 2, 3, ...UPRIGHT, 0x81]).powerCycle();
    expect(new Set(bench.model.ram).size).toBeGreaterThan(200);
    bench.model.ram.fill(0);
    bench.model.obey(0x8d, 0x14, 0xaf, 0x20, 1);
    expect(placesOn(bench.sendI2c(ADDRESS, [DATA, ...Array(8).fill(0), 1]))).toBe('126,63');
  });
});

describe('an OLED on SPI', () => {
  const wired = (...more: 'reset'[]) =>
    new Bench<OledModel>({ driver: 'ssd1306' }, 'dc', 'clk', 'din', ...more);
  const SWITCH_ON = [0x8d, 0x14, 0xaf];

  it('needs no CS, takes data while DC is high, and tells of traffic', () => {
    const bench = wired().sendSpi([...SWITCH_ON, ...UPRIGHT]);
    bench.model.ram.fill(0);
    expect([placesOn(bench.set(dc, true).sendSpi([0x81])), bench.traffic]).toEqual(['0,0 0,7', 6]);
  });

  it('hears nothing while it is unplugged', () => {
    const bench = wired();
    bench.model.isPluggedIn = false;
    expect(bench.sendSpi(SWITCH_ON).isLit).toBe(false);
  });

  it('is held in reset until the Pico drives that pin high', () => {
    const bench = wired('reset').wait(MS).set(reset, false).wait(MS).sendSpi(SWITCH_ON);
    expect([bench.isLit, bench.complaints]).toEqual([false, 'It is sent a byte during a reset.']);
  });

  it('goes dark at a reset, and when the Pico lets go of that pin', () => {
    const lit = () => wired('reset').wait(MS).set(reset, true).wait(MS).sendSpi(SWITCH_ON);
    const benches = [lit(), lit().set(reset, false), lit().restart()];
    expect(benches.map(({ isLit }) => isLit)).toEqual([true, false, false]);
  });
});

describe('an SH1106', () => {
  it('moves along a page, and takes a pump voltage', () => {
    const bench = oled(SH1106, [...UPRIGHT, 0x32, 0x02], [1, 2]);
    expect([placesOn(bench), bench.model.settings.get(0x30)]).toEqual(['0,0 1,1', 2]);
  });

  it('has no windows', () => {
    expect(oled(SH1106, [0x20, 0x34]).complaints).toBe(
      'It has no command 20. It has no command 34.',
    );
  });

  it('needs its 100 ms after a power cut, but not if its glass is on already', () => {
    const bench = oled(SH1106, [0xad, 0x8b, 0xaf]);
    expect(bench).toMatchObject({ complaints: '', model: { demandedWaitMs: 100 } });
    bench.wait(500 * MS).model.powerOff();
    bench.model.obey(0xaf);
    expect(bench.complaints).toBe('The glass is switched on within 100 ms of the converter.');
  });
});
