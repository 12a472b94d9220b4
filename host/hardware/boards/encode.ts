// A board as the bytes that the firmware reads.
import { BOARD_HEADER, BUTTON_SLOTS, Driver, NO_PIN } from '../image/board-record.js';
import { packRecord, type Values } from '../image/record.js';
import { buttonPins, BUTTONS_BY_NAME, screenOf } from './console.js';
import { i2cRole, spiRole } from './pins.js';
import type { Board, Display } from './schema.js';
import { wireOrder } from './wire-order.js';

type Header = Values<typeof BOARD_HEADER>;

function gammaTable(gamma: number): number[] {
  return Array.from({ length: 256 }, (_, level) => Math.round(255 * (level / 255) ** gamma));
}

function driverFields(display: Display): Partial<Header> & Pick<Header, 'driver' | 'displayPins'> {
  switch (display.driver) {
    case 'max7219': {
      const { cs, clk, din } = display.pins;
      return {
        driver: Driver.Max7219,
        displayPins: [cs, clk, din],
        bus: spiRole(clk).bus,
        budgetMa: display.maxMilliamps,
      };
    }
    case 'ws2812':
      return {
        driver: Driver.Ws2812,
        displayPins: [display.pins.data],
        channelOrder: [...display.colourOrder].map((letter) => 'RGB'.indexOf(letter)),
        gamma: gammaTable(display.gamma),
        budgetMa: display.maxMilliamps,
      };
    case 'is31fl3731': {
      const { sda, scl } = display.pins;
      return {
        driver: Driver.Is31fl3731,
        displayPins: [sda, scl],
        bus: i2cRole(sda).bus,
        address: display.address,
        gamma: gammaTable(display.gamma),
      };
    }
  }
}

export function encodeBoard(board: Board): Uint8Array {
  const order = wireOrder(board.display);
  const pins = new Uint8Array(BUTTON_SLOTS).fill(NO_PIN);
  for (const [name, pin] of buttonPins(board)) pins[BUTTONS_BY_NAME[name]] = pin;
  const header: Header = {
    ...screenOf(board),
    name: board.name,
    ledCount: order.length,
    buttonPins: pins,
    piezoPin: board.piezo ?? NO_PIN,
    bus: 0,
    address: 0,
    budgetMa: 0,
    channelOrder: [],
    gamma: [],
    ...driverFields(board.display),
  };
  const pixels = order.flatMap((pixel) => [pixel & 0xff, pixel >> 8]);
  const crystal = board.crystalMs === undefined ? [] : [board.crystalMs];
  return packRecord(BOARD_HEADER, header, Uint8Array.from([...pixels, ...crystal]));
}
