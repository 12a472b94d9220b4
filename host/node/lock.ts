// Lets one process at a time change a file.
import { lstatSync, mkdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { uptime } from 'node:os';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';
import { codeOf } from '../common/errors.js';
import { blockFor } from './process.js';
import { replaceFile } from './replace-file.js';

/** A lock this old was left by a process that died. */
const STALE_MS = 5000;
const PATIENCE_MS = 3 * STALE_MS;
const RETRY_MS = 10;
/** A fresh lock is dated up to a second ahead. */
const FUTURE_MS = 2000;
/** The clock may be corrected by this much while the computer is on. */
const SAME_BOOT_S = 120;

// The lock's library would end the process at this signal, which only means that a write failed.
process.on('SIGXFSZ', () => {});

/** A lock from the future, after a clock was put back, would never grow stale. */
function startAgeing(lock: string): void {
  const found = lstatSync(lock, { throwIfNoEntry: false });
  if (found && found.mtimeMs > Date.now() + FUTURE_MS) utimesSync(lock, new Date(), new Date());
}

function acquire(path: string): () => void {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return lockfile.lockSync(path, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || performance.now() > giveUpAt) throw error;
      startAgeing(`${path}.lock`);
      blockFor(RETRY_MS);
    }
  }
}

/** It is synchronous, so that no signal can end the process with the change half made. */
export function withLock<T>(path: string, change: () => T): T {
  mkdirSync(dirname(path), { recursive: true });
  const release = acquire(path);
  try {
    return change();
  } finally {
    release();
  }
}

function bootTime(): number {
  return Math.round(Date.now() / 1000 - uptime());
}

/** The live process that a marker names. A restart hands its number to another program. */
function holderOf(marker: string): number | undefined {
  if (!lstatSync(marker, { throwIfNoEntry: false })?.isFile()) return undefined;
  const [pid, boot] = readFileSync(marker, 'utf8').split(' ').map(Number);
  if (!(pid > 0 && Math.abs(boot - bootTime()) < SAME_BOOT_S) || pid === process.pid) return;
  try {
    process.kill(pid, 0);
    return pid;
  } catch (error) {
    return codeOf(error) === 'EPERM' ? pid : undefined;
  }
}

/**
 * Marks a file as this process's for as long as it runs, even suspended, and gives the way to let
 * it go. If another process has it, throws what `refusal` makes of that one's number.
 */
export function claim(path: string, refusal: (pid: number) => Error): () => void {
  const marker = `${path}.in-use`;
  withLock(path, () => {
    const holder = holderOf(marker);
    if (holder) throw refusal(holder);
    replaceFile(marker, `${process.pid} ${bootTime()}\n`);
  });
  const release = (): void => {
    process.off('exit', release);
    rmSync(marker, { force: true });
  };
  process.once('exit', release);
  return release;
}
