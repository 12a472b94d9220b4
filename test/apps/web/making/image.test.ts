import { afterEach, expect, it, vi } from 'vitest';
import { valueFromScript } from '../../../../host/apps/web/page/load-game.js';
import { fetchSupplies, makeImage } from '../../../../host/apps/web/page/workshop/image.js';

vi.mock('../../../../host/apps/web/page/load-game.js', () => ({ valueFromScript: vi.fn() }));
vi.mock('../../../../host/snake/handheld-image.js', () => ({ imageFrom: (...given) => given }));
afterEach(() => void vi.unstubAllGlobals());

it("the firmware is asked for again, past the browser's cache, until it has come once", async () => {
  const load = vi.mocked(valueFromScript);
  vi.stubGlobal('snakeFirmware', 'It is being built.');
  load.mockResolvedValueOnce('It is being built.').mockRejectedValueOnce(new Error('missing'));
  await expect(fetchSupplies()).rejects.toThrow('It is being built.');
  expect('snakeFirmware' in globalThis).toBe(false);
  await expect(fetchSupplies()).rejects.toThrow('The firmware did not load.');

  const builtIn = [{ name: 'Duel', wasm: 'Aw==' }];
  load.mockResolvedValue({ firmware: { one: 'AQ==', two: 'Ag==' }, builtIn, chooser: 'BA==' });
  const supplies = await fetchSupplies();
  expect({ ...supplies, firmware: supplies.firmware({ name: 'two' }) }).toEqual({
    firmware: Uint8Array.of(2),
    builtIn: [{ name: 'Duel', bytes: Uint8Array.of(3) }],
    chooser: Uint8Array.of(4),
  });
  expect(await makeImage('board', 'game', 'chips')).toEqual([supplies, 'board', 'game', 'chips']);
  const anew = [expect.stringMatching(/^snake-firmware\.js\?./), 'snakeFirmware'];
  expect(load.mock.calls).toEqual([['snake-firmware.js', 'snakeFirmware'], anew, anew]);
});
