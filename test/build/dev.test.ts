import { mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { stockSourcesIn } from '../../host/build/dev.js';
import { Failure } from '../../host/common/errors.js';
import { DevLoop } from '../../host/node/dev/dev-loop.js';
import { watchSources } from '../../host/node/dev/watch-sources.js';

function setUp() {
  let [ms, version] = [0, 0];
  const pushed: number[] = [];
  const parts = {
    build: vi.fn(async () => ((ms += 1200), { bytes: Uint8Array.of(++version) })),
    start: vi.fn(
      async ({ bytes }: { bytes: Uint8Array }) => void ((ms += 300), pushed.push(bytes[0])),
    ),
    say: vi.fn(),
    fail: vi.fn(),
  };
  return { parts, pushed, loop: new DevLoop(parts, { nowMs: () => ms, sleep: async () => {} }) };
}

it('makes one round of a burst of changes, and says how long it took', async () => {
  const { parts, loop } = setUp();
  await Promise.all([loop.saved(), loop.saved()]);
  expect(parts.say.mock.calls).toEqual([['Playing: 1 bytes, ready in 1.5 s.']]);
});

it('makes one more round of all the saves during a push', async () => {
  const { parts, pushed, loop } = setUp();
  parts.start.mockImplementationOnce(async ({ bytes }) => {
    for (let save = 0; save < 3; save++) void loop.saved();
    await new Promise(setImmediate);
    pushed.push(bytes[0]);
  });
  await loop.saved();
  expect(pushed).toEqual([1, 2]);
});

it.each(['build', 'start'] as const)('says why a %s failed, and goes on', async (step) => {
  const { parts, pushed, loop } = setUp();
  parts[step].mockImplementationOnce(() => {
    throw new Failure('The reason.');
  });
  await loop.saved();
  expect(parts.fail.mock.calls).toEqual([['The reason.\nSave to try again.']]);
  expect(pushed).toEqual([]);
  await loop.saved();
  expect(pushed).toHaveLength(1);
});

it('notices saves in place, saves by renaming, and saves in a new folder', async () => {
  const root = process.env.SNAKE_HOME!;
  mkdirSync(join(root, 'assembly/rules'), { recursive: true });
  let onSave = () => {};
  onTestFinished(watchSources(root, stockSourcesIn(root), () => onSave(), expect.fail));
  async function noticed(change: () => void) {
    await new Promise<void>((resolve) => ((onSave = resolve), change()));
    await new Promise(setImmediate);
  }

  await noticed(() => mkdirSync(join(root, 'assembly/new')));
  for (const name of [
    'asconfig.json',
    'assembly/rules/a.ts',
    'assembly/new/b.ts',
    'assembly/rules/1-maze.txt',
  ]) {
    const file = join(root, name);
    for (let save = 0; save < 2; save++) {
      writeFileSync(`${file}~`, 'renamed');
      await noticed(() => renameSync(`${file}~`, file));
    }
    await noticed(() => writeFileSync(file, 'in place'));
  }
});

it('takes no file that the build writes for a save', () => {
  const { matters } = stockSourcesIn('project');
  const names = ['a.nsnake', 'generated.ts', '.#a.ts', 'a.ts~'];
  expect(names.filter((name) => matters(join('project', 'assembly', name)))).toEqual(['a.nsnake']);
});

it('says when a new folder cannot be watched, and goes on', async () => {
  const root = process.env.SNAKE_HOME!;
  mkdirSync(join(root, 'assembly'), { recursive: true });
  const [onSave, warn] = [vi.fn(), vi.fn()];
  onTestFinished(watchSources(root, stockSourcesIn(root), onSave, warn));
  symlinkSync('loop', join(root, 'assembly/loop'));
  await vi.waitFor(
    () => expect(warn.mock.lastCall![0]).toMatch(/loop" will go unnoticed: ELOOP/),
    30_000,
  );
  writeFileSync(join(root, 'assembly/a.ts'), '');
  await vi.waitFor(() => expect(onSave).toHaveBeenCalled(), 30_000);
});
