import { expect, test } from 'vitest';
import { describePlace, describeResult } from '../../host/snake/wording.js';

test.each([
  ['3 lives', '3 lives. Score: 7.'],
  ['Lives: 3 ', 'Lives: 3. Score: 7.'],
  ['Съеден', 'Съеден. Score: 7.'],
  ['Out of time!', 'Out of time! Score: 7.'],
  ['The game is over.', 'The game is over. Score: 7.'],
])('the words "%s" do not run into the score', (words, expected) => {
  expect(describeResult({ words, score: 7 })).toBe(expected);
});

test('a result may name its player, safely, and a place has words of its own', () => {
  expect(describeResult({ words: 'Over.', score: 7 }, 'Ada\x07')).toBe('Over. Ada^G scored 7.');
  expect([1, 2].map(describePlace)).toEqual(['A new best score!', 'Number 2 in the top five!']);
});
