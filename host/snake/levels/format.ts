// A level as a file, which `parseLevel` reads back.
import { visible } from '../../common/visible.js';
import type { Level } from './level.js';

export function sizeOf({ rows }: Level): string {
  return `${rows[0].length}x${rows.length}`;
}

export function formatLevel(level: Level): string {
  return [
    `; ${visible(level.name)}, ${sizeOf(level)}`,
    '; # is wall, . is floor, @ is the start, and $, if there is one, is the first food.',
    ...level.rows,
    '',
  ].join('\n');
}
