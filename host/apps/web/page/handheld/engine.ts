// What is inside a handheld on the page: a game that runs here, or a real one at the end of a cable.
import type { Button } from '../../../../../assembly/console/abi.js';
import type { Leds, Picture } from '../../../../console/picture.js';
import type { Hardware } from '../../mirror-messages.js';

/** All that can be seen and heard of it. Each is whole, and the next may reuse its arrays. */
export interface Sight {
  /** Not known before a handheld has first answered. */
  hardware?: Hardware;
  /** With none, the display is dark. */
  picture?: Picture;
  /** In place of a picture and a report, where only the display itself can be seen. */
  glass?: { light: Leds; status: string };
  report?: Uint8Array;
  /** In hertz; 0 is silence. */
  tone: number;
  /** Why there is nothing live to show, as a sentence. */
  absence?: string;
}

export interface Engine {
  /** A release is `Button.None`. `held` is the mask of the buttons that are down. */
  press(button: Button, held: number): void;
  /** It pauses and saves, and gives no more sights. */
  leave(): void;
}
