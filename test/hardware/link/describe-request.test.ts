import { expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { MAX_CHUNK } from '../../../host/hardware/link/messages.js';
import { releasedFile } from '../../released/files.js';
import { Cable } from '../../support/cable.js';
import { tinyGame } from '../../support/modules.js';
import { Rig } from '../../support/rig.js';

async function connect(game: Uint8Array) {
  const rig = new Rig('max7219-8x8', { game });
  const cable = new Cable(rig);
  rig.boot();
  const link = await cable.open();
  const part = async (offset: number) => (await cable.until(link.ask('Describe', { offset }))).tail;
  return { rig, cable, link, part };
}

it('gives a description in parts, while the game plays on', async () => {
  const { rig, cable, link, part } = await connect(
    await tinyGame({
      extra: `export function describe(): i32 {
        for (let at = 0; at < 1500; at++) store<u8>(exchange + at, at % 251);
        return 1500;
      }`,
      tick: 'if (button) { frame[1]++; port[Port.Changes] = Change.Picture; }',
    }),
  );
  await cable.until(link.ask('Press', { button: Button.A }));
  const parts = [await part(0), await part(MAX_CHUNK), await part(1500), await part(0xffffffff)];
  expect(parts.map(({ length }) => length)).toEqual([MAX_CHUNK, 1500 - MAX_CHUNK, 0, 0]);
  expect([...parts[0], ...parts[1]]).toEqual(Array.from({ length: 1500 }, (_, at) => at % 251));
  expect(rig.rows()[0]).toBe('##......');
});

it('gives nothing for a game that does not describe itself', async () => {
  const { part } = await connect(releasedFile('snake.wasm'));
  expect(await part(0)).toHaveLength(0);
});
