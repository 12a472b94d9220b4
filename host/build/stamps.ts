// Rebuilds a part only when what it is made from has changed.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../system/assets.js';

export const CACHE = join(ROOT, '.cache');

function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

export interface Part {
  name: string;
  /** Files and folders, from the project's root. */
  sources: string[];
  output: string;
  build(): void | Promise<void>;
}

export async function refresh({ name, sources, output, build }: Part): Promise<void> {
  const hash = createHash('sha256');
  for (const file of sources.flatMap((source) => filesUnder(join(ROOT, source)))) {
    hash.update(file).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const stamp = join(CACHE, 'stamps', name);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.error(`Building the ${name}...`);
  rmSync(stamp, { force: true });
  mkdirSync(dirname(output), { recursive: true });
  await build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
