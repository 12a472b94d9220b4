// An OLED with an SH1106, on I2C or SPI.
import * as z from 'zod';
import type { DisplayChip } from '../chip.js';
import { DESELECT_LEVEL, oledChip, oledKeys, PRECHARGE } from '../oled/chip.js';

const schema = z.strictObject({
  driver: z.literal('sh1106').describe('An OLED with an SH1106, as most of 1.3 inch have.'),
  ...oledKeys,
});
export type Display = z.output<typeof schema>;

const GENTLE = [PRECHARGE, 0x22, DESELECT_LEVEL, 0x28];

export const sh1106: DisplayChip<typeof schema> = {
  schema,
  otherNames: ['sh1106g'],
  id: 5,
  ...oledChip({
    name: 'SH1106',
    columns: 132,
    glasses: {
      '128x64': { columnOffset: 2, tuning: [PRECHARGE, 0x1f, DESELECT_LEVEL, 0x40] },
      '72x40': { columnOffset: 30, rowOffset: 12, tuning: GENTLE },
      '64x32': { columnOffset: 32, tuning: GENTLE },
    },
  }),
};
