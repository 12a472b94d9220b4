// The games that are measured, as saves, so that every contender starts from the same one.
import { Surface } from '../../assembly/console/abi.js';
import { Move } from '../../assembly/snake/abi.js';
import type { Size } from '../../host/console/picture.js';
import { loadGame } from '../../host/node/assets.js';
import { Core } from '../../host/snake/core.js';
import { pausedGame } from '../support/saves.js';
import { type Direction, steer } from '../support/steering.js';

/** A paused `classic` game, and how many steps of it to play. */
export interface Position {
  size: Size;
  length: number;
  save: Uint8Array;
  steps: number;
}

const FEWEST_STEPS = 32;
const SEEDS = 100;
export const NEARLY_FULL = { freeCells: 16, foods: 8 };

export function resume(save: Uint8Array) {
  const core = new Core(loadGame(), { width: 8, height: 8, surface: Surface.OnOff });
  if (!core.restore(save)) throw new Error('The core does not know the save.');
  core.move(Move.Pause);
  return core;
}

export function takeStep(core: Core, direction: Direction = steer(core.state())) {
  core.move(direction);
  core.move(Move.Step);
  return direction;
}

function stepsToLength(save: Uint8Array, length: number, limit = Infinity) {
  const core = resume(save);
  let steps = 0;
  for (; core.summary().length < length && steps < limit; steps++) {
    if (core.summary().status !== 'playing') throw new Error('The game ended early.');
    takeStep(core);
  }
  return steps;
}

/** Steps that all have exactly this length: enough to include a turn, if there is room. */
export function cruising(size: Size, length: number): Position {
  const free = size.width * size.height - length;
  const steps = Math.min(Math.max(size.width + 1, FEWEST_STEPS), free >> 1);
  for (let seed = 1; seed <= SEEDS; seed++) {
    const save = pausedGame({ size, seed }, length);
    if (stepsToLength(save, length + 1, steps + 1) > steps) return { size, length, save, steps };
  }
  throw new Error(`No seed leaves ${steps} steps before the food at length ${length}.`);
}

export function nearlyFull(size: Size): Position {
  const length = size.width * size.height - NEARLY_FULL.freeCells;
  const save = pausedGame({ size }, length);
  return { size, length, save, steps: stepsToLength(save, length + NEARLY_FULL.foods) };
}
