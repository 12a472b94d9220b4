import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import type { GameState } from '../../../host/snake/state.js';
import { snake, startSnake } from '../../support/snake-command.js';

function run(args: string[], input?: string | Uint8Array): GameState[] {
  const { status, stdout, stderr } = snake(['run', ...args], input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('prints the last state as one line', () => {
  expect(run(['--seed', '1', '--moves', ''])).toEqual([
    {
      mode: 'classic',
      width: 27,
      height: 25,
      status: 'playing',
      score: 0,
      foodValue: 10,
      stepMs: 200,
      steps: 0,
      snake: [13, 12, 11, 10, 9].map((x) => [x, 12]),
      food: [expect.any(Number), expect.any(Number)],
      bonus: null,
      walls: [],
    },
  ]);
});

test('traces the start and each move', () => {
  const states = run(['--trace', '--moves', 'u . p q']);
  expect(states.map(({ status }) => status)).toEqual([
    'playing',
    'playing',
    'playing',
    'paused',
    'quit',
  ]);
  expect(states[2].snake[0]).toEqual([13, 11]);
});

test('a lost game is a success', () => {
  expect(run(['--mode', 'Rainbow', '--size', '12 × 9', '--moves', '.'.repeat(9)])).toMatchObject([
    { mode: 'rainbow', width: 12, status: 'wall' },
  ]);
});

test.each([
  ['--', 260],
  ['-.', 230],
  ['++', 140],
])('the moves %j are not taken for an option', (moves, stepMs) => {
  expect(run(['--moves', moves])).toMatchObject([{ stepMs }]);
});

test('a seed repeats a game, and without one games differ', () => {
  const walls = (...args: string[]) =>
    JSON.stringify(run(['--mode', 'rocks', '--size', '64x64', ...args]));
  expect(walls('--seed', '0')).toBe(walls('--seed', '0'));
  expect(walls('--seed', '0')).not.toBe(walls('--seed', '1'));
  expect(walls()).not.toBe(walls());
});

test.each(['utf8', 'utf16le'] as const)('reads a Windows file in %s', (encoding) => {
  expect(run(['--moves', '-'], Buffer.from('\ufeffU.\r\n.\r\n', encoding))).toMatchObject([
    { steps: 2 },
  ]);
});

test('a bad move in a stream is refused after the moves before it', () => {
  const { status, stdout, stderr } = snake(['run', '--trace', '--moves', '-'], '..x.');
  expect(status).toBe(2);
  expect(stdout.trimEnd().split('\n')).toHaveLength(3);
  expect(stderr).toMatch(/"x" at position 3.*U, D, L, R/);
});

test('a bot plays through a pipe, one move for each line', async () => {
  const child = startSnake([
    'run',
    '--mode',
    'rocks',
    '--size',
    '2x2',
    '--seed',
    '3',
    '--trace',
    '--moves',
    '-',
  ]);
  const closed = once(child, 'close');
  let state: GameState | undefined;
  let hasTurned = false;
  for await (const line of createInterface(child.stdout)) {
    state = JSON.parse(line) as GameState;
    if (state.score > 0 || state.status !== 'playing') {
      child.stdin.end();
      continue;
    }
    const [[x, y], [foodX, foodY]] = [state.snake[0], state.food!];
    const canCross = x !== foodX && !state.walls.some((wall) => wall[0] === foodX && wall[1] === y);
    const turn = canCross ? 'LR'[foodX] : 'UD'[foodY];
    child.stdin.write(hasTurned ? '.' : turn);
    hasTurned = !hasTurned;
  }
  expect(state?.score).toBe(1);
  expect(await closed).toEqual([0, null]);
});

test('a reader that leaves early is not an error', async () => {
  const child = startSnake(['run', '--mode', 'wrap', '--trace', '--moves', '.'.repeat(20_000)]);
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
