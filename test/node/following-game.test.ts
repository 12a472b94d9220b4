// Watching a user's files and rebuilding, with watchers and builds that a test works by hand.
import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { followGame } from '../../host/node/dev/follow-game.js';
import { watchSources } from '../../host/node/dev/watch-sources.js';
import { findGame } from '../../host/node/find-game.js';
import { failingWith } from './system-errors.js';

const compiler = vi.hoisted(() => ({ warmUp: vi.fn(), close: vi.fn() }));
vi.mock('node:fs', { spy: true });
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));
vi.mock('../../host/node/find-game.js', { spy: true });
vi.mock('../../host/node/compiling/warm-compiler.js', () => ({
  WarmCompiler: class {
    warmUp = compiler.warmUp;
    close = compiler.close;
  },
}));

const settle = () => new Promise(setImmediate);
const watchers = new Set<{ folder: string; onChange(event: string, name: string | null): void }>();
const watched = () => [...watchers].map(({ folder }) => folder).sort();
const change = (folder: string, name: string | null) =>
  [...watchers]
    .filter((one) => one.folder === folder)
    .forEach((one) => one.onChange('rename', name));

beforeEach(() => {
  process.chdir(process.env.SNAKE_HOME!);
  fs.mkdirSync('mine/parts', { recursive: true });
  fs.mkdirSync('mine/part');
  fs.writeFileSync('mine/game.ts', "import './parts/a';");
  vi.mocked(fs.watch).mockImplementation(((path: string, onChange: () => void) => {
    const watcher = { folder: relative('.', path) || '.', onChange };
    watchers.add(watcher);
    return Object.assign(new EventEmitter(), { close: () => watchers.delete(watcher) });
  }) as never);
});
afterEach(() => {
  vi.resetAllMocks();
  watchers.clear();
});

describe('a watch on sources', () => {
  function watching() {
    const [onSave, warn] = [vi.fn(), vi.fn()];
    const rules = {
      enters: (path: string) => !path.endsWith('part'),
      matters: (path: string) => path.endsWith('.ts'),
    };
    const stop = watchSources('mine', rules, onSave, warn);
    const saves = (folder: string, name: string | null) => (
      onSave.mockClear(),
      change(folder, name),
      onSave.mock.calls.length
    );
    return { stop, warn, saves };
  }

  it('takes a file that matters for a save, and a change that has no name', () => {
    const { stop, warn, saves } = watching();
    expect(['game.ts', 'notes', 'part', null].map((name) => saves('mine', name))).toEqual([
      1, 0, 0, 1,
    ]);
    expect([watched(), warn.mock.calls]).toEqual([['mine', 'mine/parts'], []]);
    stop();
    expect(watched()).toEqual([]);
  });

  it('takes the coming and going of a folder for saves, and watches each once', () => {
    const { saves } = watching();
    expect([saves('mine', 'parts'), watched()]).toEqual([1, ['mine', 'mine/parts']]);
    fs.renameSync('mine/parts', 'mine/new');
    expect([saves('mine', 'parts'), saves('mine', 'parts'), saves('mine', 'new')]).toEqual([
      1, 0, 1,
    ]);
    expect(watched()).toEqual(['mine', 'mine/new']);
  });
});

describe('following a game', () => {
  const origin = { sources: new Map(), places: [] };
  const game = { bytes: new Uint8Array(3) };
  const PLAYING = expect.stringMatching(/^say Playing: 3 bytes, ready in \d+\.\d s\.$/);

  function following(name: string) {
    const told: string[] = [];
    const noting = (kind: string) => (text: string) => void told.push(`${kind} ${text}`);
    const start = vi.fn(async () => void told.push('start'));
    vi.mocked(findGame).mockImplementation(async (_, options) => {
      if (name === 'mine') options!.onBuilt!({ wasm: game.bytes, origin, warnings: ['Beware'] });
      return game as never;
    });
    const stop = followGame(name, {
      start,
      say: noting('say'),
      warn: noting('warn'),
      fail: noting('fail'),
    });
    return { start, stop, news: async () => (await settle(), told.splice(0)) };
  }

  it('builds at once, and again for any of its files, even one that was missing', async () => {
    const { start, stop, news } = following('mine');
    const round = ['say Compiling…', 'start', 'warn warning: Beware', PLAYING];
    expect(await news()).toEqual(round);
    expect([start.mock.calls, compiler.warmUp.mock.calls]).toEqual([
      [[game, origin]],
      [[origin.sources]],
    ]);
    change('mine', 'other.ts');
    expect(await news()).toEqual([]);
    change('mine/parts', 'a.ts');
    expect([await news(), watched()]).toEqual([round, ['.', 'mine', 'mine/parts']]);
    await stop();
    expect([watched(), compiler.close.mock.calls.length]).toEqual([[], 1]);
  });

  it('loads a module, and watches only its own folder if the one above is shut', async () => {
    vi.mocked(fs.accessSync).mockImplementation(failingWith('EACCES'));
    const { news } = following('mine/a.wasm');
    expect([await news(), watched()]).toEqual([['say Loading…', 'start', PLAYING], ['mine']]);
    expect(fs.accessSync).toHaveBeenCalledWith(dirname(resolve('mine')), fs.constants.R_OK);
  });

  it('says when it cannot watch, and when a build fails', async () => {
    vi.mocked(fs.watch).mockImplementation(failingWith('ENOSPC'));
    const { news } = following('mine');
    vi.mocked(findGame).mockRejectedValue(new Error('Not so.'));
    expect(await news()).toEqual([
      expect.stringMatching(/^warn Saves in .* unnoticed: ENOSPC/),
      'say Compiling…',
      'fail Not so.\nSave to try again.',
    ]);
  });

  it('begins nothing once it is stopped', async () => {
    const { stop, news } = following('mine');
    await stop();
    expect([await news(), watched()]).toEqual([[], []]);
  });

  it('drops a build that ends after it is stopped', async () => {
    const { stop, news } = following('mine');
    vi.mocked(findGame).mockImplementation(async () => (await stop(), game as never));
    expect(await news()).toEqual(['say Compiling…']);
  });
});
