// The games that come with the program: Snake, and each folder of assembly/games/ that holds a game.ts.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MAIN_FILE } from '../console/compiler/sources.js';
import { type Game, openGame } from '../console/game.js';
import { DIST, loadGame, readBuilt, ROOT } from './assets.js';

export const STOCK_GAME = 'snake';
/** It is built as a game is, but only a handheld runs it. */
const CHOOSER = 'chooser';

export const sourceFolderOf = (name: string): string => join(ROOT, 'assembly', 'games', name);
export const moduleFileOf = (name: string): string => join(DIST, 'games', `${name}.wasm`);

/** What the build compiles as it would a user's game. */
export function compiledNames(): string[] {
  return readdirSync(sourceFolderOf('.'))
    .filter((name) => existsSync(join(sourceFolderOf(name), MAIN_FILE)))
    .sort();
}

/** The stock game is first. */
export function builtInNames(): string[] {
  return [STOCK_GAME, ...compiledNames().filter((name) => name !== CHOOSER)];
}

export function isBuiltInName(name: string): boolean {
  return builtInNames().includes(name.toLowerCase());
}

export function readChooser(): Uint8Array {
  return readBuilt(moduleFileOf(CHOOSER));
}

/** `name` must be one of `builtInNames`, in either case. */
export function loadBuiltIn(name: string): Game {
  const plain = name.toLowerCase();
  return plain === STOCK_GAME ? loadGame() : openGame(readBuilt(moduleFileOf(plain)), plain);
}
