import { expect, test } from 'vitest';
import { Session, withSession } from '../../../host/apps/terminal/session.js';
import { FakeTerminal } from '../../support/fake-terminal.js';

async function open() {
  const terminal = new FakeTerminal();
  terminal.output.write('$ snake');
  const session = new Session(terminal);
  session.paint((canvas) => canvas.text(0, 0, 'game'));
  await terminal.wait();
  expect([terminal.isRaw, terminal.lines()[0]]).toEqual([true, 'game']);
  return { terminal, session };
}

async function expectRestored(terminal: FakeTerminal) {
  await terminal.wait();
  expect(terminal.isRaw).toBe(false);
  expect(terminal.screen.buffer.active.type).toBe('normal');
  expect(terminal.screen.modes.wraparoundMode).toBe(true);
  expect(terminal.written.lastIndexOf('?25h')).toBeGreaterThan(
    terminal.written.lastIndexOf('?25l'),
  );
  expect(terminal.job.events.eventNames()).toEqual([]);
}

test.each([
  ['SIGTERM', 'SIGTERM'],
  ['SIGHUP', 'SIGHUP'],
  ['SIGINT', 'SIGINT'],
  ['exit', undefined],
  ['uncaughtExceptionMonitor', undefined],
])('%s restores the terminal', async (event, signal) => {
  const { terminal } = await open();
  terminal.job.events.emit(event);
  await expectRestored(terminal);
  expect(terminal.lines()[0]).toBe('$ snake');
  expect(terminal.diedOf).toBe(signal);
});

test('returning and throwing both restore the terminal', async () => {
  const terminal = new FakeTerminal();
  await withSession(terminal, async () => {});
  await expectRestored(terminal);
  await expect(withSession(terminal, () => Promise.reject(new Error('bug')))).rejects.toThrow(
    'bug',
  );
  await expectRestored(terminal);
});

test('Ctrl-C restores the terminal, and lets callers finish before the process ends', async () => {
  const { terminal, session } = await open();
  let finish = () => {};
  session.beforeSignalExit(() => new Promise<void>((resolve) => (finish = resolve)));
  await terminal.type('\x03');
  await expectRestored(terminal);
  expect(terminal.diedOf).toBeUndefined();
  finish();
  await terminal.wait();
  expect(terminal.diedOf).toBe('SIGINT');
});

test('the end of the keyboard is a hang-up', async () => {
  const { terminal } = await open();
  terminal.input.emit('end');
  await expectRestored(terminal);
  expect(terminal.diedOf).toBe('SIGHUP');
});

test('Ctrl-Z gives the terminal back, and resuming paints everything again', async () => {
  const { terminal, session } = await open();
  let stopped;
  terminal.whileStopped = () => {
    stopped = [
      terminal.isRaw,
      terminal.written.endsWith('?1049l'),
      terminal.job.events.listenerCount('SIGTSTP'),
    ];
  };
  await terminal.type('\x1a');
  expect(stopped).toEqual([false, true, 0]);
  expect(await session.next()).toEqual({ type: 'suspend' });
  session.paint((canvas) => canvas.text(0, 0, 'game'));
  await terminal.wait();
  expect([terminal.isRaw, terminal.lines()[0]]).toEqual([true, 'game']);
});
