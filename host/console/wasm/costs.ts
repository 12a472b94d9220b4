// What code costs on a handheld, measured in the emulator: its time, and its share of the stacks.
import { Op } from './instructions.js';

export const CYCLES_PER_MS = 125_000;

/** From the first opcode to the last. Later ones count. */
// prettier-ignore
const CYCLES: [first: number, last: number, cycles: number][] = [
  [0x00, 0xff, 22],
  // Blocks, and values that are used where they lie.
  [0x01, 0x03, 0], [0x0b, 0x0b, 0], [0x1a, 0x1a, 0], [0x20, 0x20, 0], [0x41, 0x44, 0], [0xbc, 0xbf, 0],
  [0x10, 0x11, 200], // calls, with their arguments
  [0x21, 0x22, 7], [0x28, 0x3e, 18], // locals and memory
  [0x04, 0x05, 7], [0x0c, 0x0d, 7], [0x23, 0x24, 10], [0x45, 0x4f, 10], [0x6a, 0x6c, 11], [0x71, 0x76, 11], // branches, globals and i32
  [0x6d, 0x70, 50], [0x7e, 0x7e, 55], [0x7f, 0x82, 110], // division, and long multiplication
  [0x5b, 0x66, 85], [0xa8, 0xab, 200], [0xae, 0xbb, 130], // comparing and converting floats
  [0x8d, 0x90, 110], [0x91, 0x91, 420], [0x92, 0x93, 115], [0x94, 0x94, 180], [0x95, 0x95, 400], [0x96, 0x97, 130], // f32
  [0x9b, 0x9e, 260], [0x9f, 0x9f, 1050], [0xa0, 0xa1, 200], [0xa2, 0xa2, 440], [0xa3, 0xa3, 650], [0xa4, 0xa5, 170], // f64
  [Op.Prefix, Op.Prefix, 330], // a saturating conversion, or a short fill or copy
];

/** By opcode. */
export const CYCLES_OF = new Uint16Array(0x100);
for (const [first, last, cycles] of CYCLES) CYCLES_OF.fill(cycles, first, last + 1);

/** Each time round. */
export const LOOP_CYCLES = 8;

/** A call's share of the stacks is counted in parts of this. */
export const WHOLE_STACK = 0x10000;

/** wasm3's stack and the processor's, less what a game uses on the way to a user's function. */
const STACK_SLOTS = 1800;
const NATIVE_BYTES = 11_000;
const NATIVE_BYTES_PER_CALL = 56;

/** For a call by a function that has that many slots. */
export function stackShare(slots: number): number {
  return Math.ceil(
    WHOLE_STACK * Math.max(slots / STACK_SLOTS, NATIVE_BYTES_PER_CALL / NATIVE_BYTES),
  );
}
