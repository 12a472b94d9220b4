// The JSON reader by itself: each fault with its place, its limits, and the checks that formats share.
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { STRAY_FENCE } from '../../host/common/fence.js';
import { type JsonOptions, lineAndColumn, readJson } from '../../host/common/json/read.js';
import type { JsonFault } from '../../host/common/json/tokens.js';
import { describeValue, isNewer, listOf, versionNumber } from '../../host/common/json/values.js';

const BY_HAND = { isHandWritten: true };

function read(text: string, options?: JsonOptions) {
  try {
    return readJson(text, options).value;
  } catch (error) {
    const { offset, message, isCutOff } = error as JsonFault;
    return `${offset}${{ true: ' cut off', false: '' }[`${isCutOff}`]}: ${message}`;
  }
}

describe('a fault has its offset, and says whether the text is cut off', () => {
  const ENDLESS = 'This text never ends. Close it with a straight double quote.';
  it.each([
    [' ', '1 cut off: A value should come here.'],
    ['[ ,', '2: A value should come here.'],
    ['{"a":}', '5: A value should come here.'],
    ['{} }', '3: The JSON has already ended. Remove this, or an extra } before it.'],
    ["{ 'a'", '2: A key in straight double quotes should come here.'],
    ['{"a" 1}', '5: A colon is missing before this.'],
    ['[1', '2 cut off: A closing ] is missing.'],
    ['[1}', '2: A closing ] is missing.'],
    ['{"a":1]', '6: A closing } is missing.'],
    ['[1 2]', '3: A comma is missing before this.'],
    ['[1 , ]', '3: Nothing follows this comma. Remove it.'],
    ['["a \n', `1 cut off: ${ENDLESS}`],
    ['["a\n"]', `1: ${ENDLESS}`],
    ['["a\r\n"]', `1: ${ENDLESS}`],
    ['["a\tb"]', '3: This text holds a character that JSON forbids. Retype it.'],
    ['["a\\x"]', '3: This text holds a character that JSON forbids. Retype it.'],
    ['[01]', '1: This is not a number. Write it in plain digits.'],
    ['[True]', '1: This is not JSON. Put words in straight double quotes.'],
    ['[/ 1]', '1: This is not JSON. Put words in straight double quotes.'],
    ['[// a\n]', '1: This file cannot have comments. Remove this one.'],
    ['[ /**/]', '2: This file cannot have comments. Remove this one.'],
    ['```\n```\n1', `4: ${STRAY_FENCE}`],
  ])('%j', (text, fault) => expect(read(text)).toBe(fault));

  it('in a comment that is never closed', () => {
    expect(read('[ /*/ ]', BY_HAND)).toBe('2: This comment never ends. Close it with */.');
  });
});

describe('the reader', () => {
  it('takes comments and a last comma in what is written by hand', () => {
    const text = '/**/{ // a\r"a"/* b */:[true,false,null,/* c *//* d */],"b":"/*",} //';
    expect(read(text, BY_HAND)).toEqual({ a: [true, false, null], b: '/*' });
    expect(read('[1, a//\n]', BY_HAND)).toMatch(/^4: This is not JSON/);
    expect(read('[ "*" ]', BY_HAND)).toEqual(['*']);
  });

  it('lets no key change a prototype', () => {
    expect(Object.getPrototypeOf(read('{"__proto__":{"a":1}}'))).toBe(Object.prototype);
  });

  it.each([
    ['[', ']'],
    ['{"a":', '}'],
  ])('goes 200 deep in %s', (open, close) => {
    const nested = (depth: number) => `${open.repeat(depth)}0${close.repeat(depth)}`;
    expect(read(nested(200))).toEqual(JSON.parse(nested(200)));
    expect(read(nested(201))).toBe(
      `${201 * open.length}: This is nested too deeply. Check that it is the right file.`,
    );
  });

  it('takes as many values as it is told to', () => {
    expect([3, 2].map((maxValues) => read('{"a":[1, 2]}', { maxValues }))).toEqual([
      { a: [1, 2] },
      '9: There are too many values. Check that it is the right file.',
    ]);
  });

  it('knows where each value stands, or else what should hold it', () => {
    const json = readJson(' {"a": [1, {"b": 2}], "c": null}');
    const paths = [[], ['z'], ['a'], ['a', 0], ['a', 1, 'b'], ['a', 1, 'z', 'y'], ['c', 'z']];
    expect(paths.map((path) => json.offsetOf(path))).toEqual([1, 1, 7, 8, 17, 11, 27]);
  });

  it('remembers the places of 50,000 values', () => {
    const json = readJson(JSON.stringify(Array(50_001).fill(0)));
    expect([json.offsetOf([49_999]), json.offsetOf([50_000])]).toEqual([99_999, 0]);
  });

  it('hands the items of an outermost list to a taker, which count for nothing', () => {
    const heard: unknown[] = [];
    const beforeMember = (key: string, earlier: object) => {
      heard.push(`${key} after ${Object.keys(earlier)}`);
      return key === 'b' ? (...item: unknown[]) => void heard.push(item) : undefined;
    };
    expect(read('{"a":{"b":[1]},"b":[ 2, 3]}', { beforeMember, maxValues: 4 })).toEqual({
      a: { b: [1] },
      b: [],
    });
    expect(heard).toEqual(['a after ', 'b after a', [2, 21], [3, 24]]);
  });

  it("limits the depth of what it hands over, and does not blame a fence for a taker's error", () => {
    const text = (depth: number) => `{"a":[${'['.repeat(depth)}0${']'.repeat(depth)}]}`;
    const beforeMember = () => () => {};
    expect([198, 199].map((depth) => read(text(depth), { beforeMember }))).toEqual([
      { a: [] },
      expect.stringContaining('too deeply'),
    ]);
    expect(() =>
      readJson('{"a":1}\n```\n1', { beforeMember: () => expect.unreachable('mine') }),
    ).toThrow('mine');
  });
});

it.each(['\n', '\r', '\r\n'])('%j ends one line', (end) => {
  const text = ['ab', '', 'cd', ''].join(end);
  const places = [0, 2, text.indexOf('c'), text.indexOf('d')].map((at) => lineAndColumn(text, at));
  expect(places).toEqual([
    'line 1, column 1',
    'line 1, column 3',
    'line 3, column 1',
    'line 3, column 2',
  ]);
});

describe('values', () => {
  it('in a list are checked up to the first that is wrong', () => {
    const schema = listOf(z.object({ a: z.number('no number') }));
    expect(schema.parse([{ a: 1, b: 2 }])).toEqual([{ a: 1 }]);
    expect(schema.safeParse([{ a: 1 }, { a: '' }, {}]).error!.issues).toEqual([
      { code: 'custom', path: [1, 'a'], message: 'no number' },
    ]);
  });

  it('are described briefly', () => {
    expect(['a', [1], {}, null, 1.5, true].map(describeValue)).toEqual([
      '"a"',
      'a list',
      'an object',
      'null',
      '1.5',
      'true',
    ]);
  });

  it('are versions if they are numbers, in quotes or not, and newer only if whole', () => {
    expect([2, '2.0', ' 2', [2], null].map(versionNumber)).toEqual([2, 2, NaN, NaN, NaN]);
    expect([1, 2, 3, '3', 2.5].map((version) => isNewer(version, 2))).toEqual([
      false,
      false,
      true,
      true,
      false,
    ]);
  });
});
