import { describe, expect, it } from 'vitest';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { buildImage } from '../../host/hardware/boards/uf2.js';
import { copyToBootDrive } from '../../host/hardware/emulator/boot-drive.js';
import { FlashChip } from '../../host/hardware/emulator/flash-chip.js';
import { REGIONS } from '../../host/hardware/image/layout.js';
import { readGame } from '../../host/node/assets.js';
import { obtainFirmware } from '../../host/node/firmware.js';
import { Rig } from '../support/rig.js';
import { Twin } from '../support/twin.js';

describe('the image', () => {
  const parts = {
    firmware: obtainFirmware(),
    board: builtInBoard('max7219-8x8')!,
    game: readGame(),
  };

  it('is taken whole by the boot ROM, over whatever the flash held, and carries the module byte for byte', () => {
    const flash = new FlashChip();
    flash.bytes.fill(0);
    expect(copyToBootDrive(flash, buildImage(parts))).toBe(true);
    const written = Buffer.from(flash.bytes);
    expect(written.indexOf(parts.firmware)).toBe(0);
    expect(written.indexOf(parts.game)).toBe(REGIONS.game.offset + 16);
  });

  it('would be refused if it were cut short', () => {
    expect(copyToBootDrive(new FlashChip(), buildImage(parts).subarray(0, -512))).toBe(false);
  });

  it.each([
    ['loader', 10],
    ['board', REGIONS.board.offset + 20],
  ])('returns to the boot drive if its %s is damaged', (_, offset) => {
    const rig = new Rig('max7219-8x8');
    rig.flash.bytes[offset] ^= 1;
    expect(rig.boot().state).toBe('boot drive');
  });
});

describe('the crystal', () => {
  const STARTUP_REGISTER = 0x4002400c;

  it.each([
    [undefined, 6],
    [64, 64],
    [128, 128],
  ])('of a board with crystalMs %s gets %i ms', (crystalMs, ms) => {
    const rig = new Rig({ ...builtInBoard('max7219-8x8')!, crystalMs }).boot();
    const cycles = 256 * rig.chip.mcu.readUint32(STARTUP_REGISTER);
    expect([Math.floor(cycles / 12_000), rig.isLit()]).toEqual([ms, true]);
  });
});

describe('a first power-on', () => {
  it('shows the title, then a classic board that fills the display and waits', () => {
    const rig = new Rig('max7219-8x8').boot();
    expect(rig.rows().slice(1, 6)).toEqual([
      '.##.#...',
      '#...##..',
      '.#..#.#.',
      '..#.#..#',
      '##..#...',
    ]);

    rig.tap('a');
    rig.run(1000);
    rig.runUntil(() => rig.rows()[4].startsWith('#####'), 200);
    rig.tap('up');
    rig.run(400);
    rig.runUntil(() => rig.rows()[2][4] === '#', 100);
    expect(rig.rows()[3][4]).toBe('#');
    expect(rig.rows()[4].slice(1, 5)).toBe('.###');
  });

  it("takes its seed from the chip's noise", () => {
    const seeds = [1, 1, 2].map((noise) => {
      const rig = new Rig('max7219-8x8', { noise });
      const twin = new Twin(rig);
      rig.boot().tap('a');
      return twin.core.summary().seed;
    });
    expect(seeds[1]).toBe(seeds[0]);
    expect(seeds[2]).not.toBe(seeds[0]);
  });
});
