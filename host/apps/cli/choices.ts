// Turns a command's options into a game's choices, and refuses bad files before anything starts.
import type { Game } from '../../console/game.js';
import type { GameChoices } from '../../snake/choices.js';
import type { Level } from '../../snake/levels/level.js';

/** `--port` on a command that also works without a handheld. With no value it is `true`. */
export type PortChoice = string | true;

/** Undefined asks for a search. */
export function pathOf(port: PortChoice | undefined): string | undefined {
  return port === true ? undefined : port;
}

/** As the user typed them. */
export interface GameOptions extends Omit<GameChoices, 'level'> {
  game?: string;
  level?: string;
  record?: string;
}

export type WithLevel<T> = Omit<T, 'level'> & { level?: Level };

/** Imports only what the options call for, which keeps `snake run` quick to start. */
export async function readChoices<T extends GameOptions>(
  options: T,
  game?: Game,
): Promise<WithLevel<T>> {
  const { level, record } = options;
  if (record !== undefined) (await import('../../node/user-files.js')).checkWritable(record, level);
  if (level === undefined) return { ...options, level };
  return { ...options, level: (await import('./load-level.js')).loadLevel(level, game) };
}
