import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Move, Pilot } from '../../../assembly/snake/abi.js';
import { FrontMenu } from '../../../host/apps/terminal/menu/front-menu.js';
import { playPlain } from '../../../host/apps/terminal/play/plain.js';
import { resume, RoundKeeper } from '../../../host/apps/terminal/play/rounds.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { loadGame } from '../../../host/node/assets.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { MenuFile } from '../../../host/node/storage/menu-file.js';
import { ScoreFile } from '../../../host/node/storage/score-file.js';
import { type Unfinished, UnfinishedFile } from '../../../host/node/storage/unfinished-file.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { Recorder } from '../../../host/snake/recordings/recorder.js';
import { ScoreKeeper } from '../../../host/snake/scores/keeper.js';
import type { Summary } from '../../../host/snake/state.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { DOWN, LEFT, RIGHT, UP } from './watching.js';

const game = loadGame();
const fail = (message: string) => expect.unreachable(message);
const unfinished = () => new UnfinishedFile(dataFolder(), fail);

async function openMenu(mode = 'quest') {
  new MenuFile(dataFolder(), fail).remember({ mode, maze: 'rooms', size: '16x16' });
  const terminal = new FakeTerminal();
  void withSession(terminal, (session) =>
    new FrontMenu(session, [{ name: 'snake', game }], fail).run(),
  );
  await terminal.wait();
  return terminal;
}

/** A quest's snake starts in the top row. */
async function loseLife(terminal: FakeTerminal) {
  await terminal.type('w');
  await terminal.wait(1000);
}

function questCore() {
  const core = new Core(game);
  core.newGame(completeSetup(core, { mode: 'quest', seed: 1 }));
  return core;
}

test('a mode that builds its own walls is offered no maze', async () => {
  expect((await openMenu()).text()).toMatch(/Maze +none/);
});

test.each([
  ['quitting', '\x1b\x1b'],
  ['Ctrl-C', '\x03'],
  ['a power cut', ''],
])('a new round shows its words and waits, and outlasts %s', async (_, keys) => {
  const first = await openMenu();
  await first.type('\r');
  await loseLife(first);
  expect(first.text().match(/Stage 1 Lives 2/g)).toHaveLength(2);
  expect(first.text()).toContain('Steer to start');
  await first.type(keys);
  await first.wait(200);

  const second = await openMenu();
  expect(second.text()).toMatch(/> Continue +quest.*Lives 2/s);
  await second.type('\r');
  expect(second.text()).toMatch(/PAUSED/);
  await second.type(' ');
  await loseLife(second);
  await loseLife(second);
  expect(second.text()).toContain('GAME OVER');
  expect(unfinished().list()).toEqual([]);
  await second.type('y');
  expect(second.text()).toContain('Stage 1 Lives 3');
  await second.pressEscape(2);
  expect(second.text()).toContain('> Play');
});

test('a game that is left in mid-round goes on from there', async () => {
  const terminal = await openMenu();
  await terminal.type('\r');
  await loseLife(terminal);
  await terminal.type('d');
  await terminal.wait(1000);
  await terminal.pressEscape(2);
  expect(terminal.text()).toMatch(/> Continue.*You can continue it/s);
  const core = new Core(game);
  core.restore(Buffer.from(unfinished().list()[0].save, 'base64'));
  expect(core.state().snake[0]).toEqual([5, 0]);
});

test('a game that ends more than once holds one place, with its best score', () => {
  const file = new ScoreFile(dataFolder(), fail);
  const summary = questCore().summary();
  for (const score of [20, 50, 30]) {
    const keeper = new ScoreKeeper(file);
    keeper.follow(summary);
    keeper.finish({ ...summary, score }, { keptSince: '2026-01-02T03:04:05.000Z' });
  }
  expect(file.read()[0].entries.map(({ score }) => score)).toEqual([50]);
});

test('one game too many drops the lowest score, and one that cannot be opened is not offered', async () => {
  const path = join(dataFolder(), 'unfinished.json');
  writeFileSync(path, '{"version": 1, "games": ["odd"]}');
  const rules = { mode: 'quest', width: 8, height: 8, stepMs: 200 };
  const scores = [9, 2, 7, 8, 6, 1];
  for (const score of scores)
    unfinished().keep({ date: new Date(score).toISOString(), score, rules, save: 'AAAA' });
  expect(
    unfinished()
      .list()
      .map(({ score }) => score),
  ).toEqual([1, 6, 8, 7, 9]);
  expect(readFileSync(path, 'utf8')).toContain('odd');
  expect((await openMenu()).text()).not.toContain('Continue');
});

test('plain output takes a key in a new round, though its clock stands still', async () => {
  const [terminal, core] = [new FakeTerminal(), questCore()];
  void withSession(terminal, (session) => playPlain(session, core, {}), { fullScreen: false });
  await loseLife(terminal);
  await terminal.wait(5000);
  await terminal.type('d');
  await terminal.wait(2000);
  expect(core.state().snake[0]).toEqual([2, 0]);
});

test('a replay lingers on a new round', () => {
  const core = questCore();
  const recorder = new Recorder(game, core);
  recorder.observe();
  for (const move of [Move.Up, Move.Step, Move.Step, Move.Step]) {
    core.move(move);
    recorder.observe();
  }
  const playback = new Playback(game, recorder.recording()!);
  const delays = [];
  for (; !playback.isOver; playback.advance()) delays.push(playback.delayMs);
  expect(delays).toEqual([200, 800, 200]);
});

function pausedGame(
  name: string,
  day: number,
  mode = 'quest',
  level?: Unfinished['level'],
): Unfinished {
  const core = new Core(game);
  const setup = completeSetup(core, { mode, level, seed: 1 });
  core.newGame(setup);
  for (const move of [Move.Right, Move.Step, Move.Pause]) core.move(move);
  const { width, height, stepMs } = setup;
  const save = Buffer.from(core.save()!).toString('base64');
  const date = new Date(Date.UTC(2026, 0, day)).toISOString();
  return { date, name, score: 0, rules: { mode, width, height, stepMs }, level, save };
}

describe('a kept game', () => {
  const level = { name: 'den', rows: ['@.......', ...Array(7).fill('.......#')] };
  const kept = pausedGame('Ada', 1, 'wrap', level);

  test('gives back the choices that it began with', () => {
    expect(resume(new Core(game), kept)).toMatchObject({
      mode: 'wrap',
      name: 'Ada',
      stepMs: 200,
      level,
    });
  });

  test.each([
    ['its mode is gone', { rules: { ...kept.rules, mode: 'gone' } }],
    ['its level is spoilt', { level: { name: 'den', rows: ['?'] } }],
    ['its save is of another mode', { rules: { ...kept.rules, mode: 'classic' } }],
    ['its save holds no game', { save: Buffer.from(new Core(game).save()!).toString('base64') }],
  ])('is not resumed if %s', (_, change) => {
    expect(resume(new Core(game), { ...kept, ...change })).toBeUndefined();
  });
});

describe('the keeper of rounds', () => {
  const ROUND = 'round';

  /** Gives what was written at each step, and whether the game could be continued after it. */
  function follow(steps: string[], pilot = Pilot.Player) {
    let written = '';
    const dates = new Set<string>();
    const file = {
      keep: ({ date, save }: Unfinished) => (
        dates.add(date),
        (written = save === 'Bw==' ? 'round' : 'pause')
      ),
      drop: (date: string) => (written = dates.has(date) ? 'drop' : 'drop another'),
    } as unknown as UnfinishedFile;
    const core = questCore();
    const keeper = new RoundKeeper(file, core, { mode: 'quest' });
    return steps.map((step) => {
      written = '';
      const summary = {
        ...core.summary(),
        pilot,
        status: step === ROUND ? 'playing' : step,
      } as Summary;
      keeper.follow(summary, step === ROUND ? Uint8Array.of(7) : undefined);
      return `${written}${keeper.isKept ? '+' : ''}`;
    });
  }

  test.each([
    ['keeps nothing of a first round', ['playing', 'paused', 'wall'], ['', '', '']],
    [
      'keeps each round, and each pause after one',
      [ROUND, 'playing', 'paused', 'paused', 'playing', 'paused'],
      ['round+', '+', 'pause+', '+', '+', 'pause+'],
    ],
    ['drops a game that is lost, once', [ROUND, 'wall', 'wall'], ['round+', 'drop', '']],
    [
      'leaves a game that is quit, whatever becomes of the next',
      [ROUND, 'quit', 'playing', 'paused', 'wall'],
      ['round+', '+', '', '', ''],
    ],
  ])('%s', (_, steps, written) => expect(follow(steps)).toEqual(written));

  test("keeps nothing of the autopilot's", () => {
    expect(follow([ROUND, 'paused'], Pilot.Autopilot)).toEqual(['', '']);
  });
});

describe('the menu, with three games to continue', () => {
  const keepThree = () =>
    ['Ada', 'Bo', 'Cy'].forEach((name, at) => unfinished().keep(pausedGame(name, at + 1)));

  test('offers the latest first, and goes on with the chosen one', async () => {
    keepThree();
    const terminal = await openMenu();
    const offers = [];
    for (const keys of ['', LEFT, RIGHT + RIGHT]) {
      await terminal.type(keys);
      offers.push(
        /> Continue ‹ (.*) ›.*\n +(\w+ · .*?) *\n/s.exec(terminal.text())!.slice(1).join(': '),
      );
    }
    expect(offers).toEqual([
      'quest (1/3): Cy · Eat 5 Lives 3 · Score 0',
      'quest (3/3): Ada · Eat 5 Lives 3 · Score 0',
      'quest (2/3): Bo · Eat 5 Lives 3 · Score 0',
    ]);
    await terminal.type('\r ');
    await terminal.pressEscape(2);
    expect(terminal.text()).toMatch(/> Continue ‹ quest \(1\/3\).*Bo scored 0. You can continue/s);
  });

  test('stays on Play for another mode, and after a game that kept nothing', async () => {
    keepThree();
    const terminal = await openMenu('wrap');
    expect(terminal.text()).toContain('> Play');
    await terminal.type('\r');
    await terminal.pressEscape(2);
    expect(terminal.text()).toContain('> Play');
  });

  test('goes to Play once the continued game has ended', async () => {
    keepThree();
    const terminal = await openMenu();
    await terminal.type('\r ');
    for (let life = 0; life < 3; life++) await loseLife(terminal);
    await terminal.type('n');
    expect(terminal.text()).toMatch(/Continue +quest \(1\/2\).*> Play/s);
  });
});

test('one game to continue has no others to turn to, and its board is the preview', async () => {
  unfinished().keep(pausedGame('Ada', 1));
  const terminal = await openMenu();
  const preview = () => terminal.cells().filter(({ x, y }) => x > 32 && y < 18);
  const continued = preview();
  expect(terminal.text()).toMatch(/> Continue {3}quest {2}/);
  await terminal.type(DOWN);
  expect(preview()).not.toEqual(continued);
  await terminal.type(UP);
  expect(preview()).toEqual(continued);
});

test('Ctrl-C in mid-round keeps the game as it stands, with its level and name', async () => {
  const level = { name: 'den', rows: ['@.......', ...Array(7).fill('.......#')] };
  const kept = pausedGame('Ada', 1, 'wrap', level);
  unfinished().keep(kept);
  const terminal = await openMenu('wrap');
  await terminal.type('\r ');
  await terminal.wait(400);
  await terminal.type('\x03');
  const core = new Core(game);
  expect(unfinished().list()).toEqual([
    { ...kept, score: expect.any(Number), save: expect.any(String) },
  ]);
  resume(core, unfinished().list()[0]);
  expect(core.summary().steps).toBe(3);
});
