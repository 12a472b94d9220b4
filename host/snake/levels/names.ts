// A core's built-in levels, and what to call the level of its game, which a menu may have changed.
import CRC32 from 'crc-32';
import { LevelField } from '../../../assembly/snake/abi.js';
import { areSame } from '../../common/bytes.js';
import type { Core } from '../core.js';
import { decodeLevel, encodeLevel, type Level } from './level.js';

/** The module carries them, so a desktop and a handheld always offer the same ones. */
export function builtInLevels(core: Core): Level[] {
  return core.builtInLevels().map(({ name, bytes }) => ({ name, rows: decodeLevel(bytes) }));
}

const UNNAMED = 'level';

function builtInName(core: Core, level: Uint8Array): string | undefined {
  return core.builtInLevels().find(({ bytes }) => areSame(bytes, level))?.name;
}

function titleOf(core: Core, level: Uint8Array, given?: Level): string {
  if (given && areSame(encodeLevel(given), level)) return given.name;
  return builtInName(core, level) ?? UNNAMED;
}

/** Of a new game. `given` is the level that the user named. A mode's own board has no title. */
export function levelTitle(core: Core, given?: Level): string | undefined {
  const level = core.level();
  return level && titleOf(core, level, given);
}

/** A game from a save has only its level's id, which is a byte, so the size must agree too. */
function levelWithId(core: Core, id: number, given?: Level): Uint8Array | undefined {
  const { width, height } = core.summary();
  const builtIn = core.builtInLevels().map(({ bytes }) => bytes);
  return [core.level(), given && encodeLevel(given), ...builtIn].find(
    (level) =>
      level?.[LevelField.Id] === id &&
      level[LevelField.Width] === width &&
      level[LevelField.Height] === height,
  );
}

/**
 * Names its table of scores. A checksum keeps two pictures with one title apart. A level that is
 * not at hand has just its id, as in a handheld's tables.
 */
export function levelLabel(core: Core, given?: Level): string | undefined {
  const id = core.levelId();
  if (id === 0) return undefined;
  const level = id === undefined ? core.level() : levelWithId(core, id, given);
  if (!level) return id?.toString();
  const checksum = (CRC32.buf(level) >>> 8).toString(16).padStart(6, '0');
  return builtInName(core, level) ?? `${titleOf(core, level, given)} (${checksum})`;
}
