// A seed gives the same game on every host. A change to the autopilot shows here as games that are longer or shorter.
import { expect, it } from 'vitest';
import { loadGame } from '../../../host/node/assets.js';
import type { GameChoices } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { builtInLevels } from '../../../host/snake/levels/names.js';
import { fly } from '../../support/autopilot.js';

const core = new Core(loadGame());
const SEEDS = [1, 2, 3];
const sized = (mode: string, width: number, height: number): [string, GameChoices] => [
  `${mode} ${width}x${height}`,
  { mode, size: { width, height } },
];
const drawn = (name: string, ...rows: string[]): [string, GameChoices] => [
  name,
  { level: { name, rows } },
];
const BOARDS: [string, GameChoices][] = [
  ...core.snake.modes.flatMap(({ name }) => [sized(name, 8, 8), sized(name, 11, 9)]),
  sized('classic', 17, 16),
  sized('quest', 20, 10),
  ...builtInLevels(core)
    .slice(0, 3)
    .map((level): [string, GameChoices] => [level.name, { level }]),
  drawn('a corridor', '..@....'),
  drawn('a dead end', '@...#.', '....#.', '......', '....##'),
];

it('ends each of these games as it always has', async () => {
  const lines = BOARDS.map(([name, choices]) => {
    const ends = SEEDS.map((seed) => fly(core, { ...choices, seed })).map(
      ({ status, score, steps }) => `${status} ${score} in ${steps}`.padEnd(20),
    );
    return `${name.padEnd(16)}${ends.join('').trimEnd()}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot('seeded-games.txt');
});
