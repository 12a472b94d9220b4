import { expect, test } from 'vitest';
import { Progress } from '../../host/node/flashing/progress.js';

function written(isTTY: boolean, fractions: number[]) {
  let text = '';
  const progress = new Progress({ isTTY, write: (more) => (text += more) });
  progress.say('Copying');
  for (const fraction of fractions) progress.show(fraction);
  progress.say('Done');
  progress.endBar();
  return text;
}

test('a log gets a line for each new quarter', () => {
  expect(written(false, [0, 0.24, 0.25, 0.3, 1])).toBe('Copying\n0%\n25%\n100%\nDone\n');
});

test('a terminal gets one bar, which is ended before the next words', () => {
  const bars = `\r[${'#'.repeat(6)}${'.'.repeat(18)}] 25%\r[${'#'.repeat(24)}] 100%`;
  expect(written(true, [0.25, 1])).toBe(`Copying\n${bars}\nDone\n`);
});
