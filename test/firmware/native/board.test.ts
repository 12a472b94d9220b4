// storage/board.c, at the edge of each of its limits.
import { expect, it } from 'vitest';
import { CHIPS, nameOf } from '../../../host/hardware/displays/chips.js';
import {
  BOARD_HEADER_V1,
  BoardFlag,
  NO_PIN,
  NO_PIXEL,
} from '../../../host/hardware/image/board-record.js';
import { Kind } from '../../../host/hardware/image/layout.js';
import { packRecord } from '../../../host/hardware/image/record.js';
import { BOARD } from './bridge/flash.js';
import { type Board, boardHeader, Handheld, pins, range } from './bridge/handheld.js';

const halves = (values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const lastPin = (count: number, pin: number) => [...pins(count - 1), pin];
const stick = (...stickPins: number[]) => ({ flags: BoardFlag.Stick, stickPins });

function record(
  changes: Board,
  leds = range(changes.ledCount ?? 0).fill(0),
  settings: number[] = [],
) {
  const header = boardHeader({ ledCount: leds.length, ...changes });
  return Buffer.concat([header, Buffer.from(settings), halves(leds)]);
}

function holding(contents: Uint8Array, kind = Kind.Board) {
  const pico = new Handheld();
  for (const chip of CHIPS)
    pico.standIns[`${nameOf(chip)}_accepts`] = () => pico.note(nameOf(chip), true);
  pico.flash.putRecord(BOARD, kind, contents);
  return pico;
}

/** Undefined if it is refused. The settings and the LEDs are given as places in the record. */
function open({ c, bridge, flash }: Handheld) {
  const address = c.board_open();
  if (!address) return undefined;
  const board = bridge.read(address, 384);
  const [settings, leds] = [360, 368].map(
    (at) => Number(board.readBigUInt64LE(at)) - (flash.address + BOARD + 16),
  );
  return { header: [...board.subarray(0, 360)], settings, leds, hasGaps: !!board[376] };
}

it.each<[string, Board, Board]>([
  ['flags', { flags: 62 }, { flags: 64 }],
  ['least width', { width: 1, height: 1 }, { width: 0 }],
  ['least height', { height: 1 }, { height: 0 }],
  ['width', { width: 128 }, { width: 129 }],
  ['height', { height: 128 }, { height: 129 }],
  ['cells', { width: 64, height: 64 }, { width: 65, height: 64 }],
  ['scale', { scale: 1 }, { scale: 0 }],
  ['LEDs', { ledCount: 4096 }, { ledCount: 4097 }],
  ['bus', { bus: 1 }, { bus: 2 }],
  ["display's pins", { displayPins: lastPin(8, 29) }, { displayPins: lastPin(8, 30) }],
  ["buttons' pins", { buttonPins: lastPin(16, 29) }, { buttonPins: lastPin(16, 30) }],
  ["second buttons' pins", { secondPins: lastPin(2, 29) }, { secondPins: lastPin(2, 254) }],
  ["piezo's pin", { piezoPin: 29 }, { piezoPin: 30 }],
  ["stick's first pin", stick(26, 27), stick(25, 27)],
  ["stick's second pin", stick(26, 29), stick(26, 30)],
  ['pixels', { pixelWidth: 512, pixelHeight: 4 }, { pixelWidth: 513, pixelHeight: 4 }],
  ['driver', { driver: 8 }, { driver: 200 }],
])('a board is taken at the limit of its %s, and refused past it', (_, good, bad) => {
  expect([good, bad].map((changes) => !!open(holding(record(changes))))).toEqual([true, false]);
});

it.each([
  [[0, 31], false],
  [[NO_PIXEL, 31], true],
  [[0, 32], undefined],
  [[NO_PIXEL, 32], undefined],
])('of 32 cells, LEDs that show %j leave gaps: %s', (leds, hasGaps) => {
  const pico = holding(record({}, [NO_PIXEL]));
  open(pico);
  pico.flash.putRecord(BOARD, Kind.Board, record({}, leds));
  expect(open(pico)?.hasGaps).toBe(hasGaps);
});

it.each([
  [0, 0],
  [3, 4],
  [4, 4],
])(
  "a driver's %d bytes of settings take %d, and the record must end with the LEDs",
  (settingsBytes, taken) => {
    const contents = record({ settingsBytes }, [1, 2, 3], range(taken));
    const header = [...contents.subarray(0, 360)];
    expect(open(holding(contents))).toEqual({
      header,
      settings: 360,
      leds: 360 + taken,
      hasGaps: false,
    });
    expect(open(holding(Buffer.concat([contents, halves([0])])))).toBeUndefined();
  },
);

it.each(CHIPS.map((chip) => [nameOf(chip), chip.id]))(
  '%s alone is asked about driver %d',
  (name, driver) => {
    const pico = holding(record({ driver }));
    expect(pico.during(() => open(pico))).toEqual([name]);
    pico.standIns[`${name}_accepts`] = () => false;
    expect(open(pico)).toBeUndefined();
  },
);

it("the first firmware's record is read as the same board", () => {
  const shared = {
    ...{
      driver: 1,
      surface: 3,
      width: 5,
      height: 6,
      ledCount: 2,
      budgetMa: 300,
      bus: 1,
      address: 9,
    },
    ...{ piezoPin: 7, name: 'n'.repeat(47), buttonPins: range(16, 10), gamma: range(256) },
  };
  const old = packRecord(
    BOARD_HEADER_V1,
    { ...shared, displayPins: [2, NO_PIN, 4], settings: [1, 0, 2] },
    halves([3, 4]),
  );
  const header = boardHeader({
    ...shared,
    displayPins: pins(8, 2, NO_PIN, 4),
    settingsBytes: 3,
    secondPins: [0, 0],
  });
  expect(open(holding(old, Kind.BoardV1))).toEqual({
    header: [...header],
    settings: 13,
    leds: 336,
    hasGaps: false,
  });
  expect(open(holding(old.subarray(0, -2), Kind.BoardV1))).toBeUndefined();
});

it.each([
  [Kind.Board, 5, 128],
  [Kind.Board, 6, 6],
  [Kind.Board, 127, 127],
  [Kind.Board, 129, 128],
  [Kind.BoardV1, 64, 6],
])('in a record of kind %d, a crystal of %d ms is given %d', (kind, crystalMs, ms) => {
  expect(holding(record({ crystalMs }), kind).c.board_crystal_ms()).toBe(ms);
});
