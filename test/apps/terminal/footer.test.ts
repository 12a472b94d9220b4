import { expect, test } from 'vitest';
import { Footer, rowsOf } from '../../../host/apps/terminal/footer.js';
import { drawn, sketch, upTo } from './sketch.js';

function footerWith(lines: unknown[], status = '', problem = '') {
  const footer = new Footer(() => {});
  lines.map(String).forEach(footer.log);
  footer.show(status, problem);
  return footer;
}

/** The picture marks its last row. */
const under = (footer: Footer, width: number, height: number) =>
  footer.under((rows) => drawn(width, rows, (canvas) => canvas.text(0, rows - 1, 'end')), {
    width,
    height,
  });

function rowsBelow(footer: Footer, height: number) {
  const lines = under(footer, 12, height).lines();
  return lines.slice(lines.indexOf('end') + 1);
}

test.each([
  ['breaks at spaces', 'one two six', ['one two', 'six']],
  ['fills a row to its last column', 'abcdefgh', ['abcdefgh']],
  ['breaks a long word and loses none of it', 'abcdefghijklmnopq', ['abcdefgh', 'ijklmnop', 'q']],
  ['splits no wide character', 'a蛇蛇蛇蛇', ['a蛇蛇蛇', '蛇']],
  ['cuts an excerpt short', 'at:\n  let x = 12345', ['at:', '  let x…']],
])('a message %s', (_, message, rows) => expect(rowsOf(message, 8)).toEqual(rows));

test('with nothing to say, it leaves the whole window to the picture', () => {
  expect(rowsBelow(footerWith([]), 24)).toEqual([]);
});

test('a status alone is one rule', () => {
  expect(rowsBelow(footerWith([], 'Built'), 24)).toEqual(['-- Built ---']);
});

test.each([
  [1, []],
  [3, ['-- Log -----']],
  [4, ['-- Log -----', '12']],
  [22, ['-- Log -----', '12']],
  [24, ['-- Log -----', '10', '11', '12']],
  [60, ['-- Log -----', ...upTo(5, 12).map(String)]],
])('in %i rows the log takes what the picture can spare, for its latest lines', (height, rows) => {
  expect(rowsBelow(footerWith(upTo(1, 12)), height)).toEqual(rows);
});

test('a short log has its full height, and a long line is cut short', () => {
  expect(rowsBelow(footerWith(['a', 'b'.repeat(99)]), 24)).toEqual([
    '-- Log -----',
    'a',
    'bbbbbbbbbbb…',
    '',
  ]);
});

test("a problem takes the log's rows, and at most half of the window", () => {
  const rowsFor = (problem: string, height: number) =>
    rowsBelow(footerWith(upTo(1, 5), 'Bad', problem), height).slice(1);
  expect(rowsFor('a\nb', 24)).toEqual(['a', 'b', '5']);
  expect(rowsFor('a\nb\nc\nd', 24)).toEqual(['a', 'b', 'c', 'd']);
  expect(rowsFor('a\nb\nc\nd', 7)).toEqual(['a', 'b']);
});

test('the rule is dim, and a problem is bold', () => {
  expect(sketch(under(footerWith(['hi'], 'Bad', 'oops'), 9, 23)).split('\n')).toEqual([
    '9x23',
    '19|end      |',
    '20|-- Bad --|aaaaaaaaa',
    '21|oops     |bbbb',
    '22|hi       |',
    'a dim, b bold',
  ]);
});

test('the transcript has the last 200 lines, counts the rest, and can be cleared', () => {
  const text = (first: number, last: number) => `${upTo(first, last).join('\n')}\n`;
  const footer = footerWith(upTo(1, 200));
  expect(footer.transcript()).toBe(text(1, 200));
  ['201', '202'].forEach(footer.log);
  expect(footer.transcript()).toBe(`(2 earlier lines of the log are left out)\n${text(3, 202)}`);
  footer.clearLog();
  expect(footer.transcript()).toBe('');
});

test('every change asks for a frame', () => {
  let frames = 0;
  const footer = new Footer(() => frames++);
  footer.log('a');
  footer.show('b');
  footer.clearLog();
  expect(frames).toBe(3);
});
