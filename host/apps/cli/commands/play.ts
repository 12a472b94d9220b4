import { systemClock } from '../../../common/clock.js';
import { UsageError } from '../../../common/errors.js';
import { loadGame } from '../../../node/assets.js';
import { loadBoard } from '../../../node/load-board.js';
import { dialler, LastingLink } from '../../../node/ports/reconnect.js';
import { BoardSave } from '../../../node/storage/board-save.js';
import { dataFolder } from '../../../node/storage/data-folder.js';
import { ScoreFile } from '../../../node/storage/score-file.js';
import { checkChoices, completeSetup } from '../../../snake/choices.js';
import { Core } from '../../../snake/core.js';
import { levelLabel } from '../../../snake/levels/names.js';
import { ScoreKeeper } from '../../../snake/scores/keeper.js';
import { describeResult } from '../../../snake/wording.js';
import { playOnLeds } from '../../terminal/leds/loop.js';
import {
  bootBoard,
  consoleOfBoard,
  type LedConsole,
  settlePausedGame,
} from '../../terminal/leds/play-board.js';
import { consoleOfHandheld, playTethered } from '../../terminal/leds/tethered.js';
import { hasTerminal, nodeIo } from '../../terminal/node-io.js';
import { Notices } from '../../terminal/notices.js';
import { askSizeAndName, playOnScreen } from '../../terminal/play/flow.js';
import { withLinePrompts } from '../../terminal/play/line-prompts.js';
import { playPlain } from '../../terminal/play/plain.js';
import { type Session, withSession } from '../../terminal/session.js';
import { type GameOptions, readChoices, type WithLevel } from '../choices.js';
import { printMessage } from '../output.js';
import { pathOf, type PortChoice } from '../port-option.js';
import { startRecording } from '../record-option.js';

export interface PlayOptions extends GameOptions {
  name?: string;
  plain?: boolean;
  board?: string;
  port?: PortChoice;
}

type Choices = WithLevel<PlayOptions>;

/** Gives the function that follows the core's games, if they are to be recorded. */
function recordDuring(
  session: Session,
  core: Core,
  { record, level }: Choices,
  tell: (message: string) => void,
): (() => void) | undefined {
  if (record === undefined) return undefined;
  const files = startRecording(core, { path: record, level, tell });
  session.beforeSignalExit(files.finish);
  return () => files.observe(session.io.clock.now());
}

async function playWithoutCursor(core: Core, given: Choices, scores: ScoreKeeper): Promise<void> {
  const choices =
    given.mode === 'rocks' && process.stdin.isTTY
      ? await withLinePrompts(process.stdin, process.stderr, (ask) =>
          askSizeAndName(ask, core, given),
        )
      : given;
  if (!choices) return;
  core.newGame(completeSetup(core, choices));
  const plain = { name: choices.name, level: choices.level, periodMs: choices.stepMs, scores };
  await withSession(
    nodeIo(),
    (session) =>
      playPlain(session, core, {
        ...plain,
        observe: recordDuring(session, core, given, printMessage),
      }),
    { fullScreen: false },
  );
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
  options: Choices,
  scores: ScoreKeeper,
  notices: Notices,
  loop = playOnLeds,
): Promise<void> {
  requireTerminal();
  const save = new BoardSave(dataFolder(), board.name, notices.add);
  const release = save.claim();
  const booted = bootBoard(loadGame(), board, options, save, systemClock.now());
  const { core, play } = booted;
  await onFullScreen(notices, async (session) => {
    session.beforeSignalExit(release);
    const observe = recordDuring(session, core, options, notices.add);
    play.afterTick = (summary): void => {
      scores.follow(summary, { name: options.name, level: levelLabel(core, options.level) });
      observe?.();
    };
    if (await settlePausedGame(session, booted)) await loop(session, core, play);
  });
  const { status, score } = core.summary();
  if (status === 'paused') console.log(`Paused with a score of ${score}.`);
}

export async function play(given: PlayOptions): Promise<void> {
  const options = await readChoices(given);
  const notices = new Notices(printMessage);
  const scores = new ScoreKeeper(new ScoreFile(dataFolder(), notices.add), notices.add);
  // A level does not depend on the display, so it is judged before a port or a terminal is needed.
  if (options.level && (options.port ?? options.board) !== undefined)
    checkChoices(new Core(loadGame()), { mode: 'classic', ...options });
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
    playOnScreen(session, core, options, scores, recordDuring(session, core, options, notices.add)),
  );
  if (result) console.log(describeResult(result.summary, result.name));
}
