// The game that a command was given, with word of how its build goes.
import type { Game } from '../../console/game.js';
import { findGame } from '../../node/find-game.js';
import { printMessage } from './output.js';

export function gameNamed(name?: string): Promise<Game> {
  return findGame(name, {
    async compile(sources) {
      if (process.stderr.isTTY) printMessage('Compiling…');
      return (await import('../../node/compiling/build-source.js')).compileHere(sources);
    },
    onBuilt: ({ warnings }) => warnings.forEach((warning) => printMessage(`warning: ${warning}`)),
  });
}
