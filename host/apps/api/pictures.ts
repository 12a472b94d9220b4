// Between the core's pictures, which have a palette, and the API's plain ones.
import { PALETTE_SIZE } from '../../../assembly/console/abi.js';
import { UsageError } from '../../common/errors.js';
import { colourOfInk, type Picture as InkedPicture } from '../../console/picture.js';
import type { Picture } from './types.js';

export function plainPicture(picture: InkedPicture): Picture {
  const { width, height, inks } = picture;
  const rgb = new Uint8Array(inks.length * 3);
  inks.forEach((ink, pixel) => rgb.set(colourOfInk(picture, ink), pixel * 3));
  return { width, height, rgb };
}

export function inkedPicture({ width, height, rgb }: Picture, brightness: number): InkedPicture {
  const palette = new Uint8Array(PALETTE_SIZE * 4);
  const inksByColour = new Map<string, number>();
  const inks = Uint8Array.from({ length: width * height }, (_, pixel) => {
    const colour = rgb.subarray(pixel * 3, pixel * 3 + 3);
    const ink = inksByColour.get(colour.join()) ?? inksByColour.size;
    if (ink === PALETTE_SIZE) {
      throw new UsageError(`A handheld shows at most ${PALETTE_SIZE} colours in one picture.`);
    }
    inksByColour.set(colour.join(), ink);
    palette.set(colour, ink * 4);
    return ink;
  });
  return { width, height, inks, palette, brightness };
}

/** One-colour displays read only green, so red and blue would stay dark there. */
export function greyPicture(picture: InkedPicture): InkedPicture {
  const palette = picture.palette.map((_, at) => Math.max(...colourOfInk(picture, at >> 2)));
  return { ...picture, palette };
}
