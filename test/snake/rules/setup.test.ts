import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MODE_NAMES } from '../../support/modes.js';
import { anySeed, level, play, restart, start } from './games.js';
import { floorNeighbours, isFloor, reachableCells } from './model.js';

it.each([
  { mode: 'classic', width: 27, height: 25, stepMs: 200, foodValue: 10 },
  { mode: 'rainbow', width: 40, height: 30, stepMs: 100, foodValue: 1 },
  { mode: 'rocks', width: 20, height: 20, stepMs: 250, foodValue: 1 },
  { mode: 'wrap', width: 27, height: 25, stepMs: 200, foodValue: 10 },
] as const)('starts $mode with its own size, step time and food value', (facts) => {
  const fresh = { status: 'playing', score: 0, steps: 0, bonus: null };
  expect(start({ mode: facts.mode }).state()).toMatchObject({ ...facts, ...fresh });
});

it.each([
  [4, 4, '2,2 1,2 0,2'],
  [7, 5, '3,2 2,2 1,2 0,2'],
  [27, 25, '13,12 12,12 11,12 10,12 9,12'],
])('lays the snake left of the centre of %ix%i', (width, height, cells) => {
  for (const mode of ['classic', 'rainbow', 'wrap'] as const) {
    expect(start({ mode, width, height }).state().snake.join(' ')).toBe(cells);
  }
});

it.each([
  ['right', ['#.#', '.@.', '#.#'], [2, 1]],
  ['down', ['#.#', '.@#', '#.#'], [1, 2]],
  ['left', ['#.#', '.@#', '###'], [0, 1]],
  ['up', ['#.#', '#@#', '###'], [1, 0]],
])('heads %s in a level when that is the first way open', (_, rows, head) => {
  expect(play(start({ level: level(...rows) }), '.').snake[0]).toEqual(head);
});

describe.each(MODE_NAMES)('limits of %s', (mode) => {
  const least = mode === 'rocks' ? 2 : 4;
  const sized = (width: number, height: number) => () => start({ mode, width, height });

  it('takes sizes up to the limits and none beyond', () => {
    for (const fits of [sized(least, least), sized(128, 32), sized(32, 128), sized(64, 64)]) {
      expect(fits).not.toThrow();
    }
    for (const small of [sized(least - 1, 9), sized(9, least - 1), sized(0, 0), sized(-8, -8)]) {
      expect(small).toThrow(/too small/);
    }
    for (const large of [sized(129, 4), sized(4, 129), sized(65, 64), sized(2 ** 32 + 8, 8)]) {
      expect(large).toThrow(/too large/);
    }
  });

  it('takes only its own step times', () => {
    const [good, bad] =
      mode === 'classic' || mode === 'wrap'
        ? [
            [50, 80, 350],
            [0, 20, 100, 380],
          ]
        : [
            [20, 101, 2000],
            [0, 19, 2001],
          ];
    for (const stepMs of good) expect(start({ mode, stepMs }).state().stepMs).toBe(stepMs);
    for (const stepMs of bad) expect(() => start({ mode, stepMs })).toThrow(/step time/);
  });
});

describe('rocks', () => {
  const core = start();

  function expectSoundBoard(width: number, height: number, seed: number): void {
    const state = restart(core, { mode: 'rocks', width, height, seed }).state();
    const { snake, walls } = state;
    const floor = reachableCells(state);
    expect(snake).toHaveLength(1);
    expect(walls.length).toBeGreaterThanOrEqual(1);
    expect(walls.length).toBeLessThanOrEqual(Math.min(width, height));
    expect(floor.length).toBe(width * height - walls.length);
    expect(isFloor(state, [snake[0][0] + 1, snake[0][1]])).toBe(true);
    if (Math.min(width, height) >= 6) {
      expect(floor.filter((cell) => floorNeighbours(state, cell).length < 2)).toEqual([]);
    }
  }

  it('leave the floor connected and free of traps on every small board', () => {
    for (let width = 2; width <= 8; width++) {
      for (let height = 2; height <= 8; height++) {
        for (let seed = 0; seed < 40; seed++) expectSoundBoard(width, height, seed);
      }
    }
  });

  it('leave the floor connected and free of traps up to the largest board', () => {
    const sides = [fc.integer({ min: 2, max: 128 }), fc.integer({ min: 2, max: 32 })] as const;
    fc.assert(fc.property(...sides, anySeed, expectSoundBoard), { numRuns: 40 });
    expectSoundBoard(128, 32, 0);
    expectSoundBoard(2, 128, 0);
  });

  it('come in every number from one to the shorter side', () => {
    const counts = Array.from(
      { length: 200 },
      (_, seed) => restart(core, { mode: 'rocks', width: 9, height: 6, seed }).state().walls.length,
    );
    expect(new Set(counts)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });
});
