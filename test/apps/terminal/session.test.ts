import { getEventListeners } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { GlyphSet } from '../../../host/apps/terminal/glyphs.js';
import { Session, withSession } from '../../../host/apps/terminal/session.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { timersOn } from './watching.js';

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
  ['SIGQUIT', 'SIGQUIT'],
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

test.each(['end', 'error'])("the keyboard's %s is a hang-up", async (event) => {
  const { terminal } = await open();
  terminal.input.emit(event);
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

const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const REDRAW = { type: 'redraw' };
const keyed = (key: string, typed = key) => ({ type: 'key', key, typed });

async function eventsOf(session: Session, { clock }: FakeTerminal) {
  const events = [];
  for (;;) {
    const [event] = await Promise.all([session.next(0), clock.advance(0)]);
    if (event.type === 'timeout') return events;
    events.push(event);
  }
}

describe('borrowing the terminal', () => {
  test('it is given back once, with the log after it, and nothing is left listening', async () => {
    const terminal = new FakeTerminal();
    terminal.glyphs.isGuess = false;
    const [resume, pause] = [vi.spyOn(terminal.input, 'resume'), vi.spyOn(terminal.input, 'pause')];
    const session = new Session(terminal);
    session.footer.log('one');
    await eventsOf(session, terminal);
    await terminal.type('\x1b');
    session.close();
    session.close();
    session.paint((canvas) => canvas.text(0, 0, 'late'));
    expect(terminal.written).toBe(`${ENTER}${LEAVE}one\n`);
    expect([resume.mock.calls.length, pause.mock.calls.length]).toEqual([1, 1]);
    expect([...terminal.input.eventNames(), ...terminal.output.eventNames()]).toEqual([]);
    expect(timersOn(terminal.clock)).toBe(0);
  });

  test('a terminal that has hung up need not be restored', async () => {
    const { terminal } = await open();
    terminal.input.setRawMode = () => expect.unreachable('EIO');
    terminal.job.events.emit('SIGHUP');
    await terminal.wait();
    expect(terminal.diedOf).toBe('SIGHUP');
  });

  test('every finisher runs at a signal, unless it was withdrawn', async () => {
    const { terminal, session } = await open();
    const ran: string[] = [];
    session.beforeSignalExit(() => expect.unreachable('a full disk'));
    session.beforeSignalExit(() => ran.push('withdrawn'))();
    session.beforeSignalExit(() => ran.push('kept'));
    await terminal.type('\x03w\x1a');
    expect([ran, terminal.diedOf, terminal.isRaw]).toEqual([['kept'], 'SIGINT', false]);
    expect(await eventsOf(session, terminal)).toEqual([]);
  });

  test('the job can be stopped by a signal, more than once', async () => {
    const { terminal, session } = await open();
    terminal.written = '';
    terminal.whileStopped = () => void (terminal.written += '$ fg');
    terminal.job.events.emit('SIGTSTP');
    terminal.job.events.emit('SIGTSTP');
    expect(terminal.written).toBe(`${LEAVE}$ fg${ENTER}`.repeat(2));
    expect(await eventsOf(session, terminal)).toEqual([{ type: 'suspend' }, { type: 'suspend' }]);
  });

  test('with no job control, Ctrl-Z only pauses', async () => {
    const { terminal, session } = await open();
    Object.assign(terminal.job, { stop: undefined });
    terminal.written = '';
    await terminal.type('\x1a');
    expect([terminal.written, terminal.isRaw]).toEqual(['', true]);
    expect(await eventsOf(session, terminal)).toEqual([{ type: 'suspend' }]);
  });

  test('a window of unknown size counts as 80x24', () => {
    const terminal = new FakeTerminal();
    Object.assign(terminal.output, { columns: 0, rows: undefined });
    expect(new Session(terminal).window).toEqual({ width: 80, height: 24 });
  });
});

describe('painting', () => {
  test.each<[string, (terminal: FakeTerminal) => unknown, string]>([
    ['Ctrl-L', (terminal) => terminal.type('\x0c'), ''],
    ['a resize', ({ output }) => output.emit('resize'), ''],
    ['a stop that it was not told of', ({ job }) => job.events.emit('SIGCONT'), LEAVE + ENTER],
    ['news that symbols are wide', (terminal) => terminal.type('\x1b[2;7R'), ''],
  ])('everything is painted afresh after %s', async (_, happen, first) => {
    const { terminal, session } = await open();
    terminal.written = '';
    await happen(terminal);
    expect(await eventsOf(session, terminal)).toEqual([REDRAW]);
    session.paint((canvas) => canvas.text(0, 0, 'game'));
    expect(terminal.written).toBe(
      `${first}\x1b[?2026h\x1b[0m\x1b[2J\x1b[1;1Hgame\x1b[0m\x1b[?2026l`,
    );
  });

  test('nothing is written for the same picture, or while keys wait', async () => {
    const { terminal, session } = await open();
    const write = vi.spyOn(terminal.output, 'write');
    session.paint((canvas) => canvas.text(0, 0, 'game'));
    await terminal.type('w');
    session.paint((canvas) => canvas.text(0, 0, 'next'));
    expect(write).not.toHaveBeenCalled();
  });

  test.each([
    ['agrees with the guess', true, '\x1b[2;4R'],
    ['is about something else', true, '\x1b[?1;2c'],
    ["contradicts the user's own choice", false, '\x1b[2;10R'],
  ])('a reply that %s changes nothing', async (_, isGuess, reply) => {
    const terminal = new FakeTerminal();
    terminal.glyphs = { set: GlyphSet.Unicode, isGuess };
    const session = new Session(terminal);
    await terminal.type(reply);
    expect(await eventsOf(session, terminal)).toEqual([]);
  });

  test('many lines of the log ask for one frame', async () => {
    const { terminal, session } = await open();
    ['one', 'two'].forEach(session.footer.log);
    expect(await eventsOf(session, terminal)).toEqual([REDRAW]);
  });
});

describe('events', () => {
  test('keys and pastes come in the order that they were sent', async () => {
    const { terminal, session } = await open();
    await terminal.type('Ц\x1b[200~a\rb\x1b[201~x\x1b[200~c\x1b[201~');
    expect(await eventsOf(session, terminal)).toEqual([
      keyed('w', 'Ц'),
      { type: 'paste', text: 'a\nb' },
      keyed('x'),
      { type: 'paste', text: 'c' },
    ]);
  });

  test("a script's keys are taken as written, up to its last Esc, and nothing is drawn", async () => {
    const terminal = new FakeTerminal();
    terminal.input.isTTY = false;
    const session = new Session(terminal, { fullScreen: false });
    await terminal.type(`${'Q'.repeat(60)}\x1b`);
    terminal.input.emit('end');
    expect(await eventsOf(session, terminal)).toEqual([
      ...Array(60).fill(keyed('Q')),
      keyed('escape'),
      { type: 'end' },
    ]);
    session.close();
    expect([terminal.written, terminal.diedOf]).toEqual(['', undefined]);
  });

  test('a wait with no limit sets no timer, and one that a key ends leaves none', async () => {
    const { terminal, session } = await open();
    for (const limit of [undefined, 500]) {
      const next = session.next(limit);
      expect(timersOn(terminal.clock)).toBe(limit ? 1 : 0);
      await terminal.type('w');
      expect([await next, timersOn(terminal.clock)]).toEqual([keyed('w'), 0]);
    }
  });
});

describe('a view that can be stopped', () => {
  test.each(['before', 'while'])('unwinds if stopped %s it waits', async (when) => {
    const { terminal, session } = await open();
    const stop = new AbortController();
    if (when === 'before') stop.abort();
    const ending = session.until(stop.signal, () => session.next());
    stop.abort();
    expect(await Promise.race([ending, terminal.wait().then(() => 'stuck')])).toBeUndefined();
    expect(getEventListeners(stop.signal, 'abort')).toEqual([]);
    await terminal.type('w');
    expect(await session.next()).toEqual(keyed('w'));
  });

  test('keeps its own error, even once it is stopped', async () => {
    const { session } = await open();
    const fail = () => Promise.reject(new Error('bug'));
    await expect(session.until(AbortSignal.abort(), fail)).rejects.toThrow('bug');
  });
});
