import { beforeAll, describe, expect, it } from 'vitest';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { buildImage } from '../../host/hardware/boards/uf2.js';
import type { FlashOperation } from '../../host/hardware/emulator/flash-chip.js';
import { BANK_BYTES, REGIONS } from '../../host/hardware/image/layout.js';
import { readGame } from '../../host/node/assets.js';
import { obtainFirmware } from '../../host/node/firmware.js';
import { tinyGame } from '../support/modules.js';
import { ownedSave } from '../support/pool.js';
import { Rig } from '../support/rig.js';
import { Twin } from '../support/twin.js';

const { offset: SAVES, bytes: SAVES_BYTES } = REGIONS.pool;
const RECORD_BYTES = 900;
const RECORDS_PER_BANK = BANK_BYTES / 1024;

describe('the flash store', () => {
  let counter: Uint8Array;

  // Each press saves the next number many times over. The top row shows it, if all copies agree.
  beforeAll(async () => {
    counter = await tinyGame({
      extra: 'let count = 0;',
      boot: '',
      restore: `count = load<u8>(exchange);
        for (let at = 0; at < ${RECORD_BYTES}; at++) if (length != ${RECORD_BYTES} || load<u8>(exchange + at) != count) unreachable();`,
      tick: `if (button) { memory.fill(exchange, u8(++count), ${RECORD_BYTES}); port[Port.SaveLength] = ${RECORD_BYTES}; port[Port.Changes] = Change.Save | Change.Picture; }
        for (let bit = 0; bit < 8; bit++) frame[7 - bit] = (count >> bit) & 1;`,
    });
  });

  function countAfterBoot(rig: Rig) {
    const [top, ...rest] = rig.boot().rows();
    expect(rest.join('')).not.toContain('#');
    return parseInt(top.replaceAll('.', '0').replaceAll('#', '1'), 2);
  }

  function save(rig: Rig, times = 1) {
    for (let time = 0; time < times; time++) rig.hold('a', 120);
  }

  it.each([
    ['the very first record', 0, 0],
    ['a record within a bank', 3, 0],
    ['the first record of a fresh bank', RECORDS_PER_BANK, 0],
    ['the record that wraps round the ring', RECORDS_PER_BANK, SAVES_BYTES - 2 * BANK_BYTES],
  ])('holds the old record or the new one after a power cut anywhere in %s', (_, old, ringAt) => {
    const rig = new Rig('max7219-8x8', { game: counter });
    if (ringAt) {
      const other = (crc: number, sequence: number) =>
        ownedSave({ crc }, new Uint8Array(RECORD_BYTES), sequence);
      rig.flash.bytes.set(other(1, 0), SAVES);
      rig.flash.bytes.set(other(1, 1), SAVES + ringAt);
    }
    save(rig.boot(), old);
    const before = rig.flash.bytes.slice(SAVES, SAVES + SAVES_BYTES);
    const operations: FlashOperation[] = [];
    rig.flash.onOperation = (operation) => void operations.push(operation);
    save(rig);
    expect(operations.length).toBe(old % RECORDS_PER_BANK ? 4 : 6);

    const found = new Set<number>();
    for (let cut = 0; cut < operations.length; cut++) {
      // None of one operation is all of the one before.
      for (const share of cut ? [0.02, 0.5, 1] : [0, 0.02, 0.5, 1]) {
        rig.flash.bytes.set(before, SAVES);
        let done = 0;
        rig.flash.onOperation = () => (done++ === cut ? share : undefined);
        save(rig.boot());
        expect(rig.state).toBe('off');

        const count = countAfterBoot(rig);
        found.add(count);
        save(rig);
        expect(countAfterBoot(rig), 'the save after a torn one').toBe(count + 1);
      }
    }
    expect([...found]).toEqual([old, old + 1]);
  });

  it('falls back on the record before one that has decayed', () => {
    const rig = new Rig('max7219-8x8', { game: counter }).boot();
    save(rig, 3);
    rig.flash.bytes[SAVES + 2 * 1024 + 500] ^= 4;
    expect(countAfterBoot(rig)).toBe(2);
  });
});

describe('the game on a handheld', () => {
  it('never writes while the snake moves, and resumes a paused game after a power cut', () => {
    const rig = new Rig('max7219-16x16');
    const twin = new Twin(rig);
    let writes = 0;
    rig.flash.onOperation = () => void writes++;
    rig.boot().tap('a');
    twin.drive(150);
    rig.tap('b');
    expect([writes, twin.core.summary().score > 0]).toEqual([0, true]);

    rig.hold('a', 200);
    const paused = twin.core.state();
    expect(paused).toMatchObject({ status: 'paused', stepMs: 170 });
    rig.boot().run(3000);
    expect(twin.core.state()).toEqual(paused);
    rig.tap('a');
    twin.drive(20);
    expect(twin.core.summary()).toMatchObject({ status: 'playing', steps: paused.steps + 20 });
  });

  it('keeps its settings and scores through a reflash', () => {
    const rig = new Rig('max7219-8x8');
    const twin = new Twin(rig);
    rig.boot().tap('b');
    for (let mode = 1; mode <= 3; mode++) rig.hold('right', 200);
    rig.tap('a');
    twin.drive(120);
    const { score } = twin.core.summary();
    rig.tap('a', 'b');
    rig.run(200);

    rig.install(
      buildImage({
        firmware: obtainFirmware(),
        board: builtInBoard('max7219-8x8')!,
        game: readGame(),
      }),
    );
    // The twin compares every frame, so the handheld must show the same best score as it does.
    rig.boot().tap('b', 'b', 'b', 'b', 'b', 'b', 'b');
    rig.run(2000);
    expect(twin.core.scores()).toEqual([
      expect.objectContaining({ mode: 'wrap', width: 8, height: 8, score }),
    ]);
  });
});
