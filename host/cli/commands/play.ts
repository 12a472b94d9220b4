import { completeSetup } from '../../core/choices.js';
import { Core } from '../../core/core.js';
import { UsageError } from '../../errors.js';
import { loadGame } from '../../system/assets.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import {
  askSizeAndName,
  checkChoices,
  type PlayChoices,
  playOnScreen,
} from '../../terminal/play/flow.js';
import { withLinePrompts } from '../../terminal/play/line-prompts.js';
import { playPlain } from '../../terminal/play/plain.js';
import { withSession } from '../../terminal/session.js';
import { describeResult } from '../../text/wording.js';

export interface PlayOptions extends PlayChoices {
  plain?: boolean;
}

async function playWithoutCursor(core: Core, given: PlayOptions): Promise<void> {
  const choices =
    given.mode === 'rocks' && process.stdin.isTTY
      ? await withLinePrompts(process.stdin, process.stderr, (ask) =>
          askSizeAndName(ask, core, given),
        )
      : given;
  if (!choices) return;
  core.newGame(completeSetup(core, choices));
  const plain = { name: choices.name, periodMs: choices.stepMs };
  await withSession(nodeIo(), (session) => playPlain(session, core, plain), { fullScreen: false });
}

export async function play(options: PlayOptions): Promise<void> {
  const core = new Core(loadGame());
  checkChoices(core, options);
  if (options.plain) return playWithoutCursor(core, options);
  if (!hasTerminal()) {
    throw new UsageError(
      'The game needs a terminal that can move its cursor, and there is none here. Use `snake play --plain` to print board after board, or `snake run` in a script.',
    );
  }
  const result = await withSession(nodeIo(), (session) => playOnScreen(session, core, options));
  if (result) console.log(describeResult(result.summary, result.name));
}
