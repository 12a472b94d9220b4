import { expect, test } from 'vitest';
import { decodeBytes, decodeText } from '../../host/common/decode.js';

const little = (text: string) => Buffer.from(text, 'utf16le');
const big = (text: string) => little(text).swap16();
const BOM = '\ufeff';
/** In UTF-16 none of its bytes is zero, so only a mark tells the encoding. */
const NO_ZEROS = '蛇年快乐';

test.each([
  ['UTF-8', Buffer.from('é蛇'), 'é蛇'],
  ['UTF-8 with a mark', Buffer.from(`${BOM}é`), 'é'],
  ['UTF-16 LE with a mark', little(BOM + NO_ZEROS), NO_ZEROS],
  ['UTF-16 BE with a mark', big(BOM + NO_ZEROS), NO_ZEROS],
  ['UTF-16 LE with none', little('a蛇'), 'a蛇'],
  ['UTF-16 BE with none', big('a蛇'), 'a蛇'],
  ['UTF-16 that is cut off', little(`${BOM}ab`).subarray(0, 5), 'a\ufffd'],
  ['damaged UTF-8 with a mark', Buffer.of(0xef, 0xbb, 0xbf, 0x61, 0xe9), 'a\ufffd'],
  ['UTF-8 with a stray zero in eight bytes', Buffer.from('abcdefg\0'), 'abcdefg\0'],
  ['zeros that fall on both sides', Buffer.from('a\0\0b'), 'a\0\0b'],
  ['nothing', Buffer.of(), ''],
])('reads %s', (_, bytes, text) => {
  expect(decodeBytes(bytes)).toBe(text);
});

test.each(['café', 'ÿa', 'aþ', 'þa', 'aÿ', 'ï»a', 'ïa¿', 'a»¿'])(
  'reads %s in Latin-1, where part of a mark is no mark',
  (text) => expect(decodeBytes(Buffer.from(text, 'latin1'))).toBe(text),
);

test.each([
  ['UTF-8', Buffer.from('é蛇'), 'é蛇'],
  ['UTF-16 LE', little(`${BOM}é蛇`), 'é蛇'],
  ['UTF-16 BE', big(`${BOM}é蛇`), 'é蛇'],
  ['what is cut off', Buffer.from('a蛇').subarray(0, 3), 'a\ufffd'],
  ['nothing', Buffer.of(), ''],
])('streams %s, a byte at a time', async (_, bytes, text) => {
  async function* chunks() {
    yield Uint8Array.of();
    for (const byte of bytes) yield Uint8Array.of(byte);
  }
  let read = '';
  for await (const piece of decodeText(chunks())) read += piece;
  expect(read).toBe(text);
});
