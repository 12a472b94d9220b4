import { completeSetup, type GameChoices } from '../../core/choices.js';
import { Core } from '../../core/core.js';
import { runMoves } from '../../core/runner.js';
import { loadGame } from '../../system/assets.js';
import { decodeText } from '../../text/decode.js';
import { parseMoves, streamMoves } from '../../text/moves.js';
import { printJson } from '../output.js';

export interface RunOptions extends GameChoices {
  moves?: string;
  trace?: boolean;
}

export async function run({ moves = '', trace = false, ...choices }: RunOptions): Promise<void> {
  const batches = moves === '-' ? streamMoves(decodeText(process.stdin)) : [parseMoves(moves)];
  const core = new Core(loadGame());
  await runMoves(core, completeSetup(core, choices), batches, { trace, print: printJson });
}
