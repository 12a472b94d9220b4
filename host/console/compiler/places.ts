// Finds the line of a user's source that a trap came from.
import type { Place } from './advice.js';

/** In order: from that offset in the module on, the code is that place's. With none, a function starts. */
export type Places = [offset: number, place?: Place][];

/** What a game that was compiled here keeps of its source. */
export interface Origin {
  sources: Map<string, string>;
  places: Places;
}

/** `offsets` are a trap's calls, innermost first. Code that was put in line follows the user's call of it. */
export function findPlace({ places }: Origin, offsets: number[]): Place | undefined {
  for (const offset of offsets) {
    const place = places.findLast(([from]) => from <= offset)?.[1];
    if (place) return place;
  }
  return undefined;
}
