import { beforeAll, describe, expect, it } from 'vitest';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { describeBoard } from '../../host/hardware/boards/print.js';
import { parseBoard } from '../../host/hardware/boards/file/parse.js';
import type { Board } from '../../host/hardware/boards/schema.js';
import type { Ht16k33Matrix } from '../../host/hardware/displays/ht16k33/model.js';
import type { ScrollPack } from '../../host/hardware/displays/is31fl3731/model.js';
import { tinyGame } from '../support/modules.js';
import { patternGame, patternRows } from '../support/pattern-game.js';
import { Rig } from '../support/rig.js';

let pattern: Uint8Array;
let marks: Uint8Array;

beforeAll(async () => {
  pattern = await patternGame();
  marks = await tinyGame({ boot: 'frame[0] = 1; frame[2 * width - 2] = 1;' });
});

function backpack(changes: object) {
  const board = builtInBoard('ht16k33-8x8')!;
  const text = JSON.stringify({ ...board, display: { ...board.display, ...changes } });
  return parseBoard(text, { source: 'mine.json', defaultName: 'mine' });
}

function shown(board: Board | string, game = pattern) {
  const rig = new Rig(board, { game });
  rig.powerOn();
  rig.runUntil(() => rig.isLit(), 150, 5);
  return rig;
}

describe.each(['pico-scroll', 'ht16k33-8x8'])('%s', (name) => {
  it('shuts down at brightness 0, hears nothing more, and comes back whole', () => {
    const rig = shown(name);
    const chip = rig.display as ScrollPack | Ht16k33Matrix;
    expect(chip.isShutDown).toBe(false);
    rig.tap('a');
    let transfers = 0;
    chip.onTraffic = () => transfers++;
    rig.tap('b');
    rig.run(2100);
    expect([chip.isShutDown, transfers]).toEqual([true, 0]);

    chip.powerOff();
    rig.tap('a');
    expect(rig.rows()).toEqual(patternRows(rig.board, { isLastFlipped: true }));
    expect([...chip.complaints]).toEqual([]);
  });

  it('is shut down once a stuck data line has been freed', () => {
    const rig = shown(name);
    const chip = rig.display as ScrollPack | Ht16k33Matrix;
    chip.awaitClocks(3);
    rig.tap('a');
    rig.run(200);
    expect([chip.isShutDown, ...chip.complaints]).toEqual([true]);
  });
});

describe('an HT16K33', () => {
  // The words that Adafruit's library, and obniz's for Keyestudio, write for (0, 0) and for the
  // last LED but one of the second row.
  it.each([
    [{ module: 'adafruit' }, { 0: 0x0080, 1: 0x0020 }],
    [{ module: 'keyestudio' }, { 0: 0x0080, 1: 0x0020 }],
    [
      { module: 'adafruit', width: 16 },
      { 0: 0x0001, 1: 0x4000 },
    ],
    [
      { module: 'adafruit-mini', width: 16 },
      { 0: 0x0080, 6: 0x4000 },
    ],
    [{ module: 'adafruit-bicolour' }, { 0: 0x0001, 1: 0x0040 }],
    [
      { module: 'adafruit-bicolour', colour: 'red' },
      { 0: 0x0100, 1: 0x4000 },
    ],
    [
      { module: 'adafruit-bicolour', colour: 'yellow' },
      { 0: 0x0101, 1: 0x4040 },
    ],
  ])("gets its vendor's words as %j", (changes, words) => {
    const { ram } = shown(backpack(changes), marks).display as Ht16k33Matrix;
    expect([...new Uint16Array(ram.buffer)]).toEqual(Object.assign(Array(8).fill(0), words));
  });

  it.each([
    { module: 'plain', rotate: 90, address: '0x77', pins: { sda: 26, scl: 27 } },
    { module: 'keyestudio', rotate: 270, mirror: true },
    { module: 'adafruit-bicolour', rotate: 180, colour: 'red' },
    { module: 'adafruit', width: 16, mirror: true },
    { module: 'adafruit-mini', height: 16, rotate: 90, mirror: true },
    { module: 'plain', height: 16, rotate: 270 },
  ])('follows %j', (changes) => {
    const rig = shown(backpack(changes));
    expect([rig.rows(), ...rig.display.complaints]).toEqual([patternRows(rig.board)]);
  });

  it('is dimmed to 4/16 at the usual brightness, and is sent only what changes', () => {
    const rig = shown('ht16k33-8x8');
    const chip = rig.display as Ht16k33Matrix;
    expect(chip.registers[0xe]).toBe(3);
    let transfers = 0;
    chip.onTraffic = () => transfers++;
    rig.tap('up', 'b');
    rig.run(300);
    expect([chip.registers[0xe], transfers]).toEqual([15, 2]);
    expect(rig.rows()).toEqual(patternRows(rig.board, { isLastFlipped: true }));
  });

  it('is wired to 3.3 V, since it pulls the bus up to its supply', () => {
    expect(describeBoard(builtInBoard('ht16k33-8x8')!)).toMatch(/Display VCC +3V3 +36/);
  });

  it.each([
    [{ width: 16, height: 16 }, /at most 16x8/],
    [{ width: 32 }, /Make it 8 or 16/],
    [{ width: 16, module: 'keyestudio' }, /keyestudio module is 8x8/],
    [{ height: 16 }, /rotate 0 is 16x8.*make rotate 90 or 270/],
    [{ width: 16, rotate: 90 }, /rotate 90 is 8x16.*make rotate 0 or 180/],
    [{ pins: { sda: 25, scl: 17 } }, /GP25 cannot carry I2C data/],
    [{ colour: 'red' }, /Only an adafruit-bicolour/],
  ])('refuses %j', (changes, message) => {
    expect(() => backpack(changes)).toThrow(message);
  });
});
