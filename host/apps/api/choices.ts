// Checks a caller's choices, which no parser of options has seen.
import { UsageError } from '../../common/errors.js';
import { completeSetup } from '../../snake/choices.js';
import type { Core } from '../../snake/core.js';
import { builtInLevels } from '../../snake/levels/built-in.js';
import { levelFromRows } from '../../snake/levels/parse.js';
import type { GameSetup } from '../../snake/setup.js';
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

/** Starts the game on `core`, which refuses what the rules do not allow. */
export function startOn(core: Core, choices: Choices): GameSetup {
  const { level } = choices;
  const setup = completeSetup(core, {
    ...choices,
    level: level === undefined ? undefined : levelOf(core, level),
  });
  for (const name of ['width', 'height', 'seed', 'stepMs'] as const) checkWhole(name, setup[name]);
  core.newGame(setup);
  return setup;
}
