// A handheld's game in the terminal, from the module alone.
import { Move } from '../../../../assembly/snake/abi.js';
import type { Game } from '../../../console/game.js';
import { buttonMask, screenOf } from '../../../hardware/boards/console.js';
import type { Board } from '../../../hardware/boards/schema.js';
import type { BoardSave } from '../../../node/storage/board-save.js';
import { completeSetup, type GameChoices, randomSeed } from '../../../snake/choices.js';
import { Core } from '../../../snake/core.js';
import type { GameSetup } from '../../../snake/setup.js';
import { choose } from '../play/prompts.js';
import type { Session } from '../session.js';
import { TITLE } from '../view/theme.js';
import { type Steering, steeringOf } from './controls.js';
import type { LedPlay } from './loop.js';

export interface LedConsole {
  /** The board's, which names its save. */
  name: string;
  title: string;
  screen: ReturnType<typeof screenOf>;
  steering: Steering;
}

export function consoleOfBoard(board: Board): LedConsole {
  return {
    name: board.name,
    title: `SNAKE · ${board.name}`,
    screen: screenOf(board),
    steering: steeringOf(buttonMask(board)),
  };
}

export interface BootedBoard {
  core: Core;
  play: LedPlay;
  /** The game that was asked for, if a paused one is in its way. */
  waiting?: GameSetup;
}

/** Powers the game on as this board would. Any choice goes past the title, straight to that game. */
export function bootBoard(
  game: Game,
  { title, screen, steering }: LedConsole,
  choices: GameChoices,
  save: BoardSave,
  now: number,
): BootedBoard {
  const core = new Core(game, { ...screen, seed: randomSeed(), now: Math.floor(now) });
  save.restoreInto(core);
  const play: LedPlay = {
    title,
    surface: screen.surface,
    steering,
    keepSave: (bytes) => save.keep(bytes),
  };
  const { mode, size, level, seed, stepMs, autopilot } = choices;
  if ([mode, size, level, seed, stepMs, autopilot].every((choice) => choice === undefined))
    return { core, play };
  const setup = completeSetup(core, { ...choices, size: size ?? screen });
  const isPaused = core.summary().status === 'paused';
  // Bad choices are refused before anything is asked.
  (isPaused ? new Core(game) : core).newGame(setup);
  return { core, play, waiting: isPaused ? setup : undefined };
}

/** A board keeps one paused game, so its player says which goes on. False if they leave. */
export async function settlePausedGame(
  session: Session,
  { core, play, waiting }: BootedBoard,
): Promise<boolean> {
  if (!waiting) return true;
  const paused = core.summary();
  const answer = await choose(session, {
    heading: [
      { text: play.title, style: TITLE },
      '',
      `This board has a paused ${paused.mode} game with a score of ${paused.score}.`,
      '',
    ],
    items: ['Go back to it', `End it, keep its score, and start ${waiting.mode}`],
    check() {},
  });
  if (answer === 1) {
    play.afterTick?.(paused);
    core.move(Move.Quit);
    play.keepSave?.(core.takeChanges().save!);
    play.afterTick?.(core.summary());
    core.newGame(waiting);
  }
  return answer !== undefined;
}
