// The functions for text, at their limits.
import { expect, test } from 'vitest';
import { findFence, withoutFence } from '../../host/common/fence.js';
import { SecondPress } from '../../host/common/second-press.js';
import { tidy } from '../../host/common/typed.js';
import { quote, quotePath, visible, visibleLines } from '../../host/common/visible.js';
import { fillLines, graphemes, truncate, widthOf, wrap } from '../../host/common/width.js';
import { columnsOf, wrapMessage } from '../../host/common/wrap-message.js';

test('control characters are spelt out', () => {
  expect(visible('\0\x1f \x7f\x80\u202e')).toBe('^@^_ ^?<U+0080><U+202E>');
});

test.each(['a', '🐍'])('a quote keeps forty of %s', (letter) => {
  const forty = letter.repeat(40);
  expect([quote(forty), quote(forty + letter)]).toEqual([`"${forty}"`, `"${forty}…"`]);
});

test.each([
  ['abcd', 4, 'abcd'],
  ['abcde', 4, 'abc…'],
  ['蛇蛇', 4, '蛇蛇'],
  ['蛇蛇a', 4, '蛇…'],
  ['e\u0301e\u0301e\u0301', 2, 'e\u0301…'],
])('%s in %i columns is %s', (text, columns, shown) => {
  expect(truncate(text, columns)).toBe(shown);
});

test('lines are filled to their last column, and no further', () => {
  expect(fillLines(['ab', 'c', 'd', 'efghijk'], ', ', 5)).toEqual(['ab, c', 'd', 'efgh…']);
  expect(fillLines(['a'], ',', 80)).toEqual(['a']);
  expect([wrap(' a  b', 5), wrap(' a  b', 4)]).toEqual([[' a  b'], ['a b']]);
});

test.each([
  ['ab cd ef', 5, 'ab cd\nef'],
  ['ab cd ef', 4, 'ab\ncd\nef'],
  ['ab cd ef', undefined, 'ab cd ef'],
  ['ab cd', 80, 'ab cd'],
  ['Run `a b` on "c d".', 4, 'Run\n`a b`\non\n"c d".'],
  ['a b\n  c d e', 2, 'a\nb\n  c d e'],
])('the message %j in %s columns', (message, columns, wrapped) => {
  expect(wrapMessage(message, columns)).toBe(wrapped);
});

test('a wide letter takes two columns of a message', () => expect(columnsOf('a蛇')).toBe(3));

test.each([
  ['```ts\na\n```\n', '     \na\n'],
  ['\n~~~\na~~~', '\n   \na'],
  ['a``\n', 'a``\n'],
])('%j loses its fence and keeps its places', (text, bare) => {
  expect(withoutFence(text)).toBe(bare);
});

test('a fence starts a line', () => {
  expect(['a\n ```', 'a ```'].map(findFence)).toEqual([2, -1]);
});

test('a second press counts if it is the same key, soon enough, and then a third does not', () => {
  let now = 1000;
  const presses = new SecondPress({ now: () => now });
  const press = (key: string, ms = 0) => ((now += ms), presses.confirms(key));
  expect([press('a'), press('b'), press('b', 3000)]).toEqual([false, false, false]);
  expect([press('b', 2999), press('b')]).toEqual([true, false]);
});

test('a first press is awaited until it is forgotten', () => {
  const presses = new SecondPress({ now: () => 0 });
  presses.confirms('a');
  expect(presses.awaited).toBe('a');
  presses.forget();
  expect([presses.awaited, presses.confirms('a')]).toEqual([undefined, false]);
});

test('lines keep their breaks, and a path its whole length', () => {
  const long = 'a'.repeat(50);
  expect([visibleLines('a\r\nb'), quotePath(`${long}\n`)]).toEqual(['a^M\nb', `"${long}^J"`]);
});

test('text is measured as it will be shown', () => {
  expect([graphemes('ab'), graphemes('e\u0301\r\n')]).toEqual([
    ['a', 'b'],
    ['e\u0301', '\r\n'],
  ]);
  expect([widthOf('蛇\x1b'), truncate('\x1b\x1b', 3)]).toEqual([4, '^[…']);
});

test('a typed word is compared in small, narrow letters', () =>
  expect(tidy(' Ｗrap\n')).toBe('wrap'));
