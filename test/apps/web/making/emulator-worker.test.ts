// The emulator's thread, round a stand-in for the Pico whose time the test turns by hand.
import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, it, vi } from 'vitest';

const bench = vi.hoisted(() => ({}));
vi.mock('../../../../host/common/clock.js', () => ({
  systemClock: { now: () => bench.now, after: (ms) => `a timer of ${ms} ms` },
}));
vi.mock('../../../../host/hardware/emulator/handheld.js', () => ({
  Handheld: class {
    ms = 0;
    state = 'running';
    chip = { dormancy: { isDormant: false } };
    display = { complaints: new Set() };
    constructor(readonly board) {
      bench.pico = this;
    }
    install = (image) => bench.done.push(`install ${image} on ${this.board}`);
  },
}));
vi.mock('../../../../host/hardware/emulator/fingers.js', () => ({
  Fingers: class {
    powerCycle = () => bench.done.push('power');
    afterwards = (boot) => (bench.boot = boot);
    down = (name) => bench.done.push(`down ${name}`);
    up = (name) => bench.done.push(`up ${name}`);
    pass = (ms) => bench.done.push(`pass ${ms}`);
  },
}));
vi.mock('../../../../host/hardware/emulator/log.js', () => ({
  emulatedLog: (_, log) => () => bench.lines.splice(0).forEach((line) => log(line)),
}));
vi.mock('../../../../host/hardware/emulator/display-watch.js', () => ({
  watchDisplay: () => () => bench.lights.shift(),
}));
vi.mock('../../../../host/hardware/emulator/real-time.js', () => ({
  RealTime: class {
    constructor(_, clock, hooks) {
      Object.assign(bench, { clock, ...hooks });
    }
    run = (stop) => new Promise((_, fail) => bench.runs.push({ stop, fail }));
  },
}));

const posted = [];
const reportError = vi.fn();
vi.stubGlobal('postMessage', (glance) => posted.push(glance));
vi.stubGlobal('reportError', reportError);
vi.stubGlobal('onmessage', null);
await import('../../../../host/apps/web/page/build/emulator-worker.js');

const tell = (kind: string, more = {}) => onmessage({ data: { kind, ...more } });
const QUIET = { tone: 0, state: 'starting', pace: 1, complaints: [], log: [] };

/** Gives what the page is sent after so much real and emulated time. */
function turn(realMs = 20, emulatedMs = realMs, { isSeen = true } = {}) {
  bench.now += realMs;
  bench.pico.ms += emulatedMs;
  bench.afterTurn();
  const glance = posted.pop();
  if (glance && isSeen) tell('seen');
  return glance;
}

beforeEach(() => {
  Object.assign(bench, { now: 50_000, done: [], lines: [], lights: [], runs: [] });
  tell('start', { board: 'the board', image: 'the image' });
});

it('installs the image, switches on, and works the buttons in emulated time', () => {
  tell('down', { name: 'a' });
  bench.beforeSlice(0.25);
  tell('up', { name: 'a' });
  tell('seen');
  expect(bench.done).toEqual([
    'install the image on the board',
    'power',
    'down a',
    'pass 0.25',
    'up a',
  ]);
  expect(bench.runs.map(({ stop }) => stop.aborted)).toEqual([false]);
});

it('tells each change once, and nothing while all stays the same', () => {
  const { pico } = bench;
  const changes = [
    [() => {}, {}],
    [() => bench.lights.push('lit'), { light: 'lit' }],
    [() => bench.lines.push('one', 'two'), { log: ['one', 'two'] }],
    [() => (pico.piezo = { hertz: 440 }), { tone: 440 }],
    [() => ((pico.piezo.hertz = 0), bench.boot()), { state: 'running' }],
    [() => (pico.chip.dormancy.isDormant = true), { state: 'asleep' }],
    [() => (pico.state = 'off'), { state: 'stopped' }],
    [() => pico.display.complaints.add('Too fast'), { state: 'stopped', complaints: ['Too fast'] }],
  ];
  for (const [change, told] of changes) {
    change();
    expect([turn(), turn()]).toEqual([{ ...QUIET, ...told }, undefined]);
  }
});

it('sends at most fifty glances a second, and none until the last has been drawn', () => {
  bench.lights.push(1, 2, 3);
  expect([turn().light, turn(19), turn(1, 1, { isSeen: false }).light, turn(100)]).toEqual([
    1,
    undefined,
    2,
    undefined,
  ]);
  tell('seen');
  expect(turn(0).light).toBe(3);
});

it('measures its pace over two seconds, to a tenth', () => {
  turn();
  expect(turn(1979, 840)).toBeUndefined();
  bench.lights.push('lit');
  expect([turn(1, 0), turn().pace]).toEqual([undefined, 0.4]);
  expect(turn(1980, 1380).pace).toBe(0.7);
});

it('counts neither its boot nor a freeze against its pace', () => {
  turn(1500, 0);
  bench.boot();
  expect(turn(2000).pace).toBe(1);
  tell('freeze');
  bench.now += 60_000;
  tell('thaw');
  expect(turn(2000, 1600).pace).toBe(0.8);
});

it('stops at a freeze, runs only once however often it is thawed, and reports a crash', async () => {
  for (const kind of ['thaw', 'freeze', 'freeze', 'thaw', 'thaw']) tell(kind);
  expect(bench.runs.map(({ stop }) => stop.aborted)).toEqual([true, false]);
  bench.runs[1].fail('crash');
  await setImmediate();
  expect(reportError.mock.calls).toEqual([['crash']]);
});

it('rests on a timer, but goes on by a message when it has no time to spare', () => {
  const channels = [];
  vi.stubGlobal(
    'MessageChannel',
    class {
      port1 = { close: vi.fn() };
      port2 = { postMessage: vi.fn() };
      constructor() {
        channels.push(this);
      }
    },
  );
  const callback = vi.fn();
  expect(bench.clock.after(1, callback)).toBe('a timer of 1 ms');
  bench.clock.after(0, callback);
  channels[0].port1.onmessage();
  const cancel = bench.clock.after(0, callback);
  cancel();
  for (const { port1, port2 } of channels)
    for (const step of [port2.postMessage, port1.close]) expect(step).toHaveBeenCalledOnce();
  expect(callback).toHaveBeenCalledOnce();
});
