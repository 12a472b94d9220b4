// Lets one process at a time change a file.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import lockfile from 'proper-lockfile';
import { codeOf } from '../errors.js';
import { blockFor } from '../system/clock.js';

/** A lock this old was left by a process that died. */
const STALE_MS = 5000;
const PATIENCE_MS = 3 * STALE_MS;
const RETRY_MS = 10;

function acquire(path: string): () => void {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return lockfile.lockSync(path, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || performance.now() > giveUpAt) throw error;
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
