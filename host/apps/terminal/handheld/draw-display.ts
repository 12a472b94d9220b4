// Draws a handheld's display in the best way that the window has room for.
import { Surface } from '../../../../assembly/console/abi.js';
import { lightOf } from '../../../console/glass.js';
import type { Leds, Picture, Screen } from '../../../console/picture.js';
import type { Canvas } from '../canvas.js';
import { GlyphSet } from '../glyphs.js';
import { type Captions, drawCaptioned, fitsIn, roomIn } from './captions.js';
import { drawLeds } from './draw-leds.js';
import { asBraille, asHalfBlocks, shrunk } from './pixel-looks.js';
import { sceneLook } from './scene-look.js';

/** `picture` is what the game drew. An emulated display has only its light to go by. */
export function drawLight(
  canvas: Canvas,
  light: Leds,
  screen: Screen,
  captions: Captions,
  picture?: Picture,
): void {
  if (!screen.pixels) return drawLeds(canvas, light, captions);
  const isOled = screen.surface === Surface.OnOff;
  const hasUnicode = canvas.glyphSet === GlyphSet.Unicode;
  const exact = [
    ...(canvas.hasPixels || (isOled && hasUnicode) ? [asHalfBlocks(canvas, light)] : []),
    ...(isOled && hasUnicode ? [asBraille(canvas, light)] : []),
  ];
  const room = roomIn(canvas, captions);
  const look =
    exact.find((each) => fitsIn(canvas, each)) ??
    (picture && sceneLook(canvas, picture, screen.surface, screen.pixels, room)) ??
    shrunk(canvas, light, room);
  drawCaptioned(canvas, look, captions);
}

export function drawPicture(
  canvas: Canvas,
  picture: Picture,
  screen: Screen,
  captions: Captions,
): void {
  drawLight(canvas, lightOf(picture, screen), screen, captions, picture);
}
