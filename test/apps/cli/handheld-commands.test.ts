// The commands that talk to a handheld, against a scripted one.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { select } from '@clack/prompts';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { MAX_SCORES } from '../../../assembly/snake/abi.js';
import { Source, Verdict } from '../../../host/hardware/link/messages.js';
import { loadGame } from '../../../host/node/assets.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import { flashPico } from '../../../host/node/flashing/flash-pico.js';
import { withLink } from '../../../host/node/ports/connect.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { RemoteCore } from '../../../host/snake/remote-core.js';
import { ScriptedHandheld } from '../../hardware/link/scripted-handheld.js';
import { done, happen, output, refusalOf, snake, withTerminal } from './in-process.js';

vi.mock('@clack/prompts', () => ({ select: vi.fn() }));
vi.mock('../../../host/node/ports/connect.js', () => ({ withLink: vi.fn() }));
vi.mock('../../../host/node/flashing/flash-pico.js', () => ({ flashPico: vi.fn() }));
vi.mock('../../../host/node/handheld-image.js', () => ({
  imageFor: ({ name }: { name: string }) => Buffer.from(name),
}));
vi.mock('../../../host/snake/remote-core.js', () => ({
  RemoteCore: vi.fn(),
  TOO_OLD_TO_ASK: 'Too old.',
}));

let handheld: ScriptedHandheld;
const ports = () => vi.mocked(withLink).mock.calls.map(([port]) => port);

/** The handheld's Snake is a core here. */
function playsSnake(game: object = {}, scores: object[] = []) {
  const core = new Core(loadGame());
  const remote = Object.assign(core, {
    game: async () => ({ crc: loadGame().crc, isGuessed: false, ...game }),
    completeSetup: async (choices: object) => completeSetup(new Core(loadGame()), choices),
    scores: async () => scores,
    storeLevel: vi.fn(),
  });
  vi.mocked(RemoteCore).mockImplementation(function () {
    return remote;
  } as never);
  return remote;
}

beforeEach(() => {
  handheld = new ScriptedHandheld({ Info: { runsFloats: 1 } });
  vi.mocked(withLink).mockImplementation(async (_, use) => use(await handheld.open()));
});

describe('push', () => {
  const duel = loadBuiltIn('duel').bytes;
  const playing = (name: string, { length } = duel) =>
    done(
      '',
      expect.stringContaining(`100%\nThe handheld is playing "${name}" (${length} bytes).\n`),
    );

  it('sends a built-in game by its name, even beside a folder of that name', async () => {
    expect(await snake('push duel --port p')).toEqual(playing('Duel'));
    mkdirSync('duel');
    expect(await snake('push duel')).toEqual(playing('Duel'));
    expect(ports()).toEqual(['p', undefined]);
  });

  it('sends a file in place of the built-in game of its name', async () => {
    writeFileSync('snake', duel);
    expect(await snake('push snake')).toEqual(playing('Duel'));
  });

  it('takes a name of up to 32 characters', async () => {
    const name = '🐍'.repeat(32);
    expect(await snake(['push', 'duel', '--name', name])).toEqual(playing(name));
    for (const bad of [`${name}a`, ' ', 'a\x1b'])
      expect(await refusalOf(['push', 'duel', '--name', bad])).toContain("cannot be a game's name");
  });

  it('sends a built-in maze or a level file, or goes back to the flashed game', async () => {
    const { storeLevel } = playsSnake();
    writeFileSync('a.txt', '@...\n....\n....\n....');
    for (const name of ['mill', 'a.txt'])
      expect(await snake(`push ${name}`)).toEqual(
        done('', expect.stringMatching(/^The level "(mill|a)" is stored/)),
      );
    expect(await snake('push --builtin')).toEqual(
      done('', 'The handheld is playing its flashed game.\n'),
    );
    expect([storeLevel.mock.calls.length, handheld.asked()]).toEqual([2, ['UseFlashed']]);
  });

  it('ends its bar before it tells of a failure', async () => {
    withTerminal();
    handheld.answers.PushEnd = { verdict: Verdict.Corrupt };
    expect((await snake('push duel')).err).toMatch(/100%\nerror: The game did not arrive whole/);
  });

  it.each([
    ['', /^Name either a file to send, or --builtin/],
    ['duel --builtin', /^Name either/],
    ['--builtin --name a', /^The flashed game keeps its name/],
    ['mill --name a', /^--name is for a game/],
    ['nowhere', /^There is no file or built-in level "nowhere"/],
    ['none.ts', /^Cannot read the source file/],
    ['big.txt', /^"big.txt" is too large for a level/],
  ])('%s is refused before a port is opened', async (words, reason) => {
    writeFileSync('big.txt', Buffer.alloc(256 * 1024 + 1));
    expect([await refusalOf(`push ${words}`), ports()]).toEqual([
      expect.stringMatching(reason),
      [],
    ]);
  });
});

describe('games', () => {
  function keeps(count: number) {
    const games = [
      { name: 'Snake', source: Source.Flashed, length: 24000 },
      { name: '蛇', source: Source.Pushed, length: 99, isCurrent: 1 },
    ];
    handheld.answers.List = ({ index }) => ({ ...games[index], count });
  }

  it('lists the built-in ones, with their modes', async () => {
    expect((await snake('games')).out).toMatch(
      /^snake {2}Snake, with the modes classic, .*\w\nduel {3}Duel\n/,
    );
    expect(ports()).toEqual([]);
  });

  it("lists a handheld's in columns, and says how much room is left", async () => {
    keeps(2);
    expect(await snake('games --port')).toEqual(
      done(
        'Snake  flashed   24000 bytes\n蛇     pushed       99 bytes  playing\n',
        'There is room for 6 more.\n',
      ),
    );
    keeps(8);
    expect((await snake('games --port')).err).toMatch(/^The handheld is full/);
  });

  it('removes one, and lists the rest only for a script', async () => {
    keeps(2);
    const removed = '"蛇" is removed. Push it again, and it finds its saves.\n';
    expect(await snake('games --remove 蛇')).toEqual(done('', removed));
    expect(await snake('games --remove 蛇 --json')).toEqual(
      done(expect.stringMatching(/^\[\{"name":"Snake"/), removed),
    );
  });

  it('fails on a firmware that keeps no list', async () => {
    handheld.answers.List = { verdict: Verdict.UnknownMessage };
    expect(await snake('games --port')).toEqual({
      status: 1,
      out: '',
      err: expect.stringMatching(/keeps only one pushed game/),
    });
  });
});

it('info speaks of reflashing only to a person with an old firmware', async () => {
  expect(await snake('info')).toEqual(done(expect.stringMatching(/^Board /)));
  handheld.answers.Describe = { verdict: Verdict.UnknownMessage };
  expect(await snake('info')).toEqual(
    done(expect.stringMatching(/^Board /), expect.stringMatching(/^This firmware cannot ask/)),
  );
  expect(await snake('info --json')).toEqual(done(expect.stringMatching(/^\{"firmware"/)));
});

describe('scores', () => {
  const score = {
    mode: 'wrap',
    width: 8,
    height: 8,
    levelId: 0,
    score: 7,
    initials: 'ADA',
    game: 1,
  };

  it("are the desktop's unless a handheld is meant", async () => {
    expect([await snake('scores --json'), ports()]).toEqual([done('{"tables":[]}\n'), []]);
  });

  it.each([
    [{}, MAX_SCORES - 1, ''],
    [{}, MAX_SCORES, expect.stringMatching(/--backup FILE keeps them all\.\n$/)],
    [{ isGuessed: true }, 1, 'Too old.\n'],
  ])(
    'of a handheld with %j and %i of them come with a remark if one is due',
    async (game, count, remark) => {
      playsSnake(game, Array(count).fill(score));
      expect(await snake('scores --port')).toEqual(done(expect.stringContaining('ADA'), remark));
    },
  );

  it('are backed up, and merged back with success', async () => {
    playsSnake({ snake: new Core(loadGame()).snake }, [score]);
    expect((await snake('scores --backup a.json')).err).toBe(
      'Wrote "a.json". --restore puts its scores back.\n',
    );
    expect(JSON.parse(readFileSync('a.json', 'utf8')).scores).toEqual([score]);
    expect(await snake('scores --restore a.json')).toEqual(
      done(expect.stringContaining('ADA'), expect.stringMatching(/^Merged/)),
    );
  });
});

describe('run --port', () => {
  it.each([{}, { crc: 1 }])('records the stock game (%j) by following it here', async (game) => {
    const remote = playsSnake(game);
    const { out } = await snake('run --port --seed 1 --moves ..U. --record a.json');
    expect([JSON.parse(out).steps, remote.state().steps]).toEqual([3, 3]);
    happen('exit');
    output();
    expect(await snake('replay a.json --json')).toEqual(done(out));
  });

  it.each([{ identity: 'mine' }, { isGuessed: true }])(
    'plays another game (%j), but cannot record it',
    async (game) => {
      playsSnake({ crc: 1, ...game });
      expect((await snake('run --port')).status).toBe(0);
      expect(await refusalOf('run --port --record a.json')).toMatch(
        /^To record the game that the handheld plays/,
      );
      playsSnake(game);
      expect((await snake('run --port --record a.json --game snake')).status).toBe(0);
    },
  );

  it('refuses a game that the handheld is not playing', async () => {
    playsSnake({ crc: 1 });
    expect(await refusalOf('run --port --game snake')).toMatch(
      /^The handheld is not playing "snake"/,
    );
  });
});

describe('flash', () => {
  it('asks for the board, and hands its image on', async () => {
    withTerminal();
    vi.mocked(select).mockResolvedValue('thumby');
    expect(await snake('flash --drive d --port p')).toEqual(done());
    expect(vi.mocked(select).mock.lastCall![0].options).toContainEqual({
      value: 'thumby',
      hint: expect.any(String),
    });
    expect(vi.mocked(flashPico).mock.lastCall![0]).toEqual({
      image: Buffer.from('thumby'),
      drive: 'd',
      port: 'p',
      restart: expect.any(Function),
    });
  });

  it('writes nothing if no board is chosen, or none can be asked for', async () => {
    withTerminal();
    vi.mocked(select).mockResolvedValue(Symbol());
    expect(await snake('flash --out a')).toEqual({
      status: 1,
      out: '',
      err: expect.stringMatching(/^error: No board was chosen/),
    });
    for (const stream of ['stdin', 'stderr']) {
      withTerminal([stream]);
      expect(await refusalOf('flash --out a')).toMatch(/^No board was named/);
    }
    expect(existsSync('a')).toBe(false);
  });
});
