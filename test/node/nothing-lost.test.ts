import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  bootBoard,
  consoleOfBoard,
  settlePausedGame,
} from '../../host/apps/terminal/handheld/play-board.js';
import { withSession } from '../../host/apps/terminal/session.js';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { FLASH_BYTES } from '../../host/hardware/image/layout.js';
import { loadGame } from '../../host/node/assets.js';
import { replaceFile } from '../../host/node/replace-file.js';
import { BoardSave } from '../../host/node/storage/board-save.js';
import { dataFolder } from '../../host/node/storage/data-folder.js';
import { ScoreFile } from '../../host/node/storage/score-file.js';
import { formatScores } from '../../host/snake/scores/format.js';
import { ScoreKeeper } from '../../host/snake/scores/keeper.js';
import { FakeTerminal } from '../support/fake-terminal.js';
import { pausedGame } from '../support/saves.js';
import { snake, snakeOnFullDisk, startSnake } from '../support/snake-command.js';

const KEY = { mode: 'classic', width: 8, height: 8 };
const inHome = (name: string) => join(dataFolder(), name);
const scoreFile = () => new ScoreFile(dataFolder(), () => {});

describe('on a nearly full disk', () => {
  test('a game warns, claims no record, and leaves the old scores', () => {
    const tables = Array.from({ length: 70 }, (_, n) => ({
      ...KEY,
      width: 20 + n,
      entries: [{ score: 5 }],
    }));
    const old = formatScores(tables);
    fs.writeFileSync(inHome('scores.json'), old);
    fs.writeFileSync(inHome('level.txt'), '@$..\n....\n....\n....\n');
    const args = ['--plain', '--mode', 'classic', '--step-ms', '50', '--level'];
    const { stdout, stderr, status } = snakeOnFullDisk(4, [...args, inHome('level.txt')], 'd');
    expect(old.length).toBeGreaterThan(8000);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/disk\s+is\s+full/)]);
    expect(stdout).not.toContain('best');
    expect(fs.readFileSync(inHome('scores.json'), 'utf8')).toBe(old);
    expect(fs.readdirSync(dataFolder())).toEqual(['level.txt', 'scores.json']);
  });

  test('a recording, a GIF and an image fail, and leave the old file', () => {
    const [game, out] = [inHome('game.json'), inHome('out')];
    const run = ['run', '--autopilot', '--size', '12x12', '--seed', '1', '--record'];
    snake([...run, game]);
    fs.writeFileSync(out, 'old');
    for (const args of [
      [...run, out],
      ['replay', game, '--gif', out],
      ['flash', '--board', 'pico-scroll', '--out', out],
    ]) {
      const { status, stderr } = snakeOnFullDisk(1, args);
      expect([status, stderr]).toEqual([1, expect.stringMatching(/disk\s+is\s+full/)]);
      expect(fs.readFileSync(out, 'utf8')).toBe('old');
    }
    expect(fs.readdirSync(dataFolder())).toEqual(['game.json', 'out']);
  });

  test('output that was sent to a file and cut short is a failure', () => {
    const args = ['run', '--autopilot', '--size', '16x16', '--seed', '1'];
    const { status, stderr } = snakeOnFullDisk(1, args, '', '> "$SNAKE_HOME/out"');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/disk\s+is\s+full/)]);
  });
});

test('a replaced file keeps its permissions and the link to it', () => {
  fs.writeFileSync(inHome('real'), 'old', { mode: 0o600 });
  fs.symlinkSync(inHome('real'), inHome('link'));
  replaceFile(inHome('link'), 'new');
  expect(fs.readFileSync(inHome('real'), 'utf8')).toBe('new');
  expect(fs.statSync(inHome('real')).mode & 0o777).toBe(0o600);
});

test('a lock dated in the future costs no score', () => {
  const tomorrow = new Date(Date.now() + 86_400_000);
  fs.mkdirSync(inHome('scores.json.lock'));
  fs.utimesSync(inHome('scores.json.lock'), tomorrow, tomorrow);
  expect(scoreFile().add(KEY, { score: 5 })).toBe(1);
  expect(fs.readdirSync(dataFolder())).toEqual(['scores.json']);
});

test('a pipe in the place of a file is refused, not waited for', () => {
  const warnings: string[] = [];
  const save = new BoardSave(dataFolder(), 'b', (message) => warnings.push(message));
  execFileSync('mkfifo', [inHome('scores.json'), save.path]);
  expect(() => scoreFile().add(KEY, { score: 5 })).toThrow('not an ordinary file');
  save.restoreInto({ restore: () => true });
  save.keep(new Uint8Array(4));
  expect(warnings).toEqual([expect.stringContaining('not an ordinary file')]);
  expect(fs.statSync(save.path).isFIFO()).toBe(true);
  expect(snake(['run', '--moves', '.', '--record', save.path]).stderr).toMatch(/nothing\s+reads/);
  expect(emulate(save.path).stderr).toMatch(/ordinary\s+file/);
});

const emulation = (flash: string) => [
  ...'emulate --board pico-scroll --headless --flash'.split(' '),
  flash,
];
const emulate = (flash: string) => snake(emulation(flash));

describe('a flash file', () => {
  test('of the right size that holds something else is refused untouched', () => {
    const photo = Buffer.alloc(FLASH_BYTES, 'holiday');
    fs.writeFileSync(inHome('photo'), photo);
    expect(emulate(inHome('photo')).status).toBe(2);
    expect(photo.equals(fs.readFileSync(inHome('photo')))).toBe(true);
    expect(fs.readdirSync(dataFolder())).toEqual(['photo']);
  });

  test('serves one emulator at a time, by any name, and outlasts one that is killed', async () => {
    for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
      const first = startSnake(emulation(inHome('flash')));
      expect(String(await once(first.stdout, 'data'))).toContain('ready');
      fs.symlinkSync(inHome('flash'), inHome(signal));
      const { status, stderr } = emulate(inHome(signal));
      first.kill(signal);
      await once(first, 'close');
      expect([status, stderr]).toEqual([1, expect.stringMatching(/another\s+emulator/)]);
    }
    expect(fs.readdirSync(dataFolder())).toEqual(['SIGKILL', 'SIGTERM', 'flash']);
  });
});

describe("a board's save", () => {
  const board = consoleOfBoard(builtInBoard('max7219-8x8')!);
  const open = () => new BoardSave(dataFolder(), board.name, () => {});

  test('is refused to a second window', () => {
    const marker = `${open().path}.in-use`;
    const release = open().claim();
    const ours = fs.readFileSync(marker, 'utf8');
    release();
    fs.writeFileSync(marker, ours.replace(/\d+/, String(process.ppid)));
    expect(() => open().claim()).toThrow('another window');
    // The same number, from before the computer was restarted.
    fs.writeFileSync(marker, `${process.ppid} 1000\n`);
    open().claim()();
    expect(fs.readdirSync(dataFolder())).toEqual([]);
  });

  async function askForRocks(answer: string) {
    open().keep(pausedGame({ size: { width: 8, height: 8 } }, 8));
    const booted = bootBoard(loadGame(), board, { mode: 'rocks' }, open(), {});
    const keeper = new ScoreKeeper(scoreFile());
    booted.play.afterTick = (summary) => keeper.follow(summary);
    const terminal = new FakeTerminal();
    const done = withSession(terminal, (session) => settlePausedGame(session, booted));
    await terminal.wait(1000);
    expect(terminal.text()).toContain('a paused classic game with a score of 30');
    await terminal.type(answer);
    await done;
    return { now: booted.core.summary(), next: bootBoard(loadGame(), board, {}, open(), {}).core };
  }

  test('keeps its paused game unless the player ends it', async () => {
    const { now, next } = await askForRocks('\r');
    for (const summary of [now, next.summary()])
      expect(summary).toMatchObject({ mode: 'classic', status: 'paused', score: 30 });
  });

  test('keeps the points of a paused game that gives way', async () => {
    const { now, next } = await askForRocks('2');
    expect(now).toMatchObject({ mode: 'rocks', status: 'playing' });
    expect(next.scores()).toMatchObject([{ mode: 'classic', score: 30 }]);
    expect(scoreFile().read()).toMatchObject([{ mode: 'classic', entries: [{ score: 30 }] }]);
  });
});
