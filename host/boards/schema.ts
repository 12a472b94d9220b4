// The shape of a board file.
import { z } from 'zod';
import { MAX_SIDE } from '../../assembly/abi/console.js';

const pin = z.number().int().min(0).max(28);
const side = z.number().int().min(7).max(MAX_SIDE);

/** What a 500 mA USB port has left after the Pico's own 50. */
const maxMilliamps = z.number().int().min(1).max(60000).default(450);
const gamma = z.number().min(1).max(3).default(2.2);
const corner = z.enum(['top-left', 'top-right', 'bottom-left', 'bottom-right']);
const along = z.enum(['rows', 'columns']).default('rows');

const max7219 = z.strictObject({
  driver: z.literal('max7219'),
  width: side.multipleOf(8),
  height: side.multipleOf(8),
  pins: z.strictObject({ cs: pin, clk: pin, din: pin }),
  start: corner.default('top-right'),
  along,
  serpentine: z.boolean().default(false),
  /** The modules of every second line are mounted upside down. */
  turnAlternateLines: z.boolean().default(false),
  module: z.enum(['fc16', 'parola', 'icstation', 'generic']).default('fc16'),
  /** Each module is mirrored left to right, and then mounted turned clockwise by `rotate`. */
  mirror: z.boolean().default(false),
  rotate: z.literal([0, 90, 180, 270]).default(0),
  maxMilliamps,
});

const ws2812 = z.strictObject({
  driver: z.literal('ws2812'),
  width: side,
  height: side,
  pins: z.strictObject({ data: pin }),
  start: corner.default('top-left'),
  along,
  serpentine: z.boolean().default(true),
  colourOrder: z.enum(['GRB', 'RGB', 'BRG', 'RBG', 'GBR', 'BGR']).default('GRB'),
  gamma,
  maxMilliamps,
});

const is31fl3731 = z.strictObject({
  driver: z.literal('is31fl3731'),
  width: z.literal(17).default(17),
  height: z.literal(7).default(7),
  pins: z.strictObject({ sda: pin, scl: pin }),
  address: z.number().int().min(0x74).max(0x77).default(0x74),
  rotate: z.literal([0, 180]).default(0),
  gamma,
});

export const boardSchema = z.strictObject({
  version: z.literal(1).default(1),
  name: z.string(),
  display: z.discriminatedUnion('driver', [max7219, ws2812, is31fl3731]),
  buttons: z.strictObject({
    up: pin.optional(),
    down: pin.optional(),
    left: pin.optional(),
    right: pin.optional(),
    turnLeft: pin.optional(),
    turnRight: pin.optional(),
    a: pin,
    b: pin,
  }),
  piezo: pin.optional(),
});

export type Board = z.output<typeof boardSchema>;
export type Display = Board['display'];
export type DisplayOf<Name extends Display['driver']> = Extract<Display, { driver: Name }>;
export type ButtonName = keyof Board['buttons'];
