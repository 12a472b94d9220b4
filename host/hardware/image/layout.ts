// What lies where in a Pico's flash, and in what shape. The firmware's header is generated from this.
import CRC32 from 'crc-32';
import { GAME_NAME_BYTES } from '../../../assembly/console/abi.js';
import { type Fields, packRecord, sizeOfField, sizeOfRecord } from './record.js';

export function seal(kind: Kind, contents: Uint8Array, sequence = 0): Uint8Array {
  const fields = { kind, sequence, length: contents.length, crc: 0 };
  const covered = packRecord(SEAL, fields).subarray(0, sizeOfRecord(SEAL) - sizeOfField(SEAL.crc));
  return packRecord(SEAL, { ...fields, crc: CRC32.buf(contents, CRC32.buf(covered)) }, contents);
}

export const FLASH_ADDRESS = 0x10000000;
export const FLASH_BYTES = 2 * 1024 * 1024;
export const PAGE_BYTES = 256;
export const SECTOR_BYTES = 4096;
/** A store's records never cross from one bank to the next. */
export const BANK_BYTES = 2 * SECTOR_BYTES;

/** Stored data stays where a released firmware put it: only ever add regions. */
export const REGIONS = {
  firmware: { offset: 0, bytes: 0x2c000 },
  /** The flashed game's name, and the games that are flashed beside it. */
  bundle: { offset: 0x2c000, bytes: 0x14000 },
  board: { offset: 0x40000, bytes: 0x4000 },
  /** Which games there are, and which of them runs. */
  library: { offset: 0x44000, bytes: 2 * BANK_BYTES },
  /** Blank from a flashing until the library is next written. */
  useMark: { offset: 0x48000, bytes: SECTOR_BYTES },
  chooser: { offset: 0x49000, bytes: 0x7000 },
  game: { offset: 0x50000, bytes: 0x10000 },
  slotA: { offset: 0x60000, bytes: 0x10000 },
  slotB: { offset: 0x70000, bytes: 0x10000 },
  /** Which game an earlier firmware ran. It is only ever read. */
  choice: { offset: 0x80000, bytes: 2 * BANK_BYTES },
  /** These two hold the first firmware's saves, and are only ever read. */
  keepsakes: { offset: 0x84000, bytes: 2 * BANK_BYTES },
  saves: { offset: 0x90000, bytes: 8 * BANK_BYTES },
  /** With the two slots, room for eight pushed games and one that is arriving. */
  moreSlots: { offset: 0xa0000, bytes: 7 * 0x10000 },
  /** Every game's saves. */
  pool: { offset: 0x110000, bytes: 120 * BANK_BYTES },
} as const;

/** How many games a handheld keeps, with the flashed one. */
export const MAX_GAMES = 8;
/** What it calls a game that came with no name. */
export const NAMELESS_GAME = 'pushed';

/**
 * Where a game lies. `snake flash` writes the flashed game, the bundled ones and the chooser. There
 * is one more slot for pushed games than there can be games, so that one which arrives overwrites none.
 */
export enum Slot {
  Flashed,
  FirstPushed,
  FirstBundled = FirstPushed + MAX_GAMES + 1,
  Chooser = FirstBundled + MAX_GAMES - 1,
}

/** How many builds have a save of their own. The more there are, the fewer banks share the wear. */
export const MAX_SAVE_OWNERS = 32;

/** Three letters and then the format's version, as they lie in flash. */
export enum Kind {
  BoardV1 = 0x01445242,
  Board = 0x02445242,
  Game = 0x014d4147,
  Save = 0x01564153,
  OwnedSave = 0x02564153,
  Choice = 0x01434843,
  Library = 0x0142494c,
  Label = 0x014c424c,
}

/** Precedes everything kept in flash. The CRC-32 covers the other fields and then the contents. */
export const SEAL = {
  kind: 'u32',
  sequence: 'u32',
  length: 'u32',
  crc: 'u32',
} as const satisfies Fields;

/** Names a game. Only a bundled game has an `offset`, which counts from the bundle's start. */
export const GAME_LABEL = {
  offset: 'u32',
  length: 'u32',
  crc: 'u32',
  name: ['text', GAME_NAME_BYTES],
} as const satisfies Fields;
