// The browser's storage, which may be full or forbidden. Play goes on either way.
import { warn } from '../dom.js';

const PREFIX = 'pocket-snake.';
/** What storage would not take lasts as long as the page. */
const unsaved = new Map<string, string>();

export function readItem(name: string): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeItem(name: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    if (!unsaved.size) {
      warn(
        'This browser will not store anything, so scores last only until you leave. Allow site data, or free some space.',
      );
    }
    unsaved.set(name, text);
  }
}

export function removeItem(name: string): void {
  unsaved.delete(name);
  if (readItem(name) !== undefined) localStorage.removeItem(PREFIX + name);
}
