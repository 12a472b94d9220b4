// The record that tells the firmware what it is wired to. Its header is generated from this.
import type { Fields } from './record.js';

export const NO_PIN = 0xff;
export const NO_PIXEL = 0xffff;
export const BUTTON_SLOTS = 16;

/** How long the crystal is given to settle. The least is the default, and suits a genuine Pico. */
export const MIN_CRYSTAL_MS = 6;
export const MAX_CRYSTAL_MS = 128;

/**
 * Followed by `ledCount` 16-bit pixel numbers, in the driver's wire order,
 * and then by one byte of `crystalMs` if the board sets that.
 */
export const BOARD_HEADER = {
  driver: 'u8',
  surface: 'u8',
  width: 'u8',
  height: 'u8',
  ledCount: 'u16',
  budgetMa: 'u16',
  /** Which SPI or I2C block the pins belong to. */
  bus: 'u8',
  address: 'u8',
  displayPins: ['bytes', 3],
  /** For each byte on the wire: 0 red, 1 green, 2 blue. */
  channelOrder: ['bytes', 3],
  piezoPin: 'u8',
  name: ['text', 47],
  /** Indexed by `Button`. */
  buttonPins: ['bytes', BUTTON_SLOTS],
  gamma: ['bytes', 256],
} as const satisfies Fields;
