import { expect, it } from 'vitest';
import { formatBackup, readBackup } from '../../../host/snake/scores/backup.js';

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
