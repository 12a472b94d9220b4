// The folder for scores and settings, and careful ways with the files in it.
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, Failure, messageOf } from '../errors.js';
import { visible } from '../text/visible.js';

export type Warn = (message: string) => void;

export function dataFolder(): string {
  return resolve(process.env.SNAKE_HOME || envPaths('pocket-snake', { suffix: '' }).data);
}

export function readIfPresent(path: string): Uint8Array | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export function writeWhole(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, typeof contents === 'string' ? contents : Buffer.from(contents));
}

/** Returns the new path, which no earlier file had. */
export function setAside(path: string): string {
  let number = 1;
  while (existsSync(`${path}.damaged-${number}`)) number++;
  const aside = `${path}.damaged-${number}`;
  renameSync(path, aside);
  return aside;
}

export function describeTrouble(what: string, path: string, error: unknown): string {
  if (error instanceof Failure) return error.message;
  return visible(
    `Cannot ${what} in ${dirname(path)} (${messageOf(error)}). Check that folder, or set SNAKE_HOME to one that you can write to.`,
  );
}
