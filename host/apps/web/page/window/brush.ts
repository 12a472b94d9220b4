// What the looks of a board have in common. In their drawings, one unit is a cell.
import { colourOfInk, type Picture } from '../../../../console/picture.js';

export interface Brush {
  context: CanvasRenderingContext2D;
  picture: Picture;
  /** In pixels. Shadows ignore the canvas's scale. */
  cell: number;
}

export function colourOf({ picture }: Pick<Brush, 'picture'>, ink: number): string {
  return `rgb(${colourOfInk(picture, ink).join(' ')})`;
}

export function forEachCell(
  { picture }: Brush,
  paint: (ink: number, x: number, y: number) => void,
): void {
  const { inks, width } = picture;
  inks.forEach((ink, place) => paint(ink, place % width, Math.floor(place / width)));
}
