// The levels that the menu offers: the built-in ones, numbered from 1, and then the owner's.
import { levelByte, levelLength } from '../rules/level';
import { BUILT_IN_COUNT, BUILT_IN_LEVELS } from './generated';
import { ownLevel, ownLevelLength } from './own-level';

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
