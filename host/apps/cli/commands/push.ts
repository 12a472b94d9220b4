import { existsSync, statSync } from 'node:fs';
import { UsageError } from '../../../common/errors.js';
import { quote, visible } from '../../../common/visible.js';
import { looksLikeModule } from '../../../console/from-bytes.js';
import { nameOf, nameOfModule } from '../../../hardware/link/library.js';
import { loadGame } from '../../../node/assets.js';
import { isBuiltInName } from '../../../node/built-in-games.js';
import { sourceFileOf } from '../../../node/find-game.js';
import { Progress } from '../../../node/flashing/progress.js';
import { withLink } from '../../../node/ports/connect.js';
import { readUserFile } from '../../../node/user-files.js';
import {
  type Delivery,
  deliveryOfGame,
  deliveryOfLevel,
  useFlashed,
} from '../../../snake/deliveries.js';
import { type Level } from '../../../snake/levels/level.js';
import { gameNamed } from '../load-game.js';
import { findBuiltInLevel, levelFromBytes } from '../load-level.js';

/** Far more than fits, so that `checkGame` is the one to say by how much. */
const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** As for a title. */
const LONGEST_NAME = 32;

export interface PushOptions {
  port?: string;
  name?: string;
  builtin?: boolean;
}

function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

function checkName(name: string): void {
  if (name.trim() && visible(name) === name && [...name].length <= LONGEST_NAME) return;
  throw new UsageError(
    `${quote(name)} cannot be a game's name. Give --name 1 to ${LONGEST_NAME} characters of plain text.`,
  );
}

function levelDelivery(level: Level, name?: string): Delivery {
  if (name === undefined) return deliveryOfLevel(level, loadGame());
  throw new UsageError('--name is for a game, and this is a level. Leave it out.');
}

/** Tells what kind of file it is, and checks it before any port is opened. */
async function deliveryOf(file: string, name?: string): Promise<Delivery> {
  const maze = isBuiltInName(file) ? undefined : findBuiltInLevel(file);
  if (maze) return levelDelivery(maze, name);
  const isNamed = sourceFileOf(file) !== undefined || (isBuiltInName(file) && !isFile(file));
  const game = isNamed ? await gameNamed(file) : undefined;
  const bytes = game?.bytes ?? readUserFile(file, 'file', MAX_FILE_BYTES);
  if (!looksLikeModule(file, bytes)) return levelDelivery(levelFromBytes(bytes, file), name);
  return deliveryOfGame(bytes, name ?? (game ? nameOf(game) : nameOfModule(bytes, file)));
}

export async function push(
  file: string | undefined,
  { port, name, builtin = false }: PushOptions,
): Promise<void> {
  if (builtin === (file !== undefined))
    throw new UsageError('Name either a file to send, or --builtin for the flashed game.');
  if (builtin && name !== undefined)
    throw new UsageError('The flashed game keeps its name. Leave out --name.');
  if (name !== undefined) checkName(name);
  const deliver = file === undefined ? useFlashed : await deliveryOf(file, name);
  const progress = new Progress(process.stderr);
  await withLink(port, (link) => deliver(link, progress)).finally(() => progress.endBar());
}
