// What a player chose, completed with the mode's own defaults.
import { objectionTo, UsageError } from '../common/errors.js';
import type { Size } from '../console/picture.js';
import { type Core, modeNamed } from './core.js';
import type { ModeLook } from './description.js';
import { encodeLevel, type Level, WALL } from './levels/level.js';
import type { ModeName } from './names.js';
import type { GameSetup } from './setup.js';

export interface GameChoices {
  mode?: ModeName;
  size?: Size;
  /** It replaces the size. */
  level?: Level;
  seed?: number;
  stepMs?: number;
  autopilot?: boolean;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function chosenMode({ snake }: Pick<Core, 'snake'>, { mode }: GameChoices): ModeLook {
  return mode === undefined ? snake.usualMode : modeNamed(snake, mode);
}

export function completeSetup(
  core: Pick<Core, 'snake' | 'modeFacts'>,
  choices: GameChoices,
): GameSetup {
  const { seed = randomSeed(), autopilot } = choices;
  const mode = chosenMode(core, choices).name;
  const facts = core.modeFacts(mode);
  const stepMs = choices.stepMs ?? facts.stepMs;
  if (choices.level) {
    const { rows, origins } = choices.level;
    return {
      mode,
      width: rows[0].length,
      height: rows.length,
      stepMs,
      seed,
      autopilot,
      level: encodeLevel(choices.level),
      origins,
    };
  }
  const { width, height } = choices.size ?? facts;
  return { mode, width, height, stepMs, seed, autopilot };
}

/** Tries it on `core`. A mode may refuse a maze, or take its walls away to build its own. */
export function takesLevel(core: Core, mode: ModeName, level: Level): boolean {
  if (objectionTo(() => core.newGame(completeSetup(core, { mode, level, seed: 0 })))) return false;
  const standing = core.state().walls.filter(([x, y]) => level.rows[y][x] === WALL);
  return standing.length === level.rows.join('').split(WALL).length - 1;
}

/** Tries the choices on `core` in each mode on offer. Gives those that can play them, or throws. */
export function checkChoices(core: Core, choices: GameChoices): ModeName[] {
  const modes = (
    choices.mode === undefined ? core.snake.modes : [modeNamed(core.snake, choices.mode)]
  ).map(({ name }) => name);
  const objections = modes.map((mode) =>
    objectionTo(() => core.newGame(completeSetup(core, { ...choices, mode }))),
  );
  if (objections.every(Boolean)) throw new UsageError(objections[0]);
  return modes.filter((_, index) => !objections[index]);
}
