// Paints LEDs: first their dark packages, and then the light that they add. Or a screen's pixels.
import CRC32 from 'crc-32';
import { Surface } from '../../../../../assembly/console/abi.js';
import type { Leds, Size } from '../../../../console/picture.js';
import type { Hardware } from '../../mirror-messages.js';
import { contextOf } from '../dom.js';

/** Enough to be sharp on a dense screen. */
const LONGER_SIDE_PIXELS = 1100;
/** In these drawings, one unit is the distance between two LEDs. */
const MARGIN = 0.3;
const GLOW = 1.25;
/** More would be too small to glow, and too slow to paint. */
const MOST_LEDS = 1024;

/** Most ticks change no light. */
const painted = new WeakMap<HTMLCanvasElement, string>();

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
  const glow = [0.6, 0.3, 0.07].map((alpha) => shade(alpha * heat));
  fillSquare(context, fade(GLOW, ...glow, shade(0)), 2 * GLOW, 0);
  fillLens(context, surface, shade(0.9));
  fillLens(
    context,
    surface,
    fade(0.3, `rgb(255 240 220 / ${0.7 * heat ** 2})`, 'rgb(255 240 220 / 0)'),
  );
}

/** Each becomes a square of `zoom` pixels, so that the browser's own scaling leaves them even. */
function paintPixels(canvas: HTMLCanvasElement, { width, height, rgb }: Leds, zoom: number): void {
  const image = new ImageData(width, height);
  for (let at = 0; at < image.data.length; at++)
    image.data[at] = at % 4 === 3 ? 255 : rgb[at - (at >> 2)];
  const context = contextOf(canvas, width * zoom, height * zoom);
  context.putImageData(image, 0, 0);
  if (zoom === 1) return;
  context.resetTransform();
  context.imageSmoothingEnabled = false;
  context.globalCompositeOperation = 'copy';
  context.drawImage(canvas, 0, 0, width, height, 0, 0, canvas.width, canvas.height);
}

/** Only the proportions of what `paintLeds` paints. */
export function shapeOfDisplay({ width, height, pixels }: Hardware): Size {
  const margin = width * height > MOST_LEDS ? 0 : 2 * MARGIN;
  return pixels ?? { width: width + margin, height: height + margin };
}

export function paintLeds(canvas: HTMLCanvasElement, hardware: Hardware, light: Leds): void {
  const { surface, pixels } = hardware;
  const { width, height, rgb } = light;
  const isDense = canvas.classList.toggle('pixels', !pixels && width * height > MOST_LEDS);
  const zoom = pixels ? Math.ceil((canvas.clientWidth * devicePixelRatio) / width) : 1;
  const likeness = [surface, width, height, zoom, isDense, CRC32.buf(rgb)].join();
  if (painted.get(canvas) === likeness) return;
  painted.set(canvas, likeness);
  if (pixels || isDense) return paintPixels(canvas, light, Math.max(1, zoom));
  const pitch = Math.floor(LONGER_SIDE_PIXELS / Math.max(width, height, 24));
  const length = (leds: number): number => Math.round((leds + 2 * MARGIN) * pitch);
  const context = contextOf(canvas, length(width), length(height));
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
    const colour = [0, 1, 2].map((channel) => rgb[3 * led + channel]);
    if (colour.some(Boolean)) paintLight(context, surface, colour);
  });
}
