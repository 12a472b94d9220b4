import { expect, it } from 'vitest';
import { MAX_MOVES, parseRecording } from '../../host/snake/recordings/recording.js';

it('a recording has no more times of dashes than it can have moves', () => {
  const text = `{"format":"pocket-snake-recording","dashMs":[${'1,'.repeat(MAX_MOVES)}1]}`;
  expect(() => parseRecording(text, 'a')).toThrow(
    `is damaged at line 1, column ${text.length - 2}: dashMs has more times than there can be moves.`,
  );
});
