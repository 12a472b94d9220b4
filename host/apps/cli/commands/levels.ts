import { visible } from '../../../common/visible.js';
import { loadGame } from '../../../node/assets.js';
import { Core } from '../../../snake/core.js';
import type { Level } from '../../../snake/levels/level.js';
import { builtInLevels } from '../../../snake/levels/names.js';
import { loadLevel } from '../load-level.js';

function sizeOf({ rows }: Level): string {
  return `${rows[0].length}x${rows.length}`;
}

function list(all: Level[]): string[] {
  const nameWidth = Math.max(...all.map(({ name }) => name.length));
  return [
    ...all.map((level) => `${level.name.padEnd(nameWidth)}  ${sizeOf(level)}`),
    '',
    '`snake --level NAME` plays one, and `snake levels NAME` prints it as a file to start from.',
  ];
}

function asFile(level: Level): string[] {
  return [
    `; ${visible(level.name)}, ${sizeOf(level)}`,
    '; # is wall, . is floor, @ is the start, and $, if there is one, is the first food.',
    ...level.rows,
  ];
}

export function levels(name: string | undefined): void {
  const lines =
    name === undefined ? list(builtInLevels(new Core(loadGame()))) : asFile(loadLevel(name));
  process.stdout.write(`${lines.join('\n')}\n`);
}
