// Bytes as an item, and what it takes to share a game's save with other tabs.
import { fromBase64, toBase64 } from '../base64.js';
import { readItem, writeItem } from './items.js';

/** Text that is not base64 is given as it is, for the game to refuse. */
export function readBytes(name: string): Uint8Array | undefined {
  const text = readItem(name);
  try {
    return text === undefined ? undefined : fromBase64(text);
  } catch {
    return new TextEncoder().encode(text);
  }
}

export function writeBytes(name: string, bytes: Uint8Array): boolean {
  return writeItem(name, toBase64(bytes));
}

export const NO_ROOM_ASIDE =
  "This board's save is damaged and there is no room to set it aside, so nothing new is kept. Free some space.";

/** One tab's dealings with the item of a save. */
export interface SaveItem {
  /** Another tab has saved something that the game can take only by starting again. */
  readonly isBehind: boolean;
  /** A sentence, or nothing. */
  readonly problem: string;
  /** The game has refused what is stored. */
  refuse(): void;
  write(save: Uint8Array): void;
  /** Another tab may have changed it. */
  review(): void;
}
