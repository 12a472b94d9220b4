// Paints LEDs: first their dark packages, and then the light that they add.
import { Surface } from '../../../../../assembly/console/abi.js';
import type { Hardware } from '../../mirror-messages.js';
import { contextOf } from '../dom.js';

/** Enough to be sharp on a dense screen. */
const LONGER_SIDE_PIXELS = 1100;
/** In these drawings, one unit is the distance between two LEDs. */
const MARGIN = 0.3;
const GLOW = 1.25;
/** More would be too small to glow, and too slow to paint. */
const MOST_LEDS = 1024;

type Context = CanvasRenderingContext2D;

function fillSquare(
  context: Context,
  fill: string | CanvasGradient,
  side: number,
  radius: number,
): void {
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(-side / 2, -side / 2, side, side, radius);
  context.fill();
}

function fillLens(context: Context, surface: Surface, fill: string | CanvasGradient): void {
  if (surface === Surface.Grey) fillSquare(context, fill, 0.52, 0.1);
  else fillSquare(context, fill, surface === Surface.OnOff ? 0.76 : 0.66, 0.4);
}

function paintPackage(context: Context, surface: Surface): void {
  if (surface === Surface.Colour) fillSquare(context, '#14161b', 0.86, 0.1);
  fillLens(context, surface, surface === Surface.OnOff ? '#221a1b' : '#22252c');
}

function paintLight(context: Context, surface: Surface, colour: number[]): void {
  const fade = (radius: number, ...stops: string[]): CanvasGradient => {
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, radius);
    stops.forEach((stop, index) => gradient.addColorStop(index / (stops.length - 1), stop));
    return gradient;
  };
  const shade = (alpha: number): string => `rgb(${colour.join(' ')} / ${alpha})`;
  const heat = (Math.max(...colour) / 255) ** 2;
  fillSquare(context, fade(GLOW, shade(0.55), shade(0.26), shade(0.06), shade(0)), 2 * GLOW, 0);
  fillLens(context, surface, shade(0.8));
  fillLens(context, surface, fade(0.3, `rgb(255 240 220 / ${0.5 * heat})`, 'rgb(255 240 220 / 0)'));
}

function paintPixels(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  rgb: ArrayLike<number>,
): void {
  const image = new ImageData(width, height);
  image.data.set(image.data.map((_, at) => (at % 4 === 3 ? 255 : (rgb[at - (at >> 2)] ?? 0))));
  contextOf(canvas, width, height).putImageData(image, 0, 0);
}

/** `rgb` is as in `Leds`. Where it ends, they are dark. */
export function paintLeds(
  canvas: HTMLCanvasElement,
  { width, height, surface }: Hardware,
  rgb: ArrayLike<number>,
): void {
  if (canvas.classList.toggle('pixels', width * height > MOST_LEDS))
    return paintPixels(canvas, width, height, rgb);
  const pitch = Math.floor(LONGER_SIDE_PIXELS / Math.max(width, height, 24));
  const pixels = (leds: number): number => Math.round((leds + 2 * MARGIN) * pitch);
  const context = contextOf(canvas, pixels(width), pixels(height));
  const atEachLed = (paint: (led: number) => void): void => {
    for (let led = 0; led < width * height; led++) {
      const [x, y] = [led % width, Math.floor(led / width)].map((n) => (n + 0.5 + MARGIN) * pitch);
      context.setTransform(pitch, 0, 0, pitch, x, y);
      paint(led);
    }
  };

  context.resetTransform();
  context.globalCompositeOperation = 'source-over';
  context.clearRect(0, 0, canvas.width, canvas.height);
  atEachLed(() => paintPackage(context, surface));
  context.globalCompositeOperation = 'lighter';
  atEachLed((led) => {
    const colour = [0, 1, 2].map((channel) => rgb[3 * led + channel] ?? 0);
    if (colour.some(Boolean)) paintLight(context, surface, colour);
  });
}
