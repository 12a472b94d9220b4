// What the models of displays have in common. Each is written from its chip's documentation
// and shares no geometry with the image's writer, so that the two can disagree.
import type { Path } from '../../displays/leds.js';
import type { Part } from '../pico.js';

export interface DisplayModel extends Part {
  /** While false, the part has no power and no signals. */
  isPluggedIn: boolean;
  /** Each breach of the chip's documented limits. */
  readonly complaints: Set<string>;
  /** How long the chip's own rules keep it dark after power-on. */
  readonly demandedWaitMs?: number;
  /** An LCD's, whose duty is from 0 to 1. Its `duties` leave this out. */
  readonly backlight?: { readonly duty: number };
  /** Called whenever the Pico starts to send something. */
  onTraffic?: () => void;
  /** Red, green and blue duty for each LED, row by row as the viewer sees them. */
  duties(): Uint8Array;
  powerOff(): void;
}

/** Bytes for the memory of a chip that has just been powered. A seed always gives the same ones. */
export function powerOnNoise(seed = 1): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 24;
}

/** Follows a chain through a grid from its input, as a finger would. */
export function followChain(
  wiring: Path,
  columns: number,
  rows: number,
): { x: number; y: number; line: number }[] {
  const at = {
    x: wiring.start.includes('left') ? 0 : columns - 1,
    y: wiring.start.includes('top') ? 0 : rows - 1,
  };
  const heading = { x: at.x ? -1 : 1, y: at.y ? -1 : 1 };
  const [run, feed] = wiring.along === 'rows' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const count = { x: columns, y: rows };

  const chain = [];
  for (let line = 0; line < count[feed]; line++) {
    const lineStart = at[run];
    for (let step = 0; step < count[run]; step++) {
      if (step) at[run] += heading[run];
      chain.push({ ...at, line });
    }
    if (wiring.serpentine) heading[run] *= -1;
    else at[run] = lineStart;
    at[feed] += heading[feed];
  }
  return chain;
}
