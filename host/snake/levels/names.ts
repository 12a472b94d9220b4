// A core's built-in levels, and what to call the level of its game, which a menu may have changed.
import CRC32 from 'crc-32';
import { areSame } from '../../common/bytes.js';
import type { Core } from '../core.js';
import type { Maze } from '../scores/backup.js';
import { bearsMark, decodeLevel, encodeLevel, type Level } from './level.js';

/** The module carries them, so a desktop and a handheld always offer the same ones. */
export function builtInLevels(core: Core): Level[] {
  return core.builtInLevels().map(({ name, bytes }) => ({ name, rows: decodeLevel(bytes) }));
}

const UNNAMED = 'level';

function builtInName(mazes: Maze[], level: Uint8Array): string | undefined {
  return mazes.find(({ bytes }) => areSame(bytes, level))?.name;
}

function givenName(given: Level | undefined, level: Uint8Array): string | undefined {
  return given && areSame(encodeLevel(given), level) ? given.name : undefined;
}

/** Of a new game. `given` is the level that the user named. A mode's own board has no title. */
export function levelTitle(core: Core, given?: Level): string | undefined {
  const level = core.level();
  return level && (givenName(given, level) ?? builtInName(core.builtInLevels(), level) ?? UNNAMED);
}

/** A game from a save has only its level's id. */
function levelWithId(
  core: Core,
  levelId: number,
  mazes: Maze[],
  given?: Level,
): Uint8Array | undefined {
  const { width, height } = core.summary();
  return [core.level(), given && encodeLevel(given), ...mazes.map(({ bytes }) => bytes)].find(
    (level) => level && bearsMark(level, { levelId, width, height }),
  );
}

/**
 * Names its table of scores. A checksum keeps two pictures with one title apart. A level that is
 * not at hand has just its id, as in a handheld's tables.
 */
export function levelLabel(core: Core, given?: Level): string | undefined {
  const id = core.levelId();
  if (id === 0) return undefined;
  const mazes = core.builtInLevels();
  const level = id === undefined ? core.level() : levelWithId(core, id, mazes, given);
  if (!level) return id?.toString();
  const checksum = (CRC32.buf(level) >>> 8).toString(16).padStart(6, '0');
  return builtInName(mazes, level) ?? `${givenName(given, level) ?? UNNAMED} (${checksum})`;
}
