// What `snake dev` and its page say to each other.
import type { Places } from '../../console/compiler/places.js';
import { MAX_ANSWER_BYTES } from './socket-messages.js';

/** A socket whose events are each a `DevEvent`, and whose requests are texts for the terminal. */
export const BUILDS_PATH = 'dev/builds';
/** Of one text. JSON takes up to six bytes for a character. */
export const MAX_LOG_CHARACTERS = MAX_ANSWER_BYTES / 8;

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
