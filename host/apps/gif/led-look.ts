// Draws a handheld's display as glowing LEDs.
import { Surface } from '../../../assembly/console/abi.js';
import { BODY_INKS, Ink } from '../../../assembly/snake/abi.js';
import { colourOfInk, ledsOf, type Picture, type Rgb } from '../../console/picture.js';
import type { Core } from '../../snake/core.js';
import { cover, mix } from './raster.js';
import type { Scene } from './scene.js';

const PANEL: Rgb = [6, 7, 9];
const BEZEL: Rgb = [58, 64, 74];
const UNLIT: Rgb = [30, 32, 38];
const WHITE: Rgb = [255, 255, 255];
const LENS = 0.29;
const HALO = 0.58;
/** An ordered dither hides the bands between shades. */
const DITHER = [0.125, 0.625, 0.875, 0.375];

function hasManyHues(picture: Picture): boolean {
  const colours = Array.from({ length: BODY_INKS }, (_, at) => colourOfInk(picture, Ink.Body + at));
  return new Set(colours.map(String)).size > BODY_INKS / 2;
}

/** `blink` darkens the food where colour cannot tell it from the snake. */
export function drawLeds(scene: Scene, core: Core, surface: Surface, blink: boolean): void {
  const picture = core.picture();
  const { width, height, rgb } = ledsOf({ ...picture, brightness: 255 }, surface);
  const { cell } = scene;
  // Thirty-six hues leave room in the palette for few shades of each.
  const shades = surface === Surface.Colour && hasManyHues(picture) ? 3 : 10;

  scene.drawFrame({ colour: BEZEL, inside: PANEL });
  for (let led = 0; led < width * height; led++) {
    const isDark = blink && surface !== Surface.Colour && picture.inks[led] === Ink.Food;
    const colour: Rgb = isDark ? [0, 0, 0] : [rgb[3 * led], rgb[3 * led + 1], rgb[3 * led + 2]];
    scene.drawCell(led % width, Math.floor(led / width), String(colour), (x, y) => {
      const radius = Math.hypot(x, y) / cell;
      if (!colour.some(Boolean)) return cover(PANEL, UNLIT, (radius - 0.24) * cell);
      const dither = DITHER[(Math.floor(x) & 1) + 2 * (Math.floor(y) & 1)];
      const stepped = (share: number, steps: number): number =>
        Math.floor(share * steps + dither) / steps;
      if (radius < LENS) {
        const heat = stepped(Math.min(1, 1.5 * (1 - radius / LENS)), Math.ceil(shades / 3));
        return mix(colour, WHITE, (0.5 * heat * Math.max(...colour)) / 255);
      }
      const glow = Math.max(0, (HALO - radius) / (HALO - LENS)) ** 2;
      return mix(PANEL, colour, 0.6 * stepped(glow, shades));
    });
  }
}
