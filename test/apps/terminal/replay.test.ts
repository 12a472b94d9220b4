import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Move } from '../../../assembly/snake/abi.js';
import { playOnScreen } from '../../../host/apps/terminal/play/flow.js';
import { drawReplay } from '../../../host/apps/terminal/replay/draw-replay.js';
import { watchReplay } from '../../../host/apps/terminal/replay/loop.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { loadGame } from '../../../host/node/assets.js';
import { RecordingFiles } from '../../../host/node/storage/recording-files.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { parseLevel } from '../../../host/snake/levels/parse.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { record } from '../../support/record.js';
import { drawn } from './sketch.js';
import { DOWN, LEFT, RIGHT, timersOn, UP, watch, wordsOn } from './watching.js';

const game = loadGame();

test('a replay runs, pauses, steps both ways, speeds up and restarts', async () => {
  const terminal = new FakeTerminal(100, 36);
  const playback = new Playback(game, record(game, {}, '.'.repeat(20)));
  const watched = withSession(terminal, (session) => watchReplay(session, playback));
  await terminal.wait();
  await terminal.wait(400);
  expect(terminal.text()).toMatch(/Playing +2\/14 1x/);
  await terminal.type(` ${RIGHT}${RIGHT}${LEFT}`);
  await terminal.wait(1000);
  expect(terminal.text()).toMatch(/Paused +3\/14/);
  await terminal.type('++ ');
  await terminal.wait(550);
  expect(terminal.text()).toMatch(/GAME OVER.*Ended +14\/14 4x/s);
  await terminal.type('r');
  expect(terminal.text()).toMatch(/Playing +0\/14/);
  await terminal.pressEscape();
  await watched;
  expect(terminal.isRaw).toBe(false);
});

test('rocks on a level asks no size, shows the title, and records each game', async () => {
  const folder = process.env.SNAKE_HOME!;
  writeFileSync(join(folder, 'a-2.json'), 'mine');
  const terminal = new FakeTerminal();
  const core = new Core(game);
  const level = parseLevel('@...\n....', '\x1b[2Jmaze.txt');
  const told: string[] = [];
  const files = new RecordingFiles(game, core, {
    path: join(folder, 'a.json'),
    level,
    tell: (message) => told.push(message),
  });
  const played = withSession(terminal, (session) =>
    playOnScreen(session, core, { mode: 'rocks', level, name: 'Ada' }, undefined, files.observe),
  );
  await terminal.wait();
  expect(terminal.text()).toMatch(/Level +\^\[\[2Jmaze/);
  for (const key of [RIGHT, 'y', RIGHT, 'n']) {
    await terminal.type(key);
    await terminal.wait(5000);
  }
  await played;
  files.finish();
  // Once it has finished, it records no more.
  core.newGame(completeSetup(core, { seed: 1 }));
  files.observe();
  for (const move of [Move.Up, Move.Step, Move.Quit]) {
    core.move(move);
    files.observe();
  }
  expect(readdirSync(folder).sort()).toEqual(['a-2.json', 'a-3.json', 'a.json']);
  expect(readFileSync(join(folder, 'a-2.json'), 'utf8')).toBe('mine');
  expect(told).toEqual([expect.stringContaining('a.json'), expect.stringContaining('a-3.json')]);
});

describe('a replay of 200 ms steps', () => {
  const recording = record(game, { mode: 'wrap', size: { width: 8, height: 8 } }, 'U..P P......');

  /** Takes keys to type and milliseconds to wait. */
  async function after(...script: (string | number)[]) {
    const playback = new Playback(game, recording);
    const terminal = new FakeTerminal(40, 12);
    await terminal.wait(1000);
    await watch((session) => watchReplay(session, playback), terminal);
    for (const step of script)
      await (typeof step === 'string' ? terminal.type(step) : terminal.wait(step));
    return {
      terminal,
      progress: wordsOn(terminal)
        .at(-1)!
        .replace(/ [━─]+$/, ''),
    };
  }

  test.each([
    ['waits a whole step at first', [199], 'Playing 0/8 1x'],
    ['steps on the beat', [400], 'Playing 2/8 1x'],
    ['keeps its beat through a key that means nothing', [150, 'k', 50], 'Playing 1/8 1x'],
    ['starts a whole step after a pause', [150, ' ', 5000, ' ', 199], 'Playing 0/8 1x'],
    ['halves its speed down to a quarter', [`-${DOWN}-`, 800], 'Playing 1/8 0.25x'],
    ['doubles it up to 64, with several steps to a frame', [`${UP}++++++`, 16], 'Playing 5/8 64x'],
    ['shows no step between two frames', ['++++++', 15], 'Playing 0/8 64x'],
    ['pauses to step', [RIGHT, 1000], 'Paused 1/8 1x'],
    ['does not step back past its start', [LEFT], 'Paused 0/8 1x'],
    ['pauses at Ctrl-Z', [200, '\x1a', 1000], 'Paused 1/8 1x'],
    ['plays again at R, even when paused', [400, ' r', 200], 'Playing 1/8 1x'],
    ['plays again at Space once it has ended', [2000, ' ', 200], 'Playing 1/8 1x'],
  ])('%s', async (_, script, progress) => expect((await after(...script)).progress).toBe(progress));

  test.each([[' '], [2000]])('sets no timer while it stands still: %j', async (step) => {
    expect(timersOn((await after(step)).terminal.clock)).toBe(0);
  });

  test('does not race through the time that a stall has cost', async () => {
    const { terminal } = await after();
    const now = terminal.clock.now.bind(terminal.clock);
    terminal.clock.now = () => now() + 60_000;
    await terminal.wait(200);
    expect(wordsOn(terminal).at(-1)).toMatch(/^Playing 2\/8/);
  });

  test("has a bar across the window's foot, and none of the player's own prompts", () => {
    const playback = new Playback(
      game,
      record(game, { mode: 'wrap', size: { width: 8, height: 8 } }, 'U...P'),
    );
    const frame = (width: number) =>
      drawn(width, 12, (canvas) =>
        drawReplay(canvas, playback, { length: 10, speed: 2, isPaused: true }),
      );
    expect(frame(30).lines().join('\n')).not.toContain('to start');
    playback.seek(3);
    expect(frame(84).lines()[11]).toBe(`   Paused   3/10 2x    ${'━'.repeat(17)}${'─'.repeat(41)}`);
    expect(frame(10).lines()[11]).toBe('Paused   3');
    playback.seek(Infinity);
    expect(playback.core.summary().status).toBe('paused');
    expect(frame(30).lines().slice(10)).toEqual([
      expect.stringContaining('Score'),
      'Ended    4/10 2x    ━━━━━━━━━━',
    ]);
    expect(frame(30).lines().join()).not.toContain('PAUSED');
  });
});
