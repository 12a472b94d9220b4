import { completeSetup, type GameChoices } from '../../core/choices.js';
import { Core } from '../../core/core.js';
import { runMoves } from '../../core/runner.js';
import { loadGame } from '../../system/assets.js';
import { decodeText } from '../../text/decode.js';
import { parseMoves, streamMoves } from '../../text/moves.js';
import { printJson } from '../output.js';
import { pathOf, type PortChoice } from '../port-option.js';

export interface RunOptions extends GameChoices {
  moves?: string;
  trace?: boolean;
  port?: PortChoice;
}

export async function run({
  moves = '',
  trace = false,
  port,
  ...choices
}: RunOptions): Promise<void> {
  const batches = moves === '-' ? streamMoves(decodeText(process.stdin)) : [parseMoves(moves)];
  const core = new Core(loadGame());
  const setup = completeSetup(core, choices);
  const report = { trace, print: printJson };
  if (port === undefined) return runMoves(core, setup, batches, report);

  // Tried here first, so that a bad setup is refused in the same words.
  core.newGame(setup);
  const { withLink } = await import('../../link/connect.js');
  const { RemoteCore } = await import('../../link/remote-core.js');
  await withLink(pathOf(port), (link) => runMoves(new RemoteCore(link), setup, batches, report));
}
