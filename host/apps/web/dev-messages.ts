// What `snake dev` and its page say to each other.
import type { Places } from '../../console/compiler/places.js';

/** Server-Sent Events, each a `DevEvent` as JSON. */
export const BUILDS_PATH = 'dev/builds';
/** The page POSTs lines of its game's log, and its faults, as text. */
export const LOG_PATH = 'dev/log';

export interface DevBuild {
  /** Differs for every build, even one of the same bytes. */
  id: string;
  name: string;
  /** In base 64. */
  wasm: string;
  origin?: { sources: [string, string][]; places: Places };
}

export interface DevEvent {
  /** The last good one. */
  build?: DevBuild;
  status: string;
  problem: string;
}
