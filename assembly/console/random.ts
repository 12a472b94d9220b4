// A counter put through an avalanche hash, so that every seed is as good as any other.

export let randomState: u32 = 0;

export function scramble(value: u32): u32 {
  value = (value ^ (value >>> 16)) * 0x85ebca6b;
  value = (value ^ (value >>> 13)) * 0xc2b2ae35;
  return value ^ (value >>> 16);
}

export function setRandomState(state: u32): void {
  randomState = state;
}

export function randomWord(): u32 {
  randomState += 0x9e3779b9;
  return scramble(randomState);
}

/** From 0 to `count` - 1. With at most 4,096 choices the bias is under one in a million. */
export function randomBelow(count: i32): i32 {
  return i32(randomWord() % u32(count));
}
