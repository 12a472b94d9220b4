import { expect, test } from 'vitest';
import type { ModeFacts } from '../../host/snake/setup.js';
import { SPEEDS, stepMsAt } from '../../host/snake/speeds.js';

test.each([
  [200, true, [350, 320, 290, 260, 230, 200, 170, 140, 110, 80, 50]],
  [100, true, [250, 220, 190, 160, 130, 100, 70, 40, 40, 40, 40]],
  [1950, true, [1980, 1980, 1980, 1980, 1980, 1950, 1920, 1890, 1860, 1830, 1800]],
  [40, false, [70, 64, 58, 52, 46, 40, 34, 28, 22, 20, 20]],
])('a mode of %i ms (ladder: %s) has steps within the limits', (stepMs, hasLadder, steps) => {
  expect(SPEEDS.map((speed) => stepMsAt({ stepMs, hasLadder } as ModeFacts, speed))).toEqual(steps);
});

test('a ladder that lies wholly out of range gives the nearest step that is allowed', () => {
  expect(stepMsAt({ stepMs: 5000, hasLadder: true } as ModeFacts, 1)).toBe(2000);
});
