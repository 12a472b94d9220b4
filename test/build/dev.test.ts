import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DevLoop, type DevParts } from '../../host/build/dev-loop.js';
import { watchSources } from '../../host/build/watch-sources.js';
import { Failure } from '../../host/common/errors.js';

function setUp() {
  let [ms, version] = [0, 0];
  const pushed: number[] = [];
  const parts = {
    build: vi.fn(async () => ((ms += 1200), Uint8Array.of(++version))),
    check: vi.fn(),
    push: vi.fn(async (wasm: Uint8Array) => void ((ms += 300), pushed.push(wasm[0]))),
    say: vi.fn(),
    nowMs: () => ms,
    sleep: async () => {},
  } satisfies DevParts;
  return { parts, pushed, loop: new DevLoop(parts) };
}

it('makes one round of a burst of changes, and says how long it took', async () => {
  const { parts, loop } = setUp();
  await Promise.all([loop.saved(), loop.saved()]);
  expect(parts.say.mock.calls).toEqual([['Playing: 1 bytes, built in 1.2 s and pushed in 0.3 s.']]);
});

it('makes one more round of all the saves during a push', async () => {
  const { parts, pushed, loop } = setUp();
  parts.push.mockImplementationOnce(async (wasm) => {
    for (let save = 0; save < 3; save++) void loop.saved();
    await new Promise(setImmediate);
    pushed.push(wasm[0]);
  });
  await loop.saved();
  expect(pushed).toEqual([1, 2]);
});

it.each(['build', 'check', 'push'] as const)('says why a %s failed, and goes on', async (step) => {
  const { parts, pushed, loop } = setUp();
  parts[step].mockImplementationOnce(() => {
    throw new Failure('The reason.');
  });
  await loop.saved();
  expect(parts.say.mock.calls).toEqual([['The reason.\nSave to try again.']]);
  expect(pushed).toEqual([]);
  await loop.saved();
  expect(pushed).toHaveLength(1);
});

it('notices saves in place, saves by renaming, and saves in a new folder', async () => {
  const root = process.env.SNAKE_HOME!;
  mkdirSync(join(root, 'assembly/rules'), { recursive: true });
  let onSave = () => {};
  onTestFinished(watchSources(root, () => onSave()));
  async function noticed(change: () => void) {
    await new Promise<void>((resolve) => ((onSave = resolve), change()));
    await new Promise(setImmediate);
  }

  await noticed(() => mkdirSync(join(root, 'assembly/new')));
  for (const name of ['asconfig.json', 'assembly/rules/a.ts', 'assembly/new/b.ts']) {
    const file = join(root, name);
    for (let save = 0; save < 2; save++) {
      writeFileSync(`${file}~`, 'renamed');
      await noticed(() => renameSync(`${file}~`, file));
    }
    await noticed(() => writeFileSync(file, 'in place'));
  }
});
