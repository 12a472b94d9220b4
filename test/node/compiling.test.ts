// From a name to a game: sources, the cache and the compiler's thread. No real compiler is run.
import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DIST, loadGame, readBuilt, readGame, ROOT } from '../../host/node/assets.js';
import { loadBuiltIn } from '../../host/node/built-in-games.js';
import { buildSource, readSources } from '../../host/node/compiling/build-source.js';
import { cached } from '../../host/node/compiling/cache.js';
import { WarmCompiler } from '../../host/node/compiling/warm-compiler.js';
import { findGame, sourceFileOf } from '../../host/node/find-game.js';
import { loadBoard } from '../../host/node/load-board.js';
import { systemError, thrownBy } from './system-errors.js';

vi.mock('node:fs', { spy: true });
vi.mock('node:worker_threads', () => ({
  Worker: vi.fn(),
  parentPort: { on: vi.fn(), postMessage: vi.fn() },
}));
vi.mock('../../host/console/compiler/compile.js', () => ({
  compile: async (_: unknown, __: unknown, readOurs: (path: string) => unknown) =>
    ['LICENSE', 'none'].map((path) => typeof readOurs(path)),
}));

const BUILD = { wasm: Buffer.from('wasm'), errors: [], warnings: [], places: [] };
const sourcesOf = (text: string) => new Map([['game.ts', text]]);

beforeEach(() => {
  process.chdir(process.env.SNAKE_HOME!);
  vi.stubEnv('SNAKE_CACHE', '');
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
  vi.mocked(fs.readFileSync).mockReset();
  vi.mocked(fs.readdirSync).mockReset();
});

describe('a name', () => {
  it("means a folder's game.ts, a source file, or no source at all", () => {
    for (const folder of ['mine', 'empty', 'Duel']) fs.mkdirSync(folder);
    fs.writeFileSync('mine/game.ts', '');
    expect(['mine', 'a.TS', 'a.wasm', 'Duel'].map(sourceFileOf)).toEqual([
      'mine/game.ts',
      'a.TS',
      undefined,
      undefined,
    ]);
    expect(() => sourceFileOf('empty')).toThrow('The folder "empty" has no game.ts');
  });

  it('means a module if there is such a file, or if it looks like a path', async () => {
    fs.writeFileSync('bare', readGame());
    expect([await findGame('bare'), await findGame()]).toEqual([loadGame(), loadGame()]);
    await expect(findGame('a.wasm')).rejects.toThrow('there is no such file');
    await expect(findGame('a')).rejects.toThrow('There is no game "a"');
  });

  it.each([
    ['.', 'game.ts'],
    ['./game.ts', './game.ts'],
  ])('%s is compiled, and goes by %s', async (name, source) => {
    fs.writeFileSync('game.ts', '');
    const onBuilt = vi.fn();
    const compile = async () => ({
      ...BUILD,
      wasm: loadBuiltIn('duel').bytes,
      warnings: [{ message: 'Beware' }],
    });
    expect((await findGame(name, { compile, onBuilt })).source).toBe(source);
    expect(onBuilt.mock.lastCall![0]).toMatchObject({
      warnings: ['Beware'],
      origin: { sources: sourcesOf('') },
    });
  });

  it('means a built-in board however it is spelt, unless a file has that spelling', () => {
    fs.writeFileSync('PICO_SCROLL', JSON.stringify({ ...loadBoard('thumby'), name: undefined }));
    fs.writeFileSync('thumby', 'not read');
    expect(['Pico Scroll', 'PICO_SCROLL', 'thumby'].map((name) => loadBoard(name).name)).toEqual([
      'pico-scroll',
      'PICO_SCROLL',
      'thumby',
    ]);
    expect(() => loadBoard('qqqqqq')).toThrow(/^There is no board "qqqqqq"\. Choose one of /);
    expect(() => loadBoard('hub75')).toThrow(/^There is no board "hub75"\. That /);
  });

  it('of a built part that is missing says how to build it', () => {
    expect(thrownBy(() => readBuilt('none'))).toBe(
      'Failure: The game has not been built. Run `npm run build` in the project folder.',
    );
    expect(thrownBy(() => readBuilt('.'))).toMatch(/^Error: EISDIR/);
  });
});

describe('sources', () => {
  it('are read with plain line ends, and an import that is missing is left to the compiler', () => {
    fs.writeFileSync('game.ts', "import './a';\r\nimport './b';\r");
    fs.writeFileSync('a.ts', 'a');
    const paths: string[] = [];
    expect([...readSources('game.ts', (path) => paths.push(path)).values()]).toEqual([
      "import './a';\nimport './b';\n",
      'a',
    ]);
    expect(paths).toEqual(['game.ts', 'a.ts', 'b.ts']);
    expect(() => readSources('none.ts')).toThrow('there is no such file');
  });

  it('must be ordinary files inside the folder', () => {
    fs.mkdirSync('mine/folder.ts', { recursive: true });
    fs.writeFileSync('private', '');
    fs.symlinkSync('../private', 'mine/link.ts');
    for (const file of ['mine/link.ts', 'mine/folder.ts'])
      expect(() => readSources(file)).toThrow("is not an ordinary file in the game's folder");
  });

  it('with mistakes give them all, and leave nothing in the cache', async () => {
    fs.writeFileSync('game.ts', '');
    const compile = async () => ({
      ...BUILD,
      wasm: undefined,
      errors: [{ message: 'One' }, { message: 'Two' }],
    });
    await expect(buildSource('game.ts', compile)).rejects.toThrow(/^One\nTwo$/);
    expect(fs.readdirSync('.')).toEqual(['game.ts']);
  });
});

describe('the cache', () => {
  async function compiles(text: string) {
    const compile = vi.fn(async () => BUILD);
    expect(await cached(sourcesOf(text), compile)).toEqual(BUILD);
    return compile.mock.calls.length > 0;
  }

  it('spares a second build, unless its file is spoilt or it cannot be kept', async () => {
    expect([await compiles('a'), await compiles('a')]).toEqual([true, false]);
    fs.writeFileSync(join('cache', fs.readdirSync('cache')[0]), '{');
    expect([await compiles('a'), await compiles('b')]).toEqual([true, true]);
    fs.writeFileSync('file', '');
    vi.stubEnv('SNAKE_CACHE', 'file');
    expect([await compiles('a'), await compiles('a')]).toEqual([true, true]);
  });

  it('does not outlast a change to our sources or to the command', async () => {
    const folders = { [join(ROOT, 'assembly')]: ['a.ts'], [join(DIST, 'cli')]: ['a.js'] };
    const [ours, command] = Object.values(folders);
    const real = await vi.importActual<typeof fs>('node:fs');
    let source = 'first';
    vi.mocked(fs.readdirSync).mockImplementation(
      ((path: string) => folders[path] ?? real.readdirSync(path)) as never,
    );
    vi.mocked(fs.readFileSync).mockImplementation(((path: string) =>
      path.startsWith(join(ROOT, 'assembly')) ? source : real.readFileSync(path, 'utf8')) as never);
    const results = [];
    for (const change of [
      () => {},
      () => ours.push('notes.md'),
      () => (source = 'second'),
      () => command.push('b.js'),
    ]) {
      change();
      results.push(await compiles('a'));
    }
    expect(results).toEqual([true, false, true, true]);
  });

  it('keeps the forty newest builds, and files that are not its own', async () => {
    const nameOf = (age: number) => `${String(age).padStart(64, '0')}.json`;
    fs.mkdirSync('cache');
    for (let age = 0; age <= 40; age++) {
      const path = join('cache', age < 40 ? nameOf((age * 7) % 40) : 'notes.json');
      fs.writeFileSync(path, '');
      fs.utimesSync(path, 1000 - age, 1000 - age);
    }
    const before = fs.readdirSync('cache');
    await compiles('a');
    expect(before.filter((name) => !fs.existsSync(join('cache', name)))).toEqual([
      nameOf((39 * 7) % 40),
    ]);
  });
});

describe('a warm compiler', () => {
  let workers: FakeWorker[];
  class FakeWorker extends EventEmitter {
    stdout = { resume: vi.fn() };
    stderr = { resume: vi.fn() };
    postMessage = vi.fn();
    terminate = vi.fn();
    constructor() {
      super();
      workers.push(this);
    }
  }
  const pass = vi.advanceTimersByTimeAsync;
  const fresh = () => {
    vi.useFakeTimers();
    workers = [];
    vi.mocked(Worker).mockImplementation(function () {
      return new FakeWorker();
    } as never);
    return new WarmCompiler({ script: 'a.js', seconds: 2, megabytes: 16 });
  };

  it('keeps one silent thread for all builds, warms it once, and ends it', async () => {
    const compiler = fresh();
    compiler.warmUp(sourcesOf('first'));
    await pass(0);
    compiler.warmUp(sourcesOf('needless'));
    const second = compiler.compile(sourcesOf('second'));
    const [worker] = workers;
    for (const answer of ['one', 'two']) await (worker.emit('message', answer), pass(0));
    expect([
      await second,
      workers.length,
      vi.getTimerCount(),
      worker.listenerCount('exit'),
    ]).toEqual(['two', 1, 0, 1]);
    expect(worker.postMessage.mock.calls).toEqual([[sourcesOf('first')], [sourcesOf('second')]]);
    expect(Worker).toHaveBeenLastCalledWith('a.js', {
      resourceLimits: { maxOldGenerationSizeMb: 16 },
      stdout: true,
      stderr: true,
    });
    await compiler.close();
    for (const call of [worker.stdout.resume, worker.stderr.resume, worker.terminate])
      expect(call).toHaveBeenCalledOnce();
    await expect(compiler.compile(new Map())).rejects.toThrow('has been closed');
  });

  it.each([
    ['it took over 2 s', () => pass(1)],
    ['it ended with no answer', () => workers[0].emit('exit')],
    ['EIO: no', () => workers[0].emit('error', systemError('EIO'))],
  ])('is stopped when %s, and starts afresh', async (reason, stop) => {
    const compiler = fresh();
    const first = compiler.compile(new Map()).catch(({ message }) => message);
    await pass(1999);
    expect(workers[0].terminate).not.toHaveBeenCalled();
    await stop();
    expect(await first).toBe(`The compiler was stopped: ${reason}. Undo your last change.`);
    expect(workers[0].terminate).toHaveBeenCalled();
    compiler.warmUp(new Map());
    await pass(0);
    workers[0].emit('exit');
    await compiler.close();
    expect(workers[1].terminate).toHaveBeenCalled();
  });

  it('replaces a thread that ended between builds', async () => {
    const compiler = fresh();
    for (let build = 0; build < 2; build++) {
      compiler.warmUp(new Map());
      await pass(0).then(() => workers[build].emit('message', ''));
      await pass(0).then(() => workers[build].emit('exit'));
    }
    expect(workers).toHaveLength(2);
  });

  it('is answered by its thread with the build, or with a mistake in the imports', async () => {
    await import('../../host/node/compiling/worker.js');
    const [[, onMessage]] = vi.mocked(parentPort!.on).mock.calls as unknown as [
      [string, (sources: object) => void],
    ];
    const answer = (sources: object) =>
      new Promise(
        (resolve) => (
          vi.mocked(parentPort!.postMessage).mockImplementation(resolve),
          onMessage(sources)
        ),
      );
    expect(await answer(sourcesOf("import 'pocket-snake/kit';"))).toEqual(['string', 'undefined']);
    expect(await answer(sourcesOf(''))).toEqual({
      errors: [{ message: expect.stringContaining('has neither') }],
      warnings: [],
      places: [],
    });
  });
});
