// Follows what an emulated display shows, without reading all of its pixels at every look.
import { areSame } from '../../common/bytes.js';
import type { Leds } from '../../console/picture.js';
import { appearanceOf } from './appearance.js';
import type { Handheld } from './handheld.js';

/** The display is read at every look for this long after a transfer begins, or it changes. */
const SETTLING_MS = 30;
/** A reset or a power cut changes the picture with no traffic. */
const LONGEST_UNREAD_MS = 250;

/** Gives a function that gives the display's light, if that has changed since it was last called. */
export function watchDisplay(handheld: Handheld): () => Leds | undefined {
  const { board, display } = handheld;
  let shown: { duties: Uint8Array; backlight?: number } | undefined;
  let [readAt, stirredAt] = [0, 0];
  display.onTraffic = () => void (stirredAt = handheld.ms);
  return () => {
    const backlight = display.backlight?.duty;
    const lastSeen = backlight === shown?.backlight ? shown?.duties : undefined;
    const isSettled = readAt > stirredAt + SETTLING_MS;
    if (lastSeen && isSettled && handheld.ms < readAt + LONGEST_UNREAD_MS) return undefined;
    readAt = handheld.ms;
    const duties = display.duties();
    if (lastSeen && areSame(lastSeen, duties)) return undefined;
    stirredAt = readAt;
    shown = { duties: duties.slice(), backlight };
    return appearanceOf(board, duties, backlight);
  };
}
