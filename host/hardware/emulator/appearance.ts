// From the duties that a display's model reports to what an eye would see.
import { Surface } from '../../../assembly/console/abi.js';
import { OLED } from '../../console/glass.js';
import { gainOf, type Leds, shineLeds } from '../../console/picture.js';
import { screenOf } from '../boards/console.js';
import type { Board } from '../boards/schema.js';

/** An eye adapts to the brightest LED, so that one stands for the brightness setting. */
export function appearanceOf(board: Board, duties: Uint8Array, backlight = 1): Leds {
  const screen = screenOf(board);
  if (screen.pixels && screen.surface === Surface.Colour) {
    // An LCD's model reports the colours themselves. Its backlight has the root of the brightness.
    const gain = gainOf(255 * backlight ** 2);
    const rgb = new Uint8Array(duties.length);
    for (let at = 0; at < rgb.length; at++) rgb[at] = Math.ceil(duties[at] * gain);
    return { ...screen.pixels, rgb };
  }
  const gamma = 'gamma' in board.display ? board.display.gamma : 1;
  const peak = duties.reduce((most, duty) => Math.max(most, duty), 0);
  const level = (at: number): number => duties[at] && 255 * (duties[at] / peak) ** (1 / gamma);
  if (screen.pixels)
    return shineLeds(screen.pixels, Surface.Colour, peak, (at) =>
      duties[3 * at] ? OLED : [0, 0, 0],
    );
  return shineLeds(screen, screen.surface, peak, (led) => [
    level(3 * led),
    level(3 * led + 1),
    level(3 * led + 2),
  ]);
}
