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
import { dirname, join, relative } from 'node:path';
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

function digestOf({ sources }: Part): string {
  const hash = createHash('sha256');
  for (const file of sources.flatMap((source) => filesUnder(join(ROOT, source)))) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

function stampOf({ name }: Part): string {
  return join(CACHE, 'stamps', name);
}

function isFresh(part: Part, digest = digestOf(part)): boolean {
  const stamp = stampOf(part);
  return existsSync(part.output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest;
}

export function discardIfStale(part: Part): void {
  if (existsSync(part.output) && !isFresh(part)) rmSync(part.output, { force: true });
}

export async function refresh(part: Part): Promise<void> {
  const digest = digestOf(part);
  if (isFresh(part, digest)) return;

  console.error(`Building the ${part.name}...`);
  const stamp = stampOf(part);
  rmSync(stamp, { force: true });
  mkdirSync(dirname(part.output), { recursive: true });
  await part.build();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}
