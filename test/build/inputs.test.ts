import { mkdirSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { api } from '../../host/build/api.js';
import { cli } from '../../host/build/cli.js';
import { firmware } from '../../host/build/firmware.js';
import { game } from '../../host/build/game.js';
import { findInputs } from '../../host/build/inputs.js';
import { pageCompiler } from '../../host/build/page-compiler.js';
import { page } from '../../host/build/page.js';
import { refresh } from '../../host/build/stamps.js';
import { ROOT } from '../../host/node/assets.js';

async function builtProject() {
  const root = realpathSync(process.env.SNAKE_HOME!);
  function save(name: string, text: string) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  save('tools/recipe.ts', "import './helper.js';");
  save('tools/helper.ts', "await import('../deep/pin.js');");
  save('tools/tsconfig.json', '{}');
  for (const name of ['deep/pin.ts', 'main.ts', 'data/a', 'unused.ts']) save(name, '');
  save('package-lock.json', '{}');
  const part = {
    name: 'sample',
    recipe: pathToFileURL(join(root, 'tools/recipe.ts')).href,
    entries: [join(root, 'main.ts')],
    reads: () => [join(root, 'data')],
    output: join(root, 'out'),
    build: vi.fn(() => save('out', '')),
  };
  const builds = async () => (await refresh(part, root), part.build.mock.calls.length);
  expect([await builds(), await builds()]).toEqual([1, 1]);
  return { root, save, part, builds };
}

test.each([
  'tools/recipe.ts',
  'deep/pin.ts',
  'tools/tsconfig.json',
  'main.ts',
  'data/a',
  'data/new',
  'package-lock.json',
])('a change to %s rebuilds once', async (name) => {
  const { save, builds } = await builtProject();
  save(name, '{ }');
  expect([await builds(), await builds()]).toEqual([2, 2]);
});

test('a file counts only once it is imported', async () => {
  const { save, builds } = await builtProject();
  save('unused.ts', '1;');
  expect(await builds()).toBe(1);
  save('main.ts', "import './unused.js';");
  expect(await builds()).toBe(2);
  save('unused.ts', '2;');
  expect(await builds()).toBe(3);
});

test('a save during a build, and a failed build, leave the part stale', async () => {
  const { root, save, part, builds } = await builtProject();
  rmSync(join(root, 'data/a'));
  part.build.mockImplementationOnce(() => save('deep/pin.ts', '1;'));
  expect([await builds(), await builds()]).toEqual([2, 3]);
  rmSync(part.output);
  part.build.mockImplementationOnce(() => {
    save('out', 'half');
    throw new Error('Broken');
  });
  await expect(builds()).rejects.toThrow('Broken');
  expect(await builds()).toBe(5);
});

test.each([
  [game, 'function encodeLevel', 'WASM3_SHA512 ='],
  [firmware, 'WASM3_SHA512 =', 'function flashPico'],
  [cli, '"printWidth"', 'WASM3_SHA512 ='],
  [page, '<html', 'function flashPico'],
  [pageCompiler, 'function inlineAccessors', '<html'],
  [api, 'interface Transport', 'WASM3_SHA512 ='],
])('$name is made from what it uses, and no more', async (part, used, unused) => {
  const paths = (await findInputs(part, ROOT)).map((input) => join(ROOT, input));
  const texts = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
  const holds = (words: string) => texts.some((text) => text.includes(words));
  expect([holds(used), holds(unused)]).toEqual([true, false]);
});
