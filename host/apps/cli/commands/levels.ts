import { loadGame } from '../../../node/assets.js';
import { Core } from '../../../snake/core.js';
import { formatLevel, sizeOf } from '../../../snake/levels/format.js';
import type { Level } from '../../../snake/levels/level.js';
import { builtInLevels } from '../../../snake/levels/names.js';
import { loadLevel } from '../load-level.js';

function list(all: Level[]): string {
  const nameWidth = Math.max(...all.map(({ name }) => name.length));
  return [
    ...all.map((level) => `${level.name.padEnd(nameWidth)}  ${sizeOf(level)}`),
    '',
    '`snake --level NAME` plays one, and `snake levels NAME` prints it as a file to start from.',
    '',
  ].join('\n');
}

export function levels(name: string | undefined): void {
  const text =
    name === undefined ? list(builtInLevels(new Core(loadGame()))) : formatLevel(loadLevel(name));
  process.stdout.write(text);
}
