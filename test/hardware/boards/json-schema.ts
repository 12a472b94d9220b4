// The board schema in the form that editors use for completion and checking.
import * as z from 'zod';
import { LAST_GPIO } from '../../../host/hardware/pins.js';
import { boardSchema } from '../../../host/hardware/boards/schema.js';

export function boardJsonSchema(): object {
  const asWritten = boardSchema
    .partial({ name: true })
    .extend({ $schema: z.string().optional().describe('Where an editor finds this schema.') });
  const gpios = Array.from({ length: LAST_GPIO + 1 }, (_, gpio) => gpio);
  const pin = {
    anyOf: [
      { type: 'integer', minimum: 0, maximum: LAST_GPIO },
      { type: 'string', pattern: `^([Gg][Pp]([Ii][Oo])?[ _-]?)?(${gpios.join('|')})$` },
    ],
  };
  return {
    title: 'Pocket Snake board',
    ...z.toJSONSchema(asWritten, { io: 'input', target: 'draft-7' }),
    definitions: { pin },
    allowComments: true,
    allowTrailingCommas: true,
  };
}
