// Finds the level that a user means: a file, or a built-in maze.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeBytes } from '../../common/decode.js';
import { UsageError } from '../../common/errors.js';
import { quote } from '../../common/visible.js';
import type { Game } from '../../console/game.js';
import { loadGame } from '../../node/assets.js';
import { readUserFile } from '../../node/user-files.js';
import { Core } from '../../snake/core.js';
import type { Level } from '../../snake/levels/level.js';
import { builtInLevels } from '../../snake/levels/names.js';
import { MAX_LEVEL_FILE_BYTES, parseLevel } from '../../snake/levels/parse.js';
import { printMessage } from './output.js';

function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

export function levelFromBytes(bytes: Uint8Array, path: string): Level {
  if (bytes.length > MAX_LEVEL_FILE_BYTES) {
    throw new UsageError(
      `${quote(basename(path))} is too large for a level, at over ${MAX_LEVEL_FILE_BYTES} bytes. Check that it is the right file.`,
    );
  }
  const level = parseLevel(decodeBytes(bytes), basename(path));
  if (level.note) printMessage(level.note);
  return level;
}

/** Gives undefined for what should be read as a file. A file wins over a maze of its name. */
export function findBuiltInLevel(name: string, game = loadGame()): Level | undefined {
  const kind = kindOf(name);
  if (kind === 'file' || /[./\\]/.test(name)) return undefined;
  const levels = builtInLevels(new Core(game));
  const level = levels.find((each) => each.name === name.toLowerCase());
  if (level || kind) return level;
  throw new UsageError(
    `There is no file or built-in level ${quote(name)}. Choose one of ${levels.map((each) => each.name).join(', ')}, or give the path of a file.`,
  );
}

export function loadLevel(nameOrFile: string, game?: Game): Level {
  return (
    findBuiltInLevel(nameOrFile, game) ??
    levelFromBytes(readUserFile(nameOrFile, 'level', MAX_LEVEL_FILE_BYTES), nameOrFile)
  );
}
