// Checks that the formats share, on values that may be of any kind and any size.
import * as z from 'zod';
import { quote } from '../visible.js';

/** Like `z.array`, which would go on to describe every bad item. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.array(z.unknown()).transform((values, context) => {
    const items: Item[] = [];
    for (const value of values) {
      const { data, error } = item.safeParse(value);
      if (error) {
        const [{ path, message }] = error.issues;
        context.addIssue({ code: 'custom', path: [items.length, ...path], message });
        return z.NEVER;
      }
      items.push(data);
    }
    return items;
  });
}

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

/** A number in quotes counts as that number. Anything else is NaN. */
export function versionNumber(version: unknown): number {
  if (typeof version === 'number') return version;
  return typeof version === 'string' && /^\d+(?:\.\d+)?$/.test(version) ? Number(version) : NaN;
}

/** True only of a version that a later release could have written. */
export function isNewer(version: unknown, current: number): boolean {
  const number = versionNumber(version);
  return Number.isSafeInteger(number) && number > current;
}

export function describeOddVersion(version: unknown, current: number): string {
  return version === undefined
    ? `The version is missing. Add "version": ${current}.`
    : `The version cannot be ${describeValue(version)}. Make it ${current}.`;
}
