// storage/pool.c: where each save goes, and whose saves give way.
import { describe, expect, it } from 'vitest';
import { Kind } from '../../../host/hardware/image/layout.js';
import { words } from './bridge/cartridge.js';
import { BANK, bank, PAGE, POOL, SECTOR } from './bridge/flash.js';
import { Handheld, hex, range } from './bridge/handheld.js';

/** A save whose record is so many pages, to the byte. */
const pages = (count: number, letter = 'x') => letter.repeat(count * PAGE - 28);
const programs = (offset: number, count = 1) =>
  range(count).map((page) => `program ${hex(offset + page * PAGE)}`);
const erases = (number: number) => [0, SECTOR].map((at) => `erase ${hex(bank(number) + at)}`);
const begins = (number: number, count = 1) => [...erases(number), ...programs(bank(number), count)];

class Pool extends Handheld {
  kept: number[] = [];
  private sequence = 0;

  /** Each is newer than the last. */
  put(offset: number, crc: number, save = 'save', more = {}) {
    this.flash.putSave(offset, { crc, ...more }, save, this.sequence++);
    return this;
  }

  write(crc: number, save: string, identity = 0) {
    const { c, bridge } = this;
    this.standIns.is_kept = (other) => this.kept.includes(other);
    const spent = bridge.copy(words(PAGE));
    const contents = Buffer.concat([words(crc, identity, 0), Buffer.from(save)]);
    let isDone;
    const writes = this.writesDuring(
      () => (isDone = c.pool_write(contents, save.length, c.is_kept_address(), spent)),
    );
    return { isDone, writes, pages: bridge.read(spent, 4).readUInt32LE() / PAGE - 1 };
  }

  history(crc: number) {
    const [history, found] = [this.c.ram_take(8 + 120 * 8), [] as number[]];
    this.c.pool_open_history(history, crc);
    for (let save; (save = this.c.pool_next(history));) found.push(save - this.flash.address);
    return found;
  }

  owners() {
    const newest = this.c.ram_take(120 * 8);
    return range(this.c.pool_owners(newest)).map(
      (index) =>
        Number(this.bridge.read(newest + 8 * index, 8).readBigUInt64LE()) - this.flash.address,
    );
  }
}

describe('a save', () => {
  it.each<[string, (pool: Pool) => unknown, string, string[], number]>([
    ['begins the first bank of an empty pool', () => {}, 'new', begins(0), 1],
    ['follows its last', (p) => p.put(bank(5), 1, pages(2)), pages(3), programs(bank(5, 2), 3), 3],
    [
      'may end its bank',
      (p) => p.put(bank(5), 1, pages(20)),
      pages(12),
      programs(bank(5, 20), 12),
      12,
    ],
    [
      'pays for the end of a bank that is too short',
      (p) => p.put(bank(5), 1, pages(20)),
      `${pages(12)}x`,
      begins(6, 13),
      25,
    ],
    [
      'does not go where the flash is not blank',
      (p) => p.put(bank(5), 1).flash.spoil(bank(5, 3) - 1),
      pages(2),
      begins(6, 2),
      33,
    ],
    ["does not go in another's bank", (p) => p.put(bank(5), 2), 'new', begins(6), 1],
    [
      'goes after the bank that was begun last, not written last',
      (p) => p.put(bank(5), 2).put(bank(9), 3).put(bank(5, 1), 2),
      'new',
      begins(10),
      1,
    ],
    ['goes round the ring', (p) => p.put(bank(119), 2), 'new', begins(0), 1],
    [
      "passes over others' newest saves, and takes the place of an old one",
      (p) => p.put(bank(2), 2).put(bank(0), 2).put(bank(1), 3).put(bank(119), 4),
      'new',
      begins(2),
      1,
    ],
    ['is not written twice', (p) => p.put(bank(0), 1, 'same'), 'same', [], 0],
    [
      'is written if only its end differs',
      (p) => p.put(bank(0), 1, 'same'),
      'sams',
      programs(bank(0, 1)),
      1,
    ],
    [
      'is written if it is the start of the last',
      (p) => p.put(bank(0), 1, 'same'),
      'sam',
      programs(bank(0, 1)),
      1,
    ],
    [
      'is written if only its identity differs',
      (p) => p.put(bank(0), 1, 'same', { identity: 9 }),
      'same',
      programs(bank(0, 1)),
      1,
    ],
    [
      'moves on when its page does not take it',
      (p) => (p.put(bank(0), 1).isWorn = (at) => at === POOL),
      'new',
      [...programs(bank(0, 1)), ...begins(1)],
      32,
    ],
    [
      'passes over a bank that does not take it',
      (p) => (p.isWorn = (at) => at === POOL),
      'new',
      [...begins(0), ...begins(1)],
      1,
    ],
    [
      'passes over a bank that cannot be erased',
      (p) => (p.flash.spoil(bank(1) - 1), (p.isWorn = (at) => at === POOL + SECTOR)),
      'new',
      [...erases(0), ...begins(1)],
      1,
    ],
  ])('%s', (_, prepare, save, writes, cost) => {
    const pool = new Pool();
    prepare(pool);
    expect(pool.write(1, save)).toEqual({ isDone: true, writes, pages: cost });
    expect(pool.flash.saveAt(pool.history(1)[0])?.save).toBe(save);
  });

  it('is refused once every bank has been tried', () => {
    const pool = new Pool();
    pool.isWorn = () => true;
    const writes = range(120).flatMap((number) => begins(number));
    expect(pool.write(1, 'new')).toEqual({ isDone: false, writes, pages: 1 });
  });

  it('is of 6,144 bytes at most', () => {
    const pool = new Pool();
    expect(pool.write(1, 'x'.repeat(6145))).toEqual({ isDone: false, writes: [], pages: 0 });
    expect(pool.write(1, 'x'.repeat(6144))).toEqual({
      isDone: true,
      writes: begins(0, 25),
      pages: 25,
    });
  });

  it("is numbered after the newest of anyone's", () => {
    const pool = new Pool();
    for (const [index, crc] of [1, 2, 2, 1].entries()) pool.write(crc, `save ${index}`, 7);
    const saves = [bank(0), bank(1), bank(1, 1), bank(0, 1)].map((at) => pool.flash.saveAt(at));
    expect(saves).toEqual(
      [1, 2, 2, 1].map((crc, sequence) => ({
        crc,
        identity: 7,
        isFlashed: 0,
        sequence,
        save: `save ${sequence}`,
      })),
    );
  });
});

describe('reading', () => {
  it("walks through one owner's whole saves, newest first, from bank to bank", () => {
    const pool = new Pool().put(bank(119), 1, '').put(bank(119, 1), 1, pages(2)).put(bank(3), 2);
    pool
      .put(bank(0), 1)
      .put(bank(0, 1), 1)
      .put(bank(0, 2), 1)
      .flash.spoil(bank(0, 1) + 28);
    expect(pool.history(1)).toEqual([bank(0, 2), bank(0), bank(119, 1), bank(119)]);
  });

  it("lists each owner's newest whole save, newest first", () => {
    const pool = new Pool().put(bank(7), 1).put(bank(119), 2).put(bank(0), 3).put(bank(8), 1);
    pool.put(bank(119, 1), 2).put(bank(0, 1), 3).put(bank(9), 4);
    for (const torn of [bank(0, 1), bank(9)]) pool.flash.spoil(torn + 28);
    expect(pool.owners()).toEqual([bank(119, 1), bank(8), bank(0)]);
  });

  it.each([
    ['of another kind', Kind.Save, 12],
    ['too short for an owner', Kind.OwnedSave, 11],
    ['whose length would wrap round', Kind.OwnedSave, -100],
  ])('stops in a bank at a record %s', (_, kind, length) => {
    const pool = new Pool().put(bank(0), 1).put(bank(0, 2), 1);
    pool.flash.write(bank(0, 1), words(kind, 9, length, 0, 1));
    expect(pool.history(1)).toEqual([bank(0)]);
  });

  it('takes no record that runs past the end of its bank', () => {
    const pool = new Pool().put(bank(0), 1, pages(31)).put(bank(0, 31), 1, `${pages(1)}x`);
    expect(pool.history(1)).toEqual([bank(0)]);
  });
});

describe('a 33rd build takes the place of', () => {
  /** Build n has bank n, and the higher are the newer. */
  function full(traits: Record<number, object>, count = 32) {
    const pool = new Pool();
    for (const build of range(count)) pool.put(bank(build), build, 'save', traits[build]);
    return pool;
  }
  const [A, B] = [{ identity: 1 }, { identity: 2 }];
  const FLASHED = { isFlashed: 1 };

  it.each([
    ['the oldest', {}, [], 0],
    ['the oldest that is not in the library', {}, [0, 1], 2],
    ['a recent one, if it must', {}, range(30), 30],
    ['the oldest that a later build has superseded', { 3: B, 5: A, 7: A, 9: A }, [], 5],
    ['one that the very newest has superseded', { 30: A, 31: A }, [], 30],
    ['no superseded build that is in the library', { 5: A, 7: A }, [5], 0],
    ['no flashed build for a pushed one', { 5: { ...A, ...FLASHED }, 7: A, 9: FLASHED }, [], 0],
    ['no pushed build for a flashed one', { 5: A, 7: { ...A, ...FLASHED } }, [], 0],
    [
      'a flashed build for a flashed one',
      { 5: { ...A, ...FLASHED }, 7: { ...A, ...FLASHED } },
      [],
      5,
    ],
    ['any but the game that was flashed last', { 0: FLASHED }, [], 1],
    ['a game that was flashed before that', { 0: FLASHED, 1: FLASHED }, [], 0],
  ])('%s', (_, traits, kept, forgotten) => {
    const pool = full(traits);
    pool.kept = kept;
    expect(pool.write(99, 'new').writes).toEqual([...programs(bank(forgotten)), ...begins(32)]);
  });

  it("all of a build's banks, the newest last, and may begin in one of them", () => {
    const pool = new Pool().put(bank(100), 0).put(bank(1), 0).put(bank(40), 0);
    for (const build of range(31, 1)) pool.put(bank(8 + build), build);
    const forgotten = [100, 1, 40].flatMap((number) => programs(bank(number)));
    expect(pool.write(99, 'new').writes).toEqual([...forgotten, ...begins(40)]);
    expect(pool.history(0)).toEqual([]);
  });

  it('none, if it is only the 32nd, or an old one that needs a new bank', () => {
    const pool = full({}, 31);
    expect(pool.write(99, pages(20)).writes).toEqual(begins(31, 20));
    expect(pool.write(99, pages(20, 'y')).writes).toEqual(begins(32, 20));
    expect(pool.flash.read(bank(32), BANK).includes('yyy')).toBe(true);
  });
});
