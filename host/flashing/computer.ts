// What flashing needs from the computer, handed in so that it can be tried without a Pico.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { codeOf } from '../errors.js';

export interface OutputFile {
  /** Resolves once the bytes have reached the drive. */
  write(bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

export interface Computer {
  platform: NodeJS.Platform;
  /** Undefined for anything but a readable file. */
  readText(path: string): string | undefined;
  /** Undefined for anything but a readable folder. */
  list(folder: string): string[] | undefined;
  create(path: string): Promise<OutputFile>;
  now(): number;
  sleep(ms: number): Promise<void>;
}

function orUndefined<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

async function create(path: string): Promise<OutputFile> {
  const file = await open(path, 'w');
  return {
    async write(bytes) {
      await file.writeFile(bytes);
      // Some file system drivers cannot sync, and write on closing instead.
      await file.sync().catch((error: unknown) => {
        if (!['EINVAL', 'ENOTSUP', 'ENOSYS'].includes(codeOf(error) ?? '')) throw error;
      });
    },
    close: () => file.close(),
  };
}

export const THIS_COMPUTER: Computer = {
  platform: process.platform,
  readText: (path) =>
    orUndefined(() => (statSync(path).isFile() ? readFileSync(path, 'latin1') : undefined)),
  list: (folder) => orUndefined(() => readdirSync(folder)),
  create,
  now: () => performance.now(),
  sleep: (ms) => setTimeout(ms),
};
