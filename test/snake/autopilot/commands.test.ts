import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { snake } from '../../support/snake-command.js';

const GAME = ['--autopilot', '--size', '5x5', '--seed', '4'];

describe('--autopilot', () => {
  it('runs to a win, and its recording ends in the same state', () => {
    const file = join(process.env.SNAKE_HOME!, 'game.json');
    const { stdout } = snake(['run', ...GAME, '--record', file]);
    expect(JSON.parse(stdout)).toMatchObject({ status: 'won', food: null });
    expect(snake(['replay', file, '--json']).stdout).toBe(stdout);
  });

  it('stops after --max-steps, with a line for each under --trace', () => {
    const lines = snake(['run', ...GAME, '--max-steps', '3', '--trace'])
      .stdout.trim()
      .split('\n');
    expect(lines.map((line) => JSON.parse(line).steps)).toEqual([0, 1, 2, 3]);
  });

  it.each([
    [['--autopilot', '--moves', '.']],
    [['--max-steps', '3']],
    [['--autopilot', '--max-steps', 'many']],
  ])('refuses %j', (args) => {
    expect(snake(['run', ...args]).status).toBe(2);
  });

  it('plays in the terminal with no keys, and sets no score', () => {
    const { stdout } = snake([
      'play',
      '--plain',
      '--autopilot',
      '--mode',
      'rainbow',
      '--size',
      '4x4',
      '--step-ms',
      '20',
    ]);
    expect(stdout).toContain('Score 13');
    expect(JSON.parse(snake(['scores', '--json']).stdout).tables).toEqual([]);
  });
});
