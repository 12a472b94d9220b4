import { expect, test } from 'vitest';
import { KeyDecoder, LONE_ESCAPE_MS } from '../../../host/apps/terminal/keys.js';
import { ManualClock } from '../../support/manual-clock.js';

function listen() {
  const keys: string[] = [];
  const clock = new ManualClock();
  return { keys, clock, decoder: new KeyDecoder(clock, (key) => keys.push(key)) };
}

test.each([
  ['\x1b[A\x1b[Dw +', ['up', 'left', 'w', ' ', '+']],
  ['\x1bOB\x1bOC\x1bOM', ['down', 'right', 'enter']],
  ['\x1b[1;5A\x1b[1;2D\x1b[a', ['up', 'left', 'up']],
  ['\x1b[15~\x1bOP\x1b[[Ax', ['x']],
  ['\x1b\x1b[A\x1bn\x1bц\x1b\rw', ['escape', 'up', 'w']],
  ['\x1b\x03\x1b[\x03\x1b]1\x03', ['ctrl-c', 'ctrl-c', '1', 'ctrl-c']],
  ['\x1b[?1;2c\x1b]11;rgb:dada/0/0\x07\x1bP>|wasd\x1b\\\x1b[3$w', ['w']],
  ['蛇🐍\r\x7f\x03', ['蛇', '🐍', 'enter', 'backspace', 'ctrl-c']],
])('%j gives the same keys wherever the reads divide it', (text, expected) => {
  const bytes = Buffer.from(text);
  for (let cut = 0; cut < bytes.length; cut++) {
    const { keys, decoder } = listen();
    decoder.feed(bytes.subarray(0, cut));
    decoder.feed(bytes.subarray(cut));
    expect(keys).toEqual(expected);
  }
});

test('Esc is a key once nothing has followed it', async () => {
  const { keys, clock, decoder } = listen();
  decoder.feed(Buffer.from('\x1b'));
  await clock.advance(LONE_ESCAPE_MS - 1);
  expect(keys).toEqual([]);
  await clock.advance(1);
  expect(keys).toEqual(['escape']);
});

test('a sequence that has clearly begun may be slow to finish', async () => {
  const { keys, clock, decoder } = listen();
  decoder.feed(Buffer.from('\x1b['));
  await clock.advance(3 * LONE_ESCAPE_MS);
  decoder.feed(Buffer.from('A'));
  expect(keys).toEqual(['up']);
});
