import { decodeText } from '../../../common/decode.js';
import { UsageError } from '../../../common/errors.js';
import { loadGame } from '../../../node/assets.js';
import { completeSetup } from '../../../snake/choices.js';
import { Core } from '../../../snake/core.js';
import { parseMoves, streamMoves } from '../../../snake/moves.js';
import { autopilotSteps, type Playable, runMoves } from '../../../snake/runner.js';
import { type GameOptions, readChoices } from '../choices.js';
import { printJson, printMessage } from '../output.js';
import { pathOf, type PortChoice } from '../port-option.js';

export interface RunOptions extends GameOptions {
  moves?: string;
  maxSteps?: number;
  trace?: boolean;
  port?: PortChoice;
}

export async function run(options: RunOptions): Promise<void> {
  const {
    moves = '',
    maxSteps,
    trace = false,
    port,
    record,
    ...choices
  } = await readChoices(options);
  if (maxSteps !== undefined && !choices.autopilot) {
    throw new UsageError('--max-steps limits the autopilot. Add --autopilot, or leave it out.');
  }
  const given = moves === '-' ? streamMoves(decodeText(process.stdin)) : [parseMoves(moves)];
  const core = new Core(loadGame());
  const setup = completeSetup(core, choices);
  const report = { trace, print: printJson };
  const playOn = async (game: Playable): Promise<void> => {
    const batches = choices.autopilot ? autopilotSteps(game, maxSteps) : given;
    if (record === undefined) return runMoves(game, setup, batches, report);
    const { recordedGame } = await import('../record-option.js');
    const destination = { path: record, level: choices.level, tell: printMessage };
    return runMoves(recordedGame(game, core, destination), setup, batches, report);
  };
  if (port === undefined) return playOn(core);

  // Tried here first, so that a bad setup is refused in the same words.
  core.newGame(setup);
  const { withLink } = await import('../../../node/ports/connect.js');
  const { RemoteCore } = await import('../../../snake/remote-core.js');
  await withLink(pathOf(port), (link) => playOn(new RemoteCore(link)));
}
