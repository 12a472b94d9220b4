import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeBytes } from '../../../host/common/decode.js';
import { UsageError } from '../../../host/common/errors.js';
import { BUILT_IN_BOARDS } from '../../../host/hardware/boards/built-in.js';
import { parseBoard } from '../../../host/hardware/boards/file/parse.js';
import { closest } from '../../../host/hardware/boards/file/spelling.js';
import { loadBoard } from '../../../host/node/load-board.js';

const SAMPLE = `{
  "display": {
    "driver": "max7219", "width": 8, "height": 8,
    "pins": { "cs": 17, "clk": 18, "din": 19 }
  },
  "buttons": { "turnLeft": 2, "turnRight": 3, "a": 6, "b": 7 }
}`;

const parse = (text: string) => parseBoard(text, { source: 'mine.json', defaultName: 'mine' });
const withDisplay = (display: object) => JSON.stringify({ ...JSON.parse(SAMPLE), display });

test.each(BUILT_IN_BOARDS)('$name reads back unchanged', (board) => {
  expect(parse(JSON.stringify(board))).toEqual(board);
});

test('the example in the reference is a board, named after its file', () => {
  const page = readFileSync(new URL('../../../docs/board-files.md', import.meta.url), 'utf8');
  expect(parse(/```jsonc([^`]*)/.exec(page)![1]).name).toBe('mine');
});

test.each([
  ['17', '"GP17"'],
  ['17', '"gpio 17"'],
  ['17', '"17"'],
  ['19 }', '19, /* DIN */ }'],
  ['"turnLeft"', '"TURN_LEFT"'],
  ['"driver": "max7219"', '"Driver": "MAX7219", "start": "Top Right", "module": "FC-16"'],
  ['{', '{ "$schema": "board.schema.json", "version": 1, "piezo": null, // mine\r\n'],
])('%s may be written %j', (from, to) => {
  expect(parse(SAMPLE.replace(from, () => to))).toEqual(parse(SAMPLE));
});

test.each([
  ['"width"', '"widht"', /mine.json, line 3, column 26: "widht" .* Did you mean "width"/],
  ['"driver"', '"drivr"', /Did you mean "driver"/],
  ['"din"', '"MOSI"', /Did you mean "din"/],
  ['"a": 6', '"a": 6, "A": 9', /line 6, .*"A" is given twice/],
  ['"a": 6', '"a": 17', /line 6, .*GP17 is used twice, by display.pins.cs and buttons.a/],
  ['"a": 6', '"a": 25', /GP25, which is not on the Pico's header/],
  ['"a": 6', '"a": "GP29"', /GP29, .* measures VSYS.* Pico W .* harm.*"controller": "other"/],
  ['"a": 6', '"a": "GP30"', /buttons.a cannot be "GP30".*GP26 to GP28\.$/],
  ['"a": 6', '"a": 31', /that pin is GP26/],
  ['"a": 6,', '', /buttons.a is missing/],
  ['18', '16', /GP16 cannot carry the SPI clock. Use one of GP2, GP6, GP10/],
  ['19 }', '11 }', /with clk on GP18. Use one of GP3, GP7, GP19\./],
  ['"turnLeft"', '"left"', /cannot steer.*Add up, down, right; or add turnLeft/],
  ['"width": 8', '"width": 12', /a multiple of 8/],
  ['8, "height": 8', '128, "height": 64', /at most 4096/],
  ['max7219', 'hub75', /display.driver cannot be "hub75"/],
  ['{', '{ "version": 2, "future": 1,', /^[^\n]*newer[^\n]*$/],
  ['17,', '17', /line 4, column 24: A comma is missing/],
  ['"width"', '"\\u001b[2J"', /"\^\[\[2J"/],
])('%s as %s is refused', (from, to, message) => {
  expect(() => parse(SAMPLE.replace(from, to))).toThrow(message);
});

test.each([
  [{ driver: 'ws2812', width: 32, height: 32, pins: { data: 16 } }, /1024 mA while dark/],
  [{ driver: 'ws2812', width: 64, height: 64, pins: { data: 16 } }, /at most 2048/],
  [{ driver: 'is31fl3731', pins: { sda: 4, scl: 11 } }, /GP11 cannot carry the I2C clock/],
])('the display %j is refused', (display, message) => {
  expect(() => parse(withDisplay(display))).toThrow(message);
});

test('any other text is refused as a bad file', () => {
  const misplaced = fc.json().map((json) => `{"display":{"driver":${json}},"buttons":${json}}`);
  const examples = ['', '// nothing', '['.repeat(60_000)].map((text): [string] => [text]);
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), misplaced), (text) => {
      expect(() => parse(text)).toThrow(UsageError);
    }),
    { examples },
  );
});

test.each(['', '\ufeff'])('text is decoded from every encoding, after %j', (mark) => {
  const text = '{"name":"Zoë"}\r\n';
  const wide = () => Buffer.from(mark + text, 'utf16le');
  const files = [Buffer.from(mark + text), wide(), wide().swap16(), Buffer.from(text, 'latin1')];
  for (const bytes of files) expect(decodeBytes(bytes)).toBe(text);
});

test.each([23, 24, 25, 29])('GP%i is only for a board that is not a Pico', (gpio) => {
  const on = (controller: string, a = gpio) =>
    parse(SAMPLE.replace('{', `{ "controller": "${controller}",`).replace('"a": 6', `"a": ${a}`));
  expect(on('Other').buttons.a).toBe(gpio);
  expect(() => on('pico')).toThrow(/On a Pico W it .*radio/);
  expect(() => on('other', 31)).toThrow(/a pin from GP0 to GP29\.$/);
});

const PARTS =
  'HUB75 Galactic-Unicorn SH1107 ILI9341 SSD1309 TM1637 APA102 GC9A01 WS2801 IS31FL3741 pico-oled-1.3';

test.each(PARTS.split(' '))('%s is said to be unsupported, and nothing is guessed', (part) => {
  const attempts = [
    () => parse(withDisplay({ driver: part, wide: 64, panels: 2, pins: { rs: 1 } })),
    () => parse(SAMPLE.replace('{', `{ "${part}": true,`)),
    () => parse(JSON.stringify({ ...JSON.parse(SAMPLE), display: part })),
    () => loadBoard(part),
    () => loadBoard(`${part}-128x64`),
  ];
  for (const attempt of attempts) {
    expect(attempt).toThrow(/does not support/);
    expect(attempt).not.toThrow(/Did you mean/);
  }
});

test('another number, or the label of another pin, is not taken for a misspelling', () => {
  expect(closest('ssd1307-128x64', ['ssd1306-128x64'])).toBeUndefined();
  expect(closest('pico-lcd-1.8', ['pico-lcd-1.3'])).toBeUndefined();
  expect(closest('sd1306-128x64', ['ssd1306-128x64'])).toBe('ssd1306-128x64');
  expect(() => parse(SAMPLE.replace('"cs"', '"RS"'))).toThrow(/Its keys are cs, clk, din/);
});

test.each([
  ['widht', 'width'],
  ['iwdht', 'width'],
  ['wth', 'width'],
  ['widthss', 'width'],
  ['xxwidth', 'width'],
  ['wodtt', 'width'],
  ['wh', undefined],
  ['widthsss', undefined],
  ['xxxwidth', undefined],
  ['iwhtd', undefined],
  ['height', 'height'],
  ['eights', 'weights'],
  ['sc', 'cs'],
  ['xc', undefined],
  ['sx', undefined],
  ['b', undefined],
  ['Color_Order', 'colourOrder'],
  ['wsb', 'ws2b'],
])('%s is closest to %s', (word, choice) => {
  const choices = ['a', 'cs', 'width', 'weights', 'height', 'colourOrder', 'ws2b'];
  expect(closest(word, choices)).toBe(choice);
});

test.each([
  [
    { driver: 'SSD-1315', address: '0x3D', rotate: ' １８０ ' },
    { driver: 'ssd1306', address: 61, rotate: 180 },
  ],
  [{ driver: 'ht16k33', mirror: 'False', colour: null }, { mirror: false }],
])('the display %j is read as %j', (keys, display) => {
  expect(parse(withDisplay({ ...keys, pins: { sda: 0, scl: 1 } })).display).toMatchObject(display);
});

test('a name that looks like a number or a chip is kept as it is', () => {
  for (const name of ['42', 'ws2812b', 'unicorn'])
    expect(parse(SAMPLE.replace('{', `{ "name": "${name}",`)).name).toBe(name);
});

test('a board may be pasted with its fence and with no-break spaces', () => {
  expect(parse(`\`\`\`json\n${SAMPLE.replaceAll(' ', '\u00a0')}\n\`\`\``)).toEqual(parse(SAMPLE));
});

test('a MAX7219 display may have 4096 LEDs', () => {
  expect(parse(SAMPLE.replace('8, "height": 8', '64, "height": 64')).display.width).toBe(64);
});

const withControls = (controls: object) =>
  parse(JSON.stringify({ display: JSON.parse(SAMPLE).display, ...controls }));
const STICK = { x: 26, y: 27, press: 22 };

test('controls may be written as people write them', () => {
  const joystick = { X: 'GP26', Y: '27', Press: 'gpio 22', 'invert-y': 'TRUE' };
  expect(withControls({ joystick, buttons: { A: 6 }, active_high: ['A'] })).toMatchObject({
    joystick: { ...STICK, invertY: true },
    activeHigh: ['a'],
  });
  expect(withControls({ joystick, activeHigh: 'True' }).activeHigh).toBe(true);
});

test.each([
  [{}, /buttons.a is missing[^]*cannot steer/],
  [{ joystick: { x: 26, y: 27 } }, /buttons.a is missing.*joystick.press/],
  [{ joystick: { ...STICK, x: 5 } }, /GP5 cannot measure a voltage. Use GP26, GP27 or GP28/],
  [{ joystick: { ...STICK, x: 29 } }, /joystick.x cannot be GP29/],
  [{ joystick: { ...STICK, x: 31 } }, /that pin is GP26/],
  [{ joystick: { ...STICK, y: 26 } }, /GP26 is used twice, by joystick.x and joystick.y/],
  [{ joystick: STICK, buttons: { a: 22 } }, /used twice, by buttons.a and joystick.press/],
  [{ joystick: { VRx: 26, y: 27, SW: 1 } }, /Did you mean "x"[^]*Did you mean "press"/],
  [{ joystick: STICK, buttons: { a: 1, b: 2, secondA: 3 } }, /joystick.press has no job/],
  [{ joystick: STICK, buttons: { secondB: 3 } }, /but no buttons.b/],
  [{ joystick: STICK, activeHigh: ['up'] }, /activeHigh names up, which is not in buttons/],
  [{ joystick: STICK, activeHigh: [6] }, /Make it true, false, or a list of keys/],
])('the controls %j are refused', (controls, message) => {
  expect(() => withControls(controls)).toThrow(message);
});
