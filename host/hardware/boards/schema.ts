// The shape of a board file. The descriptions are what an editor shows for each key.
import * as z from 'zod';
import { DISPLAY_SCHEMAS } from '../displays/chips.js';
import { MAX_CRYSTAL_MS, MIN_CRYSTAL_MS } from '../image/board-record.js';
import { optionalPin, pin } from '../pins.js';

export const BOARD_VERSION = 1;

export const boardSchema = z.strictObject({
  version: z
    .literal(BOARD_VERSION)
    .default(BOARD_VERSION)
    .describe('The version of this file format.'),
  name: z.string().describe("What to call the board. The file's name is the default."),
  display: z
    .discriminatedUnion('driver', DISPLAY_SCHEMAS)
    .describe('The LEDs, and how they are wired.'),
  buttons: z
    .strictObject({
      up: optionalPin('Steers up.'),
      down: optionalPin('Steers down.'),
      left: optionalPin('Steers left.'),
      right: optionalPin('Steers right.'),
      turnLeft: optionalPin("Turns to the snake's own left."),
      turnRight: optionalPin("Turns to the snake's own right."),
      a: pin('Starts, pauses and confirms.'),
      b: pin('Opens the menu and changes speed.'),
    })
    .describe('Each joins its pin to ground. Give four directions, both turns, or all six.'),
  piezo: optionalPin('A passive piezo disc, if there is one.'),
  crystalMs: z
    .number()
    .int()
    .min(MIN_CRYSTAL_MS)
    .max(MAX_CRYSTAL_MS)
    .optional()
    .describe('How long the crystal gets to start, in ms. A Pico needs 6, and many clones 64.'),
});

export type Board = z.output<typeof boardSchema>;
export type ButtonName = keyof Board['buttons'];
