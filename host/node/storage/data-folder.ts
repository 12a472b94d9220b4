// The folder for scores and settings, and careful ways with the files in it.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Failure, messageOf } from '../../common/errors.js';
import { visible } from '../../common/visible.js';
import { replaceFile } from '../replace-file.js';
import { isOutOfRoom } from '../user-files.js';

const MAX_FILE_BYTES = 16 * 1024 * 1024;

export type Warn = (message: string) => void;

export function dataFolder(): string {
  return resolve(process.env.SNAKE_HOME || envPaths('pocket-snake', { suffix: '' }).data);
}

/** Looks first, since opening a pipe or reading a device may never end. */
export function readIfPresent(path: string): Uint8Array | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return undefined;
  if (found.isFile() && found.size <= MAX_FILE_BYTES) return readFileSync(path);
  const problem = found.isFile() ? `over ${MAX_FILE_BYTES} bytes long` : 'not an ordinary file';
  throw new Failure(
    `${visible(path)} is ${problem}, so it is left alone and nothing is kept in it. Move it away.`,
  );
}

export function writeWhole(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  replaceFile(path, contents);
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
  const problem = isOutOfRoom(error)
    ? ': the disk is full. What was there is unharmed. Free some space'
    : ` (${messageOf(error)}). Check that folder`;
  return visible(
    `Cannot ${what} in ${dirname(path)}${problem}, or set SNAKE_HOME to a folder that you can write to.`,
  );
}
