// The one level that the owner has sent to the handheld.
import { levelLength, levelSizeFits, MAX_LEVEL_BYTES } from '../rules/level';

export const ownLevel: usize = memory.data(MAX_LEVEL_BYTES, 4);
/** 0 while there is none. */
export let ownLevelLength: i32 = 0;

export function setOwnLevel(level: usize): void {
  ownLevelLength = level && levelSizeFits(level) ? levelLength(level) : 0;
  memory.copy(ownLevel, level, ownLevelLength);
}
