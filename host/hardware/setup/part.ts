// What setup knows of a kind of display. Each chip's folder may have a setup.ts that lists some.
import { MAX_SIDE } from '../../../assembly/console/abi.js';
import type { Size } from '../../console/picture.js';
import type { Display } from '../displays/chips.js';
import type { Asker } from './asker.js';
import type { Eyes } from './eyes.js';

/** Its owner wires it. */
export interface Loose<Shown extends Display = Display> {
  comesAs?: undefined;
  /** Asks what its owner can tell while it is dark. Gives the likeliest display, on the usual pins. */
  describe(asker: Asker): Promise<Shown>;
}

interface ReadyWired {
  /** The built-in board that has its pins and buttons. */
  comesAs: string;
}

export type Part<Shown extends Display = Display> = (Loose<Shown> | ReadyWired) & {
  /** What it is sold as, and how to know it. */
  title: string;
  hint?: string;
  /** Finds the rest by looking, and ends by having the picture confirmed. */
  identify(likeliest: Shown, eyes: Eyes): Promise<Display>;
  /** What to check when it stays dark, beyond its wires. */
  whenDark?: string[];
};

/** `base` with every combination of these values. The first of each list comes first. */
export function variantsOf<T>(base: T, values: { [Key in keyof T]?: readonly T[Key][] }): T[] {
  return Object.entries(values).reduce(
    (variants, [key, list]) =>
      (list as unknown[]).flatMap((value) => variants.map((one) => ({ ...one, [key]: value }))),
    [base],
  );
}

/** Why LEDs cannot come in this size, if they cannot. */
export function objectionToSize(size: Size, least: number, block: Size): string | undefined {
  const { width, height } = size;
  if (Math.min(width, height) < least || Math.max(width, height) > MAX_SIDE)
    return `Each side must have from ${least} to ${MAX_SIDE} LEDs.`;
  if (width % block.width || height % block.height)
    return `That is no whole number of ${block.width}x${block.height} blocks. Count the LEDs.`;
  return undefined;
}
