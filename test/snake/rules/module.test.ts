import { expect, it } from 'vitest';
import { hexOf } from '../../../host/console/game.js';
import { loadGame, readGame } from '../../../host/node/assets.js';

it('imports nothing', () => {
  expect(WebAssembly.Module.imports(loadGame().module)).toEqual([]);
});

it('has one page of memory, which cannot grow', () => {
  const memory = new WebAssembly.Instance(loadGame().module).exports.memory as WebAssembly.Memory;
  expect(memory.buffer.byteLength).toBe(65_536);
  expect(() => memory.grow(1)).toThrow(RangeError);
});

it('is known as the stock game', () => {
  const { crc, isStock } = loadGame();
  const advice = `To ship this build, set STOCK_CRC in host/snake/stock.ts to 0x${hexOf(crc)}`;
  expect(isStock, advice).toBe(true);
});

it('is at most 24 KiB', () => {
  expect(readGame().length).toBeLessThanOrEqual(24 * 1024);
});
