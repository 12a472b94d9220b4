// storage/flash.c, sealed.c and store.c.
import { describe, expect, it } from 'vitest';
import { Kind, seal } from '../../../host/hardware/image/layout.js';
import { words } from './bridge/cartridge.js';
import { BANK, OLD_SAVES, PAGE, SECTOR } from './bridge/flash.js';
import { Handheld, hex, range } from './bridge/handheld.js';

const NEWEST = 0xffffffff;
const at = (bank: number, page = 0) => OLD_SAVES + bank * BANK + page * PAGE;
/** Contents whose record is so many pages, to the byte. */
const pages = (count: number) => 'x'.repeat(count * PAGE - 16);
const programs = (offset: number, count = 1) =>
  range(count).map((page) => `program ${hex(offset + page * PAGE)}`);
const begins = (bank: number, count = 1) => [
  ...[0, SECTOR].map((sector) => `erase ${hex(at(bank) + sector)}`),
  ...programs(at(bank), count),
];

/** Of three banks. */
class Store extends Handheld {
  private readonly store = words(OLD_SAVES, 3 * BANK, Kind.Save);

  put(offset: number, contents: string, sequence = 0) {
    this.flash.putRecord(offset, Kind.Save, contents, sequence);
    return this;
  }

  write(contents: string) {
    let isDone;
    const writes = this.writesDuring(
      () => (isDone = this.c.store_write(this.store, Buffer.from(contents), contents.length)),
    );
    return { isDone, writes };
  }

  find(before = NEWEST) {
    const record = this.c.ram_take(24);
    if (!this.c.store_find(this.store, before, record)) return undefined;
    const bytes = this.bridge.read(record, 24);
    const [offset, sequence, length] = new Uint32Array(bytes.buffer);
    return [offset, sequence, String(this.bridge.read(Number(bytes.readBigUInt64LE(16)), length))];
  }
}

it('the flash is changed only with interrupts off, and the watchdog is fed before an erase', () => {
  const pico = new Handheld();
  const trace = pico.during(() => {
    pico.c.flash_erase_sector(0x1000);
    pico.c.flash_program_page(0x1100, Buffer.alloc(PAGE));
  }, /./);
  expect(trace).toEqual([
    ...['guard_feed()', 'interrupts off', 'erase 0x1000', 'interrupts back to 7'],
    ...['interrupts off', 'program 0x1100', 'interrupts back to 7'],
  ]);
});

describe('a sealed record', () => {
  it.each([
    [0, 1],
    [239, 1],
    [240, 1],
    [241, 2],
    [496, 2],
    [600, 3],
  ])('of %d bytes takes %d pages, and leaves their end blank', (length, count) => {
    const store = new Store();
    const contents = range(300).join('').slice(0, length);
    expect(store.write(contents)).toEqual({ isDone: true, writes: begins(0, count) });
    const expected = Buffer.alloc(1024, 0xff);
    expected.set(seal(Kind.Save, Buffer.from(contents)));
    expect(store.flash.read(at(0), 1024).toString('hex')).toBe(expected.toString('hex'));
  });

  it('opens only in enough room, and as its own kind', () => {
    const { c } = new Store().put(at(0), 'four');
    const opens = (room: number, kind: Kind) => c.sealed_open(at(0), room, kind, c.ram_take(24));
    expect([opens(20, Kind.Save), opens(19, Kind.Save), opens(20, Kind.Game)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it.each([0, 4, 8, 12, 16, 19])('does not open if its byte %d has changed', (byte) => {
    const store = new Store().put(at(0), 'four');
    store.flash.spoil(at(0) + byte);
    expect(store.find()).toBeUndefined();
  });

  it('counts as written only if its contents read back too', () => {
    const store = new Store();
    store.flash.write(at(0) + 17, Buffer.of(0));
    const sealed = seal(Kind.Save, Buffer.from('four'));
    expect(store.c.sealed_write(at(0), sealed, Buffer.from('four'))).toBe(false);
  });

  it('does not count as written because a worn page holds an older one', () => {
    const store = new Store().put(at(0), 'old');
    store.isWorn = () => true;
    const sealed = seal(Kind.Save, Buffer.from('new'), 1);
    expect(store.c.sealed_write(at(0), sealed, Buffer.from('new'))).toBe(false);
  });
});

describe('a store', () => {
  it('gives its records from the newest back, wherever they lie within it', () => {
    const store = new Store()
      .put(at(0), 'third', 7)
      .put(at(1, 4), 'first', 0)
      .put(at(2, 31), 'second', 6);
    store.put(at(0, -1), 'before it', 8).put(at(3), 'after it', 9);
    expect([NEWEST, 7, 6, 0].map((before) => store.find(before))).toEqual([
      [at(0), 7, 'third'],
      [at(2, 31), 6, 'second'],
      [at(1, 4), 0, 'first'],
      undefined,
    ]);
  });

  it('prefers the later of two records with one number', () => {
    const store = new Store().put(at(0), 'earlier', 3).put(at(1), 'later', 3);
    expect(store.find()).toEqual([at(1), 3, 'later']);
  });

  it.each<[string, (store: Store) => unknown, string, string[]]>([
    ['after the last', (s) => s.put(at(1, 2), pages(2), 4), 'new', programs(at(1, 4))],
    ['to the end of a bank', (s) => s.put(at(1, 29), 'old', 4), pages(2), programs(at(1, 30), 2)],
    [
      'in the next bank what does not fit',
      (s) => s.put(at(1, 28), pages(2), 4),
      `${pages(2)}x`,
      begins(2, 3),
    ],
    ['round the ring', (s) => s.put(at(2, 31), 'old', 4), 'new', begins(0)],
    ['a whole bank', (s) => s.put(at(0), 'old', 4), pages(32), begins(1, 32)],
    [
      'only where it is blank',
      (s) => s.put(at(0), 'old', 4).flash.spoil(at(0, 2) - 1),
      'new',
      begins(1),
    ],
    [
      'what is only the start of the last',
      (s) => s.put(at(0), 'newer', 4),
      'new',
      programs(at(0, 1)),
    ],
    [
      'past worn banks',
      (s) => (s.put(at(0), 'old', 4).isWorn = (sector) => sector < at(2)),
      'new',
      [...programs(at(0, 1)), ...begins(1), ...begins(2)],
    ],
  ])('writes %s', (_, prepare, contents, writes) => {
    const store = new Store();
    prepare(store);
    expect(store.write(contents)).toEqual({ isDone: true, writes });
    expect(store.find()?.slice(1)).toEqual([5, contents]);
  });

  it('does not write what it holds already', () => {
    expect(new Store().put(at(0), 'same').write('same')).toEqual({ isDone: true, writes: [] });
  });

  it('refuses more than a bank holds', () => {
    expect(new Store().write(`${pages(32)}x`)).toEqual({ isDone: false, writes: [] });
  });

  it('refuses a record whose number could never be found', () => {
    const store = new Store().put(at(0), 'old', NEWEST - 2);
    expect([store.write('last').isDone, store.write('no more')]).toEqual([
      true,
      { isDone: false, writes: [] },
    ]);
  });

  it('tries every bank when all are worn, but never erases that of its last record', () => {
    const store = new Store();
    store.isWorn = () => true;
    expect(store.write('new')).toEqual({
      isDone: false,
      writes: [0, 1, 2].flatMap((bank) => begins(bank)),
    });
    store.put(at(1, 31), 'old');
    expect(store.write('new')).toEqual({ isDone: false, writes: [...begins(2), ...begins(0)] });
  });
});
