import { expect, test } from 'vitest';
import { describeResult } from '../../host/snake/wording.js';

test.each([
  ['3 lives', '3 lives. Score: 7.'],
  ['Lives: 3 ', 'Lives: 3. Score: 7.'],
  ['Съеден', 'Съеден. Score: 7.'],
  ['Out of time!', 'Out of time! Score: 7.'],
  ['The game is over.', 'The game is over. Score: 7.'],
])('the words "%s" do not run into the score', (words, expected) => {
  expect(describeResult({ words, score: 7 })).toBe(expected);
});
