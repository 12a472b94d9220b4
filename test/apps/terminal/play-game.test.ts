// What is kept of a game, and what is said at parting, on a screen and on a board.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Move } from '../../../assembly/snake/abi.js';
import { consoleOfBoard } from '../../../host/apps/terminal/handheld/play-board.js';
import { playGame, type PlayRequest } from '../../../host/apps/terminal/play-game.js';
import { UsageError } from '../../../host/common/errors.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { loadGame } from '../../../host/node/assets.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { MenuFile } from '../../../host/node/storage/menu-file.js';
import { ScoreFile } from '../../../host/node/storage/score-file.js';
import type { Core } from '../../../host/snake/core.js';
import { STILL_OPEN, watch, wordsOn } from './watching.js';

const snake = loadGame();
/** One step to the right eats, and the next ends the game. */
const level = { name: 'den', rows: ['@$#.....', ...Array(7).fill('........')] };
const CHOICES = { mode: 'wrap', level, name: 'Ada', seed: 1 };
const RECORDED = [expect.stringMatching(/^wrap den \(\w{6}\) Ada 10$/)];

const scores = () =>
  new ScoreFile(dataFolder(), expect.unreachable)
    .read()
    .flatMap(({ mode, level, entries }) =>
      entries.map(({ name, score }) => `${mode} ${level} ${name} ${score}`),
    );

async function play(request: Partial<PlayRequest> = {}, game = snake) {
  const seen = { core: undefined as unknown as Core, status: '' };
  const record = (core: Core) => {
    seen.core = core;
    return () => void (seen.status = core.summary().status);
  };
  const whole = { choices: CHOICES, warn: expect.unreachable, record, ...request };
  return Object.assign(await watch((session) => playGame(session, game, whole)), { seen });
}

async function eat(request?: Partial<PlayRequest>) {
  const game = await play(request);
  await game.terminal.type('d');
  await game.terminal.wait(200);
  expect(game.seen.core.summary().score).toBe(10);
  return game;
}

describe('on a screen', () => {
  test.each([
    ['y', 'playing', STILL_OPEN],
    ['\r', 'playing', STILL_OPEN],
    ['w ', 'wall', STILL_OPEN],
    ['n', 'wall', 'You hit a wall. Ada scored 10.'],
    ['\x1b\x1b', 'wall', 'You hit a wall. Ada scored 10.'],
  ])('the end screen takes %j after half a second', async (keys, status, outcome) => {
    const game = await eat();
    await game.terminal.wait(200 + 499);
    await game.terminal.type('y');
    expect(game.terminal.text()).toMatch(/Best +10.*A new best score!/s);
    await game.terminal.wait(1);
    await game.terminal.type(keys);
    expect([game.seen.status, game.outcome, scores()]).toEqual([status, outcome, RECORDED]);
  });

  test('a game from the menu is left at once when it is quit, with its place', async () => {
    const game = await eat({ leavesAtQuit: true });
    await game.terminal.pressEscape(2);
    expect([game.seen.status, game.outcome, scores()]).toEqual([
      'quit',
      'You quit. Ada scored 10. A new best score!',
      RECORDED,
    ]);
  });

  test('Ctrl-C keeps the score so far', async () => {
    await (await eat()).terminal.type('\x03');
    expect(scores()).toEqual(RECORDED);
  });

  test('the question whether to quit gives way if the game ends beneath it', async () => {
    const { terminal, seen } = await eat();
    await terminal.pressEscape();
    seen.core.move(Move.Quit);
    await terminal.type('\x1a');
    expect(terminal.text()).toContain('Play again?');
  });

  test('Y, N and X mean nothing until something is asked', async () => {
    const { terminal, seen } = await eat();
    for (const key of 'ynx') {
      await terminal.type(key);
      expect(seen.status).toBe('playing');
    }
  });

  test.each([
    ['the welcome', 'classic', ''],
    ['the help', 'classic', 'x'],
    ['the size', 'rocks', ''],
    ['the name', 'rocks', '\r'],
  ])('Esc at %s leaves with no game, and nothing is noted', async (_, mode, keys) => {
    const game = await play({ choices: { mode } });
    await game.terminal.type(keys);
    await game.terminal.pressEscape();
    expect([game.outcome, game.seen.status, readdirSync(dataFolder())]).toEqual([
      undefined,
      '',
      [],
    ]);
  });

  test("another Snake's introduction is noted under its own name", async () => {
    const { terminal } = await play({ choices: { mode: 'classic' } }, { ...snake, isStock: false });
    await terminal.type('xx');
    const file = new MenuFile(dataFolder(), expect.unreachable);
    const names = ['classic', `${snake.description!.identity}: classic`];
    expect(names.map((name) => file.hasIntroduced(name))).toEqual([false, true]);
  });
});

describe('on a board', () => {
  const board = consoleOfBoard(builtInBoard('max7219-8x8')!);
  const rainbow = { board, choices: { mode: 'rainbow' } };
  const isInUse = () => readdirSync(dataFolder()).some((name) => name.endsWith('.in-use'));

  async function leavePaused() {
    const game = await eat({ board });
    await game.terminal.pressEscape(2);
    expect([game.outcome, game.seen.status, scores()]).toEqual([
      'Paused with a score of 10.',
      'paused',
      [],
    ]);
    expect(isInUse()).toBe(false);
  }

  test("a finished game is among the desktop's scores, and there are no parting words", async () => {
    const game = await eat({ board });
    await game.terminal.wait(200);
    await game.terminal.pressEscape();
    expect([game.outcome, scores()]).toEqual([undefined, RECORDED]);
  });

  test('Ctrl-C lets go of the save, so that another window can have it', async () => {
    const { terminal } = await eat({ board });
    expect(isInUse()).toBe(true);
    await terminal.type('\x03');
    expect(isInUse()).toBe(false);
  });

  test.each([
    ['1', 'wrap', 'paused', []],
    ['2', 'rainbow', 'playing', [expect.stringMatching(/^wrap .* 10$/)]],
  ])(
    'a paused game is in the way of a chosen one, and %s settles it',
    async (key, mode, status, kept) => {
      await leavePaused();
      const { terminal, seen } = await play(rainbow);
      expect(wordsOn(terminal).slice(0, 4)).toEqual([
        'SNAKE · max7219-8x8',
        'This board has a paused wrap game with a score of 10.',
        '> 1 Go back to it',
        '2 End it, keep its score, and start rainbow',
      ]);
      await terminal.type(key);
      expect([seen.core.summary().mode, seen.status, scores()]).toEqual([mode, status, kept]);
      await terminal.type('\x03');
      const next = await play({ board, choices: {} });
      expect(next.seen.status === 'paused').toBe(status === 'paused');
      await next.terminal.pressEscape();
    },
  );

  test.each([
    ['is named again', { level }, /^wrap den \(\w{6}\) .* 10$/],
    ['is not at hand', { mode: 'rainbow' }, /^wrap \d+ .* 10$/],
  ])("a paused game's score stays with its level, which %s", async (_, choices, kept) => {
    await leavePaused();
    const { terminal } = await play({ board, choices });
    await terminal.type('2');
    expect(scores()).toEqual([expect.stringMatching(kept)]);
    await terminal.type('\x03');
  });

  test('Esc at that question leaves the paused game as it is', async () => {
    await leavePaused();
    const game = await play(rainbow);
    await game.terminal.pressEscape();
    expect([game.outcome, game.seen.status]).toEqual(['Paused with a score of 10.', '']);
  });

  test('a bad choice is refused before anything is asked', async () => {
    await leavePaused();
    const { outcome } = await play({ board, choices: { size: { width: 1, height: 1 } } });
    expect(outcome).toBeInstanceOf(UsageError);
  });

  test.each([true, false])(
    'a fresh start asks nothing, with a paused game: %s',
    async (isPaused) => {
      if (isPaused) await leavePaused();
      const { terminal, seen } = await play({ ...rainbow, startsAfresh: true });
      expect([seen.core.summary().mode, seen.status]).toEqual(['rainbow', 'playing']);
      await terminal.pressEscape();
    },
  );
});
