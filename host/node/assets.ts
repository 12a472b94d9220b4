// Where the built parts are. This file is two folders deep both as source and once bundled.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { codeOf, Failure } from '../common/errors.js';
import type { Game } from '../console/game.js';
import { type Microcontroller, MICROCONTROLLERS } from '../hardware/boards/microcontrollers.js';
import { openSnake } from '../snake/stock.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const DIST = join(ROOT, 'dist');
export const GAME_FILE = join(DIST, 'snake.wasm');
export const EDITOR_FOLDER = join(DIST, 'editor');
export const firmwarePath = ({ firmwareFile }: Microcontroller): string => join(DIST, firmwareFile);
export const FIRMWARE_FILES = MICROCONTROLLERS.map(firmwarePath);
export const FIRMWARE_NOTICES = join(DIST, 'firmware-notices.txt');
/** Why the build failed during an install, where npm shows nobody the output. */
export const FIRMWARE_FAILURE_FILE = join(DIST, 'firmware-failure.txt');
export const BUILDER = join(ROOT, 'host', 'build', 'launch.js');
/** An installed package has no sources, so it can build nothing. */
export const IS_CHECKOUT = existsSync(BUILDER);
export const REBUILD = IS_CHECKOUT
  ? 'Run `npm run build` in the project folder.'
  : 'Uninstall pocket-snake and install it again.';

export function readBuilt(module: string): Uint8Array<ArrayBuffer> {
  try {
    return readFileSync(module);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new Failure(`The game has not been built. ${REBUILD}`);
  }
}

export function readGame(): Uint8Array<ArrayBuffer> {
  return readBuilt(GAME_FILE);
}

let stockGame: Game | undefined;

export function loadGame(): Game {
  return (stockGame ??= openSnake(readGame()));
}
