import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { reportFailure } from '../../../host/apps/cli/output.js';
import { snake, startSnake } from '../../support/snake-command.js';

const COMMANDS =
  'play run levels replay scores web new dev build games setup boards emulate flash connect info push doctor'.split(
    ' ',
  );

test('--help lists every command', () => {
  const [, list] = snake(['--help']).stdout.split(/^Commands:|^Examples:/m);
  expect(list.match(/(?<=^ {2})\w+/gm)).toEqual([...COMMANDS, 'help']);
});

test('snake --version', () => {
  expect(snake(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  ['paly', /Did you mean play/],
  ['run --sed 1', /Did you mean --seed/],
  ['run --mode snek', /classic, rainbow, rocks, wrap/],
  ['run --size 3x3', /too small.*4 to 128/],
  ['run --size 100x100', /too large.*4096/],
  ['run --seed -1', /0 to 4294967295/],
  ['run --step-ms 123', /50, 80/],
  ['run --trace --moves ..z', /position 3/],
  ['--size 1x1', /too small/],
  ['--mode wrap', /--plain/],
  ['', /--plain/],
])('"snake %s" is refused with a reason', (line, reason) => {
  const { status, stdout, stderr } = snake(line.split(' ').filter(Boolean));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(reason);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('--plain needs no terminal', () => {
  const { status, stdout } = snake(['--plain', '--mode', 'rocks', '--name', 'Ada'], 'q');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^# # .*You quit. Ada scored 0.\n$/s);
  expect(stdout).not.toContain('\x1b');
});

test.each(['SIGTERM', 'SIGINT', 'SIGHUP'] as const)(
  'a game dies of %s, as its parent expects',
  async (signal) => {
    const child = startSnake(['--plain']);
    await once(child.stdout, 'data');
    child.kill(signal);
    expect(await once(child, 'close')).toEqual([null, signal]);
  },
);

test('an error that nobody foresaw cannot act on the terminal', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  expect(reportFailure(new Error("EIO: open '\x1b[2J'"))).toBe(1);
  expect(write.mock.calls[0][0]).toMatch(/^error: EIO: open '\^\[\[2J'\nTry again/);
});
