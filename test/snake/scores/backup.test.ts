import { expect, it } from 'vitest';
import {
  formatBackup,
  MAX_BACKUP_BYTES,
  readBackup,
  tablesOf,
} from '../../../host/snake/scores/backup.js';
import { outcomeOf } from '../../common/outcome.js';

const SCORE = { width: 8, height: 8, levelId: 0, score: 5, initials: 'ADA', game: 1 };

it.each([
  ['classic', undefined, 1],
  ['feast', undefined, 2],
  ['classic', 'Mine', 2],
  ['mine', 'Mine', 2],
])('a backup of %s in the game %s is version %i, and reads back', (mode, identity, version) => {
  const scores = [{ mode, ...SCORE }];
  const text = formatBackup(scores, identity);
  expect(JSON.parse(text).version).toBe(version);
  expect(readBackup(Buffer.from(text), 'backup.json')).toEqual(scores);
});

it('a backup of a full handheld is within the 256 KiB that are read', () => {
  const text = formatBackup(Array(320).fill({ mode: 'classic', ...SCORE }));
  expect([text.length < MAX_BACKUP_BYTES, MAX_BACKUP_BYTES]).toEqual([true, 262_144]);
});

const FORMAT = '{"format":"pocket-snake-handheld-scores",\n';
const FOREIGN = `"a" is not a backup of a handheld's scores. Name a file that \`snake scores --backup\` wrote.`;
const CANNOT = 'Cannot read the backup "a", line 2, column';

// prettier-ignore
it.each([
  ['not JSON', FOREIGN],
  ['["pocket-snake-handheld-scores"]', FOREIGN],
  [`${FORMAT}"version":3}`, '"a" is from a newer Pocket Snake. Update this one.'],
  [`${FORMAT}"version":0}`, `${CANNOT} 11: The version cannot be 0. Make it 1.`],
  [`${FORMAT}"version":0,"identity":"a"}`, `${CANNOT} 11: The version cannot be 0. Make it 2.`],
  [`${FORMAT}"version":1`, `${CANNOT} 12: The file is cut off. Get a whole copy of it.`],
  [`${FORMAT}"version":1,"scores":[{"mode":"feast"}]}`, `${CANNOT} 31: scores.0.mode: Invalid option: expected one of "classic"|"rainbow"|"rocks"|"wrap". Correct it, or make a new backup.`],
])('the backup %j is refused', (text, message) => {
  expect(outcomeOf(() => readBackup(Buffer.from(text), 'a'))).toBe(`UsageError: ${message}`);
});

it("a table has its maze's name only if the id and both sides agree", () => {
  const mazes = [{ name: 'maze', bytes: Uint8Array.of(7, 8, 9) }];
  const score = { ...SCORE, mode: 'wrap', height: 9, levelId: 7 };
  const levelOf = (more: object) => tablesOf([{ ...score, ...more }], mazes)[0].level;
  expect([{}, { levelId: 0 }, { levelId: 6 }, { width: 9 }, { height: 8 }].map(levelOf)).toEqual([
    'maze',
    undefined,
    '6',
    '7',
    '7',
  ]);
  expect(tablesOf([score, { ...score, score: 6 }], mazes, 'Mine')).toEqual([
    {
      game: 'Mine',
      mode: 'wrap',
      width: 8,
      height: 9,
      level: 'maze',
      entries: [6, 5].map((score) => ({ score, name: 'ADA' })),
    },
  ]);
});
