// What `play`, `connect` and `replay` start, with stand-ins for the screens themselves.
import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { drawGif } from '../../../host/apps/gif/draw.js';
import { showMirrored } from '../../../host/apps/terminal/handheld/linked.js';
import { askSizeAndName } from '../../../host/apps/terminal/play/flow.js';
import { playPlain } from '../../../host/apps/terminal/play/plain.js';
import { playGame } from '../../../host/apps/terminal/play-game.js';
import { watchReplay } from '../../../host/apps/terminal/replay/loop.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { loadGame } from '../../../host/node/assets.js';
import { dialler } from '../../../host/node/ports/reconnect.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { done, happen, output, refusalOf, snake, withTerminal } from './in-process.js';

const lasting = vi.hoisted(() => ({ link: { info: async () => ({ board: 'linked' }) } }));
vi.mock('../../../host/node/ports/reconnect.js', () => ({
  dialler: vi.fn(),
  LastingLink: { use: (_: unknown, use: (one: object) => unknown) => use(lasting) },
}));
vi.mock('../../../host/apps/gif/draw.js', () => ({ drawGif: vi.fn() }));
vi.mock('../../../host/apps/terminal/session.js', () => ({ withSession: vi.fn() }));
vi.mock('../../../host/apps/terminal/play-game.js', () => ({
  playGame: vi.fn(),
  keepScores: () => 'scores',
}));
vi.mock('../../../host/apps/terminal/play/flow.js', () => ({ askSizeAndName: vi.fn() }));
vi.mock('../../../host/apps/terminal/play/plain.js', () => ({ playPlain: vi.fn() }));
vi.mock('../../../host/apps/terminal/play/prompts.js', () => ({
  withLinePrompts: (_: unknown, __: unknown, use: () => unknown) => use(),
}));
vi.mock('../../../host/apps/terminal/replay/loop.js', () => ({ watchReplay: vi.fn() }));
vi.mock('../../../host/apps/terminal/handheld/play-board.js', () => ({
  consoleOfBoard: ({ name }: { name: string }) => name,
}));
vi.mock('../../../host/apps/terminal/handheld/linked.js', () => ({
  consoleOfHandheld: ({ board }: { board: string }) => board,
  showMirrored: vi.fn(),
}));
vi.mock('../../../host/apps/terminal/menu/front-menu.js', () => ({
  FrontMenu: class {
    constructor(
      _: unknown,
      private readonly games: { name: string }[],
    ) {}
    run = async () => `A menu of ${this.games.map(({ name }) => name)}`;
  },
}));

const session = { beforeSignalExit: vi.fn(), io: { clock: { now: () => 0 } } };
const atSignal = () => session.beforeSignalExit.mock.calls.forEach(([finish]) => finish());
const request = () => vi.mocked(playGame).mock.lastCall![2];

beforeEach(() => {
  withTerminal();
  vi.mocked(withSession).mockImplementation(async (_, use) => use(session as never));
});

describe('play', () => {
  it('opens the menu when it is given nothing', async () => {
    expect(await snake('')).toEqual(done('A menu of snake,duel\n'));
  });

  it.each([
    ['--mode wrap --seed 3', { choices: { mode: 'wrap', seed: 3 } }, []],
    ['--game duel --seed 3', { choices: { game: 'duel', seed: 3 } }, []],
    // A size is judged once the display is known.
    [
      '--board thumby --size 1x1',
      { choices: { board: 'thumby', size: { width: 1, height: 1 } }, board: 'thumby' },
      [],
    ],
    ['--port', { choices: { port: true }, board: 'linked', lasting }, [[undefined]]],
    ['--port p', { choices: { port: 'p' }, board: 'linked', lasting }, [['p']]],
  ])('%s plays as asked', async (line, asked, dialled) => {
    expect(await snake(line)).toEqual(done());
    expect(request()).toEqual({
      ...asked,
      record: expect.any(Function),
      warn: expect.any(Function),
    });
    expect([request().record!(new Core(loadGame())), vi.mocked(dialler).mock.calls]).toEqual([
      undefined,
      dialled,
    ]);
  });

  it.each([
    ['--size 1x1', /too small/],
    ['--plain --board thumby', /^--plain cannot show a handheld's display/],
    [
      '--game duel --step-ms 80',
      /^"duel" is not a Snake, and only a Snake takes --step-ms\. Leave it out\.$/,
    ],
    ['--game duel --autopilot --name a', /takes --autopilot, --name\. Leave them out\.$/],
  ])('%s is refused', async (line, reason) => expect(await refusalOf(line)).toMatch(reason));

  it('holds messages until the screen is given back, and tells each once', async () => {
    vi.mocked(playGame).mockImplementation(async (_, __, { warn }) => {
      ['One.', 'Two.', 'One.'].forEach(warn);
      expect(output().err).toBe('');
      return 'Goodbye.';
    });
    expect(await snake('--seed 1')).toEqual(done('Goodbye.\n', 'One.\nTwo.\n'));
    request().warn('Late.');
    atSignal();
    expect(output().err).toBe('Late.\n');
  });

  it('writes the recording and tells what it held before a signal ends it', async () => {
    vi.mocked(playGame).mockImplementation(async (_, game, { record }) => {
      const core = new Core(game);
      const observe = record!(core)!;
      core.newGame(completeSetup(core, {}));
      observe();
      atSignal();
      expect(output().err).toBe('Recorded the game (score 0) in "a.json".\n');
      return undefined;
    });
    expect(await snake('--record a.json')).toEqual(done());
  });

  it.each([
    ['rocks', true, { width: 5, height: 4 }, 'Ada'],
    ['rocks', false, { width: 9, height: 9 }, undefined],
    ['wrap', true, { width: 9, height: 9 }, undefined],
  ])(
    '--plain in %s (keyboard: %s) asks for a size and a name only if it should and can',
    async (mode, hasKeys, size, name) => {
      withTerminal(hasKeys ? ['stdin'] : []);
      vi.mocked(askSizeAndName).mockImplementation(async (_, __, given) => ({
        ...given,
        size: { width: 5, height: 4 },
        name: 'Ada',
      }));
      expect(await snake(`--plain --mode ${mode} --size 9x9 --step-ms 80`)).toEqual(done());
      const [, core, options] = vi.mocked(playPlain).mock.lastCall!;
      expect([core.state(), options]).toEqual([
        expect.objectContaining({ mode, ...size }),
        { name, periodMs: 80, scores: 'scores' },
      ]);
      expect(vi.mocked(withSession).mock.lastCall![2]).toEqual({ fullScreen: false });
    },
  );

  it('--plain starts nothing if the questions are left', async () => {
    expect([await snake('--plain --mode rocks'), vi.mocked(playPlain).mock.calls]).toEqual([
      done(),
      [],
    ]);
  });
});

it('connect mirrors a handheld, given a terminal', async () => {
  expect(await snake('connect --port p')).toEqual(done());
  expect([vi.mocked(dialler).mock.calls, vi.mocked(showMirrored).mock.calls]).toEqual([
    [['p']],
    [[session, lasting, { board: 'linked' }]],
  ]);
  withTerminal([]);
  expect(await refusalOf('connect')).toMatch(/^The mirror needs a terminal/);
});

describe('replay', () => {
  let state: string;
  beforeEach(async () => {
    state = (await snake('run --moves ..U. --record a.json')).out;
    happen('exit');
    output();
  });

  it('shows the recording from its start, or prints its end', async () => {
    expect(await snake('replay a.json')).toEqual(done());
    expect(vi.mocked(watchReplay).mock.lastCall![1].core.state().steps).toBe(0);
    expect(await snake('replay a.json --json')).toEqual(done(state));
  });

  it('draws a GIF, and says how large it is and whether steps were left out', async () => {
    vi.mocked(drawGif)
      .mockReturnValueOnce({ bytes: Buffer.alloc(2001), stride: 1 })
      .mockReturnValue({ bytes: Buffer.from('GIF'), stride: 2 });
    expect(await snake('replay a.json --gif a.gif')).toEqual(done('', 'Wrote "a.gif" (3 kB).\n'));
    expect(await snake('replay a.json --gif a.gif --board pico-scroll --json')).toEqual(
      done(state, 'Wrote "a.gif" (1 kB). The game is long, so it shows one step in 2.\n'),
    );
    expect(vi.mocked(drawGif).mock.calls.map((call) => call[2]!.screen?.width)).toEqual([
      undefined,
      17,
    ]);
    expect([readFileSync('a.gif', 'utf8'), vi.mocked(watchReplay).mock.calls]).toEqual(['GIF', []]);
  });

  it('draws nothing for --board alone, or for a recording that does not end as it says', async () => {
    expect(await refusalOf('replay a.json --board thumby')).toMatch(
      /^--board chooses how a GIF looks/,
    );
    writeFileSync(
      'a.json',
      readFileSync('a.json', 'utf8').replace(/"score": ?\d+/, '"score": 999'),
    );
    expect(await refusalOf('replay a.json --gif a.gif')).toMatch(/999/);
    expect(drawGif).not.toHaveBeenCalled();
  });
});
