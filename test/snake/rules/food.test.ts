import { expect, it } from 'vitest';
import type { GameState } from '../../../host/snake/state.js';
import { level, restart, type Setup, start, steerUntil } from './games.js';
import { includes, isInland, reachableCells, same } from './model.js';

const core = start();

function openings(setup: Setup, count: number): GameState[] {
  return Array.from({ length: count }, (_, seed) => restart(core, { ...setup, seed }).state());
}

/** A chi-square test, which a fair draw fails about once in 10,000 (Wilson and Hilferty). */
function expectUniform(samples: unknown[], kinds: number): void {
  const counts = new Map<string, number>();
  for (const key of samples.map(String)) counts.set(key, (counts.get(key) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const mean = samples.length / kinds;
  const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - mean) ** 2 / mean, 0);
  const variance = 2 / (9 * (kinds - 1));
  expect(chiSquare).toBeLessThan((kinds - 1) * (1 - variance + 3.72 * Math.sqrt(variance)) ** 3);
}

const foods = (states: GameState[]) => states.map(({ food }) => food);

it('draws food uniformly on an empty board', () => {
  expectUniform(foods(openings({ width: 8, height: 8 }, 6000)), 64 - 5);
});

it('draws food uniformly on a nearly full board', () => {
  const ranks = Array.from({ length: 900 }, (_, seed) => {
    restart(core, { width: 4, height: 4, seed });
    const state = steerUntil(core, ({ snake }) => snake.length === 13);
    const free = reachableCells(state).filter((cell) => !includes(state.snake, cell));
    return free.sort().findIndex((cell) => same(cell, state.food));
  });
  expectUniform(ranks, 3);
});

it('never draws food where the snake cannot go', () => {
  expectUniform(foods(openings({ level: level('@..#..') }, 200)), 2);
});

it('spreads rainbow’s food evenly over the inland zone, and nowhere else', () => {
  const states = openings({ mode: 'rainbow', width: 16, height: 17 }, 4000);
  expect(states.filter((state) => !isInland(state, state.food!))).toEqual([]);
  expectUniform(foods(states), 11 * 12 - 5);
});

it('stays uniform when only three inland cells are free', () => {
  const rows = Array.from({ length: 16 }, (_, y) =>
    (y === 0 ? '@' : y === 2 ? '.....########' : y > 2 && y <= 12 ? '..###########' : '').padEnd(
      16,
    ),
  );
  expectUniform(foods(openings({ mode: 'rainbow', level: level(...rows) }, 1500)), 3);
});

it('has no inland zone when a side is under 16', () => {
  expectUniform(foods(openings({ mode: 'rainbow', width: 16, height: 15 }, 5000)), 16 * 15 - 5);
});

it('gives neighbouring seeds unrelated games', () => {
  const drawn = foods(openings({ width: 4, height: 4 }, 8000));
  const pairs = Array.from({ length: 4000 }, (_, n) => drawn.slice(2 * n, 2 * n + 2));
  expectUniform(pairs, 13 * 13);
});

it('gives seed 0 a game of its own, the same each time', () => {
  const meals = (seed: number) => {
    restart(core, { width: 10, height: 10, seed });
    return Array.from({ length: 12 }, (_, meal) =>
      String(steerUntil(core, ({ score }) => score === 10 * meal).food),
    );
  };
  const zero = meals(0);
  expect(meals(0)).toEqual(zero);
  expect(new Set(zero).size).toBeGreaterThan(8);
  for (const other of [meals(1), meals(0xffffffff)]) {
    expect(other.filter((food, meal) => food === zero[meal]).length).toBeLessThan(3);
  }
});
