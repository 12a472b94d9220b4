import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Move } from '../../../assembly/snake/abi.js';
import { playOnScreen } from '../../../host/apps/terminal/play/flow.js';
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

const game = loadGame();
const [RIGHT, LEFT] = ['\x1b[C', '\x1b[D'];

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
