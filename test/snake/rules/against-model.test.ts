import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, it } from 'vitest';
import { Move } from '../../../assembly/snake/abi.js';
import type { GameState } from '../../../host/snake/state.js';
import { MODE_NAMES } from '../../support/modes.js';
import { steer, stepMoves } from '../../support/steering.js';
import { anyActions, anySeed, anySetup, level, movesOf, type Setup, start } from './games.js';
import { DIRECTIONS, Model } from './model.js';

/** Plays the core and the model together, and compares them after every move. */
function lockstep(setup: Setup): { state: GameState; play(moves: Move[]): void } {
  const core = start(setup);
  const model = new Model(core.state());
  return {
    state: model.state,
    play(moves) {
      for (const move of moves) {
        core.move(move);
        const dealt = core.state();
        model.play(move, dealt);
        assert.deepEqual(dealt, model.state);
      }
    },
  };
}

function fill(setup: Setup): GameState {
  const { state, play } = lockstep(setup);
  while (state.status === 'playing') play(stepMoves(state, steer(state)));
  expect(state).toMatchObject({ status: 'won', food: null, bonus: null });
  expect(state.snake).toHaveLength(state.width * state.height);
  return state;
}

const anyMoves = fc.array(
  fc.constantFrom(...DIRECTIONS, ...DIRECTIONS, Move.Step, Move.Step, Move.Step, Move.Pause),
  { maxLength: 40, size: 'max' },
);

describe.each(MODE_NAMES)('%s agrees with the model', (mode) => {
  it('under a hungry player who also presses keys at random', () => {
    fc.assert(
      fc.property(anySetup(mode, 9), anyActions, (setup, actions) => {
        const { state, play } = lockstep(setup);
        for (const action of actions) play(movesOf(action, state));
      }),
    );
  });

  it('under bursts of turns and pauses', () => {
    fc.assert(fc.property(anySetup(mode, 12), anyMoves, (s, moves) => lockstep(s).play(moves)));
  });

  it('on a level with open edges and a sealed room', () => {
    const rooms = level('..#...', '.@$.#.', '...#.#', '#...#.');
    fc.assert(
      fc.property(anySeed, anyMoves, anyActions, (seed, opening, actions) => {
        const { state, play } = lockstep({ mode, seed, level: rooms });
        play(opening.slice(0, 4));
        for (const action of actions) play(movesOf(action, state));
      }),
      { numRuns: 50 },
    );
  });

  it('all the way to a full board', () => {
    const side = fc.integer({ min: 4, max: 7 });
    const size = fc.tuple(side, side).filter(([width, height]) => (width * height) % 2 === 0);
    fc.assert(
      fc.property(size, anySeed, ([width, height], seed) => {
        // Random rocks would break the cycle, and a level has none.
        const rows = Array.from({ length: height }, (_, y) => (y ? '' : '@').padEnd(width));
        fill({ mode, width, height, seed, level: mode === 'rocks' ? level(...rows) : undefined });
      }),
      { numRuns: 15 },
    );
  });
});

it('agrees with the model many times round the ring, until the inland zone and the coast are full', () => {
  const { steps } = fill({ mode: 'rainbow', width: 16, height: 16 });
  expect(steps).toBeGreaterThan(20 * 16 * 16);
});

it('agrees with the model twice round the ring of the largest board', () => {
  const { state, play } = lockstep({ mode: 'wrap', width: 128, height: 32 });
  for (let step = 0; step < 2 * 4096; step++) play(stepMoves(state, steer(state)));
  expect(state).toMatchObject({ status: 'playing', steps: 2 * 4096 });
});
