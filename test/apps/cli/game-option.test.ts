import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fifthModeGame, type TinyGame, tinyGame } from '../../support/modules.js';
import { snake } from '../../support/snake-command.js';

const folder = mkdtempSync(join(tmpdir(), 'snake-'));
const [mine, image] = ['mine.wasm', 'out.uf2'].map((name) => join(folder, name));
const FLASH = `flash --board pico-scroll --out ${image}`;
const EMULATE = 'emulate --board pico-scroll --headless';
const CASES = Array.from({ length: 100 }, (_, n) => `case ${n}: frame[${n}] = ${n}; break;`);
const LONG_SWITCH = { tick: `switch (now) { ${CASES.join(' ')} }` };
afterAll(() => rmSync(folder, { recursive: true }));

test("--plain plays a user's mode, and names its things", async () => {
  const { source } = await fifthModeGame({ isUsual: true });
  const { status, stdout } = snake(['--plain', '--game', source], 'dxxx');
  expect(status).toBe(0);
  expect(stdout).toMatch(/@ {3}%.*No plums yet, % is plum.*The tree fell on you/s);
});

test('flash puts the game in the image', async () => {
  const bytes = await tinyGame({});
  writeFileSync(mine, bytes);
  expect(snake([...FLASH.split(' '), '--game', mine]).status).toBe(0);
  expect(readFileSync(image).includes(Buffer.from(bytes.subarray(0, 128)))).toBe(true);
});

test.each<[string, TinyGame, number, RegExp]>([
  ['play --step-ms 80 --plain', {}, 2, /only a Snake takes --step-ms, --plain/],
  ['play', {}, 2, /needs a terminal.*snake web/],
  [FLASH, LONG_SWITCH, 2, /handheld cannot run.*cases or blocks/],
  [EMULATE, LONG_SWITCH, 2, /handheld cannot run.*cases or blocks/],
  [EMULATE, { boot: 'while (width) frame[1]++;' }, 1, /mine.wasm" was stopped.*endless loop/],
])('%s refuses game %#', async (line, parts, status, reason) => {
  writeFileSync(mine, await tinyGame(parts));
  const result = snake([...line.split(' '), '--game', mine]);
  expect([result.status, result.stderr]).toEqual([status, expect.stringMatching(reason)]);
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
