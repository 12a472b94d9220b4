// The numbers that modes keep for themselves. Each goes back to its first value at every new game,
// so that a recording plays out the same, and is part of a paused game.

export const MAX_NUMBERS_BYTES = 256;

let firstValues: usize = 0;
let visit: (() => void) | null = null;
let at: usize = 0;
let isWriting: bool = false;
export let numbersBytes: i32 = 0;

/** For use in `keepNumbers` only. */
export function kept<T>(value: T): T {
  if (isWriting) store<T>(at, value);
  at += sizeof<T>();
  return load<T>(at - sizeof<T>());
}

function transfer(address: usize, writes: bool): void {
  at = address;
  isWriting = writes;
  const each = visit;
  if (each) each();
}

/** `each` passes every number through `kept`, as in `lives = kept(lives)`. */
export function keepNumbers(each: () => void): void {
  visit = each;
  firstValues = memory.data(MAX_NUMBERS_BYTES, 8);
  transfer(firstValues, true);
  numbersBytes = i32(at - firstValues);
}

export function writeNumbers(address: usize): void {
  transfer(address, true);
}

export function readNumbers(address: usize): void {
  transfer(address, false);
}

export function resetNumbers(): void {
  readNumbers(firstValues);
}
