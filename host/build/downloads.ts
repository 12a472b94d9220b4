// Keeps what has been fetched, under a name that changes with its pin.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './stamps.js';

/**
 * `fetch` works in a scratch folder and returns what to keep, so a broken download leaves nothing.
 * A new pin gets a new folder, since a build would take files with old dates for unchanged.
 */
export function cached(
  name: string,
  pin: unknown,
  fetch: (scratch: string) => string,
  cache = CACHE,
): string {
  const digest = createHash('sha256').update(JSON.stringify(pin)).digest('hex');
  const folder = join(cache, `${name}-${digest.slice(0, 12)}`);
  if (existsSync(folder)) return folder;
  const scratch = `${folder}.partial`;
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch, { recursive: true });
  try {
    renameSync(fetch(scratch), folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return folder;
}
