// A level as bytes, as a file, and by name.
import { expect, it } from 'vitest';
import { Surface } from '../../../assembly/console/abi.js';
import { Move } from '../../../assembly/snake/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { formatLevel } from '../../../host/snake/levels/format.js';
import { decodeLevel, encodeLevel, type Level, levelAt } from '../../../host/snake/levels/level.js';
import { builtInLevels, levelLabel, levelTitle } from '../../../host/snake/levels/names.js';
import { parseLevel } from '../../../host/snake/levels/parse.js';
import { releasedGame } from '../../released/files.js';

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

it('a game from a save has the label of its own level, and of no other with the same id', () => {
  const handheld = () => new Core(loadGame(), { width: 8, height: 8, surface: Surface.Colour });
  const resumed = (level: Level) => {
    const [core, next] = [handheld(), handheld()];
    core.newGame(completeSetup(core, { level }));
    core.move(Move.Pause);
    next.restore(core.takeChanges().save!);
    return next;
  };
  const [id] = encodeLevel(MINE);
  const twinOf = (width: number, height: number) =>
    Array.from({ length: 4096 }, (_, walls) => {
      const marks = [...walls.toString(2).padStart(width * height - 1, '0')];
      const cells = `@${marks.map((bit) => '.#'[+bit]).join('')}`;
      return { name: 'twin', rows: cells.match(new RegExp(`.{${width}}`, 'g'))! };
    }).find((level) => encodeLevel(level)[0] === id)!;

  expect(levelLabel(resumed(builtInLevels(handheld())[1]))).toBe('mill');
  expect(
    [MINE, twinOf(5, 3), twinOf(3, 5)].map((given) => levelLabel(resumed(MINE), given)),
  ).toEqual(['mine (a6713d)', `${id}`, `${id}`]);
});

it("the first release's Snake, which gives no id, has its level's label too", () => {
  const core = new Core(releasedGame());
  core.newGame(completeSetup(core, { level: MINE }));
  expect(levelLabel(core, MINE)).toBe('mine (a6713d)');
});
