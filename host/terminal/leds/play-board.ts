// A handheld's game in the terminal, from the module alone.
import { buttonMask, screenOf } from '../../boards/console.js';
import type { Board } from '../../boards/schema.js';
import { completeSetup, type GameChoices, randomSeed } from '../../core/choices.js';
import { Core } from '../../core/core.js';
import type { BoardSave } from '../../scores/board-save.js';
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

/** Powers the game on as this board would. Any choice goes past the title, straight to that game. */
export function bootBoard(
  game: WebAssembly.Module,
  { title, screen, steering }: LedConsole,
  choices: GameChoices,
  save: BoardSave,
  now: number,
): { core: Core; play: LedPlay } {
  const core = new Core(game, { ...screen, seed: randomSeed(), now: Math.floor(now) });
  save.restoreInto(core);
  const { mode, size, level, seed, stepMs, autopilot } = choices;
  if ([mode, size, level, seed, stepMs, autopilot].some((choice) => choice !== undefined)) {
    core.newGame(completeSetup(core, { ...choices, size: size ?? screen }));
  }
  const play: LedPlay = {
    title,
    surface: screen.surface,
    steering,
    keepSave: (bytes) => save.keep(bytes),
  };
  return { core, play };
}
