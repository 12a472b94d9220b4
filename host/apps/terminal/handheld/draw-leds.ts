// A handheld's LEDs, as dots or as half blocks.
import type { Leds, Rgb } from '../../../console/picture.js';
import type { Canvas } from '../canvas.js';
import { ColourLevel, lighten, type Style } from '../colour.js';
import { type Corner, drawHalfBlocks } from '../view/board.js';
import { QUIET } from '../view/card.js';
import {
  type Captions,
  CHEQUER_LIFT,
  colourAt,
  drawCaptioned,
  fitsIn,
  type Look,
  PANEL,
} from './captions.js';

const UNLIT: Rgb = [66, 66, 72];
/** With no colour, an LED below this share of the brightest is drawn hollow. */
const FULL_SHARE = 0.85;

function unlitStyle({ colours }: Canvas): Style {
  return colours === ColourLevel.None ? QUIET : { colour: UNLIT, background: PANEL };
}

function drawDots(canvas: Canvas, at: Corner, leds: Leds): void {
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

function drawHalves(canvas: Canvas, at: Corner, leds: Leds): void {
  const isLit = (x: number, y: number): boolean => colourAt(leds, x, y).some(Boolean);
  if (canvas.hasPixels) {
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

export function drawLeds(canvas: Canvas, leds: Leds, captions: Captions): void {
  const { width, height } = leds;
  const dots: Look = {
    width: 2 * width,
    height,
    hasMargin: true,
    draw: (at) => drawDots(canvas, at, leds),
  };
  const halves: Look = {
    width,
    height: Math.ceil(height / 2),
    draw: (at) => drawHalves(canvas, at, leds),
  };
  drawCaptioned(canvas, fitsIn(canvas, dots) ? dots : halves, captions);
}
