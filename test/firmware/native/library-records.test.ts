// game/library.c: the records that it reads and writes.
import { describe, expect, it } from 'vitest';
import { Kind, seal } from '../../../host/hardware/image/layout.js';
import { words } from './bridge/cartridge.js';
import { crcOf, gameOf, LIBRARY, OLD_CHOICE, SLOTS } from './bridge/flash.js';
import { range } from './bridge/handheld.js';
import { BUILT_IN, Library, own, tell } from './bridge/library.js';

describe("the library's record", () => {
  const wordsOf = (module: string, slot: number) => Object.values(gameOf(module, slot));
  /** The count, eight games, the adopted choice; then the chosen game, fallback and hidden bits. */
  const record = (count: number, games: number[], use: number[] = []) =>
    Buffer.concat([words(count, ...games, ...range(25 - games.length).fill(0), ...use)], 376);

  it('is laid out as released handhelds hold it', () => {
    const library = new Library().push('a').reflash(...BUILT_IN);
    library.flash.erase(LIBRARY, 0x4000);
    library.choose('built1', 10);
    const use = [...wordsOf('built1', 10), ...wordsOf('snake', 0), 1 << 16];
    const expected = seal(Kind.Library, record(1, wordsOf('a', 1), use));
    expect(library.flash.read(LIBRARY, expected.length)).toEqual(Buffer.from(expected));
  });

  it.each([
    ['is read', record(1, wordsOf('a', 1)), 'snake, a'],
    ['is ignored if it is longer', Buffer.concat([record(1, wordsOf('a', 1))], 377), 'snake'],
    ['is ignored if it counts nine games', record(9, wordsOf('a', 1)), 'snake'],
  ])('%s', (_, contents, list) => {
    const library = new Library('snake');
    library.shelve('a');
    library.flash.putRecord(LIBRARY, Kind.Library, contents);
    expect(library.restart().state()).toBe(`${list}: snake`);
  });

  it('is followed by the mark of use, once, and only if it was written', () => {
    const library = new Library();
    const marks = (slot: number) => library.during(() => library.choose('x', slot), /0x48000/);
    library.isWorn = () => true;
    expect(marks(10)).toEqual([]);
    library.isWorn = () => false;
    expect([marks(11), marks(10)]).toEqual([['program 0x48000'], []]);
  });
});

describe("an earlier firmware's pushed game", () => {
  function leave(library: Library, choice: Uint8Array, slot = 2) {
    library.flash.write(SLOTS[slot - 1], Buffer.from('old'));
    library.flash.putRecord(OLD_CHOICE, Kind.Choice, choice);
    return library;
  }
  const old = (slot: number, crc = crcOf('old')) => words(slot, 3, crc);
  // Its CRC ends in 0xff, as blank flash does.
  const cut = range(2000).find((number) => crcOf(`old${number}`) >>> 24 === 0xff);

  tell([
    [
      'joins the library',
      (l) => leave(l.push('a'), old(2)).reflash('snake'),
      'snake, a, old: snake',
    ],
    [
      'joins it only after a flashing',
      (l) => leave(l.push('a'), old(2)).restart(),
      'snake, duel, flap, a: a',
    ],
    [
      'joins it only once',
      (l) => leave(l, old(2)).restart().remove('pushed').reflash('snake'),
      'snake: snake',
    ],
    [
      'ends the game whose slot it took',
      (l) => leave(l.push('a', 'b'), old(1), 1).reflash('snake'),
      'snake, b, old: snake',
    ],
    [
      'finds no room in a full library',
      (l) => leave(l.push(...own(8)), old(9), 9).reflash('snake'),
      `snake, ${own(8).join(', ')}: snake`,
    ],
    ['is left if it is damaged', (l) => leave(l, old(2, 5)).reflash('snake'), 'snake: snake'],
    [
      'is none if a bundled game ran',
      (l) =>
        leave(l, words(10, 4, crcOf('duel')))
          .restart()
          .push('x')
          .reflash('snake'),
      'snake, x: snake',
    ],
    [
      'is left if its record is too short',
      (l) => {
        const module = `old${cut}`;
        leave(l, words(2, module.length, crcOf(module)).subarray(0, 11));
        l.flash.write(SLOTS[1], Buffer.from(module));
        return l.reflash('snake');
      },
      'snake: snake',
    ],
  ]);
});
