import type { Size } from './setup.js';

export type Rgb = readonly [red: number, green: number, blue: number];

/** What the core has drawn. The arrays may be views that the next call changes. */
export interface Picture extends Size {
  /** One `Ink` for each pixel, row by row. */
  inks: Uint8Array;
  /** Red, green, blue and a spare byte for each ink. */
  palette: Uint8Array;
  /** 0 (off) to 255. */
  brightness: number;
}

export function colourOfInk({ palette }: Pick<Picture, 'palette'>, ink: number): Rgb {
  const at = (ink * 4) % palette.length;
  return [palette[at], palette[at + 1], palette[at + 2]];
}
