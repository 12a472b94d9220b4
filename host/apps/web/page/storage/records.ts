// Items that hold JSON with a version. One that is damaged or newer is passed over, and left alone.
import type * as z from 'zod';
import { readItem, writeItem } from './items.js';

const VERSION = 1;

export function readRecord<T>(name: string, schema: z.ZodType<T>): T | undefined {
  try {
    const members = JSON.parse(readItem(name) ?? '');
    return members.version === VERSION ? schema.parse(members) : undefined;
  } catch {
    return undefined;
  }
}

export function writeRecord(name: string, members: object): boolean {
  return writeItem(name, JSON.stringify({ version: VERSION, ...members }));
}
