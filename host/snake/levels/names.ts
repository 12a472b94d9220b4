// A core's built-in levels, and what to call the level of its game, which a menu may have changed.
import CRC32 from 'crc-32';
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

/** `given` is the level that the user named. A game on its mode's own board has no title. */
export function levelTitle(core: Core, given?: Level): string | undefined {
  const level = core.level();
  if (!level) return undefined;
  if (given && areSame(encodeLevel(given), level)) return given.name;
  return builtInName(core, level) ?? UNNAMED;
}

/** Names its table of scores. A checksum keeps two pictures with one title apart. */
export function levelLabel(core: Core, given?: Level): string | undefined {
  const level = core.level();
  if (!level) return undefined;
  const checksum = (CRC32.buf(level) >>> 8).toString(16).padStart(6, '0');
  return builtInName(core, level) ?? `${levelTitle(core, given)} (${checksum})`;
}
