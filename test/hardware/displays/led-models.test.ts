// What the models of LED matrices show for what they are sent.
import { describe, expect, it } from 'vitest';
import type { Ht16k33Matrix } from '../../../host/hardware/displays/ht16k33/model.js';
import type { ScrollPack } from '../../../host/hardware/displays/is31fl3731/model.js';
import type { Max7219Chain } from '../../../host/hardware/displays/max7219/model.js';
import type { OneWirePanel } from '../../../host/hardware/displays/onewire/model.js';
import { Bench, PINS } from './bench.js';

const { cs, data, sda, scl } = PINS;

describe('a chain of MAX7219s', () => {
  const fresh = (keys = {}) =>
    new Bench<Max7219Chain>(
      { driver: 'max7219', width: 8, height: 8, ...keys },
      'cs',
      'clk',
      'din',
    );
  function load(bench: Bench<Max7219Chain>, ...words: number[][]) {
    const { length } = bench.model.chips;
    for (const word of words)
      bench.sendSpi(word.length > 2 ? word : Array(length).fill(word).flat()).pulse(cs, true, 50);
    return bench;
  }
  const BLANK = [1, 2, 3, 4, 5, 6, 7, 8].map((digit) => [digit, 0]);
  const awake = (keys = {}) => load(fresh(keys), [9, 0], [10, 15], [11, 7], ...BLANK, [12, 1]);

  it.each([
    [{}, '2,1'],
    [{ module: 'parola' }, '5,1'],
    [{ module: 'icstation' }, '5,6'],
    [{ module: 'generic' }, '6,2'],
    [{ mirror: true }, '5,1'],
    [{ rotate: 90 }, '6,2'],
    [{ rotate: 270, mirror: true }, '1,2'],
  ])('with %j has segment B of its second digit at %s', (keys, place) => {
    expect(load(awake(keys), [2, 0x20]).lit).toEqual([`${place} #f70000`]);
  });

  it('passes the first word to the farthest chip, which is upside down on a second line', () => {
    const bench = awake({ height: 16, turnAlternateLines: true });
    expect(load(bench, [1, 0x80, 2, 0x80]).lit).toEqual(['0,1 #f70000', '7,15 #f70000']);
    expect(bench.complaints).toBe('');
  });

  it('has duties from 1/32 to 31/32', () => {
    const shown = [0, 7, 15].flatMap((level) => load(awake(), [1, 0x80], [10, level]).lit);
    expect(shown).toEqual(['0,0 #080000', '0,0 #780000', '0,0 #f70000']);
  });

  it('draws more for an LED when fewer digits are scanned, and remembers the most', () => {
    const { model } = load(awake({ width: 16 }), [11, 1], [1, 0xff], [12, 0]);
    expect(model.peakMilliamps).toBeCloseTo(2 * (8 + (330 - 8) / 2));
  });

  it('tells of traffic, but latches nothing while it is unplugged', () => {
    const bench = fresh();
    bench.model.isPluggedIn = false;
    expect([load(bench, [15, 1]).isLit, bench.traffic]).toEqual([false, 2]);
  });

  it('keeps its picture through a reset of the Pico, and counts bits afresh', () => {
    const bench = load(awake(), [1, 0x80]).sendSpi([0]).restart();
    expect([load(bench, [0, 0]).lit, bench.complaints]).toEqual([['0,0 #f70000'], '']);
  });

  it('wakes dark from a power cut, with noise in its registers', () => {
    const bench = load(awake(), [15, 1], [0, 0]).powerCycle();
    const [{ shift, registers }] = bench.model.chips;
    expect([bench.isLit, shift > 0, new Set(registers.subarray(1, 9)).size > 4]).toEqual([
      false,
      true,
      true,
    ]);
    expect(fresh().model.chips[0].shift).not.toBe(0);
  });

  it('does not take a LOAD that is let go for one that rose', () => {
    expect(fresh().set(cs, false).release(cs).complaints).toBe('');
  });
});

describe('LEDs on one wire', () => {
  const fresh = (keys = {}) =>
    new Bench<OneWirePanel>({ driver: 'ws2812', width: 8, height: 8, ...keys }, 'data');
  function send(bench: Bench<OneWirePanel>, ...bytes: number[]) {
    for (const bit of bytes.map((byte) => byte.toString(2).padStart(8, '0')).join(''))
      bench.pulse(data, true, bit === '1' ? 700 : 300).wait(bit === '1' ? 590 : 900);
    return bench;
  }
  const frame = (bench: Bench<OneWirePanel>, ...bytes: number[]) => send(bench, ...bytes).wait(3e5);

  it('keep their colours until a frame reaches them', () => {
    const bench = frame(frame(fresh(), 1, 2, 3, 4, 5, 6), 0x70, 0x80, 0x90);
    expect([bench.lit, bench.traffic, bench.complaints]).toEqual([
      ['0,0 #807090', '1,0 #050406'],
      2,
      '',
    ]);
  });

  it('add their white to each colour, up to the brightest', () => {
    const bench = frame(fresh({ driver: 'sk6812' }), 1, 0xf0, 3, 0x20);
    expect(bench.lit).toEqual(['0,0 #ff2123']);
  });

  it('draw 1 mA each, and 20 more for each colour that is full', () => {
    const { model } = frame(frame(fresh({ skip: { first: 2 } }), 255, 255, 51), 0, 0, 0);
    expect(model.peakMilliamps).toBeCloseTo(66 + 44);
  });

  it('do not latch while the wire is high', () => {
    const bench = send(fresh(), 1, 2, 3).set(data, true).wait(3e5);
    expect(bench.lit).toEqual([]);
  });

  it('take a pulse of no known length for a 1, and a wire that is let go for no pulse', () => {
    const bench = fresh().set(data, false).release(data).pulse(data, true, 500).wait(100);
    expect(bench.set(data, true).complaints).toBe(
      'A pulse was high for 500 ns. A 1 was low for 100 ns.',
    );
  });

  it('hear nothing while they are unplugged', () => {
    const bench = fresh();
    bench.model.isPluggedIn = false;
    expect(frame(bench, 1, 2, 3).lit).toEqual([]);
  });

  it('go dark in a power cut, and lose the frame that was arriving', () => {
    const bench = send(frame(fresh(), 1, 2, 3), 4, 5, 6);
    bench.model.powerOff();
    expect(bench.wait(3e5).lit).toEqual([]);
  });

  it('begin a new frame after a reset of the Pico', () => {
    expect(frame(send(fresh(), 9).restart(), 1, 2, 3).lit).toEqual(['0,0 #020103']);
  });
});

function told<Made extends Bench>(bench: Made, address: number, ...transfers: number[][]) {
  for (const bytes of transfers) bench.sendI2c(address, bytes);
  return bench;
}

describe('an HT16K33', () => {
  const fresh = (keys = {}) =>
    new Bench<Ht16k33Matrix>({ driver: 'ht16k33', ...keys }, 'sda', 'scl').wait(1e6);
  const after = (keys: object, ...transfers: number[][]) =>
    told(fresh(keys), 0x70, [0x21], Array(17).fill(0), [0x81], ...transfers);
  const PLAIN = { module: 'plain' };

  // The second common's rows 2, 7 and 9.
  it.each([
    [PLAIN, '2,1 7,1'],
    [{ ...PLAIN, width: 16 }, '2,1 7,1 9,1'],
    [{ ...PLAIN, mirror: true }, '0,1 5,1'],
    [{ ...PLAIN, height: 16, rotate: 90 }, '6,2 6,7 6,9'],
    [{ ...PLAIN, width: 16, rotate: 180 }, '6,6 8,6 13,6'],
    [{ ...PLAIN, height: 16, rotate: 270, mirror: true }, '1,2 1,7 1,9'],
    [{}, '0,1 3,1'],
    [{ module: 'adafruit-mini', width: 16 }, '1,0 1,5 9,6'],
  ])('with %j lights %s', (keys, places) => {
    expect(after(keys, [2, 0x84, 0x02]).lit).toEqual(
      places.split(' ').map((at) => `${at} #ff0000`),
    );
  });

  it("has a bicolour module's green in its low rows, and its red in the high", () => {
    const { lit } = after({ module: 'adafruit-bicolour' }, [2, 0x03, 0x81]);
    expect(lit).toEqual(['0,1 #ffff00', '1,1 #00ff00', '7,1 #ff0000']);
  });

  it('wraps from the end of its RAM, and dims in sixteenths', () => {
    const { lit } = after({ ...PLAIN, width: 16 }, [15, 0x80, 0x01], [0xe3]);
    expect(lit).toEqual(['0,0 #3f0000', '15,7 #3f0000']);
  });

  it('loses its last row when that is made an interrupt', () => {
    expect(after({ ...PLAIN, width: 16 }, [1, 0xc0], [0xa1]).lit).toEqual(['14,0 #ff0000']);
  });

  it('takes no picture in standby, and shows none while it is switched off', () => {
    expect(after(PLAIN, [0x20], [0, 1], [0x21]).lit).toEqual([]);
    expect(after(PLAIN, [0, 1], [0x80]).lit).toEqual([]);
  });

  it('wakes from a power cut in standby, at its brightest, with noise in its RAM', () => {
    const bench = after(PLAIN, [0xe0]).powerCycle(5e6);
    expect(bench.model.isShutDown).toBe(true);
    expect(told(bench, 0x70, [0x21], [0x81]).lit[0]).toMatch('#ff0000');
    expect(bench.complaints).toBe('It is addressed within 1 ms of power-on.');
  });

  describe('on its bus', () => {
    it('answers at its own address only, and has nothing to be read', () => {
      const bench = fresh({ address: 0x72 }).sendI2c(0x70, []).sendI2c(0x72, [0x21]);
      expect([bench.readI2c(), bench.traffic, ...bench.replies]).toEqual([
        255,
        2,
        false,
        true,
        true,
      ]);
    });

    it("does not take another chip's transfer, soon after power-on, for its own", () => {
      expect(fresh().restart().sendI2c(0x71, []).complaints).toBe('');
    });

    it('neither answers nor obeys once it is unplugged', () => {
      const bench = fresh().sendI2c(0x70, []);
      bench.model.isPluggedIn = false;
      bench.sendI2c(0x70, [0x21]);
      expect([bench.model.isShutDown, ...bench.replies]).toEqual([true, true, false, false]);
    });

    it('takes a clock of almost 402 kHz', () => {
      expect(fresh().sendI2c(0x70, [], 401_999.999).complaints).toBe('');
    });

    it('stops the bus while it is jammed', () => {
      const bench = fresh();
      bench.model.jamsBus = true;
      expect(bench.sendI2c(0x70, []).replies).toEqual([]);
    });

    it('holds the data line low until it has had its clocks, even through a reset', () => {
      const bench = fresh();
      bench.model.awaitClocks(2);
      const states = [bench.restart().gpio[sda].input];
      for (let clock = 0; clock < 3; clock++) {
        expect(bench.sendI2c(0x70, []).replies).toHaveLength(Number(clock === 2));
        states.push(bench.set(scl, false).release(scl).gpio[sda].input);
      }
      expect(states).toEqual([false, false, true, true]);
    });
  });
});

describe('a Scroll Pack', () => {
  const [PAGE, FUNCTIONS] = [0xfd, 0x0b];
  const blank = (frame: number) => [[PAGE, frame], Array(0xb5).fill(0)];
  const after = (keys: object, ...transfers: number[][]) =>
    told(
      new Bench<ScrollPack>({ driver: 'is31fl3731', ...keys }, 'sda', 'scl'),
      0x74,
      [PAGE, FUNCTIONS],
      [0x0a, 1],
      ...blank(0),
      ...transfers,
    );
  /** Three LEDs have a duty, and two of those are enabled. */
  const PICTURE = [
    [0x02, 0x02, 0x40],
    [0x24 + 17, 0x11, 0x22],
    [0x24 + 30, 0x33],
  ];

  it.each([
    [0, ['7,5 #111111', '10,6 #333333']],
    [180, ['6,0 #333333', '9,1 #111111']],
  ])('turned by %i lights the LEDs that are enabled', (rotate, lit) => {
    expect(after({ rotate }, ...PICTURE).lit).toEqual(lit);
  });

  it('shows the frame that is chosen, unless it is shut down', () => {
    const drawn = [...blank(3), ...PICTURE, [PAGE, FUNCTIONS]];
    const choices = [
      [],
      [[1, 3]],
      [
        [1, 3],
        [0x0a, 0],
      ],
    ];
    expect(choices.map((more) => after({}, ...drawn, ...more).lit.length)).toEqual([0, 2, 0]);
  });

  it('wakes from a power cut shut down, on its first page, with noise in its frames', () => {
    const bench = after({}, [PAGE, 5]).powerCycle();
    expect(bench.isLit).toBe(false);
    const { pages } = told(bench, 0x74, [0, 1, 2, 3]).model;
    expect([...pages[0].subarray(0, 3)]).toEqual([1, 2, 3]);
    expect([pages.length, new Set(pages[0]).size > 50]).toEqual([12, true]);
  });
});
