// What lies where in a Pico's flash, and in what shape. The firmware's header is generated from this.
import type { Fields } from './record.js';

export const FLASH_ADDRESS = 0x10000000;
export const FLASH_BYTES = 2 * 1024 * 1024;
export const PAGE_BYTES = 256;
export const SECTOR_BYTES = 4096;
/** A store's records never cross from one bank to the next. */
export const BANK_BYTES = 2 * SECTOR_BYTES;

/** Stored data stays where a released firmware put it: only ever add regions. */
export const REGIONS = {
  firmware: { offset: 0, bytes: 0x40000 },
  board: { offset: 0x40000, bytes: 0x4000 },
  game: { offset: 0x50000, bytes: 0x10000 },
  slotA: { offset: 0x60000, bytes: 0x10000 },
  slotB: { offset: 0x70000, bytes: 0x10000 },
  /** Which game runs. */
  choice: { offset: 0x80000, bytes: 2 * BANK_BYTES },
  /** Copies of the save from before each push. */
  keepsakes: { offset: 0x84000, bytes: 2 * BANK_BYTES },
  saves: { offset: 0x90000, bytes: 8 * BANK_BYTES },
} as const;

/** Three letters and then the format's version, as they lie in flash. */
export enum Kind {
  Board = 0x01445242,
  Game = 0x014d4147,
  Save = 0x01564153,
  Choice = 0x01434843,
}

/** Precedes everything kept in flash. The CRC-32 covers the other fields and then the contents. */
export const SEAL = {
  kind: 'u32',
  sequence: 'u32',
  length: 'u32',
  crc: 'u32',
} as const satisfies Fields;

export enum Driver {
  Max7219,
  Ws2812,
  Is31fl3731,
}

export const NO_PIN = 0xff;
export const NO_PIXEL = 0xffff;
export const BUTTON_SLOTS = 16;
export const IS31FL3731_LEDS = 144;
export const WS2812_MAX_LEDS = 2048;
/** Planning figures: a dark LED, and each channel at full duty. */
export const WS2812_DARK_MA = 1;
export const WS2812_CHANNEL_MA = 20;
/** In µA: a chip's own draw, and a lit LED's for each 1/32 of duty. A module's most is 330 mA. */
export const MAX7219_SHUTDOWN_UA = 150;
export const MAX7219_RUNNING_UA = 8000;
export const MAX7219_LED_UA = 163;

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
