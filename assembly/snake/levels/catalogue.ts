// The levels that the menu offers: the built-in ones, numbered from 1, and then the owner's.
import { levelByte, levelLength, levelSizeFits, MAX_LEVEL_BYTES } from '../rules/level';
import { BUILT_IN_COUNT, BUILT_IN_LEVELS } from './generated';

/** The one level that the owner has sent to the handheld. */
export const ownLevel: usize = memory.data(MAX_LEVEL_BYTES, 4);
/** 0 while there is none. */
export let ownLevelLength: i32 = 0;

export function setOwnLevel(level: usize): void {
  ownLevelLength = level && levelSizeFits(level) ? levelLength(level) : 0;
  memory.copy(ownLevel, level, ownLevelLength);
}

export function levelCount(): i32 {
  return BUILT_IN_COUNT + i32(ownLevelLength > 0);
}

/** A built-in level is followed by its name: a length, and that many capital letters. */
export function nameOf(level: usize): usize {
  return level + levelLength(level);
}

/** Its address, or 0 if there is no such level. */
export function builtInLevel(number: i32): usize {
  if (number < 1 || number > BUILT_IN_COUNT) return 0;
  let level = BUILT_IN_LEVELS;
  while (--number) level = nameOf(level) + 1 + levelByte(nameOf(level), 0);
  return level;
}

export function levelNumbered(number: i32): usize {
  return number > BUILT_IN_COUNT ? ownLevel : builtInLevel(number);
}
