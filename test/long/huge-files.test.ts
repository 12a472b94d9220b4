// Each file is as large as its kind may be, and is refused on a heap that could not hold it parsed.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { snake } from '../support/snake-command.js';

const RECORDING = readFileSync(
  new URL('../snake/recordings/format-1.json', import.meta.url),
  'utf8',
);
const SIZE = 15_000_000;
const many = (item: string, size = SIZE) => item.repeat(size / item.length);
const recordingWith = (member: string) => `${RECORDING.trimEnd().slice(0, -1)},${member}}`;
const withRows = (rows: string) => recordingWith(`"level":{"name":"a","rows":[${rows}]}`);

afterEach(() => vi.unstubAllEnvs());

function expectRefusal(command: string[], text: string, cause: RegExp) {
  const path = join(process.env.SNAKE_HOME!, 'huge');
  writeFileSync(path, text);
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=80');
  expect(snake([...command, path])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
}

test.each<[string, () => string, RegExp]>([
  ['bad times', () => recordingWith(`"dashMs":[${many('-1,')}0]`), /dashMs.0 cannot be -1/],
  ['a bad last time', () => recordingWith(`"dashMs":[${many('0,')}-1]`), /dashMs.7500000 /],
  ['a long row', () => withRows(`"${many('.')}"`), /line 1, column 129: this row is too long/],
  ['many rows', () => withRows(`${many('"",')}""`), /too many values/],
  ['many objects', () => recordingWith(`"more":[${many('{},')}0]`), /too many values/],
  ['deep lists', () => recordingWith(`"version":${many('[')}`), /nested too deeply/],
  ['a long version', () => recordingWith(`"version":"${many('\\n')}"`), /version cannot be/],
  ['many lines', () => recordingWith(`${many('\n')}x`), /line 15000001, column 1/],
  ['a long count', () => recordingWith(`"moves":"${many('9')}"`), /is not a move/],
])('a recording with %s', (_, text, cause) => expectRefusal(['replay', '--json'], text(), cause));

test.each([
  ['.', /line 1, column 129/],
  ['\n.', /line 129: at 2x129/],
])('a level of many %j', (item, cause) => {
  expectRefusal(['run', '--level'], `@.${many(item, 260_000)}`, cause);
});

test('a backup of many bad scores', () => {
  const text = `{"format":"pocket-snake-handheld-scores","version":1,"scores":[${many('{},', 255_000)}0]}`;
  expectRefusal(['scores', '--port', 'unused', '--restore'], text, /column 64: scores.0.mode/);
});
