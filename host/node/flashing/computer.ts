// What flashing needs from the computer, handed in so that it can be tried without a Pico.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { codeOf } from '../../common/errors.js';
import { IS_WSL } from '../system/programs.js';

/** Looks at once, and then again until it finds something or its patience ends. */
export async function poll<T>(
  computer: Computer,
  { everyMs, patienceMs }: { everyMs: number; patienceMs: number },
  look: () => T,
): Promise<T> {
  const deadline = computer.now() + patienceMs;
  for (;;) {
    const found = look();
    if (found || computer.now() >= deadline) return found;
    await computer.sleep(everyMs);
  }
}

export interface OutputFile {
  /** Resolves once the bytes have reached the drive. */
  write(bytes: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

export interface Computer {
  platform: NodeJS.Platform;
  isWsl: boolean;
  /** Undefined for anything but a readable file. */
  readText(path: string): string | undefined;
  /** Undefined for anything but a readable folder. */
  list(folder: string): string[] | undefined;
  /** Whether the system refuses to let us look into this folder. */
  isDenied(folder: string): boolean;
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

function isDenied(folder: string): boolean {
  try {
    readdirSync(folder);
    return false;
  } catch (error) {
    return ['EACCES', 'EPERM'].includes(codeOf(error) ?? '');
  }
}

async function create(path: string): Promise<OutputFile> {
  const file = await open(path, 'w');
  return {
    async write(bytes) {
      // Unlike `write`, this goes on after a short write, until all is written or it fails.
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
  isWsl: IS_WSL,
  readText: (path) =>
    orUndefined(() => (statSync(path).isFile() ? readFileSync(path, 'latin1') : undefined)),
  list: (folder) => orUndefined(() => readdirSync(folder)),
  isDenied,
  create,
  now: () => performance.now(),
  sleep: (ms) => setTimeout(ms),
};
