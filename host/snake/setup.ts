// What a new game is made from, and words for the core's reasons to refuse one.
import { MAX_SIDE } from '../../assembly/console/abi.js';
import {
  LADDER_REACH,
  LADDER_RUNG_MS,
  MAX_CELLS,
  MAX_STEP_MS,
  MIN_STEP_MS,
  Refusal,
} from '../../assembly/snake/abi.js';
import type { Size } from '../console/picture.js';
import type { ModeName } from './names.js';

/** The frame that shows a whole board. */
export function withBorder({ width, height }: Size): Size {
  return { width: width + 2, height: height + 2 };
}

export interface GameSetup extends Size {
  mode: ModeName;
  stepMs: number;
  seed: number;
  /** The core steers before each step, and ignores direction presses. */
  autopilot?: boolean;
  /** Laid out as `LevelField` says. It replaces the size. */
  level?: Uint8Array;
  /** Where the level's start and food stand in its file, for messages. */
  origins?: { start: string; food?: string };
}

/** A mode's desktop size, usual step time and limits, as the core states them. */
export interface ModeFacts extends Size {
  smallestSide: number;
  stepMs: number;
  hasLadder: boolean;
  /** A direction press steps at once. */
  dashes: boolean;
}

function ladderRungs({ stepMs }: ModeFacts): string {
  const fastest = stepMs - LADDER_REACH * LADDER_RUNG_MS;
  return Array.from({ length: 2 * LADDER_REACH + 1 }, (_, rung) => fastest + rung * LADDER_RUNG_MS)
    .filter((ms) => ms >= MIN_STEP_MS && ms <= MAX_STEP_MS)
    .join(', ');
}

function allowedSizes(mode: ModeName, { smallestSide }: ModeFacts): string {
  return `In ${mode} a side is ${smallestSide} to ${MAX_SIDE} cells, and a board has at most ${MAX_CELLS} cells.`;
}

export function explainRefusal(refusal: Refusal, setup: GameSetup, facts: ModeFacts): string {
  const { mode, width, height, stepMs } = setup;
  const at = (origin?: string): string => (origin ? `, at ${origin},` : '');
  switch (refusal) {
    case Refusal.Size: {
      const problem = Math.min(width, height) < facts.smallestSide ? 'small' : 'large';
      return `The size ${width}x${height} is too ${problem}. ${allowedSizes(mode, facts)}`;
    }
    case Refusal.StepMs:
      return facts.hasLadder
        ? `A step time of ${stepMs} ms is not on the speed ladder of ${mode}. Choose one of ${ladderRungs(facts)}.`
        : `A step time of ${stepMs} ms is out of range. In ${mode} it is ${MIN_STEP_MS} to ${MAX_STEP_MS} ms.`;
    case Refusal.StartWalledIn:
      return `The level's start${at(setup.origins?.start)} is walled in. Leave floor beside it.`;
    case Refusal.FoodOutOfReach:
      return `The level's food${at(setup.origins?.food)} is out of the snake's reach. Open a way to it, or remove it.`;
    default:
      return `The game refused to start (${Refusal[refusal] ?? refusal}). Check the mode and the level.`;
  }
}
