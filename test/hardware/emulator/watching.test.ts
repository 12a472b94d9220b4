// What a host sees of an emulated handheld: its display's light, and its log.
import { describe, expect, it } from 'vitest';
import { LOGBOOK_SIGN } from '../../../assembly/console/abi.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { appearanceOf } from '../../../host/hardware/emulator/appearance.js';
import { watchDisplay } from '../../../host/hardware/emulator/display-watch.js';
import type { Handheld } from '../../../host/hardware/emulator/handheld.js';
import { emulatedLog } from '../../../host/hardware/emulator/log.js';
import type { Pico } from '../../../host/hardware/emulator/pico.js';

describe('the look of a display', () => {
  /** Its size, and its first three LEDs. */
  function look(name: string, first: number[], backlight?: number) {
    const board = builtInBoard(name)!;
    const duties = new Uint8Array(3 * board.display.width * board.display.height);
    duties.set(first);
    const { width, height, rgb } = appearanceOf(board, duties, backlight);
    return `${width}x${height} ${rgb.length / 3}: ${rgb.subarray(0, 9).join(' ')}`;
  }

  it.each<[string, number[], number | undefined, string]>([
    ['max7219-8x8', [0, 0, 0, 255], undefined, '8x8 64: 0 0 0 255 48 32 0 0 0'],
    ['max7219-8x8', [], undefined, '8x8 64: 0 0 0 0 0 0 0 0 0'],
    // A gamma of 2.2 turns 0.22 of the duty into half of the light.
    [
      'ws2812-8x8',
      [255, 0, 55, 0, 55, 0, 0, 0, 255],
      undefined,
      '8x8 64: 255 0 127 0 127 0 0 0 255',
    ],
    // Two halvings of the brightest LED cost 18% to the eye.
    ['ws2812-8x8', [64, 0, 14], undefined, '8x8 64: 209 0 105 0 0 0 0 0 0'],
    ['ssd1306-128x64', [0, 0, 0, 255, 255, 255], undefined, '128x64 8192: 0 0 0 205 232 255 0 0 0'],
    ['sprig', [10, 20, 255], undefined, '160x128 20480: 10 20 255 0 0 0 0 0 0'],
    ['sprig', [10, 20, 255], 0.5, '160x128 20480: 9 17 209 0 0 0 0 0 0'],
  ])('%s with duties %j and backlight %s', (name, duties, backlight, seen) => {
    expect(look(name, duties, backlight)).toBe(seen);
  });
});

describe('a watch on a display', () => {
  function watched() {
    const duties = new Uint8Array(8 * 8 * 3);
    let reads = 0;
    const display = {
      backlight: { duty: 1 },
      duties: () => (reads++, duties),
      onTraffic: () => {},
    };
    const handheld = { board: builtInBoard('max7219-8x8'), display, ms: 0 };
    const watch = watchDisplay(handheld as unknown as Handheld);
    const lookAt = (ms: number) => {
      [handheld.ms, reads] = [ms, 0];
      return watch() ? 'new' : reads ? 'same' : 'unread';
    };
    const looks = (...times: number[]) => times.map(lookAt).join(' ');
    return { duties, display, looks };
  }

  it('reads it for 30 ms after a change, and then four times a second', () => {
    const { duties, looks } = watched();
    expect(looks(100, 130, 131, 132, 380, 381, 382)).toBe(
      'new same same unread unread same unread',
    );
    duties[0] = 255;
    expect(looks(630, 631, 632)).toBe('unread new same');
  });

  it('reads it again when something is sent to it', () => {
    const { display, looks } = watched();
    expect(looks(0, 31, 40)).toBe('new same unread');
    display.onTraffic();
    expect(looks(41, 71, 72)).toBe('same same unread');
  });

  it('sees a change of backlight at once', () => {
    const { display, looks } = watched();
    looks(0, 31);
    display.backlight.duty = 0.5;
    expect(looks(32, 33)).toBe('new same');
  });
});

describe('the log', () => {
  const MEMORY_AT = 400;

  function logged(address = 1024, bytes = 256) {
    const sram = new Uint8Array(70_000);
    const words = new Int32Array(sram.buffer, MEMORY_AT + 16, 4);
    words.set([LOGBOOK_SIGN, address, bytes]);
    // As in the game's code.
    new Int32Array(sram.buffer)[(MEMORY_AT + 16) / 4 - 1] = LOGBOOK_SIGN;
    const pico = { state: 'running', chip: { mcu: { sram } } };
    const lines: string[] = [];
    const poll = emulatedLog(pico as unknown as Pico, (line) => lines.push(line));
    const after = (text: string) => {
      for (const byte of Buffer.from(text, 'utf16le'))
        sram[MEMORY_AT + address + (words[3]++ % bytes)] = byte;
      poll();
      return lines.splice(0);
    };
    return { pico, words, after };
  }

  it('gives each line once, and only when it is whole', () => {
    const { after } = logged();
    expect(['', 'one\ntwo\n', '', 'three\nfo', 'ur\n'].map(after)).toEqual([
      [],
      ['one', 'two'],
      [],
      [],
      ['three', 'four'],
    ]);
  });

  it('follows the ring round its end', () => {
    const { after } = logged();
    const long = 'x'.repeat(127);
    expect([`${long}\n`, 'next\n'].map(after)).toEqual([[long], ['next']]);
  });

  it('starts again with a game that has', () => {
    const { after, words } = logged();
    after('a long line\n');
    words[3] = 0;
    expect(after('new\n')).toEqual(['new']);
  });

  it('is not read while the Pico is off, and starts again afterwards', () => {
    const { after, pico } = logged();
    after('one\n');
    pico.state = 'off';
    expect(after('two\n')).toEqual([]);
    pico.state = 'running';
    expect(after('')).toEqual(['one', 'two']);
  });

  it.each([
    [1024, 128, false],
    [1024, 384, false],
    [1024, 512, true],
    [-240, 256, false],
    [32, 256, true],
    [65536 - 256, 256, true],
    [65536 - 254, 256, false],
  ])('at %i with %i bytes is taken for one: %s', (address, bytes, isRing) => {
    const { after } = logged(address, bytes);
    expect(after(`${'x'.repeat(20)}\n`)).toHaveLength(Number(isRing));
  });
});
