import { expect, it } from 'vitest';
import type { ModeName } from '../../../host/snake/names.js';
import { level, play, stage, start, steerUntil } from './games.js';
import { includes } from './model.js';

/** Four cells in a square, with the tail just below the head. */
function chasingTail(mode: ModeName) {
  const letters = mode === 'rainbow' ? 'RUL' : '.U.L.';
  return stage({ mode, width: 6, height: 4 }, letters, ({ snake }) => snake.length === 4);
}

it('takes up then left, pressed within one step, as two turns and not a reversal', () => {
  const core = start();
  expect(play(core, 'UL.').snake[0]).toEqual([13, 11]);
  expect(play(core, '.').snake[0]).toEqual([12, 11]);
  expect(core.state().status).toBe('playing');
});

it('never puts food on the body', () => {
  for (let seed = 0; seed < 20; seed++) {
    const core = start({ width: 4, height: 4, seed });
    expect(steerUntil(core, ({ snake, food }) => includes(snake, food!)).status).toBe('won');
  }
});

it('puts food on the last free cell, and eating it wins', () => {
  const core = start({ width: 4, height: 4 });
  const { snake, food } = steerUntil(core, (state) => state.snake.length === 15);
  expect(new Set([...snake, food!].map(String)).size).toBe(16);
  expect(steerUntil(core, () => false)).toMatchObject({ status: 'won', food: null, score: 130 });
});

it.each(['classic', 'wrap'] as const)('lets the head enter the tail’s cell in %s', (mode) => {
  const core = chasingTail(mode);
  const tail = core.state().snake[3];
  const { status, snake } = play(core, 'D.');
  expect([status, snake[0]]).toEqual(['playing', tail]);
});

it('kills a head that enters the tail’s cell in rainbow', () => {
  expect(play(chasingTail('rainbow'), 'D').status).toBe('self');
});

it.each([
  ['row', 'U.L.', 'D.'],
  ['column', 'U.U.U.U.R.D.', 'L.'],
])('does not pass through a segment in the tail’s %s', (line, approach, bite) => {
  const core = stage({}, approach, ({ snake }) => snake.length === 5);
  const before = core.state();
  const axis = line === 'row' ? 1 : 0;
  expect(before.snake[3][axis]).toBe(before.snake[4][axis]);
  expect(play(core, bite)).toEqual({ ...before, status: 'self' });
});

it('ignores a turn made while paused', () => {
  expect(play(start(), 'PUP.').snake[0]).toEqual([14, 12]);
});

it('forgets a turn queued before a pause', () => {
  expect(play(start(), 'UPP.').snake[0]).toEqual([14, 12]);
});

it('cannot be paused, and so revived, after death', () => {
  const core = start({ width: 4, height: 4 });
  const dead = play(core, '..');
  expect(dead.status).toBe('wall');
  expect(play(core, 'P')).toEqual(dead);
  expect(play(core, 'PU.+Q')).toEqual(dead);
});

it('replaces food as soon as it is eaten', () => {
  expect(play(start({ level: level('@$.') }), '.')).toMatchObject({ score: 10, food: [2, 0] });
});

it('drops a queued turn that growing has made a reversal', () => {
  const { status, snake } = play(start({ level: level('@..', '$..', '...') }), 'DU..');
  expect([status, snake[0]]).toEqual(['playing', [0, 2]]);
});
