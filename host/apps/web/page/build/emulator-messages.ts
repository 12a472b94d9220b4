// What the page and the emulator's worker say to each other.
import type { Leds } from '../../../../console/picture.js';
import type { Board, ButtonName } from '../../../../hardware/boards/schema.js';

export type ToEmulator =
  | { kind: 'start'; board: Board; image: Uint8Array }
  | { kind: 'down' | 'up'; name: ButtonName }
  | { kind: 'freeze' | 'thaw' }
  /** The page has drawn the last glance, and can take another. */
  | { kind: 'seen' };

export interface Glance {
  /** Only if it has changed. */
  light?: Leds;
  tone: number;
  state: 'starting' | 'running' | 'asleep' | 'stopped';
  /** Emulated time over real time, lately. */
  pace: number;
  complaints: readonly string[];
  log: string[];
}
