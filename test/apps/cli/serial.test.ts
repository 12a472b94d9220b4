// The built commands and the real serialport binding, against the emulator's pty.
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import {
  consoleOfHandheld,
  playTethered,
  showMirrored,
} from '../../../host/apps/terminal/handheld/linked.js';
import { bootBoard } from '../../../host/apps/terminal/handheld/play-board.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { Role } from '../../../host/hardware/link/messages.js';
import { GAME_FILE, loadGame } from '../../../host/node/assets.js';
import { builtInNames } from '../../../host/node/built-in-games.js';
import { Pty } from '../../../host/node/emulation/pty.js';
import { withLink } from '../../../host/node/ports/connect.js';
import { dialler, LastingLink } from '../../../host/node/ports/reconnect.js';
import { BoardSave } from '../../../host/node/storage/board-save.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { tinyGame } from '../../support/modules.js';
import { gameFolder } from '../../support/own-games.js';
import { snake, startSnake } from '../../support/snake-command.js';

const MODES = ['classic', 'rainbow', 'rocks', 'wrap'];
const folder = fs.mkdtempSync(join(tmpdir(), 'snake-pty-'));
// socat gives these characters a meaning.
const port = join(folder, "it's a,port:1");
const EMULATE = ['emulate', '--board', 'max7219-8x8', '--headless', '--pty'];
let emulator: ReturnType<typeof startSnake>;

const onPort = (...args: string[]) => snake([...args, '--port', port]);
const info = () => JSON.parse(onPort('info', '--json').stdout);
const until = (check: () => unknown) => vi.waitFor(check, { timeout: 120_000 });
const sees = (terminal: FakeTerminal, text: RegExp) =>
  until(() => expect(terminal.text()).toMatch(text));

async function plugIn() {
  emulator = startSnake([...EMULATE, port]);
  expect(String(await once(emulator.stdout, 'data'))).toContain('ready');
}

async function unplug() {
  emulator.kill('SIGTERM');
  await once(emulator, 'close');
  expect(fs.lstatSync(port, { throwIfNoEntry: false })).toBeUndefined();
}

async function leave(terminal: FakeTerminal, done: Promise<void>) {
  await terminal.type('\x1b');
  await terminal.wait(1000);
  await done;
}

afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));

it('--pty says what it needs', async () => {
  await expect(Pty.open(port, 'win32')).rejects.toThrow(/WSL/);
  vi.stubEnv('PATH', folder);
  await expect(Pty.open(port, 'linux')).rejects.toThrow(/needs socat.*install/);
  vi.unstubAllEnvs();
});

describe.skipIf(process.platform === 'win32')('an emulated handheld on a pty', () => {
  beforeAll(() => {
    fs.symlinkSync(join(folder, 'stale'), port);
    return plugIn();
  });
  afterAll(unplug);

  it('says what it runs, even after a modem prober', () => {
    const file = fs.openSync(port, fs.constants.O_WRONLY | fs.constants.O_NOCTTY);
    fs.writeSync(file, 'AT\r\nAT+GCAP\r\n~\x00x\xf0~ATI\r');
    fs.closeSync(file);
    expect(info()).toMatchObject({ width: 8, game: { source: 'flashed' }, fault: null });
    expect(onPort('doctor')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/ok +Handshake +max7219-8x8/),
    });
  });

  it('leaves an ordinary file alone', () => {
    const file = join(folder, 'notes');
    fs.writeFileSync(file, 'notes');
    expect(snake(['info', '--port', file]).stderr).toMatch(/not a serial port/);
    expect(snake([...EMULATE, file]).stderr).toMatch(/already exists/);
    expect(fs.readFileSync(file, 'utf8')).toBe('notes');
  });

  it('is busy while another program has it', async () => {
    const { status, stderr } = await withLink(port, () => onPort('info'));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/is busy/)]);
  });

  it.each([...MODES.map((mode) => `--mode ${mode}`), '--size 2x2'])(
    'runs %s as the desktop does',
    (flags) => {
      const args = `run ${flags} --seed 7 --trace --moves .U.+L.P.P.D.Q`.split(' ');
      const { status, stdout, stderr } = snake(args);
      expect(onPort(...args)).toMatchObject({ status, stdout, stderr });
    },
  );

  it('answers a bot move by move', async () => {
    const args = ['run', '--seed', '3', '--trace', '--moves', '-'];
    const bot = startSnake([...args, '--port', port]);
    const moves = [...'.U.'];
    let printed = '';
    const closed = once(bot, 'close');
    for await (const line of createInterface(bot.stdout)) {
      printed += `${line}\n`;
      if (moves.length > 0) bot.stdin.write(moves.shift());
      else bot.stdin.end();
    }
    expect(await closed).toEqual([0, null]);
    expect(printed).toBe(snake(args, '.U.').stdout);
  });

  it('merges a backup into its scores', () => {
    const file = join(folder, 'scores.json');
    expect(onPort('scores', '--backup', file).stdout).toMatch(/No scores/);
    const empty = JSON.parse(fs.readFileSync(file, 'utf8'));
    const ada = {
      mode: 'wrap',
      width: 8,
      height: 8,
      levelId: 0,
      score: 70,
      initials: 'ADA',
      game: 1,
    };
    const bob = { ...ada, score: 90, initials: 'BOB', game: 2 };
    const restore = (backup: object) => {
      fs.writeFileSync(file, JSON.stringify({ ...empty, ...backup }));
      return onPort('scores', '--restore', file);
    };
    restore({ scores: [ada] });
    expect(restore({ scores: [bob, bob] }).stdout).toMatch(/1\. +90 +BOB\n +2\. +70 +ADA\n$/);
    expect(restore({ scores: [{ ...ada, initials: 'a' }] }).stderr).toMatch(/scores.0.initials/);
    expect(restore({ version: 3 }).stderr).toMatch(/newer/);
    onPort('scores', '--backup', file);
    expect(JSON.parse(fs.readFileSync(file, 'utf8')).scores).toEqual([ada, bob]);
  });

  it('takes a game, rolls a bad one back, and returns to the flashed one', async () => {
    expect(onPort('push', GAME_FILE).stderr).toMatch(/100%.*is playing/s);
    const file = join(folder, 'trap.wasm');
    fs.writeFileSync(file, await tinyGame({ tick: 'if (now) unreachable();' }));
    expect(onPort('push', file)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/failed/),
    });
    expect(onPort('info').stdout).toMatch(/Game +pushed.*Rolled back.*unreachable/s);
    expect(onPort('push', '--builtin').status).toBe(0);
    expect(info().game.source).toBe('flashed');
  });

  it('lists its games, replaces one by name, and removes it', async () => {
    const list = () => JSON.parse(onPort('games', '--json').stdout) as { name: string }[];
    const before = list();
    expect(before.map(({ name }) => name.toLowerCase())).toEqual(builtInNames());
    const file = join(folder, 'dot.wasm');
    fs.writeFileSync(file, await tinyGame({}));
    expect(onPort('push', file).stderr).toMatch(/playing "dot" \(\d+ bytes\)\.\n$/);
    expect(onPort('push', file, '--name', 'DOT').stderr).toContain('replaced');
    expect(onPort('push', file, '--name', '\x1b').status).toBe(2);
    expect(onPort('push', 'gates', '--name', 'DOT').stderr).toContain('--name is for a game');
    expect(onPort('push', '--builtin', '--name', 'DOT').stderr).toContain('Leave out --name');
    expect(onPort('games').stdout).toMatch(/^DOT +pushed +\d+ bytes +playing$/m);
    expect(onPort('games', '--remove', 'dot').status).toBe(0);
    expect(onPort('games', '--remove', 'dot').status).toBe(2);
    expect(list()).toMatchObject(before.map(({ name }) => ({ name })));
  });

  it('is sent each save under dev, and sends back the log', async () => {
    const source = (word: string) => `import { addMode } from 'pocket-snake/mode';
console.log('${word}');
addMode({ name: 'mine' });`;
    const own = gameFolder(source('first'));
    const dev = startSnake(['dev', own, '--port', port]);
    const closed = once(dev, 'close');
    let said = '';
    for (const stream of [dev.stdout, dev.stderr]) stream.on('data', (text) => (said += text));
    try {
      await until(() => expect(said).toMatch(/^first$/m));
      fs.writeFileSync(join(own, 'game.ts'), 'let = ;');
      await until(() => expect(said).toMatch(/game.ts:1:/));
      fs.writeFileSync(join(own, 'game.ts'), source('second'));
      await until(() => expect(said).toMatch(/^second$/m));
    } finally {
      dev.kill('SIGINT');
      await closed;
    }
    expect(info().game.source).toBe('pushed');
    expect(onPort('push', own).stderr).toMatch(/is playing "mine"/i);
    expect(onPort('push', '--builtin').status).toBe(0);
  });

  it('is mirrored, takes keys, and is found again', async () => {
    const terminal = new FakeTerminal();
    const done = LastingLink.use(await dialler(port), async (lasting) => {
      const facts = await lasting.link.info();
      await withSession(terminal, (session) => showMirrored(session, lasting, facts));
    });
    await sees(terminal, /Space plays/);
    await terminal.type('z');
    await sees(terminal, /●.*Steer to start/s);
    await unplug();
    await sees(terminal, /unplugged/);
    await plugIn();
    await sees(terminal, /Space plays/);
    await leave(terminal, done);
  });

  it("shows the desktop's game, which pauses when the cable goes", async () => {
    const terminal = new FakeTerminal();
    await LastingLink.use(await dialler(port), async (lasting) => {
      const board = consoleOfHandheld(await lasting.link.info());
      const save = new BoardSave(folder, board.name, () => {});
      const { core, play } = bootBoard(loadGame(), board, { mode: 'wrap' }, save, {});
      const done = withSession(terminal, (session) => playTethered(session, lasting, core, play));
      await until(async () => expect((await lasting.link.ask('Ping', {})).role).toBe(Role.Tether));
      await terminal.type('w');
      await sees(terminal, /wrap · Score/);
      await unplug();
      await sees(terminal, /unplugged/);
      await plugIn();
      await sees(terminal, /Paused/);
      await leave(terminal, done);
    });
  });

  it('restarts into its boot drive to be flashed', async () => {
    fs.writeFileSync(join(folder, 'INFO_UF2.TXT'), 'Board-ID: RPI-RP2\n');
    const said = once(emulator.stderr, 'data');
    expect(onPort('flash', '--board', 'max7219-8x8', '--drive', folder).status).toBe(0);
    expect(String(await said)).toMatch(/in its boot drive/);
  });
});
