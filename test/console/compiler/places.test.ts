// From an offset in a module back to a user's source.
import { expect, test } from 'vitest';
import { findPlace, type Places } from '../../../host/console/compiler/places.js';
import { bodiesOf } from '../../../host/console/wasm/names.js';
import { buildSource } from '../../../host/node/compiling/build-source.js';
import { sourceFolderOf } from '../../../host/node/built-in-games.js';

const at = (line: number) => ({ file: 'game.ts', line, column: 1 });

test.each([
  [[9], undefined],
  [[12], 1],
  [[19], 1],
  [[20], 2],
  [[30], undefined],
  [[30, 20, 12], 2],
])('the calls at %j are on line %s', (offsets, line) => {
  const places: Places = [[10], [12, at(1)], [20, at(2)], [30]];
  expect(findPlace({ sources: new Map(), places }, offsets)?.line).toBe(line);
});

test('a function does not inherit the last place of the one before it', async () => {
  const { wasm, origin } = await buildSource(`${sourceFolderOf('examples')}/flap.ts`);
  const starts = bodiesOf(Uint8Array.from(wasm)).map(({ byteOffset }) => byteOffset);
  expect(origin.places.filter(([, place]) => !place).map(([offset]) => offset)).toEqual(starts);
});
