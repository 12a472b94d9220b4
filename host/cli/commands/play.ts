import { loadBoard } from '../../boards/load.js';
import { completeSetup } from '../../core/choices.js';
import { Core } from '../../core/core.js';
import { UsageError } from '../../errors.js';
import { dialler, LastingLink } from '../../link/reconnect.js';
import { BoardSave } from '../../scores/board-save.js';
import { dataFolder } from '../../scores/data-folder.js';
import { ScoreKeeper } from '../../scores/keeper.js';
import { ScoreFile } from '../../scores/score-file.js';
import { loadGame } from '../../system/assets.js';
import { playOnLeds } from '../../terminal/leds/loop.js';
import { bootBoard, consoleOfBoard, type LedConsole } from '../../terminal/leds/play-board.js';
import { consoleOfHandheld, playTethered } from '../../terminal/leds/tethered.js';
import { hasTerminal, nodeIo, systemClock } from '../../terminal/node-io.js';
import { Notices } from '../../terminal/notices.js';
import {
  askSizeAndName,
  checkChoices,
  type PlayChoices,
  playOnScreen,
} from '../../terminal/play/flow.js';
import { withLinePrompts } from '../../terminal/play/line-prompts.js';
import { playPlain } from '../../terminal/play/plain.js';
import { type Session, withSession } from '../../terminal/session.js';
import { describeResult } from '../../text/wording.js';
import { pathOf, type PortChoice } from '../port-option.js';

export interface PlayOptions extends PlayChoices {
  plain?: boolean;
  board?: string;
  port?: PortChoice;
}

async function playWithoutCursor(
  core: Core,
  given: PlayOptions,
  scores: ScoreKeeper,
): Promise<void> {
  const choices =
    given.mode === 'rocks' && process.stdin.isTTY
      ? await withLinePrompts(process.stdin, process.stderr, (ask) =>
          askSizeAndName(ask, core, given),
        )
      : given;
  if (!choices) return;
  core.newGame(completeSetup(core, choices));
  const plain = { name: choices.name, periodMs: choices.stepMs, scores };
  await withSession(nodeIo(), (session) => playPlain(session, core, plain), { fullScreen: false });
}

function requireTerminal(): void {
  if (hasTerminal()) return;
  throw new UsageError(
    'The game needs a terminal that can move its cursor, and there is none here. Use `snake play --plain` to print board after board, or `snake run` in a script.',
  );
}

async function onFullScreen<T>(
  notices: Notices,
  use: (session: Session) => Promise<T>,
): Promise<T> {
  try {
    return await withSession(nodeIo(), (session) => {
      notices.holdDuring(session);
      return use(session);
    });
  } finally {
    notices.release();
  }
}

async function playBoard(
  board: LedConsole,
  options: PlayOptions,
  scores: ScoreKeeper,
  notices: Notices,
  loop = playOnLeds,
): Promise<void> {
  requireTerminal();
  const save = new BoardSave(dataFolder(), board.name, notices.add);
  const { core, play } = bootBoard(loadGame(), board, options, save, systemClock.now());
  play.afterTick = (summary): void => scores.follow(summary, { name: options.name });
  await onFullScreen(notices, (session) => loop(session, core, play));
  const { status, score } = core.summary();
  if (status === 'paused') console.log(`Paused with a score of ${score}.`);
}

export async function play(options: PlayOptions): Promise<void> {
  const notices = new Notices(console.error);
  const scores = new ScoreKeeper(new ScoreFile(dataFolder(), notices.add), notices.add);
  if (options.port !== undefined) {
    return LastingLink.use(await dialler(pathOf(options.port)), async (lasting) => {
      const board = consoleOfHandheld(await lasting.link.info());
      await playBoard(board, options, scores, notices, (session, core, leds) =>
        playTethered(session, lasting, core, leds),
      );
    });
  }
  if (options.board !== undefined) {
    if (options.plain)
      throw new UsageError('--plain cannot show LEDs. Leave out --plain or --board.');
    return playBoard(consoleOfBoard(loadBoard(options.board)), options, scores, notices);
  }
  const core = new Core(loadGame());
  checkChoices(core, options);
  if (options.plain) return playWithoutCursor(core, options, scores);
  requireTerminal();
  const result = await onFullScreen(notices, (session) =>
    playOnScreen(session, core, options, scores),
  );
  if (result) console.log(describeResult(result.summary, result.name));
}
