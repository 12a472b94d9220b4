// The levels that the user has opened. Each is an item of its own, so that no tab undoes another's.
import { signal } from '@preact/signals';
import CRC32 from 'crc-32';
import * as z from 'zod';
import { hexOf } from '../../../../console/game.js';
import type { Level } from '../../../../snake/levels/level.js';
import { levelFromRows } from '../../../../snake/levels/parse.js';
import { removeItem, watchItems } from './items.js';
import { readRecords, writeRecord } from './records.js';

const PREFIX = 'level.';

const schema = z
  .object({ name: z.string(), rows: z.array(z.string()) })
  .transform((level) => levelFromRows(level));

export interface OwnLevel extends Level {
  /** Its item's name, which is also what the address calls it. */
  id: string;
}

function readLevels(): OwnLevel[] {
  return readRecords(PREFIX, schema).sort((a, b) => a.name.localeCompare(b.name));
}

export const ownLevels = signal(readLevels());

watchItems((name) => {
  if (name.startsWith(PREFIX)) ownLevels.value = readLevels();
});

/** Gives its id. */
export function keepLevel({ name, rows }: Level): string {
  const id = PREFIX + hexOf(CRC32.str([name, ...rows].join('\n')));
  writeRecord(id, { name, rows });
  ownLevels.value = readLevels();
  return id;
}

export function forgetLevel(id: string): void {
  removeItem(id);
  ownLevels.value = readLevels();
}
