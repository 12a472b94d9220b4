// game/shelf.c, against the flash map in docs/formats.md.
import { describe, expect, it } from 'vitest';
import { Kind, seal } from '../../../host/hardware/image/layout.js';
import { words } from './bridge/cartridge.js';
import { BUNDLE, CHOOSER, crcOf, FLASHED, gameOf, PAGE, SLOTS } from './bridge/flash.js';
import { Handheld, hex, range } from './bridge/handheld.js';

const LABEL = 0xf000;
const absent = (slot: number) => ({ slot, length: 0, crc: 0 });
const label = (module: string, name: string, offset = 0, bytes = 144) =>
  Buffer.concat([words(offset, module.length, crcOf(module)), Buffer.from(name)], bytes);

it('finds the games that were flashed, with their names', () => {
  const pico = new Handheld('snake 1', 'duel 1', 'flap 1');
  const { c } = pico;
  c.shelf_open();
  const games = [c.shelf_flashed(), ...[10, 11, 12].map((slot) => c.shelf_bundled(slot))];
  games.push(c.shelf_chooser());
  expect(games.map((game) => [game, pico.moduleOf(game), c.shelf_name(game)])).toEqual([
    [gameOf('snake 1', 0), 'snake 1', 'snake'],
    [gameOf('duel 1', 10), 'duel 1', 'duel'],
    [gameOf('flap 1', 11), 'flap 1', 'flap'],
    [absent(12), 'slot 12', 'pushed'],
    [gameOf('chooser', 17), 'chooser', 'pushed'],
  ]);
});

it('takes a damaged flashed game or chooser for absent', () => {
  const { c, flash } = new Handheld('snake');
  for (const offset of [FLASHED, CHOOSER]) flash.spoil(offset + 17);
  c.shelf_open();
  expect([c.shelf_flashed(), c.shelf_chooser()]).toEqual([absent(0), absent(17)]);
  expect([c.shelf_bytes(absent(0)), c.shelf_bytes(absent(17))]).toEqual([null, null]);
});

it.each([
  [61_440, true],
  [61_441, false],
])('a game of %d bytes can be loaded: %s', (length, isWhole) => {
  const { c, flash } = new Handheld();
  const module = 'x'.repeat(length);
  flash.write(SLOTS[0], Buffer.from(module));
  expect(c.shelf_bytes(gameOf(module, 1))).toBe(isWhole ? flash.address + SLOTS[0] : null);
});

it.each([
  ['in the last byte of the bundle', 0x13fff, 'x', true],
  ['past the bundle', 0x14000, 'x', false],
  ['whose bytes have changed', 0x800, 'y', false],
])('a bundled game %s, at %d, of %s, is whole: %s', (_, offset, bytes, isWhole) => {
  const { c, flash } = new Handheld();
  expect(c.shelf_bytes(gameOf('x', 10))).toBeNull();
  flash.putRecord(BUNDLE + PAGE, Kind.Label, label('x', 'name', offset));
  flash.write(BUNDLE + offset, Buffer.from(bytes));
  expect(c.shelf_bytes(gameOf('x', 10))).toBe(isWhole ? flash.address + BUNDLE + offset : null);
});

it.each([
  ['the longest name', 16, label('x', 'n'.repeat(131)), 'n'.repeat(131)],
  ['a name with no end', 16, label('x', 'n'.repeat(132)), 'pushed'],
  ['a byte too many', 16, label('x', 'name', 0, 145), 'pushed'],
  ["another build's CRC", 16, label('y', 'name'), 'pushed'],
  ["the chooser's slot", 17, label('x', 'name'), 'pushed'],
])('a label with %s, in slot %d, is read or passed over', (_, slot, contents, name) => {
  const { c, flash } = new Handheld();
  flash.putRecord(BUNDLE + (slot - 9) * PAGE, Kind.Label, contents);
  expect(c.shelf_name(gameOf('x', slot))).toBe(name);
});

describe('a game that arrives', () => {
  it.each(range(9, 1))(
    'in slot %d lies at its start, with its label in its last sector',
    (slot) => {
      const pico = new Handheld();
      const { c, flash } = pico;
      const [game, start] = [gameOf('mine', slot), SLOTS[slot - 1]];
      const writes = pico.writesDuring(() => {
        c.shelf_expect(game, 'My game');
        expect(c.shelf_add(0, Buffer.from('mine'), 4)).toBe(true);
      });
      expect(writes).toEqual(
        [start + LABEL, start].flatMap((at) => [`erase ${hex(at)}`, `program ${hex(at)}`]),
      );
      expect([...flash.read(start + LABEL, 160)]).toEqual([
        ...seal(Kind.Label, label('mine', 'My game')),
      ]);
      expect([c.shelf_arrival(), pico.moduleOf(game), c.shelf_name(game)]).toEqual([
        game,
        'mine',
        'My game',
      ]);
    },
  );

  it('is written page by page, and each sector is erased as it is reached', () => {
    const pico = new Handheld();
    const module = range(1500).join('').slice(0, 4400);
    pico.c.shelf_expect(gameOf(module, 1), 'long');
    const writes = pico.writesDuring(() => {
      for (const [from, to] of [
        [0, 1024],
        [1024, 3840],
        [3840, 4400],
      ])
        expect(pico.c.shelf_add(from, Buffer.from(module.slice(from, to)), to - from)).toBe(true);
    });
    const pages = range(18).map((page) => `program ${hex(0x60000 + page * PAGE)}`);
    expect(writes).toEqual([
      'erase 0x60000',
      ...pages.slice(0, 16),
      'erase 0x61000',
      ...pages.slice(16),
    ]);
    expect(String(pico.flash.read(0x60000, 18 * PAGE))).toBe(module.padEnd(18 * PAGE, '\0'));
  });

  it.each([
    ['after a gap', [[256, 1]]],
    [
      'twice',
      [
        [0, 256],
        [0, 256],
      ],
    ],
    [
      'after part of a page',
      [
        [0, 100],
        [100, 1],
      ],
    ],
    [
      'beyond its length',
      [
        [0, 256],
        [256, 345],
      ],
    ],
  ])('takes no data %s', (_, parts) => {
    const pico = new Handheld();
    const add = ([offset, length]: number[]) =>
      pico.c.shelf_add(offset, Buffer.alloc(length), length);
    pico.c.shelf_expect({ slot: 1, length: 600, crc: 0 }, 'mine');
    expect(parts.slice(0, -1).every(add)).toBe(true);
    expect(pico.writesDuring(() => expect(add(parts.at(-1)!)).toBe(false))).toEqual([]);
  });
});
