// A board as the game sees it, as the firmware reads it, and in a UF2 file.
import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import {
  asTurn,
  buttonMask,
  hasTurnButtons,
  screenOf,
} from '../../../host/hardware/boards/console.js';
import { buttonNames } from '../../../host/hardware/boards/controls.js';
import { encodeBoard } from '../../../host/hardware/boards/encode.js';
import { RP2040, RP2350 } from '../../../host/hardware/boards/microcontrollers.js';
import { boardSchema } from '../../../host/hardware/boards/schema.js';
import { buildImage, shareOf } from '../../../host/hardware/boards/uf2.js';
import { BOARD_HEADER } from '../../../host/hardware/image/board-record.js';
import { sizeOfRecord, unpackRecord } from '../../../host/hardware/image/record.js';

function boardWith(name: string, keys: object = {}, display: object = {}) {
  const board = builtInBoard(name)!;
  return boardSchema.parse({ ...board, display: { ...board.display, ...display }, ...keys });
}
const STICK = { x: 26, y: 27 };

describe('to a game', () => {
  it.each([
    ['max7219-8x8', 128, 64, 128, 64],
    ['sprig', 64, 64, 64, 64],
    ['sprig', 65, 64, 32, 32],
    ['ssd1306-128x64', 128, 32, 128, 32],
    ['ssd1306-128x64', 129, 16, 64, 8],
    ['ssd1306-128x64', 128, 64, 64, 32],
    ['picosystem', 320, 240, 64, 48],
  ])('a display like that of %s, of %ix%i, has %ix%i cells', (name, width, height, ...cells) => {
    const screen = screenOf(boardWith(name, {}, { width, height }));
    expect([screen.width, screen.height]).toEqual(cells);
    expect(screen.pixels).toEqual(name === 'max7219-8x8' ? undefined : { width, height });
  });

  it('a stick is four directions, a second button is the first, and there is always a B', () => {
    const names = (keys: object) => buttonNames(boardWith('max7219-8x8', keys)).join();
    expect(names({ buttons: {}, joystick: { ...STICK, press: 0 } })).toBe('up,down,left,right,a,b');
    expect(names({ buttons: { turnLeft: 0, secondA: 1, up: undefined } })).toBe('turnLeft,a,b');
  });

  it('a board with either turn button steers by turns, and has no use for up and down', () => {
    expect(buttonMask(boardWith('pico-scroll'))).toBe(0b111100000);
    expect([0b1111110, 1 << 7, 1 << 8].map(hasTurnButtons)).toEqual([false, true, true]);
    const { Up, Down, Left, Right, A, None, TurnLeft, TurnRight } = Button;
    expect([Up, Down, Left, Right, A].map(asTurn)).toEqual([None, None, TurnLeft, TurnRight, A]);
  });
});

describe("a board's record", () => {
  function recordOf(...made: Parameters<typeof boardWith>) {
    const bytes = encodeBoard(boardWith(...made));
    const fields = {
      ...unpackRecord(BOARD_HEADER, bytes),
      tail: bytes.subarray(sizeOfRecord(BOARD_HEADER)),
    };
    return Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [
        name,
        typeof value === 'object' ? Buffer.from(value as Uint8Array).toString('hex') : value,
      ]),
    ) as Record<keyof typeof fields, string>;
  }

  it('has its display, its pins and its name', () => {
    expect(recordOf('thumby', { crystalMs: 64 })).toEqual({
      ...{ flags: 32, driver: 4, surface: Surface.OnOff, width: 72, height: 40, scale: 1 },
      ...{ crystalMs: 64, bus: 0, address: 0, budgetMa: 0, ledCount: 0, settingsBytes: 16 },
      ...{ pixelWidth: 72, pixelHeight: 40, stickPins: '0000', highPins: 0, secondPins: '0000' },
      spare: '0000',
      displayPins: '1312141110ffffff',
      buttonPins: 'ff040506031b18ffffffffffffffffff',
      piezoPin: 28,
      name: 'thumby',
      gamma: '00'.repeat(256),
      tail: '1c7fa827d300a1c8da12d9f1db20ad30',
    });
  });

  it("has a gamma table, settings padded to an even length, and each LED's cell", () => {
    const record = recordOf('ws2812-8x8', { piezo: undefined }, { gamma: 2, skip: { first: 1 } });
    expect(record).toMatchObject({ crystalMs: 6, piezoPin: 255, ledCount: 65, settingsBytes: 3 });
    expect([record.tail.slice(0, 20), record.tail.length / 2]).toEqual([
      '01000200ffff00000100',
      134,
    ]);
    expect([0, 64, 128, 255].map((at) => Buffer.from(record.gamma, 'hex')[at])).toEqual([
      0, 16, 64, 255,
    ]);
  });

  it.each([
    [{}, [0, '0000', '0000', 0]],
    [{ buttons: { a: 6 }, activeHigh: true }, [16, '0000', '0000', 1 << 6]],
    [{ buttons: { a: 6, b: 7, secondB: 9 }, activeHigh: ['b'] }, [8, '0000', 'ff09', 1 << 7]],
    [{ joystick: { ...STICK, press: 9, invertX: true } }, [11, '1a1b', '09ff', 0]],
    [{ joystick: { ...STICK, swapAxes: true, invertY: true } }, [5, '1b1a', '0000', 0]],
    [
      { buttons: { a: 6 }, joystick: { ...STICK, press: 9 }, activeHigh: true },
      [1, '1a1b', '0000', 64],
    ],
  ])('with %j has the flags, stick, second buttons and high pins %j', (keys, fields) => {
    const { flags, stickPins, secondPins, highPins } = recordOf('max7219-8x8', keys);
    expect([flags, stickPins, secondPins, highPins]).toEqual(fields);
  });
});

describe('a UF2 file', () => {
  const PARTS = {
    board: boardWith('thumby'),
    firmware: new Uint8Array(4097),
    game: Uint8Array.of(1),
  };

  function blocksOf(file: Uint8Array) {
    return Array.from({ length: file.length / 512 }, (_, index) => {
      const block = Buffer.from(file.subarray(512 * index, 512 * index + 512));
      const [flags, address, , number, count, family] = [8, 12, 16, 20, 24, 28].map((at) =>
        block.readUInt32LE(at),
      );
      return { flags, address, number, count, family, data: block.subarray(32, 292) };
    });
  }

  it.each([
    [undefined, 'ffffff'],
    [Uint8Array.of(2), '47414d'],
  ])(
    'fills whole sectors of the regions that it replaces, with the chooser %j',
    (chooser, seal) => {
      const blocks = blocksOf(buildImage({ ...PARTS, chooser }));
      const sectors = blocks
        .filter(({ number }) => number % 16 === 0)
        .map(({ address, data }) => `${address.toString(16)} ${data.toString('hex', 0, 3)}`);
      expect(sectors).toEqual([
        '10000000 000000',
        '10001000 00ffff',
        '1002c000 4c424c',
        '10040000 425244',
        '10048000 ffffff',
        `10049000 ${seal}`,
        '10050000 47414d',
      ]);
      expect(blocks[32].data.toString('utf8', 28, 36)).toBe('flashed\0');
      expect(blocks.at(-1)).toMatchObject({
        flags: 0x2000,
        address: 0x10050f00,
        number: 111,
        count: 112,
      });
    },
  );

  it('takes a game that just fits, and says by how much another does not', () => {
    const imageWith = (bytes: number) => buildImage({ ...PARTS, game: new Uint8Array(bytes) });
    expect(imageWith(65520)).toHaveLength(512 * (96 + 256));
    expect(() => imageWith(65521)).toThrow(
      'The game takes 65537 bytes, and the flash has room for 65536. Make it smaller.',
    );
  });

  describe('for both chips', () => {
    const [older, newer] = [RP2040, RP2350].map((microcontroller) => ({
      ...PARTS,
      microcontroller,
    }));
    const file = buildImage(older, newer);

    it("opens with the RP2350's block to be ignored, and ends with the last of each set", () => {
      const blocks = blocksOf(file);
      const [prelude] = blocks;
      expect(prelude).toMatchObject({ flags: 0xa000, address: 0x1003ff00, count: 2 });
      expect(prelude.data.toString('hex')).toBe(`${'ef'.repeat(256)}04e35799`);
      const ends = [0, 1, 111, 112, 222, 223, 224].map((at) => blocks[at]);
      expect(
        ends.map(({ family, number }) => `${family.toString(16).slice(6)}:${number}`).join(),
      ).toBe('57:0,56:0,56:110,59:0,59:110,59:111,56:111');
    });

    it('has a share for each that is its own file', () => {
      for (const parts of [older, newer])
        expect(Buffer.compare(shareOf(file, parts.microcontroller), buildImage(parts))).toBe(0);
      expect(shareOf(buildImage(older), RP2350)).toHaveLength(0);
    });
  });
});
