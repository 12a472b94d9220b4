// What the site carries for making a Pico's image. It is a script, so that it loads from disk too.
export const SUPPLIES_FILE = 'snake-firmware.js';
export const SUPPLIES_VARIABLE = 'snakeFirmware';

/** Bytes are in base 64. */
export interface SentSupplies {
  /** By microcontroller. */
  firmware: Record<string, string>;
  builtIn: { name: string; wasm: string }[];
  chooser: string;
}

/** Or why the site has none. */
export type SuppliesMessage = SentSupplies | string;
