// A Pico and a handheld through resets and power cuts, around a chip that runs no code.
import { describe, expect, it } from 'vitest';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { boardSchema } from '../../../host/hardware/boards/schema.js';
import { buildImage } from '../../../host/hardware/boards/uf2.js';
import {
  type Chip,
  type ChipOptions,
  EmulationError,
  type Ending,
} from '../../../host/hardware/emulator/chip.js';
import { FlashChip, PowerCut } from '../../../host/hardware/emulator/flash-chip.js';
import { Handheld } from '../../../host/hardware/emulator/handheld.js';
import { Pico, type PicoOptions } from '../../../host/hardware/emulator/pico.js';

const smallFlash = () => new FlashChip(new Uint8Array(4096));

/** Each chip meets the next of `fates` after 2 ms. With none left, it keeps running. */
function picoWith(fates: (Ending | Error)[] = [], options: PicoOptions = {}) {
  const starts: ChipOptions[] = [];
  const events: string[] = [];
  const startChip = (start: ChipOptions) => {
    starts.push(start);
    const fate = fates.shift();
    const chip = {
      clock: { nanos: start.uptimeNanos! },
      ending: undefined as Ending | undefined,
      runUntil(nanos: number) {
        chip.clock.nanos = fate ? chip.clock.nanos + 2e6 : nanos;
        if (fate instanceof Error) throw fate;
        chip.ending = fate;
      },
    };
    return chip as unknown as Chip;
  };
  const pico = new Pico(smallFlash(), { startChip, ...options });
  const part = { connect: () => events.push('connect'), powerOff: () => events.push('off') };
  pico.add(part);
  const status = () => [pico.state, pico.ms, pico.watchdogResets, events.join()];
  return { pico, part, starts, status };
}

describe('a Pico', () => {
  it('has no chip until it is powered, but time passes', () => {
    const { pico, status } = picoWith();
    pico.run(3);
    pico.run(4);
    expect(() => pico.chip).toThrow('The Pico has never been powered.');
    expect(status()).toEqual(['off', 7, 0, '']);
  });

  it('keeps its own time, whatever its timer starts from', () => {
    const { pico, status } = picoWith([], { uptimeMs: 500 });
    pico.run(3);
    pico.powerOn();
    pico.run(4);
    expect([...status(), pico.chip.clock.nanos]).toEqual(['running', 7, 0, 'connect', 504e6]);
  });

  it('connects a part that is added while it runs', () => {
    const { pico, part, status } = picoWith();
    pico.powerOn();
    pico.add(part);
    expect(status()).toEqual(['running', 0, 0, 'connect,connect']);
  });

  it("runs on after a watchdog reset, with the watchdog's memory and a timer at 0", () => {
    const memory = { scratch: Uint32Array.of(7), reason: 1 };
    const { pico, starts, status } = picoWith([{ kind: 'watchdog', memory }], { uptimeMs: 500 });
    pico.powerOn();
    pico.run(10);
    expect([...status(), pico.chip.clock.nanos]).toEqual([
      'running',
      10,
      1,
      'connect,connect',
      8e6,
    ]);
    expect(starts.map(({ watchdog }) => watchdog)).toEqual([undefined, memory]);
  });

  it.each<[string, Ending | Error, string]>([
    ['boot drive', { kind: 'boot drive' }, 'connect'],
    ['off', new PowerCut(), 'connect,off'],
  ])('spends the rest of a run in the state "%s"', (state, fate, events) => {
    const { pico, status } = picoWith([fate]);
    pico.powerOn();
    pico.run(10);
    expect(status()).toEqual([state, 10, 0, events]);
  });

  it('passes on any other error', () => {
    const { pico } = picoWith([new EmulationError('Wrong.')]);
    pico.powerOn();
    expect(() => pico.run(10)).toThrow('Wrong.');
  });

  it('has noise of both kinds in its ring oscillator', () => {
    const { pico, starts } = picoWith();
    pico.powerOn();
    expect(new Set(Array.from({ length: 200 }, starts[0].randomBit))).toEqual(new Set([0, 1]));
  });

  it('offers its boot drive unless its flash has a loader', () => {
    const pico = new Pico(smallFlash());
    pico.powerOn();
    expect(pico.state).toBe('boot drive');
    pico.flash.bytes.set([0xff, 0xff, 0xff, 0xff]);
    pico.powerOn();
    expect(pico.state).toBe('running');
  });
});

describe('a handheld', () => {
  const board = builtInBoard('max7219-8x8')!;
  const handheldWith = (keys: object, options = {}) =>
    new Handheld(boardSchema.parse({ ...board, ...keys }), smallFlash(), options);

  it('has a control for each button of the game, and none for a second A', () => {
    const { buttons, switches } = handheldWith({
      buttons: { left: 4, a: 6, b: 7, secondA: 9 },
      joystick: { x: 26, y: 27 },
    });
    const keyOf = (control: unknown) => [...switches].find(([, one]) => one === control)?.[0];
    expect([...buttons].map(([name, control]) => `${name}: ${keyOf(control) ?? 'stick'}`)).toEqual([
      'up: stick',
      'down: stick',
      'left: left',
      'right: stick',
      'a: a',
      'b: b',
    ]);
  });

  it('has a piezo only if its board has', () => {
    expect([0, undefined].map((piezo) => handheldWith({ piezo }).piezo?.hertz)).toEqual([
      0,
      undefined,
    ]);
  });

  it("has the same noise in its display's memory for the same seed", () => {
    const [one, again, other] = [5, 5, 6].map(
      (displaySeed) => handheldWith({}, { displaySeed }).display,
    );
    expect(JSON.stringify(one)).toBe(JSON.stringify(again));
    expect(JSON.stringify(one)).not.toBe(JSON.stringify(other));
  });

  it('takes a whole image, refuses part of one, and is left off', () => {
    const handheld = new Handheld(board);
    const image = buildImage({ board, firmware: Uint8Array.of(1, 2), game: Uint8Array.of(3) });
    handheld.state = 'boot drive';
    handheld.install(image);
    expect([handheld.state, ...handheld.flash.bytes.subarray(0, 3)]).toEqual(['off', 1, 2, 0xff]);
    expect(() => handheld.install(image.subarray(512))).toThrow(
      new EmulationError('The boot ROM would not accept this image.'),
    );
  });
});
