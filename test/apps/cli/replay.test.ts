import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { snake, startSnake } from '../../support/snake-command.js';

const at = (name: string) => join(process.env.SNAKE_HOME!, name);
const replayed = () => snake(['replay', at('a.json'), '--json']).stdout;
const streamed = () => ['run', '--moves', '-', '--trace', '--record', at('a.json')];

test.each(['--moves=', '--level=rooms --moves=+..D.P', '--mode=rainbow --moves=UUL.Q'])(
  'a replay of "run %s" ends in the same state',
  (line) => {
    const { stdout, stderr } = snake(['run', '--record', at('a.json'), ...line.split(' ')]);
    expect(stderr).toContain('a.json');
    expect(replayed()).toBe(stdout);
  },
);

test('a bad streamed move keeps the game so far', () => {
  expect(snake(streamed(), '..z').status).toBe(2);
  expect(JSON.parse(replayed()).steps).toBe(2);
});

test.each(['run', 'play'])('a signal keeps the game of %s', async (command) => {
  const child = startSnake(command === 'run' ? streamed() : ['--plain', '--record', at('a.json')]);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(JSON.parse(replayed()).status).toBe('playing');
});

test('a closed pipe keeps the game', async () => {
  const child = startSnake(streamed());
  await once(child.stdout, 'data');
  await once(child.stdout.destroy(), 'close');
  child.stdin.write('.');
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(JSON.parse(replayed()).steps).toBe(1);
});

test.each([
  ['none/a.json', /folder does not exist/],
  ['', /is a folder/],
])('the path "%s" is refused before the game', (name, reason) => {
  expect(snake(['run', '--trace', '--record', at(name)])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
});

test('replay draws a GIF, and says what is wrong', () => {
  snake(['run', '--moves', '...', '--record', at('a.json')]);
  const replay = (...args: string[]) => snake(['replay', at('a.json'), ...args]);
  expect(replay('--gif', at('a.gif'), '--board', 'pico-scroll').status).toBe(0);
  expect(readFileSync(at('a.gif'), 'latin1')).toMatch(/^GIF89a/);
  expect(replay().stderr).toMatch(/--json.*--gif/);
  expect(replay('--gif', at('a.json')).stderr).toMatch(/also being read/);
  writeFileSync(at('a.json'), readFileSync(at('a.json')).subarray(0, 60));
  expect(replay('--json')).toMatchObject({ status: 2, stderr: expect.stringMatching(/cut off/) });
});
