// The terminal's side of a mirrored or a tethered handheld. The link beneath it is a stand-in.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import {
  consoleOfHandheld,
  playTethered,
  showMirrored,
} from '../../../host/apps/terminal/handheld/linked.js';
import { playGame } from '../../../host/apps/terminal/play-game.js';
import { LinkLost } from '../../../host/hardware/link/channel.js';
import type { Info, Link } from '../../../host/hardware/link/link.js';
import { loadGame } from '../../../host/node/assets.js';
import type { LastingLink, LinkUser } from '../../../host/node/ports/reconnect.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { STILL_OPEN, timersOn, watch, wordsOn } from './watching.js';

const far = vi.hoisted(() => ({
  title: '' as string | undefined,
  presses: [] as number[][],
  /** The tone of each picture that was sent. */
  tones: [] as number[],
  send: (() => {}) as (...sent: unknown[]) => void,
  log: (() => {}) as (line: string) => void,
}));
vi.mock('../../../host/hardware/link/describe.js', () => ({
  describeHandheld: async () => (far.title ? { title: far.title } : undefined),
}));
vi.mock('../../../host/hardware/link/log.js', () => ({
  followLog: (_: Link, log: typeof far.log) => (far.log = log),
}));
vi.mock('../../../host/hardware/link/remote-buttons.js', () => ({
  RemoteButtons: class {
    press = (...change: number[]) => far.presses.push(change);
  },
}));
vi.mock('../../../host/hardware/link/live.js', () => ({
  mirror: async (_: Link, send: typeof far.send) => (far.send = send),
  async tether(_: Link, send: typeof far.send) {
    far.send = send;
    return { show: (_: unknown, tone: number) => far.tones.push(tone) };
  },
}));
beforeEach(() => void Object.assign(far, { title: 'Snake', presses: [], tones: [] }));

const SCREEN = { width: 8, height: 8, surface: Surface.Colour };
const INFO = { ...SCREEN, board: 'mine', buttons: 0, gameCrc: 1, starts: 1 } as Info;
const UNPLUGGED = 'The handheld is unplugged. Waiting for it to come back.';
const TURNS = 1 << Button.TurnLeft;

function cable() {
  const terminal = new FakeTerminal();
  let user: LinkUser;
  let end = () => {};
  const close = vi.fn();
  const serve = (served: LinkUser) => new Promise(() => (user = served));
  const plug = async (changes = {}) => {
    const info = vi.fn(async () => ({ ...INFO, ...changes }));
    const ended = new Promise<void>((resolve) => (end = resolve));
    await user.attach({ info, ended, channel: { timers: terminal.clock } } as unknown as Link);
    await terminal.wait();
    return info;
  };
  const pull = (problem?: string) => {
    end();
    user.lost(problem);
    return terminal.wait();
  };
  const [title, status] = [0, 11].map((row) => () => wordsOn(terminal)[row]);
  const lasting = { serve, close } as unknown as LastingLink;
  return { terminal, lasting, close, plug, pull, title, status };
}

function movingGame() {
  const core = new Core(loadGame(), SCREEN);
  core.newGame(completeSetup(core, { mode: 'wrap', size: SCREEN, seed: 1 }));
  core.tick(0, Button.Up);
  return core;
}

describe('a mirror', () => {
  async function mirrored() {
    const parts = cable();
    const watched = await watch(
      (session) => showMirrored(session, parts.lasting, INFO),
      parts.terminal,
    );
    const info = await parts.plug();
    const send = (core: Core, changes = {}) => {
      far.send({ ...core.picture(), report: core.reportBytes(), ...changes });
      return parts.terminal.wait();
    };
    return Object.assign(watched, parts, { info, send });
  }

  test("is dark until the first picture, and then has the game's state, keys and log", async () => {
    const { terminal, title, status, send } = await mirrored();
    expect([title(), status()]).toEqual(['SNAKE · mine · mirrored', 'Connected']);
    expect(terminal.text()).not.toMatch(/●|speed/);
    await send(movingGame());
    expect(status()).toBe('wrap · Score 0 · 200 ms · Space pauses');
    expect(terminal.text()).toMatch(/●.*speed +H: hold A +G: change game/s);
    far.log('hello');
    await terminal.wait();
    expect(wordsOn(terminal).at(-1)).toBe('hello');
  });

  test('goes dark and deaf without its cable, and takes on the handheld that comes next', async () => {
    const { terminal, title, status, send, plug, pull } = await mirrored();
    await send(movingGame());
    await pull();
    await terminal.type('w');
    expect([status(), terminal.text().includes('●'), timersOn(terminal.clock)]).toEqual([
      UNPLUGGED,
      false,
      0,
    ]);
    await pull('It is too old.');
    expect(status()).toBe('It is too old.');
    far.title = undefined;
    await plug({ board: 'other', buttons: TURNS });
    await terminal.type('a');
    expect([title(), status()]).toEqual(['other · mirrored', 'Connected']);
    expect(far.presses).toEqual([[Button.TurnLeft, 0]]);
  });

  test.each([
    [{}, 'SNAKE'],
    [{ gameCrc: 2 }, 'DUEL'],
    [{ starts: 2 }, 'DUEL'],
  ])(
    'asks for the title again only when the game changes or restarts: %j',
    async (change, name) => {
      const { terminal, title, info } = await mirrored();
      far.title = 'Duel';
      info.mockResolvedValue({ ...INFO, ...change });
      await terminal.wait(500);
      expect(title()).toBe(`${name} · mine · mirrored`);
    },
  );

  test('stops asking once the link is lost', async () => {
    const { terminal, info } = await mirrored();
    info.mockClear().mockRejectedValue(new LinkLost('gone'));
    await terminal.wait(2000);
    expect(info).toHaveBeenCalledOnce();
  });

  test.each([
    ['h', [Button.A, 1 << Button.A], 600],
    ['g', [Button.Suspend, (1 << Button.A) | (1 << Button.B)], 3000],
  ])('holds buttons for %s, and then lets go', async (key, press, ms) => {
    const { terminal } = await mirrored();
    await terminal.type(`${key}k`);
    await terminal.wait(ms - 1);
    expect(far.presses).toEqual([press]);
    await terminal.wait(1);
    expect(far.presses).toEqual([press, [Button.None, 0]]);
  });

  test('ends a hold at the next press, and sends nothing after it has been left', async () => {
    const mirror = await mirrored();
    await mirror.terminal.type('hw');
    await mirror.terminal.wait(1000);
    await mirror.terminal.type('h');
    await mirror.terminal.pressEscape();
    await mirror.terminal.wait(1000);
    expect(far.presses.map(([button]) => Button[button])).toEqual(['A', 'Up', 'A']);
    expect(mirror.outcome).toBeUndefined();
  });

  test('pauses a moving game at Esc, with a warning that lapses', async () => {
    const mirror = await mirrored();
    await mirror.send(movingGame());
    await mirror.terminal.pressEscape();
    expect([mirror.status(), mirror.outcome]).toEqual(['Press Esc again to leave', STILL_OPEN]);
    await mirror.terminal.wait(3000);
    expect(mirror.status()).toMatch(/^wrap/);
    expect(far.presses).toEqual([[Button.Suspend, 0]]);
  });

  test('holds back a B that would end a paused game, but not one that only wakes it', async () => {
    const { terminal, send } = await mirrored();
    const core = movingGame();
    core.tick(1, Button.Suspend);
    await send(core);
    await terminal.type('xk');
    expect(far.presses).toEqual([]);
    await send(core, { brightness: 0 });
    await terminal.type('x');
    expect(far.presses).toEqual([[Button.B, 0]]);
  });

  test('hands the handheld back at Ctrl-C', async () => {
    const { terminal, close } = await mirrored();
    await terminal.type('\x03');
    expect(close).toHaveBeenCalledOnce();
  });
});

describe('a tether', () => {
  async function tethered() {
    const [parts, core] = [cable(), movingGame()];
    const tick = vi.spyOn(core, 'tick');
    const play = { title: 'T', screen: SCREEN, steering: 'pad' } as const;
    const watched = await watch(
      (session) => playTethered(session, parts.lasting, core, play),
      parts.terminal,
    );
    await parts.plug();
    const presses = () => tick.mock.calls.flatMap(([, button]) => (button ? [Button[button]] : []));
    return Object.assign(watched, parts, { core, tick, presses });
  }

  test('sends a picture at once and at each step, and takes presses with what is held', async () => {
    const { terminal, tick } = await tethered();
    expect(far.tones).toEqual([0]);
    await terminal.wait(200);
    expect(far.tones.length).toBeGreaterThan(1);
    far.send(Button.Left, 16);
    expect(tick).toHaveBeenLastCalledWith(200, Button.Left, 16);
  });

  test('sends a tone without waiting for a picture, and silence when it is left', async () => {
    const { terminal, core, tick } = await tethered();
    vi.spyOn(core, 'takeChanges')
      .mockReturnValue({ picture: false })
      .mockReturnValueOnce({ picture: false, tone: 440 });
    await terminal.type('a');
    await terminal.pressEscape(2);
    expect(far.tones).toEqual([0, 440, 0]);
    tick.mockClear();
    far.send(Button.A, 0);
    expect(tick).not.toHaveBeenCalled();
  });

  test('pauses once when the cable is pulled, and says so until it is back', async () => {
    const { terminal, status, presses, plug, pull } = await tethered();
    await pull();
    await terminal.wait(100);
    expect(status()).toBe(UNPLUGGED);
    await pull('Wrong one.');
    expect([status(), presses(), far.tones]).toEqual(['Wrong one.', ['Suspend'], [0]]);
    await plug();
    expect(status()).toMatch(/^Paused at 0/);
  });

  test.each([{ width: 16 }, { height: 16 }])('refuses a display with %j', async (size) => {
    await expect((await tethered()).plug(size)).rejects.toThrow(
      'This game needs a 8x8 display. Plug that handheld in.',
    );
  });

  test("plays with the handheld's own name, display and buttons", async () => {
    const { terminal, lasting, plug, title } = cable();
    const board = consoleOfHandheld({ ...INFO, buttons: TURNS });
    expect(board).toEqual({
      name: 'mine',
      label: 'mine · tethered',
      screen: SCREEN,
      steering: 'turns',
    });
    const request = { choices: {}, board, lasting, warn: expect.unreachable };
    await watch((session) => playGame(session, loadGame(), request), terminal);
    await plug();
    expect([title(), far.tones.length]).toEqual(['SNAKE · mine · tethered', 1]);
    await terminal.pressEscape();
  });
});
