// Finds the game that a user means: a built-in one, a module, or source, which is compiled.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../common/errors.js';
import { quote, quotePath } from '../common/visible.js';
import { MAIN_FILE } from '../console/compiler/sources.js';
import { gameFromBytes } from '../console/from-bytes.js';
import { type Game, MAX_MODULE_BYTES } from '../console/game.js';
import { loadGame } from './assets.js';
import { builtInNames, isBuiltInName, loadBuiltIn } from './built-in-games.js';
import type { Built, compileHere } from './compiling/build-source.js';
import { readUserFile } from './user-files.js';

export { STOCK_GAME } from './built-in-games.js';

function statOf(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The first source file of the game that `name` means, or undefined if it means none. */
export function sourceFileOf(name: string): string | undefined {
  if (!statOf(name)?.isDirectory()) return /\.ts$/i.test(name) ? name : undefined;
  if (statOf(join(name, MAIN_FILE))) return join(name, MAIN_FILE);
  if (isBuiltInName(name)) return undefined;
  throw new UsageError(
    `The folder ${quotePath(name)} has no ${MAIN_FILE}. Name a game's folder, or start one with \`snake new DIR\`.`,
  );
}

export interface BuildOptions {
  /** Called only if the cache has no build. */
  compile?: typeof compileHere;
  onBuilt?(built: Built): void;
}

/** `name` is what `--game` takes. With none, it is the stock game. */
export async function findGame(name?: string, options: BuildOptions = {}): Promise<Game> {
  if (name === undefined) return loadGame();
  const file = sourceFileOf(name);
  if (file !== undefined) {
    const { buildSource } = await import('./compiling/build-source.js');
    const built = await buildSource(file, options.compile);
    options.onBuilt?.(built);
    const source = /^\.[/\\]?$/.test(name) ? MAIN_FILE : name;
    return gameFromBytes(built.wasm, source, loadGame(), built.origin);
  }
  if (isBuiltInName(name)) return loadBuiltIn(name);
  if (/[./\\]/.test(name) || statOf(name))
    return gameFromBytes(readUserFile(name, 'game', MAX_MODULE_BYTES), name, loadGame());
  throw new UsageError(
    `There is no game ${quote(name)}. Name ${builtInNames().join(', ')}, a folder that holds ${MAIN_FILE}, a .ts file or a .wasm file.`,
  );
}
