import { completeSetup, type GameChoices } from '../../host/core/choices.js';
import { Core } from '../../host/core/core.js';
import { Recorder } from '../../host/replay/recorder.js';
import { parseMoves } from '../../host/text/moves.js';

export function record(game: WebAssembly.Module, choices: GameChoices, moves: string) {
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
