// Writes a raster's changes as the frames of a GIF that loops.
import { createRequire } from 'node:module';
import type { Rgb } from '../../console/picture.js';
import { type Raster, UNCHANGED } from './raster.js';

interface Gifenc {
  GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
}

// gifenc has no types, and Node cannot see its named exports from a module.
const gifenc = createRequire(import.meta.url)('gifenc') as Gifenc;

const PALETTE_OFFSET = 13;
/** Past a frame's control block and its separator. */
const POSITION_OFFSET = 9;
const KEEP_FRAME = 1;
/** Browsers stretch any shorter delay to 100 ms. */
const SHORTEST_MS = 20;

export class GifWriter {
  private readonly gif = gifenc.GIFEncoder();
  /** Delays come in hundredths of a second, so what rounding drops is carried on. */
  private owedMs = 0;

  constructor(private readonly raster: Raster) {}

  get length(): number {
    return this.gif.bytesView().length;
  }

  addFrame(ms: number): void {
    const { x, y, width, height, pixels } = this.raster.takeChanges();
    const start = this.length;
    const wanted = Math.max(SHORTEST_MS, ms + this.owedMs);
    const delay = Math.round(wanted / 10) * 10;
    this.owedMs = wanted - delay;
    this.gif.writeFrame(pixels, width, height, {
      delay,
      dispose: KEEP_FRAME,
      transparent: start > 0,
      transparentIndex: UNCHANGED,
      // Room for the colours, which are known only at the end.
      palette: start ? undefined : Array<Rgb>(UNCHANGED + 1).fill([0, 0, 0]),
    });
    // gifenc puts every frame in the corner.
    if (start) this.gif.bytesView().set([x, x >> 8, y, y >> 8], start + POSITION_OFFSET);
  }

  finish(): Uint8Array {
    this.gif.finish();
    const bytes = this.gif.bytesView();
    bytes.set(this.raster.palette.flat(), PALETTE_OFFSET);
    return bytes;
  }
}
