// The licences of what is inside the page and the module, from the packages' own files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { Failure } from '../../common/errors.js';
import { ROOT } from '../../node/assets.js';
import { notice } from './notice.js';

const COMPILER = 'node_modules/assemblyscript';
/** These are published without the licence file of the project that they are part of. */
const LICENSED_BY: Record<string, string> = { 'node_modules/@assemblyscript/loader': COMPILER };

function packageNotice(folder: string, holder: string): string {
  const manifest = readFileSync(join(ROOT, folder, 'package.json'), 'utf8');
  const { name, version, license } = JSON.parse(manifest) as Record<string, string>;
  const home = join(ROOT, LICENSED_BY[folder] ?? folder);
  const texts = readdirSync(home)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .sort()
    .map((file) => readFileSync(join(home, file), 'utf8'));
  if (texts.length === 0) {
    throw new Failure(`${name} has no licence file. Add it to host/build/notices/page.ts.`);
  }
  return notice(`${name} ${version} (${license})`, holder, ...texts);
}

export function pageNotices({ outputs }: Metafile): string {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  return [
    "Pocket Snake's built files contain the work of others, under the terms below.\n",
    packageNotice(COMPILER, 'snake.wasm and snake.wasm.js (its runtime and standard library)'),
    ...[...new Set(folders)].sort().map((folder) => packageNotice(folder, "the page's scripts")),
  ].join('\n');
}
