import { completeSetup } from '../../core/choices.js';
import { Core } from '../../core/core.js';
import { UsageError } from '../../errors.js';
import { loadGame } from '../../system/assets.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { checkChoices, type PlayChoices, playOnScreen } from '../../terminal/play/flow.js';
import { playPlain } from '../../terminal/play/plain.js';
import { withSession } from '../../terminal/session.js';
import { describeResult } from '../../text/wording.js';

export interface PlayOptions extends PlayChoices {
  plain?: boolean;
}

export async function play(options: PlayOptions): Promise<void> {
  const core = new Core(loadGame());
  if (options.plain) {
    core.newGame(completeSetup(core, options));
    const plain = { name: options.name, periodMs: options.stepMs };
    await withSession(nodeIo(), (session) => playPlain(session, core, plain), {
      fullScreen: false,
    });
    return;
  }

  checkChoices(core, options);
  if (!hasTerminal()) {
    throw new UsageError(
      'The game needs a terminal that can move its cursor, and there is none here. Use `snake play --plain` to print board after board, or `snake run` in a script.',
    );
  }
  const result = await withSession(nodeIo(), (session) => playOnScreen(session, core, options));
  if (result) console.log(describeResult(result.summary, result.name));
}
