// A chip that is nothing like the others, added by its description and a place in the list alone.
import { expect, test } from 'vitest';
import * as z from 'zod';
import { Surface } from '../../../assembly/console/abi.js';
import { i2cFaults } from '../../../host/hardware/displays/bus.js';
import type { DisplayChip } from '../../../host/hardware/displays/chip.js';
import { CHIPS, DISPLAY_SCHEMAS } from '../../../host/hardware/displays/chips.js';
import { BOARD_HEADER, NO_PIN } from '../../../host/hardware/image/board-record.js';
import { packRecord, sizeOfRecord, unpackRecord } from '../../../host/hardware/image/record.js';
import { i2cRole, optionalPin, pin } from '../../../host/hardware/pins.js';

const SETTINGS = { columns: 'u16', contrast: 'u16' } as const;
const schema = z.strictObject({
  driver: z.literal('glow99'),
  width: z.number(),
  height: z.number(),
  contrast: z.number().default(77),
  pins: z.strictObject({ sda: pin(''), scl: pin(''), reset: optionalPin(''), light: pin('') }),
});
const glow99: DisplayChip<typeof schema> = {
  schema,
  otherNames: ['glow99a'],
  id: 99,
  constants: { WAKE_MS: 120 },
  settings: SETTINGS,
  record: ({ pins, width, contrast }) => ({
    pins: [pins.sda, pins.scl, pins.reset, pins.light],
    bus: i2cRole(pins.sda).bus,
    settings: packRecord(SETTINGS, { columns: width, contrast }),
  }),
  surface: Surface.Grey,
  hasPixels: true,
  maxCells: 3072,
  faults: ({ pins }) => i2cFaults(pins),
  title: ({ width, height }) => `Glow 99 screen, ${width}x${height}`,
  power: () => ['It sips 9 mA.'],
  supply: () => ({ terminal: 'VDD', from: '3V3' }),
  terminals: { light: { terminal: 'BL', hasResistor: true } },
};

// The board schema reads the list once, so what uses it is loaded afterwards.
(CHIPS as DisplayChip[]).push(glow99);
(DISPLAY_SCHEMAS as z.ZodType[]).push(schema);
const { cHeader } = await import('../../../host/build/c-header.js');
const { describeBoard } = await import('../../../host/hardware/boards/print.js');
const { encodeBoard } = await import('../../../host/hardware/boards/encode.js');
const { parseBoard } = await import('../../../host/hardware/boards/file/parse.js');
const { drawWiring } = await import('../../../host/hardware/boards/wiring-picture.js');

function board(changes: object = {}) {
  const pins = { sda: 'GP26', scl: 27, light: 22 };
  const display = { driver: 'Glow-99A', width: 320, height: 240, pins, ...changes };
  const text = JSON.stringify({ display, buttons: { turnLeft: 2, turnRight: 3, a: 6, b: 7 } });
  return parseBoard(text, { source: 'mine.json', defaultName: 'mine' });
}

test('it has its own name, wiring and power, and nothing of another chip', () => {
  const [text, picture] = [describeBoard(board()), drawWiring(board())];
  expect(text).toMatch(/Glow 99 screen, 320x240[^]*It sips 9 mA/);
  expect(text.match(/Display .*/g)!.map((row) => row.replace(/ +/g, ' '))).toEqual([
    'Display VDD 3V3 36',
    'Display GND GND 38',
    'Display SDA GP26 31',
    'Display SCL GP27 32',
    'Display BL GP22 29 through 330 Ω',
  ]);
  expect(picture).toMatch(/Glow 99 screen[^]*then 3\.3 V[^]*>VDD<[^]*>BL</);
  expect(text + picture).not.toMatch(/MAX7219|WS2812|pack|Assumed|5 V|µF|undefined/i);
});

test.each([
  [{ pins: { sda: 26, scl: 21, light: 22 } }, /GP21 cannot carry the I2C clock/],
  [{ pins: { sda: 26, scl: 27, light: 6 } }, /GP6 is used twice/],
  [{ contrats: 1 }, /Did you mean "contrast"/],
  [{ height: 250 }, /at most 3072/],
  [{ driver: 'other' }, / or glow99\./],
])('a board file with %j is refused', (changes, message) => {
  expect(() => board(changes)).toThrow(message);
});

test('its record has its scale, pins and settings, and its driver is told their shape', () => {
  const bytes = encodeBoard(board());
  const header = unpackRecord(BOARD_HEADER, bytes);
  expect(header).toMatchObject({
    driver: 99,
    width: 64,
    height: 48,
    scale: 5,
    pixelWidth: 320,
    pixelHeight: 240,
    bus: 1,
    ledCount: 0,
    settingsBytes: 4,
  });
  expect(Array.from(header.displayPins).slice(0, 5)).toEqual([26, 27, NO_PIN, 22, NO_PIN]);
  expect([...bytes.subarray(sizeOfRecord(BOARD_HEADER))]).toEqual([0x40, 0x01, 77, 0]);
  expect(cHeader()).toMatch(/GLOW99_WAKE_MS 120u[^]*glow99_settings_t[^]*DO\(99, glow99\)/);
});
