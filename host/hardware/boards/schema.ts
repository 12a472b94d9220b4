// The shape of a board file. The descriptions are what an editor shows for each key.
import { z } from 'zod';
import { MAX_SIDE } from '../../../assembly/console/abi.js';
import { MAX_CRYSTAL_MS, MIN_CRYSTAL_MS } from '../image/board-record.js';

export const BOARD_VERSION = 1;
/** What a 500 mA USB port has left after the Pico's own 50. */
export const USB_SPARE_MA = 450;

export const pinSchema = z.number().int().min(0).max(28).meta({ id: 'pin' });
const side = z.number().int().min(7).max(MAX_SIDE);

/** Every pin wraps the one schema, which is how a reader knows to accept "GP17". */
function pin(description: string): z.ZodNonOptional<typeof pinSchema> {
  return pinSchema.nonoptional().describe(description);
}

function optionalPin(description: string): z.ZodOptional<typeof pinSchema> {
  return pinSchema.optional().describe(description);
}

const maxMilliamps = z
  .number()
  .int()
  .min(1)
  .max(60000)
  .default(USB_SPARE_MA)
  .describe('The most current that the display may draw, in mA.');
const gamma = z
  .number()
  .min(1)
  .max(3)
  .default(2.2)
  .describe('The brightness curve. 1 is linear; more makes dim shades dimmer.');
const corner = z.enum(['top-left', 'top-right', 'bottom-left', 'bottom-right']);
const along = z
  .enum(['rows', 'columns'])
  .default('rows')
  .describe('Whether the chain runs along rows or columns.');
const SERPENTINE = 'Every second line of the chain runs backwards.';

const max7219 = z.strictObject({
  driver: z.literal('max7219').describe('A chain of 8x8 MAX7219 modules.'),
  width: side.multipleOf(8).describe('LEDs across, a multiple of 8.'),
  height: side.multipleOf(8).describe('LEDs down, a multiple of 8.'),
  pins: z
    .strictObject({
      cs: pin('CS or LOAD: any pin.'),
      clk: pin('CLK: an SPI clock pin.'),
      din: pin('DIN: an SPI transmit pin of the same block as clk.'),
    })
    .describe('The GP numbers that the first module is wired to.'),
  start: corner
    .default('top-right')
    .describe('Where the module wired to the Pico is, seen from the front.'),
  along,
  serpentine: z.boolean().default(false).describe(SERPENTINE),
  turnAlternateLines: z
    .boolean()
    .default(false)
    .describe('The modules of every second line are mounted upside down.'),
  module: z
    .enum(['fc16', 'parola', 'icstation', 'generic'])
    .default('fc16')
    .describe('How a module joins its chip to its LEDs.'),
  mirror: z
    .boolean()
    .default(false)
    .describe('Each module is mirrored left to right, before it is turned.'),
  rotate: z
    .literal([0, 90, 180, 270])
    .default(0)
    .describe('How far clockwise each module is mounted, in degrees.'),
  maxMilliamps,
});

const ws2812 = z.strictObject({
  driver: z.literal('ws2812').describe('A panel of WS2812B colour LEDs.'),
  width: side.describe('LEDs across.'),
  height: side.describe('LEDs down.'),
  pins: z
    .strictObject({ data: pin('DIN: any pin.') })
    .describe('The GP number that the panel is wired to.'),
  start: corner.default('top-left').describe('Where the first LED is, seen from the front.'),
  along,
  serpentine: z.boolean().default(true).describe(SERPENTINE),
  colourOrder: z
    .enum(['GRB', 'RGB', 'BRG', 'RBG', 'GBR', 'BGR'])
    .default('GRB')
    .describe('The order in which an LED takes its colours.'),
  gamma,
  maxMilliamps,
});

const is31fl3731 = z.strictObject({
  driver: z.literal('is31fl3731').describe('The Pimoroni Pico Scroll Pack.'),
  width: z.literal(17).default(17).describe('LEDs across.'),
  height: z.literal(7).default(7).describe('LEDs down.'),
  pins: z
    .strictObject({
      sda: pin('SDA: an even pin.'),
      scl: pin('SCL: an odd pin of the same I2C block as sda.'),
    })
    .describe('The GP numbers of the I2C bus.'),
  address: z
    .number()
    .int()
    .min(0x74)
    .max(0x77)
    .default(0x74)
    .describe('The I2C address. 116 is 0x74.'),
  rotate: z.literal([0, 180]).default(0).describe('180 turns the picture upside down.'),
  gamma,
});

export const boardSchema = z.strictObject({
  version: z
    .literal(BOARD_VERSION)
    .default(BOARD_VERSION)
    .describe('The version of this file format.'),
  name: z.string().describe("What to call the board. The file's name is the default."),
  display: z
    .discriminatedUnion('driver', [max7219, ws2812, is31fl3731])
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
export type Display = Board['display'];
export type DisplayOf<Name extends Display['driver']> = Extract<Display, { driver: Name }>;
export type ButtonName = keyof Board['buttons'];
