// What a game has drawn, and how a handheld's LEDs would show it.
import { LIT_FROM, Surface } from '../../assembly/console/abi.js';

export interface Size {
  width: number;
  height: number;
}

/** What a game is shown on. Its size is a frame's, in cells. */
export interface Screen extends Size {
  surface: Surface;
  /** The size of a display of pixels. An LED matrix has none. */
  pixels?: Size;
}

/** Leaves behind whatever else is known of it, as by a handheld's info. */
export function justScreen({ width, height, surface, pixels }: Screen): Screen {
  return { width, height, surface, pixels };
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** What the core has drawn. The arrays may be views that the next call changes. */
export interface Picture extends Size {
  /** One `Ink` for each pixel, row by row. */
  inks: Uint8Array;
  /** Red, green, blue and a spare byte for each ink. */
  palette: Uint8Array;
  /** 0 (off) to 255. */
  brightness: number;
  /** On a display of pixels, the bytes of `Scene`, if the game has one. */
  scene?: Uint8Array;
}

export function colourOfInk({ palette }: Pick<Picture, 'palette'>, ink: number): Rgb {
  const at = (ink * 4) % palette.length;
  return [palette[at], palette[at + 1], palette[at + 2]];
}

export interface Leds extends Size {
  /** Red, green and blue for each LED, row by row. All three are 0 for a dark one. */
  rgb: Uint8Array;
}

const RED_LED: Rgb = [255, 48, 32];
const DARK: Rgb = [0, 0, 0];
const LEAST_GAIN = 0.34;
const FIRST_HALVING = 0.077;

/** An eye sees ratios, so each halving costs a plain step. The dimmest LED is still easy to see. */
export function gainOf(brightness: number): number {
  const halvings = Math.log2(255 / brightness);
  return brightness && Math.max(LEAST_GAIN, 1 - FIRST_HALVING * halvings ** 1.25);
}

/** `colourAt` gives each LED's colour at full brightness. */
export function shineLeds(
  { width, height }: Size,
  surface: Surface,
  brightness: number,
  colourAt: (led: number) => Rgb,
): Leds {
  const gain = gainOf(brightness);
  const rgb = new Uint8Array(width * height * 3);
  for (let led = 0; led < width * height; led++) {
    let colour = colourAt(led);
    if (surface === Surface.OnOff) colour = colour.some(Boolean) ? RED_LED : DARK;
    colour.forEach((value, channel) => (rgb[led * 3 + channel] = Math.ceil(value * gain)));
  }
  return { width, height, rgb };
}

/** As the firmware's drivers do, a one-colour display takes the green. */
function asShownOn(surface: Surface, colour: Rgb): Rgb {
  const [, green] = colour;
  if (surface === Surface.OnOff) return green >= LIT_FROM ? colour : DARK;
  return surface === Surface.Grey ? [green, green, green] : colour;
}

export function ledsOf(picture: Picture, surface: Surface): Leds {
  return shineLeds(picture, surface, picture.brightness, (led) =>
    asShownOn(surface, colourOfInk(picture, picture.inks[led])),
  );
}
