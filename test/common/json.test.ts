import fc from 'fast-check';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { UsageError } from '../../host/common/errors.js';
import { readJson } from '../../host/common/json/read.js';
import { JsonFault } from '../../host/common/json/tokens.js';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { parseBoard } from '../../host/hardware/boards/file/parse.js';
import { parseRecording } from '../../host/snake/recordings/recording.js';
import { readBackup } from '../../host/snake/scores/backup.js';
import { parseScores } from '../../host/snake/scores/format.js';

const pretty = (value: unknown) => JSON.stringify(value, null, 2);
const fenced = (text: string) => `\`\`\`json\n${text}\n\`\`\`\n`;
const withVersion = (text: string, version: string) =>
  text.replace('"version": 1', `"version": ${version}`);
const DEEP = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
const ODD_VERSIONS = ['null', 'true', '0', '-1', '"one"', '""', '[1]', '{"toString":1}', DEEP];

const score = { mode: 'wrap', width: 8, height: 8, levelId: 0, score: 9, initials: 'ADA', game: 1 };
const BACKUP = pretty({ format: 'pocket-snake-handheld-scores', version: 1, scores: [score] });
const RECORDING = readFileSync(
  new URL('../snake/recordings/format-1.json', import.meta.url),
  'utf8',
);

function backupFrom(text: string) {
  const path = join(process.env.SNAKE_HOME!, 'backup.json');
  writeFileSync(path, text);
  return readBackup(readFileSync(path), path);
}

describe('the JSON reader', () => {
  it('agrees with JSON.parse on any text, whole or with a character changed', () => {
    const mark = fc.constantFrom(undefined, '', ...'{}[],:"\\ \n0-.eux');
    fc.assert(
      fc.property(fc.json(), fc.nat(), mark, (json, place, mark) => {
        const at = place % json.length;
        const text = mark === undefined ? json : json.slice(0, at) + mark + json.slice(at + 1);
        let expected: unknown;
        try {
          expected = JSON.parse(text, (key, value) => (key === '__proto__' ? undefined : value));
        } catch {
          return void expect(() => readJson(text)).toThrow(JsonFault);
        }
        expect(JSON.stringify(readJson(text).value)).toBe(JSON.stringify(expected));
      }),
      { numRuns: 500 },
    );
  });
});

describe.each([
  ['a backup', BACKUP, backupFrom],
  ['a recording', pretty(JSON.parse(RECORDING)), (text: string) => parseRecording(text, 'a')],
  [
    'a board file',
    pretty({ name: 'mine', version: 1, ...builtInBoard('pico-scroll') }),
    (text: string) => parseBoard(text, { source: 'a', defaultName: 'a' }),
  ],
])('%s', (_, text, read: (text: string) => unknown) => {
  it.each(
    Object.entries({
      'in a fence': fenced(text),
      'in an indented fence, with CRLF': fenced(text).replaceAll('\n', '\r\n  '),
      'with no-break spaces': text.replaceAll('  ', '\u00a0\u00a0'),
      'with its version in quotes': withVersion(text, '"1"'),
      'with version 1.0': withVersion(text, '1.0'),
    }),
  )('reads the same %s', (_, variant) => expect(read(variant)).toEqual(read(text)));

  it.each([
    [fenced(withVersion(text, '1 "a": 1')), /line 4, column 16: A comma is missing/],
    [withVersion(text, '‘1’').replaceAll('\n', '\r'), /line 3, column 14: This is not JSON/],
    [`Here it is:\n${fenced(text)}`, /line 2, column 1: This is a Markdown fence/],
    [withVersion(text, '3'), /Update/],
    [withVersion(text, '"3"'), /Update/],
  ])('is refused with the place and the cause (%#)', (variant, cause) => {
    expect(() => read(variant)).toThrow(cause);
  });

  it.each([...ODD_VERSIONS, '1.5', '2.5', '1e999'])('has its odd version refused (%#)', (odd) => {
    const reading = () => read(withVersion(text, odd));
    expect(reading).toThrow(UsageError);
    expect(reading).toThrow(/line 3, column \d+: .*(version cannot be|nested too deeply)/);
  });
});

it.each([
  ['"game": 1', '"game": 1,', /line 12, column 16: Nothing follows this comma/],
  ['"ADA"', '"ada"', /line 11, column 19: scores.0.initials: expected three letters/],
  ['"version": 1,', '', /version is missing/],
  [/\]\n\}$/, '', /cut off/],
  ['handheld-scores', 'recording', /is not a backup/],
])('a backup with %s as %s is refused', (from, to, cause) => {
  expect(() => backupFrom(BACKUP.replace(from, to))).toThrow(cause);
});

it('scores.json is read, left alone or called damaged by its version', () => {
  const tables = [{ mode: 'wrap', width: 8, height: 8, entries: [{ score: 9 }] }];
  const read = (version: string) =>
    parseScores(withVersion(pretty({ version: 1, tables }), version));
  for (const version of ['1', '"1"', '1.0', '2']) expect(read(version)).toEqual(tables);
  for (const version of ['3', '"3"', '1.5']) expect(read(version)).toBe('newer');
  for (const version of ODD_VERSIONS) expect(read(version)).toBe('damaged');
});

it('scores.json survives the comma left by deleting its last table', () => {
  const table = { mode: 'wrap', width: 8, height: 8, entries: [{ score: 9 }] };
  expect(parseScores(`{"version":1,"tables":[${JSON.stringify(table)},]}`)).toEqual([table]);
});
