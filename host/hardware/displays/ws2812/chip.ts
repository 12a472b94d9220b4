// A panel of WS2812B colour LEDs, on one wire.
import * as z from 'zod';
import { Surface } from '../../../../assembly/console/abi.js';
import { packRecord } from '../../image/record.js';
import { pin } from '../../pins.js';
import { type DisplayChip, type Fault, SERIES_RESISTOR, SUPPLY_CAPACITOR } from '../chip.js';
import {
  along,
  assumed,
  corner,
  fiveVoltAdvice,
  fiveVoltSource,
  gamma,
  maxMilliamps,
  placeOnPath,
  SERPENTINE,
  side,
  wireOrder,
} from '../leds.js';

export const MAX_LEDS = 2048;
/** Planning figures: a dark LED, and each channel at full duty. */
const [DARK_MA, CHANNEL_MA] = [1, 20];
/** For each byte on the wire: 0 red, 1 green, 2 blue. */
const SETTINGS = { channelOrder: ['bytes', 3] } as const;

const schema = z.strictObject({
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
export type Display = z.output<typeof schema>;

function faults({ width, height, maxMilliamps }: Display): Fault[] {
  const leds = width * height;
  // Too many LEDs is a fault of its own, which no supply mends.
  if (leds > MAX_LEDS || maxMilliamps > leds * DARK_MA) return [];
  const message = `display.maxMilliamps is ${maxMilliamps}, and ${leds} LEDs draw ${leds * DARK_MA} mA while dark, so none could light. Give the panel its own 5 V supply and set maxMilliamps to what that delivers.`;
  return [{ path: 'display.maxMilliamps', message }];
}

function kind({ serpentine, along }: Display): string {
  return `${serpentine ? 'zigzag' : 'one-way'} ${along}`;
}

function parts(display: Display): string[] {
  const zigzagAdvice = [
    '  Flexible panels usually zigzag. Rigid 8x8 boards usually do not: for one of',
    '  those, set "serpentine": false in a board file (--json prints one to edit).',
  ];
  return [
    assumed(kind(display), display),
    ...(display.serpentine ? zigzagAdvice : []),
    `A ${SERIES_RESISTOR} resistor (300 to 500 will do) and a ${SUPPLY_CAPACITOR} capacitor, 6.3 V or more`,
  ];
}

function powerNotes(display: Display): string[] {
  return [
    `The LEDs draw about ${display.width * display.height * DARK_MA} mA of that while dark.`,
    "Put the capacitor across the panel's 5V and GND, its stripe to GND, and the",
    "resistor at the panel's end of the DIN wire.",
  ];
}

export const ws2812: DisplayChip<typeof schema> = {
  schema,
  otherNames: ['ws2812b'],
  id: 1,
  constants: { MAX_LEDS, DARK_MA, CHANNEL_MA },
  settings: SETTINGS,
  record: (display) => ({
    pins: [display.pins.data],
    budgetMa: display.maxMilliamps,
    gamma: display.gamma,
    settings: packRecord(SETTINGS, {
      channelOrder: [...display.colourOrder].map((letter) => 'RGB'.indexOf(letter)),
    }),
    wireOrder: wireOrder(
      display,
      (x, y) => placeOnPath(display, display.width, display.height, x, y).index,
    ),
  }),
  surface: Surface.Colour,
  maxCells: MAX_LEDS,
  faults,
  title: ({ width, height }) => `WS2812B panel, ${width}x${height}, colour`,
  kind,
  parts,
  power: (display) => fiveVoltAdvice(display.maxMilliamps, powerNotes(display), 'DIN'),
  supply: (display) => ({
    terminal: '5V',
    from: fiveVoltSource(display.maxMilliamps),
    hasCapacitor: true,
  }),
  terminals: { data: { terminal: 'DIN', hasResistor: true } },
};
