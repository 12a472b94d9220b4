// How an OLED or an LCD looks to the eye, and so how any handheld's display does.
import { LIT_FROM, PALETTE_SIZE, Surface } from '../../assembly/console/abi.js';
import {
  colourOfInk,
  gainOf,
  type Leds,
  ledsOf,
  type Picture,
  type Rgb,
  type Screen,
} from './picture.js';
import { pixelsOf } from './pixels.js';

export const OLED: Rgb = [205, 232, 255];

/** For each ink. */
export function coloursOnGlass(picture: Picture, surface: Surface): Rgb[] {
  const gain = gainOf(picture.brightness);
  return Array.from({ length: PALETTE_SIZE }, (_, ink) => {
    const colour = colourOfInk(picture, ink);
    const isOled = surface === Surface.OnOff;
    const share = isOled && colour[1] < LIT_FROM ? 0 : gain;
    const [red, green, blue] = (isOled ? OLED : colour).map((value) => Math.ceil(value * share));
    return [red, green, blue];
  });
}

/** A colour for each of the display's LEDs or pixels. */
export function lightOf(picture: Picture, { surface, pixels }: Screen): Leds {
  if (!pixels) return ledsOf(picture, surface);
  const colours = coloursOnGlass(picture, surface);
  const { inks } = pixelsOf(picture, pixels);
  const rgb = new Uint8Array(inks.length * 3);
  for (let at = 0; at < rgb.length; at++) rgb[at] = colours[inks[Math.floor(at / 3)]][at % 3];
  return { ...pixels, rgb };
}

export function darkPicture({ width, height }: Screen): Picture {
  const [inks, palette] = [width * height, PALETTE_SIZE * 4].map((bytes) => new Uint8Array(bytes));
  return { width, height, inks, palette, brightness: 0 };
}
