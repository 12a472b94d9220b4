// The API's plain data. Its declarations must need no other package's types, not even Node's.
import type { ModeName } from '../../snake/names.js';

export interface Size {
  width: number;
  height: number;
}

export interface Level {
  name: string;
  /** `#` is wall, `.` floor, `@` the start and `$` the first food. */
  rows: string[];
  /** From `parseLevel`, where the text could fairly be read in two ways: which was taken. */
  note?: string;
}

/** Whatever is left out is the mode's own. */
export interface Choices {
  /** The game's usual mode unless given: `classic` in the stock game. */
  mode?: ModeName;
  size?: Size;
  /** A level, or the name of a built-in one. It replaces the size. */
  level?: Level | string;
  /** From 0 to 2^32 - 1, and random unless given. */
  seed?: number;
  stepMs?: number;
  /** The game steers itself before each step. */
  autopilot?: boolean;
}

export interface Picture extends Size {
  /** Red, green and blue for each pixel, row by row. */
  rgb: Uint8Array;
}
