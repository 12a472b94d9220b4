// A level, and the bytes that the core takes it as.
import CRC32 from 'crc-32';
import { LevelField, NO_PLACE } from '../../../assembly/snake/abi.js';

export const WALL = '#';
export const FLOOR = '.';
export const START = '@';
export const FOOD = '$';

export interface Level {
  /** The user's own text. */
  name: string;
  /** Of equal length, in the four characters above. */
  rows: string[];
  /** Where the start and the food stand in their file, for messages. */
  origins?: { start: string; food?: string };
  /** For the user, where its file could fairly be read in two ways: which was taken. */
  note?: string;
}

export function encodeLevel({ rows }: Pick<Level, 'rows'>): Uint8Array {
  const places = rows.join('');
  const bytes = new Uint8Array(LevelField.Walls + Math.ceil(places.length / 8));
  const view = new DataView(bytes.buffer);
  bytes[LevelField.Width] = rows[0].length;
  bytes[LevelField.Height] = rows.length;
  view.setUint16(LevelField.Start, places.indexOf(START), true);
  view.setUint16(LevelField.Food, places.includes(FOOD) ? places.indexOf(FOOD) : NO_PLACE, true);
  [...places].forEach((mark, place) => {
    if (mark === WALL) bytes[LevelField.Walls + (place >> 3)] |= 1 << (place & 7);
  });
  // From the picture alone, so that a level keeps its scores under any name. 0 means no level.
  bytes[LevelField.Id] = 1 + ((CRC32.buf(bytes) >>> 0) % 255);
  return bytes;
}

export function decodeLevel(bytes: Uint8Array): string[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const width = bytes[LevelField.Width];
  const markAt = (place: number): string => {
    if (place === view.getUint16(LevelField.Start, true)) return START;
    if (place === view.getUint16(LevelField.Food, true)) return FOOD;
    return (bytes[LevelField.Walls + (place >> 3)] >> (place & 7)) & 1 ? WALL : FLOOR;
  };
  return Array.from({ length: bytes[LevelField.Height] }, (_, y) =>
    Array.from({ length: width }, (_, x) => markAt(y * width + x)).join(''),
  );
}

/** The level that starts at `address`. */
export function levelAt(memory: ArrayBuffer, address: number): Uint8Array {
  const bytes = new Uint8Array(memory, address);
  const places = bytes[LevelField.Width] * bytes[LevelField.Height];
  return bytes.slice(0, LevelField.Walls + Math.ceil(places / 8));
}

/** All that a handheld's score or save keeps of a level. */
export interface LevelMark {
  levelId: number;
  width: number;
  height: number;
}

/** An id is only a byte, so the size must agree too. */
export function bearsMark(bytes: Uint8Array, { levelId, width, height }: LevelMark): boolean {
  return (
    bytes[LevelField.Id] === levelId &&
    bytes[LevelField.Width] === width &&
    bytes[LevelField.Height] === height
  );
}
