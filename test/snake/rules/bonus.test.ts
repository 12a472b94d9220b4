import { expect, it } from 'vitest';
import { stepMoves, toward } from '../../support/steering.js';
import { level, play, stage, start, steerUntil } from './games.js';

const hasBonus = ({ bonus }: { bonus: unknown }) => bonus !== null;
const board = { mode: 'wrap', width: 10, height: 8 } as const;

it('appears with the fifth food, for width plus height steps', () => {
  const state = steerUntil(start(board), hasBonus);
  expect(state).toMatchObject({ score: 50, bonus: { stepsLeft: 18 } });
});

it('appears only in wrap', () => {
  expect(steerUntil(start({ width: 4, height: 4 }), hasBonus).status).toBe('won');
});

it('scores the food’s value plus the steps that were left, and does not grow the snake', () => {
  const core = start(board);
  let before = steerUntil(core, hasBonus);
  while (core.state().bonus && core.state().status === 'playing') {
    before = core.state();
    for (const move of stepMoves(before, toward(before, before.bonus!.at))) core.move(move);
  }
  const { snake, score } = core.state();
  expect(snake[0]).toEqual(before.bonus!.at);
  expect(snake).toHaveLength(before.snake.length);
  expect(score).toBe(before.score + 10 + before.bonus!.stepsLeft);
});

it('counts down, holds while paused, and then goes', () => {
  const core = start({ ...board, width: 40 });
  steerUntil(core, hasBonus);
  expect(play(core, 'P...P').bonus?.stepsLeft).toBe(48);
  const last = steerUntil(core, ({ bonus }) => !bonus || bonus.stepsLeft === 1);
  expect(last.bonus?.stepsLeft).toBe(1);
  expect(steerUntil(core, ({ steps }) => steps > last.steps).bonus).toBeNull();
});

it('does not appear when the food has the only free cell', () => {
  const core = start({ mode: 'wrap', level: level('@......') });
  expect(steerUntil(core, hasBonus)).toMatchObject({ status: 'won', score: 60 });
});

it('gives way when food needs its cell', () => {
  const setup = { mode: 'wrap', level: level('@$......') } as const;
  const core = stage(setup, '.....', ({ bonus }) => bonus?.at[0] === 7);
  expect(play(core, '.')).toMatchObject({ food: [7, 0], bonus: null });
});
