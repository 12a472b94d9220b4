import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { Button, Fact } from '../../assembly/console/abi.js';
import { buildImage } from '../../host/hardware/boards/uf2.js';
import {
  BANK_BYTES,
  MAX_SAVE_OWNERS,
  REGIONS,
  SECTOR_BYTES,
} from '../../host/hardware/image/layout.js';
import { crc32 } from '../../host/hardware/link/framing.js';
import type { Link } from '../../host/hardware/link/link.js';
import { pushGame } from '../../host/hardware/link/live.js';
import { Role } from '../../host/hardware/link/messages.js';
import { readGame } from '../../host/node/assets.js';
import { obtainFirmware } from '../../host/node/firmware.js';
import { RemoteCore } from '../../host/snake/remote-core.js';
import { releasedFile } from '../released/files.js';
import { Cable } from '../support/cable.js';
import { editedGame, tinyGame } from '../support/modules.js';
import { ownedSave } from '../support/pool.js';
import { Rig } from '../support/rig.js';
import { rebuilt } from '../support/shelf.js';

const POOL = REGIONS.pool;
const POOL_BANKS = POOL.bytes / BANK_BYTES;
const stock = readGame();
const released = releasedFile('snake.wasm');

/** An owner with a handheld on a cable. */
class Desk {
  readonly rig: Rig;
  readonly cable: Cable;
  link!: Link;

  constructor(game = stock) {
    this.rig = new Rig('max7219-8x8', { game });
    this.cable = new Cable(this.rig);
    this.cable.sliceMs = 2;
  }

  async switchOn() {
    await this.link?.channel.close();
    this.rig.boot();
    this.link = await this.cable.open();
    return this;
  }

  flash(game: Uint8Array) {
    this.rig.install(buildImage({ firmware: obtainFirmware(), board: this.rig.board, game }));
    return this.switchOn();
  }

  push(game: Uint8Array) {
    return this.cable.until(pushGame(this.link, game));
  }

  useFlashed() {
    return this.cable.until(this.link.ask('UseFlashed', {}));
  }

  async score(score: number) {
    const table = { mode: 'classic', width: 8, height: 8, levelId: 0 } as const;
    const entry = { ...table, score, initials: 'ZAP', game: score };
    await this.cable.until(new RemoteCore(this.link).addScores([entry]));
    await this.cable.until(this.link.attach(Role.None));
  }

  async scores() {
    const scores = await this.cable.until(new RemoteCore(this.link).scores());
    return scores.map(({ score }) => score);
  }

  async press(...buttons: Button[]) {
    for (const button of buttons) await this.cable.until(this.link.ask('Press', { button }));
  }
}

/** Saves its count of ticks at every tick. It notes the restored count and the latest at 65000. */
function spendthrift(length: number | string, { waitMs = 10, then = '' } = {}) {
  return tinyGame({
    extra: 'let count = 0;',
    boot: '',
    restore: 'count = load<i32>(exchange); store<i32>(65000, count);',
    tick: `${then} store<i32>(exchange, ++count); store<i32>(65004, count);
      port[Port.SaveLength] = ${length}; port[Port.Changes] = Change.Save; if (count) return ${waitMs};`,
  });
}

let forgetful: Uint8Array, hoarder: Uint8Array, fragile: Uint8Array;

beforeAll(async () => {
  forgetful = await editedGame('snake/storage/save.ts', (source) =>
    source.replace('setScoreCount(count);', ''),
  );
  hoarder = await spendthrift(3000);
  fragile = await tinyGame({ tick: `if (button == ${Button.A}) unreachable();` });
});

describe.each([
  ['a Snake that describes itself', stock],
  ['the released Snake', released],
])('the scores of %s', (_, snake) => {
  it('outlast a build that forgets them', async () => {
    const desk = await new Desk(snake).switchOn();
    await desk.score(100);
    await desk.push(forgetful);
    await desk.press(Button.B, Button.Right);
    expect(await desk.scores()).toEqual([]);
    await desk.useFlashed();
    expect(await desk.scores()).toEqual([100]);
  });

  it('outlast a game that saves all round the pool, though only a pushed build made them', async () => {
    const desk = await new Desk(snake).switchOn();
    await desk.push(rebuilt(snake, 1));
    await desk.score(31);
    const erased = new Set<number>();
    desk.rig.flash.onOperation = ({ kind, offset }) =>
      void (kind === 'erase' && offset >= POOL.offset && erased.add(offset));
    for (const build of [1, 2]) {
      await desk.push(rebuilt(hoarder, build));
      desk.rig.run(9000);
    }
    expect(erased.size).toBeGreaterThanOrEqual((POOL.bytes - 2 * BANK_BYTES) / SECTOR_BYTES);
    await desk.switchOn();
    await desk.push(rebuilt(snake, 1));
    expect(await desk.scores()).toEqual([31]);
  });

  it('are kept when made after a rollback, or after a start with a button held', async () => {
    const desk = await new Desk(snake).switchOn();
    await desk.push(fragile);
    await desk.press(Button.A);
    await desk.cable.wait(1300);
    await desk.score(10);

    await desk.push(hoarder);
    desk.rig.buttons.get('down')!.set(true, []);
    await desk.switchOn();
    desk.rig.buttons.get('down')!.set(false, []);
    await desk.score(20);

    await desk.switchOn();
    await desk.cable.wait(2000);
    await desk.useFlashed();
    expect(await desk.scores()).toEqual([10, 20]);
  });

  it('are copied for an edited build, and are still its own after a buggy one', async () => {
    const desk = await new Desk(snake).switchOn();
    await desk.score(1);
    await desk.push(rebuilt(snake, 1));
    await desk.score(2);
    await desk.push(forgetful);
    await desk.press(Button.B, Button.Right);
    await desk.push(rebuilt(snake, 1));
    expect(await desk.scores()).toEqual([1, 2]);
    await desk.useFlashed();
    expect(await desk.scores()).toEqual([1]);

    await desk.push(rebuilt(snake, 1));
    await desk.score(3);
    await desk.flash(rebuilt(stock, 2));
    expect(await desk.scores(), 'a newly flashed build follows the last one').toEqual([1]);
  });
});

it.each([
  [Fact.Identity, 4, true],
  [Fact.Identity, 1, false],
  [Fact.Title, 4, false],
  [Fact.Identity + 0x100, 4, false],
])(
  'a description that opens with fact %i, of %i bytes, names its saves: %s',
  async (fact, length, names) => {
    const game = await tinyGame({
      extra: `export function describe(): i32 { store<u32>(exchange, ${fact} | 65 << 16); return ${length}; }`,
      tick: 'port[Port.SaveLength] = 4; port[Port.Changes] = Change.Save;',
    });
    const { bytes } = new Rig('max7219-8x8', { game }).boot().flash;
    const pool = Buffer.from(bytes.subarray(POOL.offset, POOL.offset + POOL.bytes));
    const owner = pool.indexOf(Buffer.from(Uint32Array.of(crc32(game)).buffer));
    expect(owner).toBeGreaterThan(0);
    expect(pool.readUInt32LE(owner + 4)).toBe(names ? crc32(Uint8Array.of(1, 0, 65, 0)) : 0);
  },
);

describe('a pool with its fill of owners', () => {
  /** The flashed game's save is the oldest. Owner n has two banks, and the identity given for it. */
  async function ownersLostToNewcomer(identityOf: (owner: number) => number) {
    const desk = new Desk(fragile);
    const { bytes } = desk.rig.flash;
    const owners = Array.from({ length: MAX_SAVE_OWNERS }, (_, n) => ({
      crc: n || crc32(fragile),
      identity: identityOf(n),
      isFlashed: Number(!n),
    }));
    const banksOf = (n: number) => [2 * n, 2 * n + 1].map((at) => POOL.offset + at * BANK_BYTES);
    owners.forEach((owner, n) =>
      banksOf(n).forEach((at, age) =>
        bytes.set(ownedSave(owner, bytes.slice(0, 4), 2 * n + age), at),
      ),
    );
    await desk.switchOn();
    await desk.push(hoarder);
    return owners.flatMap((_, n) => banksOf(n).flatMap((at) => (bytes[at] ? [] : [n])));
  }

  it('drops the oldest build that a later one has superseded', async () => {
    expect(await ownersLostToNewcomer((n) => (n % 7 ? n : 7))).toEqual([7, 7]);
  });

  it('otherwise drops the oldest, but never the flashed game', async () => {
    expect(await ownersLostToNewcomer(() => 0)).toEqual([1, 1]);
  });
});

describe('a game that saves at every tick', () => {
  const RATED_ERASES = 100_000;
  const YEAR_MS = 365.25 * 24 * 3600 * 1000;

  /** At the rate of the next erases, and with as few banks to share them as there can be. */
  function yearsToWearOut(rig: Rig) {
    const times: number[] = [];
    rig.flash.onOperation = ({ kind, offset }) =>
      void (kind === 'erase' && offset % BANK_BYTES === 0 && times.push(rig.ms));
    rig.runUntil(() => times.length > 4, 400_000, 1000);
    const msPerBank = (times[4] - times[2]) / 2;
    return (msPerBank * (POOL_BANKS - MAX_SAVE_OWNERS) * RATED_ERASES) / YEAR_MS;
  }

  /** Quick until the burst is spent, and then slow enough to emulate for minutes. */
  const hurried = (length: number | string, then = '') =>
    spendthrift(`count < 70 ? 6144 : ${length}`, { waitMs: 250, then });

  it.each([4, 4100, 'count & 1 ? 6144 : 2100'])(
    'takes over ten years to wear a sector out with saves of %s bytes',
    async (length) => {
      const rig = new Rig('max7219-8x8', { game: await hurried(length) }).boot();
      rig.run(30_000);

      expect(yearsToWearOut(rig)).toBeGreaterThan(10);
    },
  );

  it('gains nothing by trapping after each save', async () => {
    const game = await hurried(6144, 'if (frame[9]++) unreachable();');
    const rig = new Rig('max7219-8x8', { game }).boot();
    rig.run(100_000);
    expect(yearsToWearOut(rig)).toBeGreaterThan(10);
  });

  it('gains nothing by resetting the chip after each save', async () => {
    const cases = Array.from({ length: 300 }, (_, n) => `case ${n}: frame[9] = ${n}; break;`);
    const game = await tinyGame({
      extra: `export function tooDeep(n: i32): void { switch (n) { ${cases.join('')} } }`,
      restore: 'frame[8] = load<u8>(exchange);',
      tick: 'store<u8>(exchange, frame[8] + 1); port[Port.SaveLength] = 6144; port[Port.Changes] = Change.Save;',
    });
    const rig = new Rig('max7219-8x8', { game });
    let erases = 0;
    rig.flash.onOperation = ({ kind }) => void (kind === 'erase' && erases++);
    rig.boot().runUntil(() => rig.watchdogResets > 5, 20_000, 100);
    expect(erases).toBe(BANK_BYTES / SECTOR_BYTES);
  });

  it('has its latest save written when it is lent, and does not hold up the next game', async () => {
    const desk = new Desk();
    const { rig, cable } = await desk.switchOn();
    const wordAt = async (address: number) => {
      const { tail } = await cable.until(desk.link.ask('Read', { address, length: 4 }));
      return Buffer.from(tail).readUInt32LE();
    };
    await desk.push(await spendthrift(6144));
    await cable.wait(9000);
    await cable.until(desk.link.attach(Role.Borrow));
    const count = await wordAt(65004);
    await desk.switchOn();
    expect([count > 100, await wordAt(65000)]).toEqual([true, count]);

    await cable.wait(9000);
    await desk.useFlashed();
    let writes = 0;
    rig.flash.onOperation = () => void writes++;
    await desk.press(Button.B, Button.Right);
    expect(writes).toBeGreaterThan(0);
  });
});

describe("the released firmware's flash", () => {
  // A setting, a score and an own level; then a pushed build, another score and a paused game.
  const image = gunzipSync(releasedFile('flash.bin.gz'));

  async function reflashed(damage?: (bytes: Uint8Array) => void) {
    const desk = new Desk();
    desk.rig.flash.bytes.set(image);
    damage?.(desk.rig.flash.bytes);
    return desk.flash(stock);
  }

  async function expectWhole(desk: Desk) {
    expect(await desk.scores()).toEqual([100, 31]);
    expect(await desk.cable.until(new RemoteCore(desk.link).summary())).toMatchObject({
      status: 'paused',
      steps: 2,
      stepMs: 140,
    });
  }

  it('opens whole, and is not written to', async () => {
    const desk = await reflashed();
    await expectWhole(desk);
    await desk.push(hoarder);
    await desk.push(rebuilt(released, 65));
    await expectWhole(desk);
    await desk.useFlashed();
    await expectWhole(desk);

    await desk.press(Button.B, Button.A, Button.A);
    const state = await desk.cable.until(new RemoteCore(desk.link).state());
    expect([state.walls.length, state.stepMs], 'the level and the speed').toEqual([4, 140]);
    const old = [REGIONS.keepsakes.offset, REGIONS.moreSlots.offset] as const;
    expect(image.subarray(...old).equals(desk.rig.flash.bytes.subarray(...old))).toBe(true);
  });

  it('gives its keepsake if its saves are no use', async () => {
    const { offset, bytes } = REGIONS.saves;
    const desk = await reflashed((flash) => flash.fill(0, offset, offset + bytes));
    expect(await desk.scores()).toEqual([100]);
  });

  it('loses nothing to a power cut anywhere in the first save', async () => {
    const desk = await reflashed();
    const { rig } = desk;
    const before = rig.flash.bytes.slice();
    let cuts = 0;
    for (let cut = 0; cuts === 3 * cut; cut++) {
      for (const share of [0, 0.05, 1]) {
        rig.flash.bytes.set(before);
        let done = 0;
        rig.flash.onOperation = () => (done++ === cut ? share : undefined);
        rig.boot().run(100);
        rig.tap('a', 'a');
        rig.run(150);
        cuts += Number(rig.state === 'off');
        rig.flash.onOperation = undefined;
        await expectWhole(await desk.switchOn());
      }
    }
    expect(cuts).toBe(9);
  });
});
