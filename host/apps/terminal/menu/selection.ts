// What the menu's choices come to. One that is unknown, or that the mode refuses, gives way to the usual.
import { MAX_SIDE } from '../../../../assembly/console/abi.js';
import { MAX_CELLS } from '../../../../assembly/snake/abi.js';
import { objectionTo } from '../../../common/errors.js';
import { tidy } from '../../../common/typed.js';
import type { Size } from '../../../console/picture.js';
import type { MenuChoices } from '../../../node/storage/menu-file.js';
import { completeSetup, takesLevel } from '../../../snake/choices.js';
import type { Core } from '../../../snake/core.js';
import type { ModeLook } from '../../../snake/description.js';
import type { Level } from '../../../snake/levels/level.js';
import { builtInLevels } from '../../../snake/levels/names.js';
import { parseSize } from '../../../snake/settings.js';
import { SPEEDS, stepMsAt, USUAL_SPEED } from '../../../snake/speeds.js';
import type { PlayChoices } from '../play/flow.js';
import { roomForBoard } from '../view/layout.js';

export const NO_MAZE = 'none';
export const USUAL_SIZE = 'usual';
export const WINDOW_SIZE = 'window';
const SIZES = [USUAL_SIZE, WINDOW_SIZE, '8x8', '12x12', '16x16', '24x18', '36x20', '64x40'];
const PREVIEW_SEED = 3;

export interface Selection {
  /** Holds the selected game, unplayed. */
  core: Core;
  mode: ModeLook;
  /** Those that the mode takes. */
  mazes: Level[];
  sizes: string[];
  size: string;
  speed: number;
  choices: PlayChoices;
}

export function named<T extends { name: string }>(items: T[], name: unknown): T | undefined {
  return name === undefined ? undefined : items.find((item) => item.name === tidy(String(name)));
}

export function spellSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

function fillingSize(window: Size): Size {
  const room = roomForBoard(window);
  const height = Math.min(room.height, Math.sqrt(MAX_CELLS));
  return { width: Math.min(room.width, MAX_SIDE, Math.floor(MAX_CELLS / height)), height };
}

function tidySize(typed: MenuChoices['size']): string {
  let size = String(typed).trim().toLowerCase();
  objectionTo(() => (size = spellSize(parseSize(size))));
  return size;
}

export function select(core: Core, wanted: MenuChoices, window: Size): Selection {
  const mode = named(core.snake.modes, wanted.mode) ?? core.snake.usualMode;
  const facts = core.modeFacts(mode.name);
  const speed = SPEEDS.find((each) => each === Number(wanted.speed)) ?? USUAL_SPEED;
  const common = { mode: mode.name, stepMs: stepMsAt(facts, speed) };
  const start = (board: PlayChoices): void =>
    core.newGame(completeSetup(core, { ...common, ...board, seed: PREVIEW_SEED }));
  const sizeOf = (size: string): Size => {
    if (size === USUAL_SIZE) return { width: facts.width, height: facts.height };
    return size === WINDOW_SIZE ? fillingSize(window) : parseSize(size);
  };

  const mazes = builtInLevels(core).filter((level) => takesLevel(core, mode.name, level));
  const typed = tidySize(wanted.size);
  const sizes = [...new Set([...SIZES, typed])].filter(
    (size) => !objectionTo(() => start({ size: sizeOf(size) })),
  );
  const size = sizes.includes(typed) ? typed : USUAL_SIZE;
  const level = named(mazes, wanted.maze);
  const board = level ? { level } : { size: sizeOf(size) };
  start(board);
  // A mode that would ask for a name has its usual answer, so that Enter plays at once.
  const name = String(wanted.name ?? '').trim() || (mode.asksPlayer ? 'Player' : undefined);
  return { core, mode, mazes, sizes, size, speed, choices: { ...common, ...board, name } };
}
