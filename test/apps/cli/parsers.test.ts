import { Readable, Writable } from 'node:stream';
import { expect, test } from 'vitest';
import { Move } from '../../../assembly/snake/abi.js';
import { printJson } from '../../../host/apps/cli/output.js';
import { decodeText } from '../../../host/common/decode.js';
import { UsageError } from '../../../host/common/errors.js';
import { MoveReader, parseMoves } from '../../../host/snake/moves.js';
import { parseSeed, parseSize, parseStepMs } from '../../../host/snake/settings.js';

test.each(['12x9', '12X9', ' 12 x 9 ', '12×9', '12*9', '12 9', '12 by 9', '１２ｘ９'])(
  '%j is a size',
  (text) => {
    expect(parseSize(text)).toEqual({ width: 12, height: 9 });
  },
);

test.each(['', '12', '12x', '-12x9', '1.5x9', '12x9x3', 'big'])('%j is not a size', (text) => {
  expect(() => parseSize(text)).toThrow(/such as 20x15/);
});

test.each(['', '-1', '4294967296', '1e3', '0x10', '1.5'])('%j is not a seed', (text) => {
  expect(() => parseSeed(text)).toThrow(/0 to 4294967295/);
});

test('seeds and step times are read as typed', () => {
  expect(['0', '4294967295'].map(parseSeed)).toEqual([0, 4294967295]);
  expect(parseStepMs('80 ms')).toBe(80);
  expect(() => parseStepMs('fast')).toThrow(UsageError);
});

test('a refusal repeats control characters as text', () => {
  expect(() => parseSeed('\x1b[2J')).toThrow('"^[[2J"');
});

test('moves are read in either case, without white space', () => {
  expect(parseMoves('u D\r\n.\t+')).toEqual([Move.Up, Move.Down, Move.Step, Move.Faster]);
});

test("a bad move's position is counted across pieces", () => {
  const reader = new MoveReader();
  expect([...reader.read('U .')]).toHaveLength(2);
  expect(() => [...reader.read('.🐍')]).toThrow('"🐍" at position 5');
});

test.each([
  ['UTF-8', Buffer.from('Ué🐍')],
  ['UTF-8 with a mark', Buffer.from('\ufeffUé🐍')],
  ['UTF-16LE', Buffer.from('\ufeffUé🐍', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeffUé🐍', 'utf16le').swap16()],
])('%s survives being read a byte at a time', async (_, bytes) => {
  let text = '';
  for await (const piece of decodeText(
    Readable.from([...bytes].map((byte) => Uint8Array.of(byte))),
  ))
    text += piece;
  expect(text).toBe('Ué🐍');
});

test('printing waits for a reader that is behind', async () => {
  let catchUp = () => {};
  const output = new Writable({ highWaterMark: 1, write: (_, __, done) => (catchUp = done) });
  let isPrinted = false;
  const printing = printJson({}, output).then(() => (isPrinted = true));
  await new Promise(setImmediate);
  expect(isPrinted).toBe(false);
  catchUp();
  await printing;
});
