// The commands that need only files, and what all commands share.
import * as fs from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { printLog } from '../../../host/apps/cli/output.js';
import { nodeIo } from '../../../host/apps/terminal/node-io.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import { compileHere } from '../../../host/node/compiling/build-source.js';
import { failingWith } from '../../node/system-errors.js';
import { done, happen, output, refusalOf, snake, withTerminal } from './in-process.js';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const { fsyncSync, readdirSync, writeFileSync } = real;
  return {
    ...real,
    fsyncSync: vi.fn(fsyncSync),
    readdirSync: vi.fn(readdirSync),
    writeFileSync: vi.fn(writeFileSync),
  };
});
vi.mock('../../../host/node/compiling/build-source.js', { spy: true });

const duel = loadBuiltIn('duel').bytes;

it('the program and each of its commands has help, with an example', async () => {
  const [, list] = (await snake('--help')).out.split(/^Commands:|^Examples:/m);
  const commands = list.match(/(?<=^ {2})(?!help)\w+/gm)!;
  expect(commands).toContain('doctor');
  for (const line of ['--help', 'help run', ...commands.map((name) => `${name} --help`)])
    expect(await snake(line), line).toEqual(done(expect.stringMatching(/Examples:\n {2}snake/)));
});

describe('new', () => {
  it('writes a game and what an editor needs, and says how to play it', async () => {
    const said =
      'Wrote "a/b/game.ts". Play it, and it restarts whenever you save that file:\n\n    snake dev a/b\n\n';
    expect(await snake('new a/b --template game')).toEqual(done('', said));
    expect(fs.readdirSync('a/b')).toEqual(['.pocket-snake', 'game.ts', 'tsconfig.json']);
    expect(fs.readFileSync('a/b/game.ts', 'utf8')).toContain('pocket-snake/kit');
  });

  it.each([
    ['linux', '-a', './-a'],
    ['linux', 'Snake', './Snake'],
    ['linux', "it's", `'it'\\''s'`],
    ['win32', 'my game', '"my game"'],
  ] as const)('on %s, gives %s to a shell as %s', async (platform, folder, argument) => {
    vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    expect((await snake(['new', '--', folder])).err).toContain(`snake dev ${argument}\n`);
  });

  it.each([
    ['', /^Give the folder a name/],
    ['.', /^"tsconfig.json" is there already/],
    ['file', /^A file is in the way of "file"/],
    ['file/a', /^A file is in the way of "file\/a"/],
  ])('refuses %j', async (folder, reason) => {
    fs.writeFileSync('file', '');
    fs.symlinkSync('nowhere', 'tsconfig.json');
    expect(await refusalOf(['new', folder])).toMatch(reason);
  });

  it('takes back what it wrote when the disk fills', async () => {
    const real = await vi.importActual<typeof fs>('node:fs');
    vi.mocked(fs.writeFileSync).mockImplementation((path) =>
      String(path).endsWith('.d.ts') ? failingWith('ENOSPC')() : real.writeFileSync(path, ''),
    );
    expect([(await snake('new a')).err, fs.readdirSync('a')]).toEqual([
      expect.stringMatching(/^error: Cannot write "a": the disk is full/),
      [],
    ]);
  });

  it.each([
    ['ENOENT', /^error: The files for a new game are missing/],
    ['EIO', /^error: EIO/],
  ])('explains %s from its own files', async (code, words) => {
    vi.mocked(fs.readdirSync).mockImplementation(failingWith(code));
    expect((await snake('new a')).err).toMatch(words);
  });
});

describe('build', () => {
  const ROOM = expect.stringMatching(/bytes, and a handheld can run it\.\nRoom left: /);

  it('writes the module only if it is asked to', async () => {
    expect([await snake('build duel'), fs.readdirSync('.')]).toEqual([done(ROOM), []]);
    expect(await snake('build duel --out a.wasm')).toEqual(done(ROOM, 'Wrote "a.wasm".\n'));
    expect(fs.readFileSync('a.wasm').equals(duel)).toBe(true);
  });

  it.each([
    [['stderr'], 'Compiling…\n'],
    [[], ''],
  ])('with terminals on %j tells how the compiling goes', async (terminals, first) => {
    withTerminal(terminals);
    vi.stubEnv('SNAKE_CACHE', '');
    fs.writeFileSync('game.ts', '');
    vi.mocked(compileHere).mockResolvedValue({
      wasm: duel,
      errors: [],
      warnings: [{ message: 'Beware' }],
      places: [],
    });
    expect(await snake('build')).toEqual(done(ROOM, `${first}warning: Beware\n`));
  });

  it.each([
    ['a.wasm --out a.wasm', /it is also being read/],
    ['--out link', /it is also being read/],
    ['--out b.TS', /would be taken for source/],
    ['a.wasm', /^Cannot play "a.wasm"/],
  ])('%s is refused', async (words, reason) => {
    for (const name of ['a.wasm', 'a.ts']) fs.writeFileSync(name, '');
    fs.writeFileSync('game.ts', "import './a';");
    fs.symlinkSync('a.ts', 'link');
    expect(await refusalOf(`build ${words}`)).toMatch(reason);
  });

  it('takes a full disk for no mistake of the user', async () => {
    vi.mocked(fs.fsyncSync).mockImplementation(failingWith('ENOSPC'));
    expect((await snake('build duel --out a.wasm')).status).toBe(1);
  });
});

describe('levels and boards', () => {
  it('are listed in columns, or printed one at a time', async () => {
    expect((await snake('levels')).out).toMatch(
      /^posts {3}\d+x\d+\n[^]*\nslalom {2}\d+x\d+\n[^]*\n\n`snake --level NAME`.*\n$/,
    );
    const [all, one] = [await snake('boards --json'), await snake('boards thumby --json')].map(
      ({ out }) => JSON.parse(out),
    );
    expect(all).toContainEqual(one);
  });

  it('take a file before a maze of its name, and a maze before a folder', async () => {
    const [picture, maze] = ['@...\n....\n....\n....\n', (await snake('levels posts')).out];
    fs.writeFileSync('mill', picture);
    for (const folder of ['posts', 'folder']) fs.mkdirSync(folder);
    expect([await snake('levels mill'), await snake('levels posts')]).toEqual([
      done(expect.stringContaining(picture)),
      done(maze),
    ]);
    expect(await refusalOf('levels folder')).toMatch(/it is a folder/);
  });

  it('take a level file of 256 KiB', async () => {
    fs.writeFileSync('a.txt', '@...\n....\n....\n....'.padEnd(256 * 1024, '\n'));
    expect((await snake('levels a.txt')).status).toBe(0);
  });
});

describe('run', () => {
  const RECORDED = 'Recorded the game (score 0) in "a.json".\n';

  it('limits only the autopilot', async () => {
    expect(
      JSON.parse((await snake('run --autopilot --max-steps 3 --record a.json')).out).steps,
    ).toBe(3);
    expect(await refusalOf('run --max-steps 3')).toMatch(/^--max-steps limits the autopilot/);
  });

  it('writes its recording at the exit, and fails if it cannot', async () => {
    await snake('run --moves .. --record a.json');
    expect([happen('exit'), output().err, process.exitCode]).toEqual([1, RECORDED, undefined]);
    await snake('run --moves .. --record a.json');
    vi.mocked(fs.fsyncSync).mockImplementation(failingWith('ENOSPC'));
    happen('exit');
    expect(process.exitCode).toBe(1);
  });

  it('writes its recording before it dies of a signal', async () => {
    const die = vi
      .spyOn(nodeIo().job, 'die')
      .mockImplementation(() => expect(output().err).toBe(RECORDED));
    await snake('run --moves .. --record a.json');
    happen('SIGHUP');
    expect(die.mock.calls).toEqual([['SIGHUP']]);
  });
});

it("a game's log loses lines once 16 MiB wait for its reader", () => {
  const waiting = vi.spyOn(process.stderr, 'writableLength', 'get');
  for (const bytes of [2 ** 24 - 1, 2 ** 24]) {
    waiting.mockReturnValue(bytes);
    printLog(String(bytes));
  }
  expect(output().err).toBe('16777215\n');
});

it('a trouble that is not the output being cut short ends the process with its reason', async () => {
  const exit = vi.spyOn(process, 'exit').mockImplementation(((status: number) => {
    throw status;
  }) as never);
  const on = vi.spyOn(process.stdout, 'on').mockReturnThis();
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', 'snake', '--version']);
  await import('../../../host/apps/cli/main.js');
  const [[, onError]] = on.mock.calls as unknown as [[string, (error: object) => void]];
  const statusAfter = (code: string, terminals: string[]) => {
    withTerminal(terminals);
    try {
      return onError({ code });
    } catch (status) {
      return status;
    }
  };
  expect([
    statusAfter('EPIPE', []),
    statusAfter('EIO', []),
    statusAfter('ENOSPC', ['stdout']),
    statusAfter('EIO', ['stdout']),
  ]).toEqual([0, 1, 1, undefined]);
  exit.mockClear();
  expect(() => happen('uncaughtException')).toThrow();
  expect(exit.mock.calls).toEqual([[1]]);
});
