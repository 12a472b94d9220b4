import { PassThrough, Readable } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { askSizeAndName } from '../../../host/apps/terminal/play/flow.js';
import { type PlainOptions, playPlain } from '../../../host/apps/terminal/play/plain.js';
import { withLinePrompts } from '../../../host/apps/terminal/play/prompts.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup, type GameChoices } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { ScoreKeeper } from '../../../host/snake/scores/keeper.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { fifthModeGame } from '../../support/modules.js';
import { STILL_OPEN, timersOn, watch } from './watching.js';

function playWrap(isTTY = true) {
  const terminal = new FakeTerminal();
  terminal.input.isTTY = isTTY;
  const core = new Core(loadGame());
  core.newGame(completeSetup(core, { mode: 'wrap', seed: 1 }));
  const done = withSession(terminal, (session) => playPlain(session, core, {}), {
    fullScreen: false,
  });
  return { terminal, core, done, boards: () => terminal.written.split('Food value').length - 1 };
}

test('waits for a direction, then prints a board a second with no control sequences', async () => {
  const { terminal, core, boards } = playWrap();
  await terminal.wait(5000);
  expect(boards()).toBe(1);
  await terminal.type('w');
  await terminal.wait(3000);
  expect(boards()).toBe(4);
  expect(core.state().snake[0]).toEqual([13, 9]);
  expect(terminal.written).not.toContain('\x1b');
});

test.each(['', 'w', 'w '])('comes to an end when its input does, after %j', async (keys) => {
  const { terminal, done } = playWrap();
  await terminal.type(keys);
  terminal.input.emit('end');
  await terminal.wait(60_000);
  await done;
  expect(terminal.written).toContain('You quit.');
});

test.each(['q', 'Q', '\x1bw', `${'.'.repeat(500)}q`])('a script quits with %#', async (keys) => {
  const { terminal, core } = playWrap(false);
  await terminal.type(keys);
  expect(core.summary().status).toBe('quit');
});

test('a person is asked before quitting', async () => {
  const { terminal, core } = playWrap();
  await terminal.type('wq');
  await terminal.pressEscape();
  expect(terminal.written).toContain('Quit this game?');
  expect(core.summary().status).toBe('paused');
  await terminal.type('y');
  expect(core.summary().status).toBe('quit');
});

test('rocks asks its questions line by line', async () => {
  const output = new PassThrough({ encoding: 'utf8' });
  const choices = await withLinePrompts(Readable.from(['1x1\n\nAda\n']), output, (ask) =>
    askSizeAndName(ask, new Core(loadGame()), { mode: 'rocks' }),
  );
  expect(choices).toEqual({ mode: 'rocks', size: { width: 20, height: 20 }, name: 'Ada' });
  expect(output.read()).toContain('too small');
});

describe('a small game, board by board', () => {
  const level = { name: 'den', rows: ['@$#.....', ...Array(7).fill('........')] };

  async function play(
    choices: GameChoices,
    options: PlainOptions = {},
    game = loadGame(),
    isTTY = true,
  ) {
    const core = new Core(game);
    core.newGame(
      completeSetup(core, { mode: 'wrap', size: { width: 8, height: 9 }, seed: 1, ...choices }),
    );
    const add = vi.fn(() => 1);
    const scores = new ScoreKeeper({ read: () => [], add });
    const terminal = new FakeTerminal();
    terminal.input.isTTY = isTTY;
    const watched = await watch(
      (session) => playPlain(session, core, { periodMs: 100, scores, ...options }),
      terminal,
      { fullScreen: false },
    );
    const captions = () => terminal.written.match(/^[A-Z].*/gm);
    return Object.assign(watched, { core, add, captions });
  }

  test('has a border and a caption for each, and then the place and the result', async () => {
    const statuses: string[] = [];
    const observe = vi.fn();
    const game = await play({ level }, { name: 'Ada', level, observe });
    expect(observe).toHaveBeenCalledOnce();
    observe.mockImplementation(() => statuses.push(game.core.summary().status));
    await game.terminal.type('d');
    await game.terminal.wait(200);
    expect(game.terminal.written.split('\n').slice(0, 4)).toEqual([
      '· · · · · · · · · ·',
      '· @ ★ □           ·',
      '·                 ·',
      '·                 ·',
    ]);
    expect(game.captions()).toEqual([
      'Score 0, Food value 10, Arrows or WASD start, space pauses, Esc quits',
      'Score 10, Food value 10',
      'Score 10, Food value 10',
      'A new best score!',
      'You hit a wall. Ada scored 10.',
    ]);
    expect(statuses).toEqual(['playing', 'playing', 'wall']);
    expect(game.add.mock.calls).toMatchObject([
      [{ level: expect.stringMatching(/^den/) }, { name: 'Ada' }, false],
    ]);
    expect(game.outcome).toBeUndefined();
  });

  test('keeps its beat through keys, stands still after Ctrl-Z, and starts a whole beat later', async () => {
    const { terminal, core, captions } = await play({});
    const stepsAfter = async (keys: string, ms: number) => {
      await terminal.type(keys);
      await terminal.wait(ms);
      return core.summary().steps;
    };
    expect([
      await stepsAfter('w', 160),
      await stepsAfter('a', 39),
      await stepsAfter('', 51),
    ]).toEqual([1, 1, 2]);
    await terminal.type('\x1a');
    expect([captions()!.at(-1), timersOn(terminal.clock)]).toEqual([
      'Score 0, Food value 10, Paused',
      0,
    ]);
    expect([await stepsAfter(' ', 99), await stepsAfter('', 1)]).toEqual([2, 3]);
  });

  test('asks once for each Esc', async () => {
    const { terminal, captions } = await play({});
    await terminal.type('w');
    await terminal.pressEscape();
    await terminal.resize(70, 20);
    expect(captions()!.filter((line) => line.startsWith('Quit'))).toEqual([
      'Quit this game? (Y/N)',
    ]);
  });

  test.each([
    ['', 9],
    ['w', 9],
    ['w ', 0],
  ])(
    'coasts once across the board when the keys run out, unless paused: %j',
    async (keys, steps) => {
      const { terminal, core, captions } = await play({});
      await terminal.type(keys);
      terminal.input.emit('end');
      await terminal.wait(2000);
      expect(core.summary()).toMatchObject({ status: 'quit', steps });
      expect(captions()!.slice(-2)).toEqual([
        expect.stringMatching(/^Score/),
        'You quit. Score: 0.',
      ]);
    },
  );

  test('plays itself from the start, and outlasts its input', async () => {
    const game = await play({ autopilot: true });
    await game.terminal.wait(99);
    expect(game.core.summary().steps).toBe(0);
    await game.terminal.wait(1);
    expect(game.core.summary().steps).toBe(1);
    game.terminal.input.emit('end');
    await game.terminal.wait(1400);
    expect([game.core.summary().steps, game.outcome]).toEqual([15, STILL_OPEN]);
  });

  test('keeps the score so far at Ctrl-C', async () => {
    const { terminal, add } = await play({ level });
    await terminal.type('d');
    await terminal.wait(100);
    await terminal.type('\x03');
    expect(add.mock.calls).toMatchObject([[{}, { score: 10 }, false]]);
  });

  test("has a mode's own words, things and action, also from a script", async () => {
    const orchard = await fifthModeGame({ isUsual: true });
    const { terminal, captions } = await play({ mode: 'orchard' }, {}, orchard, false);
    await terminal.type('xdx');
    await terminal.wait(100);
    expect(captions()).toEqual([
      'Score 0, Food value 1, No plums yet, % is plum, Arrows or WASD start, X acts, space pauses, Esc quits',
      'Score -3, Food value 1, No plums yet, % is plum',
    ]);
  });
});
