// Ways to stage a game and play it.
import fc from 'fast-check';
import { LevelField, Move, NO_PLACE } from '../../../assembly/snake/abi.js';
import type { BootOptions } from '../../../host/console/machine.js';
import { loadGame } from '../../../host/node/assets.js';
import { Core } from '../../../host/snake/core.js';
import { type ModeName, MOVES_BY_LETTER } from '../../../host/snake/names.js';
import type { GameSetup } from '../../../host/snake/setup.js';
import type { GameState } from '../../../host/snake/state.js';
import { steer, stepMoves, toward } from '../../support/steering.js';

const game = loadGame();

export type Setup = Partial<GameSetup>;

/** Cheaper than `start` where a test needs thousands of games. */
export function restart(core: Core, { mode = 'classic', ...rest }: Setup): Core {
  const { width, height, stepMs } = core.modeFacts(mode);
  core.newGame({ mode, width, height, stepMs, seed: 1, ...rest });
  return core;
}

export function start(setup: Setup = {}, options?: BootOptions): Core {
  return restart(new Core(game, options), setup);
}

/** The letters are those of `snake run --moves`. */
export function play(core: Core, letters: string): GameState {
  for (const letter of letters) core.move(MOVES_BY_LETTER.get(letter)!);
  return core.state();
}

export function steerUntil(core: Core, isDone: (state: GameState) => boolean): GameState {
  let state = core.state();
  while (state.status === 'playing' && !isDone(state)) {
    for (const move of stepMoves(state, steer(state))) core.move(move);
    state = core.state();
  }
  return state;
}

/** Rows of `#` for wall, `@` for the start and `$` for the first food. */
export function level(...rows: string[]): Uint8Array {
  const places = [...rows.join('')];
  const bytes = new Uint8Array(LevelField.Walls + Math.ceil(places.length / 8));
  const view = new DataView(bytes.buffer);
  bytes[LevelField.Width] = rows[0].length;
  bytes[LevelField.Height] = rows.length;
  view.setUint16(LevelField.Start, places.indexOf('@'), true);
  view.setUint16(LevelField.Food, places.includes('$') ? places.indexOf('$') : NO_PLACE, true);
  places.forEach((letter, place) => {
    if (letter === '#') bytes[LevelField.Walls + (place >> 3)] |= 1 << (place & 7);
  });
  return bytes;
}

/** The first game, by seed, in which these moves give the position that a test needs. */
export function stage(setup: Setup, letters: string, suits: (state: GameState) => boolean): Core {
  const core = start(setup);
  for (let seed = 0; seed < 10_000; seed++) {
    if (suits(play(restart(core, { ...setup, seed }), letters))) return core;
  }
  throw new Error(`No seed gives the position after "${letters}".`);
}

export const anySeed = fc.integer({ min: 0, max: 0xffffffff });

export function anySetup(mode: ModeName, longestSide: number): fc.Arbitrary<Setup> {
  const side = fc.integer({ min: mode === 'rocks' ? 2 : 4, max: longestSide });
  return fc.record({ mode: fc.constant(mode), width: side, height: side, seed: anySeed });
}

/** Random moves alone die young, so most actions are a step toward something to eat. */
export type Action = Move | 'food' | 'bonus';

export const anyActions = fc.array(
  fc.oneof(
    { weight: 240, arbitrary: fc.constantFrom<Action>('food', 'food', 'bonus') },
    { weight: 30, arbitrary: fc.constantFrom(Move.Up, Move.Right, Move.Down, Move.Left) },
    { weight: 20, arbitrary: fc.constantFrom(Move.Step, Move.Faster, Move.Slower) },
    { weight: 6, arbitrary: fc.constant(Move.Pause) },
    { weight: 1, arbitrary: fc.constant(Move.Quit) },
  ),
  { maxLength: 150, size: 'max' },
);

export function movesOf(action: Action, state: GameState): Move[] {
  if (typeof action !== 'string') return [action];
  if (state.status === 'paused') return [action === 'bonus' ? Move.Pause : Move.Step];
  const goal = action === 'bonus' && state.bonus ? state.bonus.at : state.food;
  return stepMoves(state, toward(state, goal));
}
