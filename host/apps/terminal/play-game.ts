// Plays any game in a session, in the way that suits it, and keeps its scores and saves.
import { MAX_PIXELS, MAX_SIDE, Surface } from '../../../assembly/console/abi.js';
import { UsageError } from '../../common/errors.js';
import { quotePath } from '../../common/visible.js';
import { type Game, ownSizeOf } from '../../console/game.js';
import type { LastingLink } from '../../node/ports/reconnect.js';
import { BoardSave } from '../../node/storage/board-save.js';
import { dataFolder, type Warn } from '../../node/storage/data-folder.js';
import { MenuFile } from '../../node/storage/menu-file.js';
import { ScoreFile } from '../../node/storage/score-file.js';
import { UnfinishedFile } from '../../node/storage/unfinished-file.js';
import { Core } from '../../snake/core.js';
import { snakeOf } from '../../snake/description.js';
import { levelLabel } from '../../snake/levels/names.js';
import { ScoreKeeper } from '../../snake/scores/keeper.js';
import { describePlace, describeResult } from '../../snake/wording.js';
import { playTethered } from './handheld/linked.js';
import { playOnDisplay } from './handheld/loop.js';
import {
  bootBoard,
  bootOtherGame,
  type BoardConsole,
  settlePausedGame,
} from './handheld/play-board.js';
import { type PlayChoices, playOnScreen, type ScreenOptions } from './play/flow.js';
import type { Session } from './session.js';

export interface PlayRequest extends ScreenOptions {
  /** Of these, a game that is no Snake takes only the seed. */
  choices: PlayChoices;
  /** Whose display to show. */
  board?: BoardConsole;
  /** To the handheld that `board` describes, as buttons and display. */
  lasting?: LastingLink;
  /** Gives a function to call whenever the core's game may have changed. */
  record?(core: Core): (() => void) | undefined;
  warn: Warn;
  /** A paused game in the board's save gives way to the chosen one, with no question. */
  startsAfresh?: boolean;
}

export function keepScores(warn: Warn): ScoreKeeper {
  return new ScoreKeeper(new ScoreFile(dataFolder(), warn), warn);
}

export function desktopFor(game: Game): BoardConsole {
  const size = ownSizeOf(game);
  if (!size) {
    const { width, height } = game.description!.size!;
    throw new UsageError(
      `The game ${quotePath(game.source)} asks for a picture of ${width}x${height}, and the most is ${MAX_SIDE} a side and ${MAX_PIXELS} in all. Make it smaller, or add --board.`,
    );
  }
  return { name: 'desktop', screen: { ...size, surface: Surface.Colour }, steering: 'pad' };
}

async function playOnBoard(
  session: Session,
  game: Game,
  board: BoardConsole,
  { choices, lasting, record, warn, startsAfresh }: PlayRequest,
): Promise<string | undefined> {
  const show: typeof playOnDisplay = (_, machine, play) =>
    lasting ? playTethered(session, lasting, machine, play) : playOnDisplay(session, machine, play);
  const save = new BoardSave(dataFolder(), board.name, warn, game);
  const release = save.claim();
  const withdraw = session.beforeSignalExit(release);
  const boot = { now: session.io.clock.now(), log: session.footer.log };
  try {
    if (!snakeOf(game)) {
      const { machine, play } = bootOtherGame(game, board, choices, save, boot);
      await show(session, machine, play);
      return undefined;
    }
    const booted = bootBoard(game, board, choices, save, boot);
    const { core, play } = booted;
    const scores = keepScores(warn);
    const observe = record?.(core);
    play.afterTick = (summary): void => {
      scores.follow(summary, { name: choices.name, level: levelLabel(core, choices.level) });
      observe?.();
    };
    if (startsAfresh && booted.waiting) core.newGame(booted.waiting);
    if (startsAfresh || (await settlePausedGame(session, booted))) await show(session, core, play);
    const { status, score } = core.summary();
    return status === 'paused' ? `Paused with a score of ${score}.` : undefined;
  } finally {
    withdraw();
    release();
  }
}

/** Until the player leaves or `stop` is aborted. Gives the words to part with, if there are any. */
export function playGame(
  session: Session,
  game: Game,
  request: PlayRequest,
  stop?: AbortSignal,
): Promise<string | undefined> {
  const { choices, board, record, warn } = request;
  return session.until(stop, async () => {
    if (board || !snakeOf(game))
      return playOnBoard(session, game, board ?? desktopFor(game), request);
    const core = new Core(game, { now: session.io.clock.now(), log: session.footer.log });
    const scores = keepScores(warn);
    const result = await playOnScreen(session, core, choices, scores, record?.(core), {
      menuFile: new MenuFile(dataFolder(), warn),
      // The menu offers to continue only the stock game's.
      unfinishedFile: game.isStock ? new UnfinishedFile(dataFolder(), warn) : undefined,
      ...request,
    });
    if (!result) return undefined;
    const place = request.leavesAtQuit && scores.place ? ` ${describePlace(scores.place)}` : '';
    const offer = result.isKept ? ' You can continue it from the menu.' : '';
    return describeResult(result.summary, result.name) + place + offer;
  });
}
