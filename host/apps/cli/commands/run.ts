import { decodeText } from '../../../common/decode.js';
import { UsageError } from '../../../common/errors.js';
import { quotePath } from '../../../common/visible.js';
import { loadGame } from '../../../node/assets.js';
import { completeSetup } from '../../../snake/choices.js';
import { Core } from '../../../snake/core.js';
import { parseMoves, streamMoves } from '../../../snake/moves.js';
import { autopilotSteps, type Playable, runMoves } from '../../../snake/runner.js';
import type { GameSetup } from '../../../snake/setup.js';
import { type GameOptions, pathOf, type PortChoice, readChoices } from '../choices.js';
import { printJson, printLog, printMessage } from '../output.js';

export interface RunOptions extends GameOptions {
  moves?: string;
  maxSteps?: number;
  trace?: boolean;
  port?: PortChoice;
}

export async function run(options: RunOptions): Promise<void> {
  // Imported only if it is needed, which keeps `snake run` quick to start.
  const module =
    options.game === undefined
      ? loadGame()
      : await (await import('../load-game.js')).gameNamed(options.game);
  const core = new Core(module, { log: options.port === undefined ? printLog : undefined });
  const {
    moves = '',
    maxSteps,
    trace = false,
    port,
    record,
    ...choices
  } = await readChoices(options, module);
  if (maxSteps !== undefined && !choices.autopilot) {
    throw new UsageError('--max-steps limits the autopilot. Add --autopilot, or leave it out.');
  }
  const given = moves === '-' ? streamMoves(decodeText(process.stdin)) : [parseMoves(moves)];
  const report = { trace, print: printJson };
  const playOn = async (game: Playable, setup: GameSetup): Promise<void> => {
    const batches = choices.autopilot ? autopilotSteps(game, maxSteps) : given;
    if (record === undefined) return runMoves(game, setup, batches, report);
    const { recordedGame } = await import('../record-option.js');
    const destination = { path: record, level: choices.level, tell: printMessage };
    return runMoves(recordedGame(game, core, destination), setup, batches, report);
  };
  if (port === undefined) return playOn(core, completeSetup(core, choices));

  const { withLink } = await import('../../../node/ports/connect.js');
  const { RemoteCore } = await import('../../../snake/remote-core.js');
  await withLink(pathOf(port), async (link) => {
    const remote = new RemoteCore(link, module);
    const { crc, identity, isGuessed } = await remote.game();
    if (crc !== module.crc && options.game !== undefined) {
      throw new UsageError(
        `The handheld is not playing ${quotePath(options.game)}. Send it with \`snake push\`, or leave out --game.`,
      );
    }
    const areBothStock = module.isStock && identity === undefined && !isGuessed;
    if (crc !== module.crc && record !== undefined && !areBothStock) {
      throw new UsageError(
        'To record the game that the handheld plays, this computer needs it too. Add --game with the file that you pushed.',
      );
    }
    await playOn(remote, await remote.completeSetup(choices));
  });
}
