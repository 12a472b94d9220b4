// The page's end of its socket, and what it carries: a mirrored handheld, builds and the log.
import { describe, expect, it, vi } from 'vitest';
import { Button, Surface } from '../../../../assembly/console/abi.js';
import { bareTab } from './bare-tab.js';

vi.mock('../../../../host/console/game.js', () => ({
  openGame(bytes: Uint8Array, name: string, origin: unknown) {
    if (!bytes.length) throw new Error('It is empty.');
    return { bytes, name, origin };
  },
}));
vi.mock('../../../../host/apps/web/sights.js', () => ({ CONNECTING: 'Connecting' }));

function fakeServer() {
  bareTab();
  const server = {
    state: 'running',
    asked: [] as string[],
    sockets: [] as Socket[],
    sent: [] as { at: number; request?: unknown }[],
    get socket() {
      return this.sockets.at(-1)!;
    },
    say(at: number, event?: unknown) {
      server.socket.dispatchEvent(
        Object.assign(new Event('message'), { data: JSON.stringify({ at, event }) }),
      );
    },
    hangUp: () => server.socket.dispatchEvent(new Event('close')),
    requests: () => server.sent.splice(0).flatMap(({ request }) => request ?? []),
  };
  class Socket extends EventTarget {
    bufferedAmount = 0;
    close = vi.fn();
    send = (text: string) => server.sent.push(JSON.parse(text));
    constructor(readonly url: string) {
      super();
      server.sockets.push(this);
    }
  }
  vi.stubGlobal('WebSocket', Socket);
  vi.stubGlobal('fetch', async (path: string, { method }: RequestInit) => {
    server.asked.push(`${method} ${path}`);
    if (server.state === 'stopped') throw new TypeError('Failed to fetch');
    return { ok: server.state === 'running', url: `https://page.test/${path}` };
  });
  return server;
}

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

describe('the socket', () => {
  async function connect(state = 'running') {
    const server = Object.assign(fakeServer(), { state });
    const { ServerSocket } = await import('../../../../host/apps/web/page/server-socket.js');
    const heard: string[] = [];
    const socket = new ServerSocket<string, string>('path', {
      event: (event) => heard.push(event),
      outage: (outage) => heard.push(`(${outage})`),
    });
    return { server, socket, heard };
  }

  it('answers each notice, dates its requests by the latest, and passes on only news', async () => {
    const { server, socket, heard } = await connect();
    socket.send('too early');
    await pass();
    socket.send('still too early');
    server.say(1, 'first');
    server.say(2);
    socket.send('request');
    expect([server.asked, server.socket.url, heard]).toEqual([
      ['HEAD path'],
      'wss://page.test/path',
      ['first'],
    ]);
    expect(server.sent).toEqual([{ at: 1 }, { at: 2 }, { at: 2, request: 'request' }]);
  });

  it('sends nothing to a server that is a mebibyte behind', async () => {
    const { server, socket } = await connect();
    await pass();
    server.say(1, 'first');
    for (const bufferedAmount of [2 ** 20 - 1, 2 ** 20]) {
      Object.assign(server.socket, { bufferedAmount });
      socket.send(`${bufferedAmount}`);
    }
    expect(server.requests()).toEqual(['1048575']);
  });

  it('tells of five silent beats, sends nothing meanwhile, and then repeats the last event', async () => {
    const { server, socket, heard } = await connect();
    await pass(2000);
    server.say(1, 'first');
    await pass(2499);
    expect(heard).toEqual(['first']);
    await pass(1);
    socket.send('lost');
    server.say(2);
    server.say(3);
    socket.send('heard');
    expect([heard, server.requests()]).toEqual([['first', '(silent)', 'first'], ['heard']]);
  });

  it('asks twice a second for a server that has gone, and tells each cause once', async () => {
    const { server, heard } = await connect('stopped');
    await pass(4999);
    expect([server.asked.length, heard]).toEqual([10, ['(stopped)']]);
    server.state = 'different';
    await pass(1000);
    expect(server.sockets).toEqual([]);
    server.state = 'running';
    await pass(1);
    server.say(1, 'back');
    server.hangUp();
    await pass(500);
    expect([heard, server.sockets.length]).toEqual([
      ['(stopped)', '(different)', 'back', '(stopped)'],
      2,
    ]);
  });

  it('that is closed hears and asks nothing more', async () => {
    const { server, socket, heard } = await connect();
    await pass();
    socket.close();
    server.say(1, 'late');
    server.hangUp();
    expect([heard, server.socket.close.mock.calls.length, vi.getTimerCount()]).toEqual([[], 1, 0]);
  });

  it('that is closed while it asks is never opened', async () => {
    const { server, socket, heard } = await connect('stopped');
    await pass();
    server.state = 'running';
    vi.advanceTimersByTime(500);
    socket.close();
    await pass(5000);
    expect([heard, server.sockets]).toEqual([['(stopped)'], []]);
  });
});

describe('a mirrored handheld', () => {
  const hardware = { name: 'real', width: 8, height: 8, surface: Surface.OnOff, buttons: 0x7e };
  const UP = 1 << Button.Up;

  async function mirror() {
    const server = fakeServer();
    const { mirrorHandheld } = await import('../../../../host/apps/web/page/handheld/mirrored.js');
    const sights: unknown[] = [];
    const start = () => mirrorHandheld((sight) => sights.push(sight));
    const engine = start();
    await pass();
    server.say(1, { hardware, tone: 440, report: [1] });
    return { server, engine, sights, start };
  }

  it('keeps its shape while it is away, and says why it is', async () => {
    const { server, engine, sights, start } = await mirror();
    server.say(2, { tone: 0, absence: 'Unplugged' });
    await pass(2500);
    server.state = 'different';
    server.hangUp();
    await pass(500);
    engine.leave();
    start();
    const dark = (absence: RegExp) => ({
      hardware,
      tone: 0,
      absence: expect.stringMatching(absence),
    });
    expect(sights).toEqual([
      { tone: 0, absence: 'Connecting' },
      { hardware, tone: 440, report: Uint8Array.of(1) },
      ...[
        /^Unplugged/,
        /not answering.*`fg`/,
        /stopped\. Run `snake web --port` again/,
        /without --port/,
        /^Connecting/,
      ].map(dark),
    ]);
  });

  it('is sent presses and changes of what is held, and nothing else', async () => {
    const { server, engine } = await mirror();
    engine.press(Button.None, 0);
    engine.press(Button.Up, UP);
    engine.press(Button.Up, UP);
    engine.press(Button.None, UP);
    engine.press(Button.None, 0);
    server.say(2, { tone: 0 });
    engine.leave();
    expect(server.requests()).toEqual([
      { button: Button.Up, held: UP },
      { button: Button.Up, held: UP },
      { button: Button.None, held: 0 },
      { button: Button.Suspend, held: 0 },
    ]);
    expect(server.socket.close).toHaveBeenCalled();
  });

  it('is paused only if it has been played from this page since the last pause', async () => {
    const { server, engine } = await mirror();
    for (const button of [Button.Suspend, Button.A, Button.Suspend, Button.Suspend])
      engine.press(button, 0);
    engine.press(Button.None, UP);
    engine.press(Button.Suspend, 0);
    expect(server.requests()).toMatchObject(
      [Button.A, Button.Suspend, Button.None, Button.None].map((button) => ({ button })),
    );
  });

  it('is told once what is held after an outage, in which a press is no play', async () => {
    const { server, engine } = await mirror();
    await pass(2500);
    engine.press(Button.Up, UP);
    server.say(2);
    server.say(3, { tone: 0 });
    engine.leave();
    expect(server.requests()).toEqual([
      { button: Button.None, held: UP },
      { button: Button.None, held: 0 },
    ]);
  });
});

describe('under `snake dev`', () => {
  async function follow() {
    const server = fakeServer();
    const { followBuilds } = await import('../../../../host/apps/web/page/follow-builds.js');
    const log = await import('../../../../host/apps/web/page/log.js');
    const told: unknown[] = [];
    log.tellTerminal('Nobody listens yet.');
    expect(vi.getTimerCount()).toBe(0);
    followBuilds({
      play: (game) => told.push(game),
      status: (status) => told.push({ status }),
      problem: (problem) => told.push({ problem }),
    });
    await pass();
    const after = (event: object) => {
      server.say(1, { status: 'S', problem: '', ...event });
      return told.splice(0);
    };
    return { server, told, after, ...log };
  }
  const build = { id: '1', name: 'mine', wasm: 'AQ==' };
  const game = { bytes: Uint8Array.of(1), name: 'mine' };
  const [status, clear] = [{ status: 'S' }, { problem: '' }];

  it('each build plays once, and each problem is told once', async () => {
    const { after } = await follow();
    expect(after({})).toEqual([status]);
    expect(after({ build })).toEqual([status, clear, game]);
    expect(after({ build, problem: 'P' })).toEqual([status, { problem: 'P' }]);
    expect(after({ build, problem: 'P' })).toEqual([status]);
    const origin = { sources: [['game.ts', 'text']], places: [] };
    expect(after({ build: { ...build, id: '2', origin }, problem: 'P' })).toEqual([
      status,
      clear,
      { ...game, origin: { sources: new Map([['game.ts', 'text']]), places: [] } },
      { problem: 'P' },
    ]);
  });

  it('a build that cannot be opened is a problem until the next', async () => {
    const { after } = await follow();
    const empty = { ...build, wasm: '' };
    expect(after({ build: empty })).toEqual([status, clear, { problem: 'It is empty.' }]);
    expect(after({ build: empty })).toEqual([status]);
  });

  it('a server that was started another way is named', async () => {
    const { server, told } = await follow();
    server.state = 'different';
    server.hangUp();
    await pass(500);
    expect(told).toEqual([
      { status: 'The server has stopped. Run `snake dev --web` again.' },
      { status: 'The server was started another way. Stop it, and run `snake dev --web`.' },
    ]);
  });

  it('the log goes to the console at once, and in batches to the page and the terminal', async () => {
    const { server, after, log, logLines, tellTerminal, clearLog } = await follow();
    const printed = vi.spyOn(console, 'log').mockReturnValue();
    after({});
    log('a');
    log('b'.repeat(40_000));
    expect([printed.mock.calls.length, logLines.value, vi.getTimerCount()]).toEqual([2, [], 2]);
    await pass(50);
    const shown = logLines.value;
    expect([shown.length, server.requests()]).toEqual([2, ['a', 'b'.repeat(32_768)]]);
    tellTerminal('c');
    await pass(50);
    expect([logLines.value === shown, server.requests()]).toEqual([true, ['c']]);
    log('d');
    clearLog();
    await pass(50);
    expect(logLines.value).toEqual([]);
  });
});
