// Both ends of the compiler's worker, with stand-ins for the network, the thread and the compiler.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { compile } from '../../../../host/console/compiler/compile.js';

vi.mock('../../../../host/console/compiler/compile.js', () => ({ compile: vi.fn() }));

const SOURCES = new Map([['game.ts', "import {} from 'pocket-snake/kit';"]]);
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

describe('the page', () => {
  let compileInWorker, workers, body, progress;

  beforeEach(async () => {
    [workers, progress] = [[], []];
    vi.stubGlobal('COMPILER_BYTES', 4);
    vi.stubGlobal('location', { protocol: 'https:' });
    const fetch = vi.fn(async (_, { signal }) => {
      signal.addEventListener('abort', () => body.error(signal.reason));
      return { ok: true, body: new ReadableStream({ start: (source) => void (body = source) }) };
    });
    vi.stubGlobal('fetch', fetch);
    vi.stubGlobal(
      'Worker',
      class {
        postMessage = vi.fn();
        terminate = vi.fn();
        constructor(...given) {
          workers.push(Object.assign(this, { given }));
        }
      },
    );
    vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:it');
    vi.spyOn(URL, 'revokeObjectURL').mockReturnValue();
    vi.resetModules();
    ({ compileInWorker } = await import('../../../../host/apps/web/page/code/compiler.js'));
  });

  /** Its `end` is the build, or the words of its failure. */
  async function begin() {
    const run = {};
    compileInWorker(SOURCES, (...told) => progress.push(told)).then(
      (built) => (run.end = built),
      (error) => (run.end = error.message),
    );
    await pass();
    return run;
  }
  async function deliver(...parts: string[]) {
    for (const part of parts) body.enqueue(Buffer.from(part));
    body.close();
    await pass();
  }
  async function answer(data: unknown) {
    workers.at(-1).onmessage({ data });
    await pass();
  }

  it('fetches and starts the compiler once, and tells how far it is', async () => {
    const first = await begin();
    await deliver('a', 'bcd');
    expect(workers[0].postMessage).not.toHaveBeenCalled();
    await answer('ready');
    await answer('one');
    const second = await begin();
    await answer('two');
    expect([first.end, second.end, vi.getTimerCount()]).toEqual(['one', 'two', 0]);
    expect(progress).toEqual([
      ['Fetching the compiler', 0],
      ['Fetching the compiler', 0.25],
      ['Fetching the compiler', 1],
      ['Starting the compiler'],
      ['Compiling'],
      ['Compiling'],
    ]);
    expect(fetch.mock.calls).toMatchObject([['snake-compiler.js', { cache: 'no-cache' }]]);
    expect(workers.map(({ given }) => given)).toEqual([['blob:it', { type: 'module' }]]);
    expect(workers[0].postMessage.mock.calls).toEqual([[SOURCES], [SOURCES]]);
    const [[script]] = URL.createObjectURL.mock.calls;
    expect([script.type, await script.text()]).toEqual(['text/javascript', 'abcd']);
    expect(URL.revokeObjectURL.mock.calls).toEqual([['blob:it']]);
  });

  it('waits for a slow download, but not for one that has stood for 30 s', async () => {
    const run = await begin();
    await pass(29_999);
    body.enqueue(Buffer.from('a'));
    await pass();
    await pass(29_999);
    expect(run.end).toBeUndefined();
    await pass(1);
    expect(run.end).toMatch(/^The compiler did not load: nothing came for 30 s\. Check/);
  });

  it.each(['abc', 'abcde'])('starts no script of another length: %s', async (script) => {
    const run = await begin();
    await deliver(script);
    expect(run.end).toContain('load: snake-compiler.js is cut off, or of another version.');
    expect([workers, vi.getTimerCount()]).toEqual([[], 0]);
  });

  it('names the status of a refusal, and asks for nothing from disk', async () => {
    fetch.mockResolvedValue({ ok: false, status: 404 });
    expect((await begin()).end).toContain('load: snake-compiler.js gave status 404.');
    vi.stubGlobal('location', { protocol: 'file:' });
    expect((await begin()).end).toMatch(/^Running your code needs this page to come from a web/);
    expect(fetch).toHaveBeenCalledOnce();
  });

  it.each([
    [undefined, 'this browser could not start it'],
    ['bad\x1b', 'bad^['],
  ])('stops a worker that fails to start with %j', async (message, words) => {
    const run = await begin();
    await deliver('abcd');
    const preventDefault = vi.fn();
    workers[0].onerror({ message, preventDefault });
    await pass();
    expect(run.end).toContain(`The compiler did not load: ${words}.`);
    for (const step of [preventDefault, workers[0].terminate, URL.revokeObjectURL])
      expect(step).toHaveBeenCalledOnce();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('stops a build after two minutes, and fetches another compiler for the next', async () => {
    const run = await begin();
    await deliver('abcd');
    await answer('ready');
    await pass(119_999);
    expect(run.end).toBeUndefined();
    await pass(1);
    expect(run.end).toMatch(/^The compiler was stopped: it took over 120 s\. Undo/);
    expect(workers[0].terminate).toHaveBeenCalledOnce();
    await begin();
    expect(fetch).toHaveBeenCalledTimes(2);
  });
});

it("the worker says that it is ready, and answers with a build, a user's mistake or its own error", async () => {
  const [postMessage, reportError] = [vi.fn(), vi.fn()];
  const globals = { postMessage, reportError, onmessage: null, OUR_SOURCES: { ours: 'text' } };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.resetModules();
  await import('../../../../host/apps/web/page/code/compiler-worker.js');
  const bug = new TypeError('a bug');
  vi.mocked(compile)
    .mockImplementationOnce(async (sources, { specifier }, read) => [
      sources,
      specifier,
      read('ours'),
    ])
    .mockRejectedValueOnce(bug);
  for (const data of [SOURCES, SOURCES, new Map([['game.ts', '']])]) {
    onmessage({ data });
    await pass();
  }
  const message = expect.stringMatching(/^A game imports from .* and this has neither/);
  expect(postMessage.mock.calls).toEqual([
    ['ready'],
    [[SOURCES, 'pocket-snake/kit', 'text']],
    [{ errors: [{ message }], warnings: [], places: [] }],
  ]);
  expect(reportError.mock.calls).toEqual([[bug]]);
});
