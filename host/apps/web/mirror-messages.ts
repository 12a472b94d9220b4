// What the server and the page say to each other about a connected handheld.
import type { Surface } from '../../../assembly/console/abi.js';
import type { Size } from '../../console/picture.js';

/** Server-Sent Events, each a `MirrorEvent` as JSON. */
export const EVENTS_PATH = 'mirror/events';
/** A POST to this, followed by a `Button`'s number, presses it. */
export const PRESS_PATH = 'mirror/press/';

export interface Hardware extends Size {
  name: string;
  surface: Surface;
  /** A mask of the buttons that it has. */
  buttons: number;
}

/** Each is whole, so that any may be dropped. */
export interface MirrorEvent {
  hardware?: Hardware;
  /** As in `Leds`, or empty while there is no picture. */
  rgb: number[];
  tone: number;
  status: string;
}
