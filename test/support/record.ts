import type { Game } from '../../host/console/game.js';
import { completeSetup, type GameChoices } from '../../host/snake/choices.js';
import { Core } from '../../host/snake/core.js';
import { parseMoves } from '../../host/snake/moves.js';
import { Recorder } from '../../host/snake/recordings/recorder.js';

export function record(game: Game, choices: GameChoices, moves: string) {
  const core = new Core(game);
  const recorder = new Recorder(game, core, choices.level?.name);
  core.newGame(completeSetup(core, { seed: 1, ...choices }));
  recorder.observe();
  for (const move of parseMoves(moves)) {
    core.move(move);
    recorder.observe();
  }
  return recorder.recording()!;
}
