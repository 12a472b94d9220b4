import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LevelField } from '../../../assembly/snake/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { Core } from '../../../host/snake/core.js';
import { tablesOf } from '../../../host/snake/scores/backup.js';
import { MODE_NAMES } from '../../support/modes.js';
import { snake } from '../../support/snake-command.js';

function file(name: string, content: string | Uint8Array) {
  const path = join(process.env.SNAKE_HOME!, name);
  writeFileSync(path, content);
  return path;
}

const run = (...args: string[]) => JSON.parse(snake(['run', '--seed', '1', ...args]).stdout);

test.each(MODE_NAMES)('a level replaces the board of %s', (mode) => {
  const level = file('a.txt', Buffer.from('\ufeff@.$.\r\n.#\r\n.\r\n.\r\n', 'utf16le'));
  expect(run('--mode', mode, '--level', level)).toMatchObject({
    width: 4,
    height: 4,
    snake: [[0, 0]],
    food: [2, 0],
    walls: [[1, 1]],
  });
});

test('a listed maze, printed as a file, plays as it does by name', () => {
  expect(snake(['levels']).stdout).toMatch(/^gates +17x7$/m);
  expect(run('--level', file('a.txt', snake(['levels', 'gates']).stdout))).toEqual(
    run('--level', 'GATES'),
  );
});

test.each([
  ['run --level nope', /posts, mill/],
  ['run --level nope.txt', /no such file/],
  ['run --level posts --size 8x8', /--level.*--size/],
  ['play --level SHUT', /line 1, column 1.*walled in/],
  ['play --board pico-scroll --level SHUT', /walled in/],
  ['push SHUT', /walled in/],
])('"snake %s" is refused at once', (line, reason) => {
  const shut = file('shut.txt', '@#.#\n#...\n....\n#...');
  const { status, stdout, stderr } = snake(
    line.split(' ').map((word) => (word === 'SHUT' ? shut : word)),
  );
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(reason);
});

test('two pictures with one title keep their scores apart', () => {
  for (const last of ['....', '...#']) {
    const level = file('a.txt', `@$#.\n....\n....\n${last}`);
    snake(['--plain', '--mode', 'rainbow', '--level', level], 'ddq');
  }
  expect(snake(['scores']).stdout.match(/rainbow 4x4, level a \(\w{6}\)/g)).toHaveLength(2);
});

test("a handheld's scores name their maze", () => {
  const mazes = new Core(loadGame()).builtInLevels();
  const levelId = mazes[0].bytes[LevelField.Id];
  const score = {
    mode: 'classic' as const,
    width: 8,
    height: 8,
    levelId,
    score: 10,
    initials: 'ADA',
    game: 1,
  };
  expect(tablesOf([score, { ...score, width: 9 }], mazes).map(({ level }) => level)).toEqual([
    'posts',
    String(levelId),
  ]);
});

test('a picture with two readings says which was taken, beside its result', () => {
  const level = file('a.txt', '# #   # #\n#       #\n#   @   #\n# # # # #');
  const { stdout, stderr } = snake(['run', '--level', level]);
  expect(JSON.parse(stdout)).toMatchObject({ width: 5, height: 4 });
  expect(stderr).toMatch(/"a.txt" was read as 5x4.*write all floor as dots/);
});

test('a picture that was played with its indentation as floor keeps its scores', () => {
  const table = { mode: 'rainbow', width: 9, height: 5, level: 'fed (82782f)' };
  const tables = [{ ...table, entries: [{ score: 1, date: '2026-12-25T11:32:17.682Z' }] }];
  file('scores.json', JSON.stringify({ version: 1, tables }));
  const picture = '    ##.##\n    #...#\n    #.@$#\n    #...#\n    #####\n';
  for (const text of [picture, picture.replaceAll(' ', '.')])
    snake(['--plain', '--mode', 'rainbow', '--level', file('fed.txt', text)], 'ddd');
  expect(
    snake(['scores'])
      .stdout.match(/rainbow \dx5, level fed \(\w+\)/g)
      ?.sort(),
  ).toEqual([expect.stringContaining('5x5'), 'rainbow 9x5, level fed (82782f)']);
});
