// Imports run one way. Those of types count too.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROOT } from '../../host/node/assets.js';

/** From lowest to highest. Each may import only from itself and from those before it. */
const ORDER = {
  assembly: 'console snake games',
  'assembly/snake':
    'abi rules modes levels storage display autopilot shell describe report index mode own-build',
  host: 'common console hardware snake node apps build',
  'host/hardware': 'image pins displays boards link setup emulator',
  'host/apps': 'doctor gif terminal web dev setup cli api',
};

function sourceOf(path: string) {
  const source = path.replace(/\.js$/, '.ts');
  return existsSync(join(ROOT, `${source}x`)) ? `${source}x` : source;
}

/** Each file with what it imports: a path from the root, or a package's name. */
function importsUnder(top: string) {
  const files = readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${top}/${name.replaceAll('\\', '/')}`);
  return files.flatMap((from) =>
    ts.preProcessFile(readFileSync(join(ROOT, from), 'utf8')).importedFiles.map(({ fileName }) => ({
      from,
      to: fileName.startsWith('.') ? sourceOf(posix.join(from, '..', fileName)) : fileName,
    })),
  );
}

const usesNodeGlobals = (file: string) =>
  /\b(process|Buffer)\.\w/.test(readFileSync(join(ROOT, file), 'utf8'));

test.each(Object.entries(ORDER))('the folders of %s import only lower ones', (top, order) => {
  // A display's model lies beside its chip, but is a part of the emulator. So does its setup.
  const placed = (path: string) =>
    path
      .replace(/displays\/[\w/-]*models?\.ts$/, 'emulator')
      .replace(/displays\/(\w+\/setup|setups)\.ts$/, 'setup');
  const rank = (path: string) =>
    order.split(' ').indexOf(
      posix.parse(
        placed(path)
          .slice(top.length + 1)
          .split('/')[0],
      ).name,
    );
  const inside = importsUnder(top).filter(({ to }) => to.startsWith(`${top}/`));
  expect(inside.length).toBeGreaterThan(20);
  expect(inside.filter(({ from, to }) => rank(to) < 0 || rank(to) > rank(from))).toEqual([]);
});

test('the folders of the firmware include only lower ones, but for two needs of the boot', () => {
  const order = 'system storage controls display engine game link'.split(' ');
  const upward = order.flatMap((folder, rank) =>
    readdirSync(join(ROOT, 'firmware', folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.\w+$/.test(name))
      .flatMap((name) =>
        [
          ...readFileSync(join(ROOT, 'firmware', folder, name), 'utf8').matchAll(
            /^#include "((\w+)\/.*)"/gm,
          ),
        ]
          .filter(([, , other]) => order.indexOf(other) > rank)
          .map(([, header]) => `${folder}/${name} ${header}`),
      ),
  );
  expect(upward).toEqual(['system/crystal.c storage/board.h', 'storage/board.c display/canvas.h']);
});

test('the core imports nothing from outside, and the games and later modes only what a user may', () => {
  const isAllowed = ({ from, to }: { from: string; to: string }) =>
    /^assembly\/(games\/|snake\/modes\/(?!\d|generated))/.test(from)
      ? /^pocket-snake\/(mode|kit)$/.test(to) || posix.dirname(to) === posix.dirname(from)
      : to.startsWith('assembly/');
  expect(importsUnder('assembly').filter((each) => !isAllowed(each))).toEqual([]);
});

test("hosts import only the core's interface, and no test", () => {
  const forbidden = /^(assembly\/(?!\w+\/abi\.ts$)|test\/)/;
  expect(importsUnder('host').filter(({ to }) => forbidden.test(to))).toEqual([]);
});

test.each(['common', 'console', 'hardware', 'snake'])(
  "host/%s uses nothing of Node's",
  (folder) => {
    const imports = importsUnder(`host/${folder}`);
    expect(imports.filter(({ from, to }) => isBuiltin(to) || usesNodeGlobals(from))).toEqual([]);
  },
);

test.each(['common', 'console', 'hardware'])('host/%s knows nothing of Snake', (folder) => {
  expect(importsUnder(`host/${folder}`).filter(({ to }) => to.includes('/snake/'))).toEqual([]);
});

test("the page, with all that it imports, uses nothing of Node's", () => {
  const imports = importsUnder('host');
  const reached = new Set(['host/apps/web/page/main.tsx']);
  for (const file of reached)
    for (const { from, to } of imports) if (from === file) reached.add(to);

  const files = [...reached].filter((name) => /^(host|assembly)\//.test(name));
  const packages = [...reached].filter((name) => !files.includes(name));
  expect(packages.filter(isBuiltin)).toEqual([]);
  expect(packages).toContain('preact');
  expect(files.filter(usesNodeGlobals)).toEqual([]);
});
