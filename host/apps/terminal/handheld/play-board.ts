// A handheld's game in the terminal, from the module alone.
import { parse } from 'node:path';
import { Move } from '../../../../assembly/snake/abi.js';
import type { Game } from '../../../console/game.js';
import { type BootOptions, Machine } from '../../../console/machine.js';
import { buttonMask, screenOf } from '../../../hardware/boards/console.js';
import type { Board } from '../../../hardware/boards/schema.js';
import type { BoardSave } from '../../../node/storage/board-save.js';
import { completeSetup, type GameChoices, randomSeed } from '../../../snake/choices.js';
import { Core } from '../../../snake/core.js';
import { snakeOf } from '../../../snake/description.js';
import type { GameSetup } from '../../../snake/setup.js';
import { choose } from '../play/prompts.js';
import type { Session } from '../session.js';
import { TITLE } from '../view/card.js';
import { type Steering, steeringOf } from './controls.js';
import type { BoardPlay } from './loop.js';

export interface BoardConsole {
  /** The board's, which names its save. */
  name: string;
  /** What follows the game's title. */
  label?: string;
  screen: ReturnType<typeof screenOf>;
  steering: Steering;
}

export function titleOf(game: Game): string {
  const title = game.description?.title ?? snakeOf(game)?.title ?? parse(game.source).name;
  return title.toUpperCase();
}

export function consoleOfBoard(board: Board): BoardConsole {
  return {
    name: board.name,
    label: board.name,
    screen: screenOf(board),
    steering: steeringOf(buttonMask(board)),
  };
}

function withSave(
  machine: Machine,
  { label, screen, steering }: BoardConsole,
  save: BoardSave,
): BoardPlay {
  save.restoreInto(machine);
  const title = [titleOf(machine.game), label].filter(Boolean).join(' · ');
  return { title, screen, steering, keepSave: (bytes) => save.keep(bytes) };
}

/** Powers on a game that is no Snake. */
export function bootOtherGame(
  game: Game,
  board: BoardConsole,
  { seed = randomSeed() }: GameChoices,
  save: BoardSave,
  boot: BootOptions,
): { machine: Machine; play: BoardPlay } {
  const machine = new Machine(game, { ...board.screen, seed, ...boot });
  return { machine, play: withSave(machine, board, save) };
}

export interface BootedBoard {
  core: Core;
  play: BoardPlay;
  /** The game that was asked for, if a paused one is in its way. */
  waiting?: GameSetup;
}

/** Powers a Snake on as this board would. Any choice goes past the title, straight to that game. */
export function bootBoard(
  game: Game,
  board: BoardConsole,
  choices: GameChoices,
  save: BoardSave,
  boot: BootOptions,
): BootedBoard {
  const core = new Core(game, { ...board.screen, seed: randomSeed(), ...boot });
  const play = withSave(core, board, save);
  const { mode, size, level, seed, stepMs, autopilot } = choices;
  if ([mode, size, level, seed, stepMs, autopilot].every((choice) => choice === undefined))
    return { core, play };
  // A display of pixels has room for the mode's own board.
  const usualSize = board.screen.pixels ? undefined : board.screen;
  const setup = completeSetup(core, { ...choices, size: size ?? usualSize });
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
    const { save } = core.takeChanges();
    if (save) play.keepSave?.(save);
    play.afterTick?.(core.summary());
    core.newGame(waiting);
  }
  return answer !== undefined;
}
