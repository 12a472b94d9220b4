// A matrix of LEDs, as round dots or as half blocks.
import type { Leds, Rgb } from '../../../console/picture.js';
import type { Canvas } from '../canvas.js';
import { ColourLevel, lighten, type Style } from '../colour.js';
import { drawHalfBlocks } from '../view/board.js';
import { QUIET } from '../view/theme.js';

type Corner = { x: number; y: number };

/** The LEDs bring their own background, or white ones would vanish on a light terminal. */
export const PANEL: Rgb = [14, 14, 16];
const UNLIT: Rgb = [66, 66, 72];
const CHEQUER_LIFT = 12;
/** With no colour, an LED below this share of the brightest is drawn hollow. */
const FULL_SHARE = 0.85;

function colourAt({ width, height, rgb }: Leds, x: number, y: number): Rgb {
  const at = (y * width + x) * 3;
  return y < height ? [rgb[at], rgb[at + 1], rgb[at + 2]] : [0, 0, 0];
}

function unlitStyle({ colours }: Canvas): Style {
  return colours === ColourLevel.None ? QUIET : { colour: UNLIT, background: PANEL };
}

export function drawDots(canvas: Canvas, at: Corner, leds: Leds): void {
  const hasColour = canvas.colours !== ColourLevel.None;
  const peak = leds.rgb.reduce((most, value) => Math.max(most, value), 0);
  const unlit = unlitStyle(canvas);
  for (let y = 0; y < leds.height; y++) {
    for (let x = 0; x < leds.width; x++) {
      const colour = colourAt(leds, x, y);
      const level = Math.max(...colour);
      const dot = hasColour || level >= peak * FULL_SHARE ? '● ' : '○ ';
      if (level) canvas.put(at.x + 2 * x, at.y + y, dot, { colour, background: PANEL });
      else canvas.put(at.x + 2 * x, at.y + y, '· ', unlit);
    }
  }
}

export function drawHalves(canvas: Canvas, at: Corner, leds: Leds): void {
  const isLit = (x: number, y: number): boolean => colourAt(leds, x, y).some(Boolean);
  if (canvas.colours !== ColourLevel.None && canvas.hasBlocks) {
    const evenSize = { width: leds.width, height: leds.height + (leds.height % 2) };
    return drawHalfBlocks(canvas, at, evenSize, (x, y) => {
      if (isLit(x, y)) return colourAt(leds, x, y);
      return lighten(PANEL, y < leds.height && (x + y) % 2 ? CHEQUER_LIFT : 0);
    });
  }
  for (let y = 0; y < leds.height; y += 2) {
    for (let x = 0; x < leds.width; x++) {
      const filled = Number(isLit(x, y)) + 2 * Number(isLit(x, y + 1));
      const lit = { colour: colourAt(leds, x, isLit(x, y) ? y : y + 1), background: PANEL };
      canvas.put(at.x + x, at.y + y / 2, '·▀▄█'[filled], filled ? lit : unlitStyle(canvas));
    }
  }
}
