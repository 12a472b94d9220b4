// Choices that depend only on a seed.
import { constant, F32, F64 } from './encoding.js';

const WHOLE_EDGES = [7, 8, 15, 16, 31, 32, 53, 63].flatMap((bits) =>
  [-1n, 0n, 1n].flatMap((step) => [(1n << BigInt(bits)) + step, step - (1n << BigInt(bits))]),
);
const FLOAT_EDGES = [0, 5e-324, 1e-45, 0.5, 1, 2.5, 3.4e38, 1.7e308, Infinity, NaN]
  .concat([24, 31, 32, 63, 64].map((bits) => 2 ** bits))
  .flatMap((value) => [value, -value]);

export class Dice {
  constructor(private state: number) {}

  /** Mulberry32. */
  below(limit: number) {
    let mixed = (this.state = (this.state + 0x6d2b79f5) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor(((mixed ^ (mixed >>> 14)) >>> 0) * (limit / 2 ** 32));
  }

  oneIn(chances: number) {
    return !this.below(chances);
  }

  pick<T>(choices: readonly T[]) {
    return choices[this.below(choices.length)];
  }

  several<T>(count: number, make: (index: number) => T) {
    return Array.from({ length: count }, (_, index) => make(index));
  }

  constant(type: number) {
    const word = () => this.below(2 ** 32);
    if (this.oneIn(3)) return constant(type, this.below(140) - 70);
    if (type === F32 || type === F64) {
      const any = (word() / (word() + 1) - 1) * 2 ** (this.below(60) - 20);
      return constant(type, this.oneIn(4) ? this.pick(FLOAT_EDGES) : any);
    }
    const any = (BigInt(word()) << 32n) | BigInt(word());
    return constant(type, this.oneIn(3) ? this.pick(WHOLE_EDGES) : any);
  }
}
