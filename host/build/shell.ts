// Runs other programs for the build.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { Failure } from '../common/errors.js';

/** Returns its standard output. What it printed is shown only if it fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const result = spawnSync(program, args, { maxBuffer: 1 << 26, ...options, encoding: 'utf8' });
  if (result.status === 0) return result.stdout ?? '';
  const output = result.error?.message ?? `${result.stdout ?? ''}${result.stderr ?? ''}`;
  throw new Failure(`${output}\nThis command failed: ${program} ${args.join(' ')}`);
}
