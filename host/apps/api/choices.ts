// Checks a caller's choices, which no parser of options has seen.
import { UsageError } from '../../common/errors.js';
import type { GameChoices } from '../../snake/choices.js';
import type { Core } from '../../snake/core.js';
import { builtInLevels } from '../../snake/levels/names.js';
import { levelFromRows } from '../../snake/levels/parse.js';
import type { Choices, Level } from './types.js';

function levelOf(core: Core, level: Level | string): Level {
  if (typeof level !== 'string') return levelFromRows(level);
  const levels = builtInLevels(core);
  const found = levels.find(({ name }) => name === level);
  if (found) return found;
  const names = levels.map(({ name }) => name).join(', ');
  throw new UsageError(`There is no built-in level "${level}". Choose one of ${names}.`);
}

export function checkWhole(name: string, value: number, most = 2 ** 32 - 1): void {
  if (Number.isInteger(value) && value >= 0 && value <= most) return;
  throw new UsageError(`The ${name} is ${value}, and must be a whole number from 0 to ${most}.`);
}

/** `core` has the built-in levels. What the rules do not allow is left to the game to refuse. */
export function checkedChoices(core: Core, choices: Choices): GameChoices {
  const { level, size, seed, stepMs } = choices;
  for (const [name, value] of Object.entries({ seed, stepMs })) checkWhole(name, value ?? 0);
  if (level !== undefined) return { ...choices, level: levelOf(core, level) };
  if (size) for (const side of ['width', 'height'] as const) checkWhole(side, size[side]);
  return { ...choices, level };
}
