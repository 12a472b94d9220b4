// An OLED with an SSD1306, on I2C or SPI.
import * as z from 'zod';
import type { DisplayChip } from '../chip.js';
import { DESELECT_LEVEL, oledChip, oledKeys, PRECHARGE } from '../oled/chip.js';

const schema = z.strictObject({
  driver: z.literal('ssd1306').describe('An OLED with an SSD1306, as most of 0.96 inch have.'),
  ...oledKeys,
});
export type Display = z.output<typeof schema>;

const USUAL = [PRECHARGE, 0xf1, DESELECT_LEVEL, 0x40];
const GENTLE = [PRECHARGE, 0x22, DESELECT_LEVEL, 0x00];
/** For a glass that has no resistor to set its current. */
const OWN_REFERENCE = [0xad, 0x30];

export const ssd1306: DisplayChip<typeof schema> = {
  schema,
  otherNames: ['ssd1306b', 'ssd1315'],
  id: 4,
  ...oledChip({
    name: 'SSD1306',
    columns: 128,
    glasses: {
      '128x64': { columnOffset: 0, tuning: USUAL },
      '128x32': { columnOffset: 0, isSequential: true, tuning: USUAL },
      '96x16': { columnOffset: 0, isSequential: true, tuning: USUAL },
      '72x40': {
        columnOffset: 28,
        mostContrast: 127,
        tuning: [PRECHARGE, 0xf1, DESELECT_LEVEL, 0x20, ...OWN_REFERENCE],
      },
      '64x48': { columnOffset: 32, tuning: GENTLE },
      '64x32': { columnOffset: 32, tuning: GENTLE },
    },
  }),
};
