// The last steps before npm packs this folder, for a tarball or for an install from git.
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SITE_FOLDER, SITE_NOTICES } from '../apps/web/site.js';
import { messageOf } from '../common/errors.js';
import { DIST, FIRMWARE_FAILURE_FILE, FIRMWARE_NOTICES, ROOT } from '../node/assets.js';
import { hasFirmware } from '../node/firmware.js';
import { FIRMWARE_TOOLS, missingTools } from '../node/system/tools.js';
import { firmware } from './firmware.js';
import { COMPILER_NOTICES } from './page-compiler.js';
import { discardIfStale, refresh } from './stamps.js';

const FAILURE_LINES = 20;

/** Only then does npm give the folder itself as the package's origin. */
export function isBeingPacked(): boolean {
  const origin = process.env.npm_package_resolved ?? '';
  return existsSync(origin) && realpathSync(origin) === realpathSync(ROOT);
}

/** An install neither changes the system nor fails for want of the firmware. */
export async function tryFirmware(): Promise<void> {
  rmSync(FIRMWARE_FAILURE_FILE, { force: true });
  discardIfStale(firmware);
  if (missingTools(FIRMWARE_TOOLS).length > 0) return;
  try {
    await refresh(firmware);
  } catch (error) {
    const lastLines = messageOf(error).trim().split('\n').slice(-FAILURE_LINES);
    writeFileSync(FIRMWARE_FAILURE_FILE, lastLines.map((line) => `    ${line}`).join('\n'));
  }
}

export function writeNotices(): void {
  const files = [join(SITE_FOLDER, SITE_NOTICES), COMPILER_NOTICES];
  if (hasFirmware()) files.push(FIRMWARE_NOTICES);
  const notices = files.map((file) => readFileSync(file, 'utf8'));
  writeFileSync(join(DIST, 'THIRD-PARTY-NOTICES.txt'), notices.join('\n'));
}
