import { Compiler, Runtime } from 'assemblyscript';
import { describe, expect, it } from 'vitest';
import '../../../host/console/compiler/layout.js';

type Long = Compiler['memoryOffset'];
const { i64_new, i64_low } = globalThis as unknown as {
  i64_new(low: number): Long;
  i64_low(value: Long): number;
};
const [STRING, OTHER] = [2, 9];

/** Just enough of a compiler to lay data out. Each way of adding gives the address of the contents. */
function layoutFor(runtime: Runtime, start = 64) {
  const compiler: Compiler = Object.assign(Object.create(Compiler.prototype), {
    memoryOffset: i64_new(start),
    memorySegments: [],
    program: {
      options: { runtime },
      stringInstance: { id: STRING },
      computeBlockStart64: (at: Long) => i64_new(Math.ceil((i64_low(at) + 20) / 16) * 16 - 20),
    },
  });
  return {
    data: (bytes: number, alignment?: number) =>
      i64_low(compiler.addAlignedMemorySegment(new Uint8Array(bytes), alignment).offset),
    object(kind: number, bytes: number) {
      const block = new Uint8Array(Int32Array.of(0, 0, 0, kind, bytes, ...Array(7).fill(0)).buffer);
      return i64_low(compiler.addRuntimeMemorySegment(block).offset) + 20;
    },
    written: () =>
      compiler.memorySegments.map(({ offset, buffer }) => [i64_low(offset), buffer.length]),
    end: () => i64_low(compiler.memoryOffset),
  };
}

describe("the stock game's data", () => {
  it('lies close together, with only its length before an object', () => {
    const { data, object, written } = layoutFor(Runtime.Stub);
    expect([data(3), data(2, 2), data(1), object(STRING, 6), object(OTHER, 4)]).toEqual([
      64, 68, 80, 88, 100,
    ]);
    expect(written()).toEqual([
      [64, 3],
      [68, 2],
      [80, 1],
      [84, 10],
      [96, 8],
    ]);
  });

  it('leaves the low addresses to what is under 1 KiB', () => {
    const { data, end } = layoutFor(Runtime.Stub);
    expect([data(1024), data(1023), data(2000), data(1, 1), end()]).toEqual([
      8192, 64, 9216, 1087, 11_216,
    ]);
  });

  it('fills the low addresses to the last', () => {
    const { data, end } = layoutFor(Runtime.Stub, 8160);
    expect([data(33), data(32), data(1, 1), end()]).toEqual([8192, 8160, 8225, 8226]);
  });
});

it("a user's strings keep the collector's words, and all else lies as the compiler would have it", () => {
  const { data, object, written, end } = layoutFor(Runtime.Minimal);
  expect([data(3), object(STRING, 6), object(STRING, 2), object(OTHER, 4)]).toEqual([
    64, 84, 108, 144,
  ]);
  expect([written(), end()]).toEqual([
    [
      [64, 3],
      [68, 22],
      [92, 18],
      [124, 48],
    ],
    172,
  ]);
});
