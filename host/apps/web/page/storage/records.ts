// Items that hold JSON with a version. One that is damaged or newer is passed over, and left alone.
import type * as z from 'zod';
import { listItems, readItem, writeItem } from './items.js';

const VERSION = 1;

export function readRecord<T>(name: string, schema: z.ZodType<T>): T | undefined {
  try {
    const members = JSON.parse(readItem(name) ?? '');
    return members.version === VERSION ? schema.parse(members) : undefined;
  } catch {
    return undefined;
  }
}

/** All whose names begin with `prefix`, each with that name as its `id`. */
export function readRecords<T extends object>(
  prefix: string,
  schema: z.ZodType<T>,
): (T & { id: string })[] {
  return listItems(prefix).flatMap((id) => {
    const members = readRecord(id, schema);
    return members ? [{ ...members, id }] : [];
  });
}

export function writeRecord(name: string, members: object): boolean {
  return writeItem(name, JSON.stringify({ version: VERSION, ...members }));
}
