// A picture of palette indices that knows which part of it has been drawn on.
import type { Rgb, Size } from '../../console/picture.js';

export interface Area extends Size {
  x: number;
  y: number;
}

export interface Tile extends Size {
  pixels: Uint8Array;
}

/** Gives the colour at the centre of a pixel. */
export type Shader = (x: number, y: number) => Rgb;

/** The one index that is never a colour. */
export const UNCHANGED = 255;

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (at: number): number => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** Smooths a shape's edge, in few enough shades that a whole rainbow fits one palette. */
export function cover(under: Rgb, colour: Rgb, pixelsOutside: number): Rgb {
  return mix(under, colour, Math.round(3 * Math.max(0, Math.min(1, 0.5 - pixelsOutside))) / 3);
}

/** How far a point lies outside a rounded box that is centred on the origin. */
export function outsideBox(x: number, y: number, { width, height }: Size, radius: number): number {
  const dx = Math.abs(x) - width / 2 + radius;
  const dy = Math.abs(y) - height / 2 + radius;
  return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - radius;
}

export class Raster {
  readonly palette: Rgb[] = [];
  private readonly indices = new Map<number, number>();
  private readonly tiles = new Map<string, Tile>();
  private readonly pixels: Uint8Array;
  private readonly taken: Uint8Array;
  private dirty?: { left: number; top: number; right: number; bottom: number };

  constructor(readonly size: Size) {
    this.pixels = new Uint8Array(size.width * size.height);
    this.taken = new Uint8Array(this.pixels.length).fill(UNCHANGED);
  }

  /** Shades it once for each `key`. The shader's origin is the middle of the tile. */
  tile(key: string, { width, height }: Size, shade: Shader): Tile {
    let tile = this.tiles.get(key);
    if (!tile) {
      const pixels = new Uint8Array(width * height).map((_, at) =>
        this.indexOf(
          shade((at % width) + (1 - width) / 2, Math.floor(at / width) + (1 - height) / 2),
        ),
      );
      this.tiles.set(key, (tile = { width, height, pixels }));
    }
    return tile;
  }

  stamp({ width, height, pixels }: Tile, x: number, y: number): void {
    for (let row = 0; row < height; row++) {
      const start = (y + row) * this.size.width + x;
      this.pixels.set(pixels.subarray(row * width, (row + 1) * width), start);
    }
    const { left = x, top = y, right = x, bottom = y } = this.dirty ?? {};
    this.dirty = {
      left: Math.min(left, x),
      top: Math.min(top, y),
      right: Math.max(right, x + width),
      bottom: Math.max(bottom, y + height),
    };
  }

  /** What differs since the last call, with `UNCHANGED` between. It is at least one pixel. */
  takeChanges(): Area & Tile {
    const { left = 0, top = 0, right = 1, bottom = 1 } = this.dirty ?? {};
    const [width, height] = [right - left, bottom - top];
    const { pixels, taken } = this;
    const changes = new Uint8Array(width * height).fill(UNCHANGED);
    for (let y = top, to = 0; y < bottom; y++) {
      for (let from = y * this.size.width + left, x = 0; x < width; x++, from++, to++) {
        if (pixels[from] !== taken[from]) changes[to] = taken[from] = pixels[from];
      }
    }
    this.dirty = undefined;
    return { x: left, y: top, width, height, pixels: changes };
  }

  private indexOf(colour: Rgb): number {
    const packed = (colour[0] << 16) | (colour[1] << 8) | colour[2];
    let index = this.indices.get(packed);
    if (index === undefined) {
      index =
        this.palette.length < UNCHANGED ? this.palette.push(colour) - 1 : this.nearest(colour);
      this.indices.set(packed, index);
    }
    return index;
  }

  private nearest([red, green, blue]: Rgb): number {
    const distances = this.palette.map(([r, g, b]) => Math.hypot(r - red, g - green, b - blue));
    return distances.indexOf(Math.min(...distances));
  }
}
