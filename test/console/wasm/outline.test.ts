// A module's sections, its outline and its names.
import { describe, expect, test } from 'vitest';
import { CutOff } from '../../../host/console/wasm/cursor.js';
import { bodiesOf, namesOf, withNames } from '../../../host/console/wasm/names.js';
import { PREAMBLE, readOutline, splitSections } from '../../../host/console/wasm/outline.js';
import { outcomeOf } from '../../common/outcome.js';
import {
  constant,
  DROP,
  END,
  F32,
  F64,
  get,
  I32,
  I64,
  list,
  moduleOf,
  NOP,
  sized,
  text,
} from '../handmade.js';

const outlineOf = (bytes: Uint8Array) => readOutline(splitSections(bytes), namesOf(bytes));
const after = (...bytes: number[]) => Uint8Array.of(...PREAMBLE, ...bytes);
const AT_ZERO = [0, ...constant(0), END];

describe('a module', () => {
  test('is cut off if it has no sections, or functions with no code', () => {
    expect(() => splitSections(after())).toThrow(CutOff);
    expect(() => splitSections(after(3, 2, 1, 0))).toThrow(CutOff);
    expect(outlineOf(after(3, 1, 0))).toEqual({ functions: [], memories: [], codeBytes: 0 });
  });

  test('has an outline of each function, whatever else it holds', () => {
    const bytes = moduleOf(
      [
        { name: 'inner', takes: [I32, I64], gives: [I32], code: [get(0)] },
        {
          name: 'unused',
          exportedAs: ['a', 'b'],
          locals: [
            [2, I32],
            [3, I64],
          ],
        },
        { takes: [F32] },
      ],
      {
        4: list([0x70, 0, 2]),
        5: list([0, 1], [1, 2, 3]),
        6: list([I32, 1, ...constant(5), END], [I64, 0, 0x42, 0, END]),
        9: list([...AT_ZERO, ...list([1], [2])], [...AT_ZERO, ...list([0])]),
        11: list([...AT_ZERO, ...text('one')], [...AT_ZERO, ...text('two')]),
        13: list(),
      },
    );
    const { functions, ...rest } = outlineOf(bytes);
    expect(functions.map((each) => Object.values(each))).toEqual([
      ['inner', [], '(i32, i64) -> i32', 2, false, { height: 3, slots: 6, nesting: 0 }],
      ['a', ['a', 'b'], '() -> void', 5, false, { height: 5, slots: 8, nesting: 0 }],
      ['number 2', [], '(f32) -> void', 1, true, { height: 1, slots: 2, nesting: 0 }],
    ]);
    expect(rest).toEqual({ memories: [{ initial: 1 }, { initial: 2, maximum: 3 }], codeBytes: 16 });
  });

  test('uses floats if a local or any one instruction does', () => {
    const bytes = moduleOf([{ locals: [[1, F64]] }, { code: [0x43, 0, 0, 0, 0, DROP] }, {}]);
    expect(outlineOf(bytes).functions.map((each) => each.usesFloats)).toEqual([true, true, false]);
  });

  test.each([
    ['a tag', { 13: list([0, 0]) }, 'exceptions'],
    ['two tables', { 4: list([0x70, 0, 1], [0x70, 0, 1]) }, 'reference types'],
    ["a table of a host's objects", { 4: list([0x6f, 0, 1]) }, 'reference types'],
    ['a struct', { 1: list([0x5f, 0, 0]) }, 'reference types'],
    ['a shared memory', { 5: list([3, 1, 1]) }, 'threads'],
    ['a memory of 64 bits', { 5: list([4, 1]) }, 'an extension'],
    ['a global vector', { 6: list([0x7b, 0, END]) }, 'SIMD'],
    ['passive elements', { 9: list([1, 0, 0]) }, 'passive segments'],
    ['elements for another table', { 9: list([2, 1]) }, 'reference types'],
    ['passive data after other data', { 11: list([...AT_ZERO, 1, 2], [1, 0]) }, 'passive segments'],
  ])('with %s is not read', (_, sections, feature) => {
    expect(outcomeOf(() => outlineOf(moduleOf([{}], sections)))).toBe(`UnreadFeature: ${feature}`);
  });

  test('names the function that cannot be read', () => {
    expect(() => outlineOf(moduleOf([{}, { name: 'wide', code: [0xfd] }]))).toThrow(
      expect.objectContaining({ feature: 'SIMD', place: 'wide' }),
    );
  });
});

describe('names', () => {
  const bare = moduleOf([{ code: [NOP] }, {}]);
  const custom = (name: string, ...parts: number[]) => [0, ...sized([...text(name), ...parts])];
  const part = (id: number, name: string) => [id, ...sized(list([1, ...text(name)]))];
  const named = Uint8Array.from([
    ...bare,
    ...custom('other', ...part(1, 'wrong')),
    ...custom('name', ...part(0, 'wrong'), ...part(1, 'right')),
  ]);

  test("are those of the name section's part for functions", () => {
    expect([...namesOf(named)]).toEqual([[1, 'right']]);
    expect([...namesOf(Uint8Array.from([...bare, ...custom('name', 1, 9)]))]).toEqual([]);
    expect([...namesOf(bare)]).toEqual([]);
  });

  test('replace every custom section, and leave the code where it is', () => {
    const expected = Uint8Array.from([...bare, ...custom('name', ...part(1, 'é'))]);
    for (const bytes of [bare, named])
      expect(withNames(bytes, new Map([[1, 'é']]))).toEqual(expected);
    expect(bodiesOf(named).map((body) => [body.byteOffset, ...body])).toEqual([
      [bare.length - 6, 0, NOP, END],
      [bare.length - 2, 0, END],
    ]);
  });
});
