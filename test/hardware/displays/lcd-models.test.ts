// What the models of LCDs show for what they are sent.
import { describe, expect, it } from 'vitest';
import { Backlight } from '../../../host/hardware/displays/lcd/backlight-model.js';
import { Command, type LcdModel } from '../../../host/hardware/displays/lcd/model.js';
import { BACKLIGHT, Bench, PINS } from './bench.js';

const { cs, dc, reset } = PINS;
const MS = 1e6;
const [RED, GREEN, BLUE] = [
  [0xf8, 0],
  [0x07, 0xe0],
  [0, 0x1f],
];
/** Its glass begins at column 26 and row 1 of a memory of 132x162. */
const SMALL = { driver: 'st7735', width: 80, height: 160, invert: false, colourOrder: 'RGB' };
type Lcd = Bench<LcdModel>;

const wired = (keys: object, ...more: ('reset' | 'backlight')[]) =>
  new Bench<LcdModel>({ ...SMALL, ...keys }, 'cs', 'dc', 'clk', 'din', ...more);

function tell(bench: Lcd, ...commands: number[][]) {
  for (const [command, ...bytes] of commands)
    bench.set(dc, false).sendSpi([command]).set(dc, true).sendSpi(bytes);
  return bench;
}

function wake(bench: Lcd) {
  tell(bench.wait(120 * MS), [Command.SleepOut]).wait(120 * MS);
  return tell(bench, [Command.DisplayOn], [Command.PixelFormat, 0x55]);
}

function after(keys: object, ...commands: number[][]) {
  const bench = wake(wired(keys));
  bench.model.memory.fill(0);
  return tell(bench, ...commands);
}

const windowOf = (left: number, right: number, top: number, bottom: number) => [
  [Command.Columns, 0, left, 0, right],
  [Command.Rows, 0, top, 0, bottom],
];
const dot = (colour: number[]) => [...windowOf(30, 30, 41, 41), [Command.Write, ...colour]];

describe("an LCD's picture", () => {
  const WIDE = { width: 160, height: 80 };

  it.each([
    [{}, 0x00, '4,40'],
    [{}, 0x40, '75,40'],
    [{}, 0x80, '4,119'],
    [{}, 0x20, '15,29'],
    [{ rotate: 180 }, 0, '75,119'],
    [{ ...WIDE }, 0, '40,75'],
    [{ ...WIDE, rotate: 270 }, 0, '119,4'],
  ])('with %j and MADCTL %i has column 30 of row 41 at %s', (keys, access, place) => {
    expect(after(keys, [Command.Access, access], ...dot(RED)).lit).toEqual([`${place} #ff0000`]);
  });

  it.each([
    ['RGB', 0, '#834018'],
    ['RGB', 8, '#184083'],
    ['BGR', 0, '#184083'],
    ['BGR', 8, '#834018'],
  ])('on a panel in %s with MADCTL %i is %s', (colourOrder, access, colour) => {
    const { lit } = after({ colourOrder }, [Command.Access, access], ...dot([0x82, 0x03]));
    expect(lit).toEqual([`4,40 ${colour}`]);
  });

  it('is a negative unless it is inverted just as its panel needs', () => {
    const { InversionOn: on, InversionOff: off } = Command;
    const cornerOf = (invert: boolean, ...commands: number[]) =>
      after({ invert }, ...commands.map((command) => [command])).model.duties()[0];
    expect([
      cornerOf(true),
      cornerOf(true, on),
      cornerOf(false, on),
      cornerOf(false, on, off),
    ]).toEqual([255, 0, 255, 0]);
  });

  it('fills its window row by row, and then starts again', () => {
    const pixels = [RED, RED, GREEN, RED, BLUE].flat();
    const { lit, model } = after({}, ...windowOf(26, 27, 2, 3), [Command.Write, ...pixels]);
    expect(lit).toEqual(['0,1 #0000ff', '1,1 #ff0000', '0,2 #00ff00', '1,2 #ff0000']);
    expect(model.pixelsWritten).toBe(5);
  });

  it('has all of its memory for a window at first', () => {
    const { model } = after({}, [Command.Write, ...Array(2 * 132).fill(0), ...BLUE]);
    expect(model.memory.indexOf(0x1f)).toBe(132);
  });

  it.each([
    [0x00, 131, 161, ''],
    [0x00, 131, 162, 'The window is outside its memory.'],
    [0x20, 161, 131, ''],
    [0x20, 161, 132, 'The window is outside its memory.'],
  ])('with MADCTL %i has a window to %i, %i: "%s"', (access, right, bottom, complaint) => {
    const commands = [[Command.Access, access], ...windowOf(0, right, 0, bottom), [Command.Write]];
    expect(after({}, ...commands).complaints).toBe(complaint);
  });

  it('drops half a pixel, and takes none in a format other than 16 bits', () => {
    expect(after({}, [Command.Write, 0xff], ...dot(BLUE)).lit).toEqual(['4,40 #0000ff']);
    expect(after({}, [Command.PixelFormat, 0x66], ...dot(BLUE)).lit).toEqual([]);
  });
});

describe("an LCD's bus", () => {
  it('keeps the latest bytes of each command, and tells of traffic and its speed', () => {
    const bench = tell(wired({}).wait(5 * MS), [0xb1, 1, 2], [0xb2, 3], [0xb1, 4, 5]);
    expect([[...bench.model.registers].join(' '), bench.traffic, bench.model.hertz]).toEqual([
      '177,4,5 178,3',
      8,
      1e6,
    ]);
  });

  it('finds the start of a byte again when CS moves', () => {
    const bench = after({}, ...dot(RED))
      .sendBits(3)
      .pulse(cs, true, 100);
    expect(tell(bench, [Command.DisplayOff]).lit).toEqual([]);
  });

  it('hears nothing in a mode that it cannot follow', () => {
    const bench = after({}, ...dot(RED)).set(dc, false);
    expect(bench.sendSpi([Command.DisplayOff], { mode: 1 }).isLit).toBe(true);
  });

  it('drops a command that comes too soon, with its bytes', () => {
    const bench = tell(after({}, [Command.SleepIn]), [Command.Access, 8]);
    const { registers } = bench.model;
    expect([registers.get(Command.Access), registers.get(Command.SleepIn)]).toEqual([
      undefined,
      [],
    ]);
    expect(bench.complaints).toBe('Command 0x36 came before the chip was ready.');
  });
});

describe("an LCD's power and reset", () => {
  const isReady = (bench: Lcd, command: Command) => !tell(bench, [command]).complaints;

  it.each([
    [Command.Access, 5],
    [Command.SleepOut, 120],
  ])(
    'command %i must wait %i ms after power-on, but not after a reset of the Pico',
    (command, ms) => {
      const powered = () => after({}).powerCycle(1000 * MS);
      const benches = [
        powered().wait(ms * MS - 1000),
        powered().wait(ms * MS),
        powered().restart(),
      ];
      expect(benches.map((bench) => isReady(bench, command))).toEqual([false, true, true]);
    },
  );

  it('keeps it dark for 120 ms and the time that it is deaf', () => {
    const others = [{}, { driver: 'st7789' }];
    expect(others.map((keys) => wired(keys).model.demandedWaitMs)).toEqual([240, 125]);
  });

  it('leaves noise in its memory', () => {
    expect(new Set(after({}).powerCycle().model.memory).size).toBeGreaterThan(5000);
  });

  it.each<[string, (bench: Lcd) => Lcd]>([
    ['a power cut', (bench) => bench.powerCycle().wait(MS).set(reset, true)],
    ['its reset pin', (bench) => bench.pulse(reset, false, MS)],
    ['a software reset', (bench) => tell(bench, [Command.SoftwareReset])],
  ])('makes it forget all at %s', (_, interrupt) => {
    const bench = wake(wired({}, 'reset').wait(MS).set(reset, true));
    const { model } = interrupt(tell(bench, [Command.InversionOn], [Command.Access]));
    bench
      .wait(120 * MS)
      .set(dc, true)
      .sendSpi([8]);
    expect([model.isAsleep, model.registers.size]).toEqual([true, 0]);
    expect(tell(bench, [Command.SleepOut]).isLit).toBe(false);
    model.memory.fill(0).fill(0xffff, 158, 159);
    expect(tell(bench.wait(120 * MS), [Command.DisplayOn]).lit).toEqual(['0,0 #ffffff']);
  });

  it('finds the start of a byte again at a reset', () => {
    const bench = wired({}, 'reset').sendBits(3).wait(MS).set(reset, true);
    expect(wake(bench).isLit).toBe(true);
  });

  it('is deaf while its reset pin is low, and is reset by 10 µs of that but no less', () => {
    const held = tell(wired({}, 'reset').wait(200 * MS), [Command.SleepOut]).set(reset, false);
    expect(held.model.isAsleep).toBe(true);
    expect(wired({}, 'reset').set(reset, false).wait(10_000).set(reset, true).complaints).toBe('');
    const awake = wake(wired({}, 'reset').wait(MS).set(reset, true));
    expect(awake.pulse(reset, false, 9000).model.isAsleep).toBe(false);
  });

  it('times a reset from when the pin fell, and not from when it was driven', () => {
    const bench = wired({}, 'reset').wait(MS).pulse(reset, false, 100);
    expect(bench.complaints).toBe('');
  });
});

describe('a backlight', () => {
  const pulsed = (highMs: number, lowMs: number) =>
    wired({}, 'backlight')
      .wait(MS)
      .pulse(BACKLIGHT, true, highMs * MS)
      .wait((lowMs * MS) / 2)
      .release(BACKLIGHT)
      .wait((lowMs * MS) / 2)
      .set(BACKLIGHT, true);

  it('blends pulses that are under 2 ms apart', () => {
    const benches = [pulsed(0.4, 1.2), pulsed(0.5, 1.5), pulsed(0.4, 1.2).wait(2 * MS)];
    expect(benches.map(({ model }) => model.backlight.duty)).toEqual([0.25, 1, 1]);
  });

  it('is off until its pin is driven, and always on without one', () => {
    const lights = [new Backlight(1), pulsed(1, 1).restart().model.backlight, new Backlight()];
    expect(lights.map(({ duty }) => duty)).toEqual([0, 0, 1]);
  });
});
