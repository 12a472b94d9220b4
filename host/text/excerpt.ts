import { quote } from './visible.js';

/** More than `quote` shows, whatever the characters. */
const ENOUGH = 200;

/** For text that may be megabytes long. */
export function quoteStart(text: string): string {
  return quote(text.slice(0, ENOUGH));
}
