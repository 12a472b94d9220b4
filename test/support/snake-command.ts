// The built command, run as a user runs it.
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { DIST } from '../../host/system/assets.js';

const COMMAND = join(DIST, 'cli', 'snake.js');

export function snake(args: string[], input: string | Uint8Array = '') {
  return spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8' });
}

export function startSnake(args: string[]) {
  return spawn(process.execPath, [COMMAND, ...args]);
}
