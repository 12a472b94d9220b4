import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../errors.js';
import { FIRMWARE_FILE, ROOT } from './assets.js';

const BUILDER = join(ROOT, 'host', 'build', 'launch.js');

/** A checkout builds it the first time that it is wanted, so that playing needs no toolchain. */
export function obtainFirmware(): Uint8Array {
  if (!existsSync(FIRMWARE_FILE) && existsSync(BUILDER)) {
    spawnSync(process.execPath, [BUILDER, 'firmware'], { stdio: ['inherit', 2, 2] });
  }
  if (existsSync(FIRMWARE_FILE)) return readFileSync(FIRMWARE_FILE);
  throw new Failure(
    'The firmware has not been built. Install what it needs, then run `npm run firmware`.',
  );
}
