// A level as bytes, as a file, and by name.
import { expect, it } from 'vitest';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { formatLevel } from '../../../host/snake/levels/format.js';
import { decodeLevel, encodeLevel, type Level, levelAt } from '../../../host/snake/levels/level.js';
import { builtInLevels, levelLabel, levelTitle } from '../../../host/snake/levels/names.js';
import { parseLevel } from '../../../host/snake/levels/parse.js';

const MINE = { name: 'mine', rows: ['#.@', '.$.', '#.#'] };

it.each([
  [MINE.rows, [3, 3, 0, 2, 0, 4, 0, 0b01000001, 1]],
  [
    ['.#..', '...@'],
    [4, 2, 0, 7, 0, 255, 255, 0b10],
  ],
  [
    [...Array(3).fill('.'.repeat(100)), '$@'.padEnd(100, '.')],
    [100, 4, 0, 45, 1, 44, 1, ...Array(50).fill(0)],
  ],
])('a level has a size, two places and a bit for each wall, and reads back (%#)', (rows, bytes) => {
  const encoded = encodeLevel({ rows });
  expect([...encoded.subarray(1)]).toEqual(bytes);
  const memory = Uint8Array.of(9, ...encoded, 9);
  expect([decodeLevel(memory.subarray(1)), levelAt(memory.buffer, 1)]).toEqual([rows, encoded]);
});

it('a level is written with its name and a key, and reads back', () => {
  const text = formatLevel({ name: 'a\nb', rows: ['#.@', '.$.'] });
  expect(text).toBe(
    '; a^Jb, 3x2\n; # is wall, . is floor, @ is the start, and $, if there is one, is the first food.\n#.@\n.$.\n',
  );
  expect(parseLevel(text, 'a').rows).toEqual(['#.@', '.$.']);
});

it("a game's level has the title that was given only while it is that level, and a label that tells pictures apart", () => {
  const core = new Core(loadGame());
  const [posts] = builtInLevels(core);
  const named = (level?: Level, given?: Level) => {
    core.newGame(completeSetup(core, { level }));
    return `${levelTitle(core, given)} / ${levelLabel(core, given)}`;
  };
  const other = { ...MINE, rows: ['@.'] };
  expect([
    named(undefined, MINE),
    named(posts, MINE),
    named(posts, { ...posts, name: 'copy' }),
    named(MINE, MINE),
    named(MINE),
    named(other, MINE),
  ]).toMatchInlineSnapshot(`
    [
      "undefined / undefined",
      "posts / posts",
      "copy / posts",
      "mine / mine (a6713d)",
      "level / level (a6713d)",
      "level / level (3b2778)",
    ]
  `);
});
