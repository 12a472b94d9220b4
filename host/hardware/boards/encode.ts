// A board as the bytes that the firmware reads.
import { chipOf } from '../displays/chips.js';
import { BOARD_HEADER, BUTTON_SLOTS, NO_PIN } from '../image/board-record.js';
import { packRecord } from '../image/record.js';
import { buttonPins, BUTTONS_BY_NAME, screenOf } from './console.js';
import type { Board } from './schema.js';

function gammaTable(gamma: number): number[] {
  return Array.from({ length: 256 }, (_, level) => Math.round(255 * (level / 255) ** gamma));
}

export function encodeBoard(board: Board): Uint8Array {
  const chip = chipOf(board.display);
  const record = chip.record(board.display);
  const { bus = 0, address = 0, budgetMa = 0, gamma, settings = [], wireOrder = [] } = record;
  const buttons = new Uint8Array(BUTTON_SLOTS).fill(NO_PIN);
  for (const [name, pin] of buttonPins(board)) buttons[BUTTONS_BY_NAME[name]] = pin;
  const header = {
    ...screenOf(board),
    driver: chip.id,
    name: board.name,
    ledCount: wireOrder.length,
    displayPins: record.pins.map((pin) => pin ?? NO_PIN),
    buttonPins: buttons,
    piezoPin: board.piezo ?? NO_PIN,
    bus,
    address,
    budgetMa,
    channelOrder: settings,
    gamma: gamma ? gammaTable(gamma) : [],
  };
  const pixels = wireOrder.flatMap((pixel) => [pixel & 0xff, pixel >> 8]);
  const crystal = board.crystalMs === undefined ? [] : [board.crystalMs];
  return packRecord(BOARD_HEADER, header, Uint8Array.from([...pixels, ...crystal]));
}
