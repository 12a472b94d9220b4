// The window's mode and maze.
import { signal } from '@preact/signals';
import { quotePath } from '../../../../common/visible.js';
import type { Game } from '../../../../console/game.js';
import { checkChoices, takesLevel } from '../../../../snake/choices.js';
import { Core } from '../../../../snake/core.js';
import { type ModeLook, snakeOf } from '../../../../snake/description.js';
import type { Level } from '../../../../snake/levels/level.js';
import { builtInLevels } from '../../../../snake/levels/names.js';
import { chosen, remember } from '../address.js';
import { game } from '../games.js';
import { keepLevel, type OwnLevel, ownLevels } from '../storage/levels.js';

/** A built-in one goes by its name. */
export type Maze = OwnLevel;

/** The address holds the choices. This changes whenever they do. */
export const timesChosen = signal(0);

let usualMode: string | undefined;

export function whyNoWindow({ source }: Game): string {
  return `${quotePath(source)} is not a Snake, so it has no whole board, levels or recordings to show. Play it in the handheld view.`;
}

export function choose(choice: 'mode' | 'maze', value: string): void {
  remember(choice, value);
  timesChosen.value++;
}

export function chosenMode(played: Game): ModeLook {
  const snake = snakeOf(played)!;
  // A Snake that is built round another mode opens with that one.
  if (usualMode && usualMode !== snake.usualMode.name) remember('mode');
  usualMode = snake.usualMode.name;
  return snake.modes.find(({ name }) => name === chosen('mode')) ?? snake.usualMode;
}

/** Those that the mode can be played in. A game that goes wrong has none, and says so on the stage. */
export function mazesFor(played: Game, mode: ModeLook): Maze[] {
  try {
    const core = new Core(played);
    const builtIn = builtInLevels(core).map((level) => ({ ...level, id: level.name }));
    return [...builtIn, ...ownLevels.value].filter((level) => takesLevel(core, mode.name, level));
  } catch {
    return [];
  }
}

/** Adds a level to the mazes and chooses it, with a mode that takes it. Or throws, and changes nothing. */
export function offerLevel(level: Level): void {
  const core = new Core(game.value);
  const modes = [chosenMode(game.value).name, ...checkChoices(core, { level })];
  choose('mode', modes.find((mode) => takesLevel(core, mode, level)) ?? modes[1]);
  choose('maze', keepLevel(level));
}
