import type { Core } from '../core.js';
import { decodeLevel, type Level } from './level.js';

/** The module carries them, so a desktop and a handheld always offer the same ones. */
export function builtInLevels(core: Core): Level[] {
  return core.builtInLevels().map(({ name, bytes }) => ({ name, rows: decodeLevel(bytes) }));
}
