// The built command, run as a user runs it.
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { DIST } from '../../host/node/assets.js';

const COMMAND = join(DIST, 'cli', 'snake.js');

/** The test runner cannot interrupt a command that it waits for, so one that hangs is killed. */
const UNLESS_HUNG = { timeout: 170_000, killSignal: 'SIGKILL' } as const;

export function snake(args: string[], input: string | Uint8Array = '') {
  return spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    encoding: 'utf8',
    ...UNLESS_HUNG,
  });
}

/** With every file that it writes cut off at `blocks` KiB, as on a nearly full disk. */
export function snakeOnFullDisk(blocks: number, args: string[], input = '', redirect = '') {
  const script = `ulimit -f ${blocks}; exec "$@" ${redirect}`;
  return spawnSync('bash', ['-c', script, 'bash', process.execPath, COMMAND, ...args], {
    input,
    encoding: 'utf8',
  });
}

export function startSnake(args: string[]) {
  return spawn(process.execPath, [COMMAND, ...args]);
}
