import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import type { Picture } from '../../../host/console/picture.js';
import { REGIONS } from '../../../host/hardware/image/layout.js';
import { mirror, pushGame, tether } from '../../../host/hardware/link/live.js';
import { readGame } from '../../../host/node/assets.js';
import { Cable, type Noise } from '../../support/cable.js';
import { Rig } from '../../support/rig.js';
import { Twin } from '../../support/twin.js';

/** Drops, flips, doubles or splits at about one byte in `rarity`. */
function lossy(state: number, rarity: number): Noise & { faults: number } {
  const random = (below: number) =>
    ((state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 8) % below;
  const noise = (bytes: Uint8Array) => {
    const pieces: number[][] = [[]];
    for (const byte of bytes) {
      const fault = random(4 * rarity + 1);
      if (fault < 3) noise.faults++;
      if (fault === 3) pieces.push([]);
      pieces.at(-1)!.push(...([[], [byte ^ (1 << random(8))], [byte, byte]][fault] ?? [byte]));
    }
    return pieces.map((piece) => Uint8Array.from(piece));
  };
  noise.faults = 0;
  return noise;
}

const keyOf = ({ inks, palette, brightness }: Picture) => `${inks} ${palette} ${brightness}`;

describe.each([1, 2])('a lossy link, seed %i', (seed) => {
  it('delivers the module whole', async () => {
    const rig = new Rig('max7219-8x8');
    const cable = new Cable(rig);
    const noise = (cable.noise = lossy(seed, 900));
    rig.boot();
    const link = await cable.open();
    const game = readGame();
    await cable.until(pushGame(link, game));
    expect(await cable.until(link.info())).toMatchObject({ isPushed: 1, fault: '' });
    expect(Buffer.from(rig.flash.bytes).indexOf(game, REGIONS.slotA.offset)).toBe(
      REGIONS.slotA.offset,
    );
    expect(noise.faults).toBeGreaterThan(10);
  });

  it('mirrors only pictures that the game drew, and presses each button once', async () => {
    const rig = new Rig('max7219-16x16');
    const twin = new Twin(rig);
    const drawn = new Set<string>();
    rig.probe.watch('display_show', () => void drawn.add(keyOf(twin.core.picture())));
    const cable = new Cable(rig);
    rig.boot();
    const link = await cable.open();
    const noise = (cable.noise = lossy(seed, 500));
    const mirrored: string[] = [];
    await cable.until(mirror(link, (picture) => mirrored.push(keyOf(picture))));

    const presses = Array.from({ length: 60 }, (_, index) => (index % 2 ? Button.Down : Button.B));
    for (const button of presses) {
      await cable.until(link.ask('Press', { button }));
      await cable.wait(40);
    }
    expect(twin.presses).toEqual(presses);
    expect(mirrored.filter((key) => !drawn.has(key))).toEqual([]);
    expect(Math.min(mirrored.length, noise.faults)).toBeGreaterThan(15);
  });

  it('shows only whole tethered pictures, and loses no press', async () => {
    const rig = new Rig('max7219-8x8');
    const cable = new Cable(rig);
    rig.boot();
    const link = await cable.open();
    const presses: Button[] = [];
    const remote = await cable.until(tether(link, (press) => press && presses.push(press)));
    cable.noise = lossy(seed, 400);
    const shown = new Set<string>();
    for (let turn = 0; turn < 30; turn++) {
      const inks = new Uint8Array(64).map((_, pixel) => Number(pixel % 8 === turn % 8));
      remote.show(
        { width: 8, height: 8, inks, palette: new Uint8Array(256).fill(255, 4, 8), brightness: 99 },
        0,
      );
      rig.tap(turn % 3 ? 'up' : 'b');
      await cable.wait(turn ? 60 : 2000);
      const rows = rig.rows();
      expect(rows).toEqual(Array(8).fill(expect.stringMatching(/^\.*#\.*$/)));
      shown.add(rows[0]);
      expect(new Set(rows).size).toBe(1);
    }
    await cable.wait(2000);
    expect(presses).toEqual(
      Array.from({ length: 30 }, (_, turn) => (turn % 3 ? Button.Up : Button.B)),
    );
    expect(shown.size).toBeGreaterThan(3);
  });
});
