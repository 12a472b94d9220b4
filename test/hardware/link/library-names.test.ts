// What a handheld is told to call a game.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Description } from '../../../host/console/description.js';
import { isSameName, nameOf, nameOfModule } from '../../../host/hardware/link/library.js';
import { moduleFileOf } from '../../../host/node/built-in-games.js';

test.each([
  ['a/b/Maze.wasm', 'Maze'],
  ['C:\\games\\maze\\game.ts', 'maze'],
  ['maze/', 'maze'],
  ['endgame.TS', 'endgame'],
  ['a\x1bb.ts', 'a^[b'],
  ['game.ts', 'pushed'],
])('with no title, %j is %j', (source, name) => expect(nameOf({ source })).toBe(name));

test.each([
  ['mine', ' Maze ', 'Maze'],
  ['mine', ' ', 'file'],
  ['kit#12', 'Game', 'file'],
])('with the identity %j and the title %j, it is %j', (identity, title, name) => {
  expect(nameOf({ source: 'file.ts', description: { identity, title } as Description })).toBe(name);
});

test('a module is asked for its title, and goes by its file if it has none or is no module', () => {
  const empty = Buffer.from('\0asm\x01\0\0\0');
  const modules = [readFileSync(moduleFileOf('duel')), empty, Buffer.from('text')];
  expect(modules.map((wasm) => nameOfModule(wasm, 'file.wasm'))).toEqual(['Duel', 'file', 'file']);
});

test('only A to Z are the same as their small letters', () => {
  expect([isSameName('AZ', 'az'), isSameName('É', 'é')]).toEqual([true, false]);
});
