// How `emulate` joins its parts, each of which is a stand-in that notes what it is told.
import { beforeEach, expect, it, vi } from 'vitest';
import { Failure } from '../../../host/common/errors.js';
import { done, happen, output, refusalOf, snake, withTerminal } from './in-process.js';

const { calls, noting, parts } = vi.hoisted(() => {
  const calls: string[] = [];
  const noting = (name: string) => () => void calls.push(name);
  const parts = {
    handheld: { board: { name: 'mine' }, state: 'running', install: noting('install') },
    pty: { failure: undefined as Error | undefined, close: noting('close') },
    bridge: { isReady: false, isBusy: false, catchUp: noting('catch up') },
    booted: () => {},
    log: undefined as unknown as (line: string) => void,
    hooks: {} as { afterTurn(): void; beforeSlice(ms: number): void; isBusy(): boolean },
    /** What happens while the Pico runs. */
    run: undefined as unknown as (signal: AbortSignal) => unknown,
    show: undefined as unknown as (signal: AbortSignal) => unknown,
    atSignal: () => {},
  };
  return { calls, noting, parts };
});

vi.mock('../../../host/node/handheld-image.js', () => ({ imageFor: () => {} }));
vi.mock('../../../host/node/emulation/pty.js', () => ({ Pty: { open: async () => parts.pty } }));
vi.mock('../../../host/node/emulation/serial-bridge.js', () => ({
  SerialBridge: function () {
    return parts.bridge;
  },
}));
vi.mock('../../../host/node/emulation/flash-file.js', () => ({
  FlashFile: class {
    save = noting('save');
    saveIfDue = noting('save if due');
    release = noting('release');
  },
}));
vi.mock('../../../host/hardware/emulator/handheld.js', () => ({
  Handheld: function () {
    return parts.handheld;
  },
}));
vi.mock('../../../host/hardware/emulator/fingers.js', () => ({
  Fingers: class {
    powerCycle = noting('power');
    pass = noting('fingers');
    afterwards = (then: () => void) => (parts.booted = then);
  },
}));
vi.mock('../../../host/hardware/emulator/log.js', () => ({
  emulatedLog: (_: unknown, log: () => void) => ((parts.log = log), noting('log')),
}));
vi.mock('../../../host/hardware/emulator/real-time.js', () => ({
  RealTime: class {
    constructor(_: unknown, __: unknown, hooks: typeof parts.hooks) {
      parts.hooks = hooks;
    }
    run = async (signal: AbortSignal) => parts.run(signal);
  },
}));
vi.mock('../../../host/apps/terminal/handheld/emulated.js', () => ({
  showEmulated: async (...args: unknown[]) => parts.show(args.at(-1) as AbortSignal),
}));
vi.mock('../../../host/apps/terminal/session.js', () => ({
  withSession: (_: unknown, use: (session: object) => unknown) =>
    use({
      footer: { log: noting('footer') },
      beforeSignalExit: (finish: () => void) => (parts.atSignal = finish),
    }),
}));

const EMULATE = 'emulate --board thumby';
const told = () => calls.splice(0).join(', ');
const turn = () => (parts.hooks.afterTurn(), output());
const SILENCE = { out: '', err: '' };
const untilAborted = (signal: AbortSignal) =>
  new Promise((resolve) => signal.addEventListener('abort', resolve));

beforeEach(() => {
  calls.length = 0;
  [parts.handheld.state, parts.pty.failure, parts.bridge.isReady] = ['running', undefined, false];
});

it('says once that it is ready when it has booted and has its port, and tidies up after a signal', async () => {
  parts.run = (signal) => {
    expect(told()).toBe('install, save, power');
    parts.hooks.beforeSlice(1);
    parts.booted();
    expect([turn(), told()]).toEqual([SILENCE, 'fingers, catch up, save if due, log']);
    Object.assign(parts.bridge, { isReady: true, isBusy: true });
    expect([turn().out, turn().out, parts.hooks.isBusy()]).toEqual([
      'mine is ready on p\n',
      '',
      true,
    ]);
    told();
    expect([signal.aborted, happen('SIGTERM'), signal.aborted]).toEqual([false, 1, true]);
  };
  expect(await snake(`${EMULATE} --headless --flash f --pty p`)).toEqual(done());
  happen('exit');
  expect(told()).toBe('close, save, release');
});

it('with no port is ready once it has booted, prints the log, and tells once of the boot drive', async () => {
  parts.run = () => {
    expect([turn(), parts.hooks.isBusy()]).toEqual([SILENCE, false]);
    parts.booted();
    parts.log('A line');
    expect(turn()).toEqual({ out: 'mine is ready\n', err: 'A line\n' });
    parts.handheld.state = 'boot drive';
    expect([turn().err, turn().err]).toEqual([
      expect.stringMatching(/^The Pico is in its boot drive/),
      '',
    ]);
  };
  expect(await snake(`${EMULATE} --headless`)).toEqual(done());
});

it('saves the flash in a crash, and ends when its port does', async () => {
  parts.run = () => {
    told();
    happen('exit');
    parts.pty.failure = new Failure('No socat.');
    turn();
  };
  expect(await snake(`${EMULATE} --headless --flash f --pty p`)).toEqual({
    status: 1,
    out: '',
    err: 'error: No socat.\n',
  });
  happen('exit');
  expect(told()).toBe('save, close, save, release');
});

it('in a terminal prints nothing, leaves signals to the session, and stops when the player leaves', async () => {
  withTerminal();
  parts.run = untilAborted;
  parts.show = async () => {
    await Promise.resolve();
    parts.booted();
    expect([turn(), happen('SIGTERM')]).toEqual([SILENCE, 0]);
    told();
    parts.log('A line');
    parts.atSignal();
    expect(told()).toBe('footer, save, release');
  };
  expect([await snake(`${EMULATE} --flash f`), told()]).toEqual([done(), 'save, release']);
});

it('takes its picture down when the Pico stops', async () => {
  withTerminal();
  let shown: AbortSignal | undefined;
  [parts.run, parts.show] = [() => {}, (signal) => (shown = signal)];
  expect([await snake(EMULATE), shown?.aborted]).toEqual([done(), true]);
});

it('needs a terminal unless it is headless', async () => {
  expect([await refusalOf(EMULATE), told()]).toEqual([
    expect.stringMatching(/^The emulator needs a terminal/),
    '',
  ]);
});
