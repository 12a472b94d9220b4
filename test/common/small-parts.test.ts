// Bytes, errors, the queue and the clock.
import { expect, test } from 'vitest';
import { areSame } from '../../host/common/bytes.js';
import { systemClock } from '../../host/common/clock.js';
import { codeOf, Failure, messageOf, objectionTo, UsageError } from '../../host/common/errors.js';
import { Queue } from '../../host/common/queue.js';

test.each([
  [[1, 2], [1, 2], true],
  [[], [], true],
  [undefined, undefined, true],
  [[1, 2], [0, 2], false],
  [[1, 2], [1, 3], false],
  [[1], [1, 2], false],
  [[], undefined, false],
  [undefined, [], false],
])('the bytes %j and %j are the same: %s', (a, b, expected) => {
  expect(areSame(a && Uint8Array.from(a), b && Uint8Array.from(b))).toBe(expected);
});

test('anything that is thrown has a message, and only a usage error is an objection', () => {
  const objection = (error: Error) =>
    objectionTo(() => {
      throw error;
    });
  expect([messageOf(new Error('a')), messageOf(7), codeOf({ code: 'E' }), codeOf(null)]).toEqual([
    'a',
    '7',
    'E',
    undefined,
  ]);
  expect([objectionTo(() => 'fine'), objection(new UsageError('No.'))]).toEqual([undefined, 'No.']);
  expect(() => objection(new Failure('Broken.'))).toThrow('Broken.');
});

test('a job waits for the one before it, even if that fails', async () => {
  const [queue, done] = [new Queue(), [] as string[]];
  const slow = queue.run(async () => {
    await new Promise(setImmediate);
    throw done.push('slow');
  });
  const quick = queue.run(async () => done.push('quick'));
  await expect(slow).rejects.toBe(1);
  expect([await quick, done]).toEqual([2, ['slow', 'quick']]);
});

test('a timer that is cancelled is not called, and the next is', async () => {
  let isCalled = false;
  systemClock.after(0, () => (isCalled = true))();
  await new Promise<void>((resolve) => systemClock.after(0, resolve));
  expect(isCalled).toBe(false);
});
