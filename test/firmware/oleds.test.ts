import { beforeAll, describe, expect, it } from 'vitest';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { describeBoard } from '../../host/hardware/boards/print.js';
import { parseBoard } from '../../host/hardware/boards/file/parse.js';
import type { Board } from '../../host/hardware/boards/schema.js';
import { modelOf } from '../../host/hardware/displays/models.js';
import type { OledModel } from '../../host/hardware/displays/oled/model.js';
import { tinyGame } from '../support/modules.js';
import { patternGame, patternRows } from '../support/pattern-game.js';
import { Rig } from '../support/rig.js';

const SPI = { clk: 10, din: 11, dc: 12, cs: 13, reset: 14 };
const FRAME_MS = 35;

let pattern: Uint8Array;
let dot: Uint8Array;

beforeAll(async () => {
  pattern = await patternGame();
  dot = await tinyGame({});
});

function oled(changes: object = {}) {
  const board = builtInBoard('ssd1306-128x64')!;
  const text = JSON.stringify({ ...board, display: { ...board.display, ...changes } });
  return parseBoard(text, { source: 'mine.json', defaultName: 'mine' });
}

function light(rig: Rig) {
  rig.powerOn();
  rig.runUntil(() => rig.isLit(), 250, 5);
  return { rig, chip: rig.display as OledModel };
}

function shown(board: Board | string, game = pattern) {
  return light(new Rig(board, { game }));
}

function expectPattern(rig: Rig, changes?: Parameters<typeof patternRows>[1]) {
  expect([...rig.display.complaints]).toEqual([]);
  expect(rig.rows()).toEqual(patternRows(rig.board, changes));
}

it.each([
  { rotate: 180, address: '0x3D', pins: { sda: 26, scl: 27, reset: 22 } },
  { height: 32 },
  { width: 96, height: 16, rotate: 180 },
  { width: 72, height: 40, columnOffset: 30, rotate: 180 },
  { width: 64, height: 48, pins: SPI },
  { width: 64, height: 32 },
  { driver: 'sh1106', rotate: 180, pins: SPI },
  { driver: 'sh1106', width: 72, height: 40 },
  { driver: 'sh1106', width: 72, height: 40, rotate: 180 },
  { driver: 'sh1106', width: 64, height: 32, rotate: 180 },
])('an OLED with %j is whole and upright from its first light', (changes) => {
  expectPattern(shown(oled(changes)).rig);
});

it('an OLED on SPI whose own reset circuit takes 280 ms is not set up before that', () => {
  const rig = new Rig(oled({ pins: { clk: 18, din: 19, dc: 16 } }), { game: pattern });
  rig.display.isPluggedIn = false;
  rig.powerOn();
  rig.run(280);
  rig.display.isPluggedIn = true;
  rig.runUntil(() => rig.isLit(), 150, 5);
  expectPattern(rig);
});

// From Adafruit's drivers, TinyCircuits' and U8g2. With A1, column c is segment 127 - c or 131 - c.
it.each([
  ['ssd1306-128x64', 127, 0x03, { 0xa8: 0x3f, 0xda: 0x12, 0x8d: 0x14, 0xd9: 0xf1, 0xdb: 0x40 }],
  ['sh1106-128x64', 129, 0x03, { 0xa8: 0x3f, 0xda: 0x12, 0xad: 0x8b, 0xd9: 0x1f, 0x30: 3 }],
  ['thumby', 99, 0x01, { 0xa8: 0x27, 0xda: 0x12, 0xad: 0x30, 0xdb: 0x20, 0x81: 127 }],
  [{ height: 32 }, 127, 0x01, { 0xa8: 0x1f, 0xda: 0x02 }],
  [{ width: 64, height: 48 }, 95, 0x01, { 0xa8: 0x2f, 0xda: 0x12, 0xd9: 0x22 }],
  [{ driver: 'sh1106', width: 72, height: 40 }, 101, 0x01, { 0xa8: 0x27, 0xd3: 0x0c }],
])("%j gets its vendor's settings, and its top left is segment %i", (which, segment, byte, own) => {
  const { chip } = shown(typeof which === 'string' ? which : oled(which), dot);
  expect(Object.fromEntries(chip.settings)).toMatchObject({ 0xd5: 0x80, 0xa0: 1, 0xc0: 8, ...own });
  expect(chip.ram[segment]).toBe(byte);
});

describe.each([
  ['an SSD1306 on I2C', {}],
  ['an SH1106 on SPI', { driver: 'sh1106', pins: SPI }],
])('%s', (_, changes) => {
  it('is sent only what changes, and takes its contrast from the brightness', () => {
    const { rig, chip } = shown(oled(changes));
    const before = chip.pixelBytes;
    rig.run(2100);
    expect([chip.pixelBytes - before, chip.settings.get(0x81)]).toEqual([0, 48]);
    rig.tap('b', 'up');
    expect([chip.pixelBytes - before, chip.settings.get(0x81)]).toEqual([2, 255]);
    expectPattern(rig, { isLastFlipped: true });
  });

  it('stops its pump at brightness 0, hears nothing more, and comes back whole', () => {
    const { rig, chip } = shown(oled(changes));
    rig.tap('a');
    let transfers = 0;
    chip.onTraffic = () => transfers++;
    rig.tap('b');
    rig.run(2100);
    expect([chip.isShutDown, transfers]).toEqual([true, 0]);

    chip.powerOff();
    rig.tap('a');
    rig.runUntil(() => rig.isLit(), 100, 5);
    expectPattern(rig, { isLastFlipped: true });
  });
});

it.each([
  ['ssd1306', 8e6],
  ['sh1106', 2e6],
])('an %s on SPI is sent each byte in its time, which the processor sleeps away', (driver, hz) => {
  const { rig, chip } = shown(oled({ driver, pins: SPI }));
  const awakeMs = () => (rig.chip.clock.nanos - rig.chip.sleptNanos) / 1e6;
  const bytes: { ms: number; awakeMs: number }[] = [];
  chip.onTraffic = () => void bytes.push({ ms: rig.ms, awakeMs: awakeMs() });
  rig.hold('down', 15);
  expectPattern(rig, { isSwapped: true });
  const [first, last] = [bytes[0], bytes.at(-1)!];
  const onWireMs = (bytes.length * 8000) / hz;
  expect(bytes.length).toBeGreaterThan(1024);
  expect(last.ms - first.ms).toBeLessThan(onWireMs + 0.5);
  expect(last.awakeMs - first.awakeMs).toBeLessThan(onWireMs / 2);
});

describe('an OLED on I2C', () => {
  it('shows the answer to a button ahead of a redraw that is under way', () => {
    const { rig, chip } = shown(oled());
    const isLastLit = () => chip.duties().at(-1) !== 0;
    const [wasLit, before] = [isLastLit(), chip.pixelBytes];
    rig.buttons.get('down')!.set(true);
    rig.runUntil(() => chip.pixelBytes > before + 64, 20);
    // B flips the last cell back. The cell above shares its bytes, and so shows when they arrive.
    rig.buttons.get('b')!.set(true);
    const neighbour = () => chip.duties().at(-1 - 3 * 2 * 128) !== 0;
    const neighbourWas = neighbour();
    rig.runUntil(() => neighbour() !== neighbourWas, FRAME_MS, 0.5);
    expect([isLastLit(), chip.pixelBytes - before < 256]).toEqual([wasLit, true]);
    rig.run(FRAME_MS);
    expectPattern(rig, { isSwapped: true, isLastFlipped: true });
  });

  it('mends what another program left it in, down to half a command', () => {
    const rig = new Rig('ssd1306-128x64', { game: pattern });
    (rig.display as OledModel).obey(0x20, 0, 0x21, 9, 40, 0x2f, 0xa7, 0xa5, 0x55, 0xd3, 9, 0xa8);
    expectPattern(light(rig).rig);
  });

  it('is whole again after it is unplugged in the middle of a redraw', () => {
    const { rig, chip } = shown(oled());
    rig.buttons.get('down')!.set(true);
    rig.run(12);
    chip.isPluggedIn = false;
    rig.run(5);
    chip.isPluggedIn = true;
    rig.run(100 + FRAME_MS);
    expectPattern(rig, { isSwapped: true });
  });

  it('is whole again after its data line sticks low', () => {
    const { rig, chip } = shown(oled());
    chip.awaitClocks(5);
    rig.tap('down');
    rig.run(100 + FRAME_MS);
    expectPattern(rig, { isSwapped: true });
  });
});

describe('the models', () => {
  it("tell an SH1106 that is driven as an SSD1306, and show the picture's shift", () => {
    const wiredAs = builtInBoard('sh1106-128x64')!;
    const { rig } = light(new Rig('ssd1306-128x64', { game: pattern, wiredAs }));
    const complaints = [...rig.display.complaints].join();
    expect(complaints).toMatch(/no command 2e.*no command 20.*no command 8d.*within 100 ms/);
    expect(rig.rows()[0].slice(0, 126)).toBe(patternRows(wiredAs)[0].slice(2));
  });

  it('leave an SSD1306 dark without its charge pump, and then show its noise', () => {
    const chip = modelOf(oled().display) as OledModel;
    chip.obey(0xaf);
    expect(chip.duties().some(Boolean)).toBe(false);
    chip.obey(0x8d, 0x14);
    expect(chip.duties().filter(Boolean).length / (128 * 64 * 3)).toBeCloseTo(0.5, 1);
  });
});

describe('a board file for an OLED', () => {
  it.each([
    [{ width: 128, height: 128 }, /128x128 is not supported. Its sizes are 128x64, 128x32/],
    [{ pins: { sda: 16, scl: 17, dc: 20 } }, /mixes I2C and SPI/],
    [{ pins: { clk: 18, din: 19 } }, /lacks dc/],
    [{ pins: {} }, /lacks sda and scl/],
    [{ pins: { ...SPI, din: 19 } }, /GP19 cannot carry SPI data/],
    [{ driver: 'sh1106', columnOffset: 5 }, /at most 4/],
  ])('is refused with %j', (changes, message) => {
    expect(() => oled(changes)).toThrow(message);
  });

  it('describes a Thumby with no wiring, and says what of it is not used', () => {
    const text = describeBoard(builtInBoard('thumby')!);
    expect(text).toMatch(/nothing to wire[^]*Not used:\n.*link cable/);
    expect(text).not.toMatch(/GP\d/);
  });
});
