// game/library.c: which games there are, and which of them runs.
import { describe, expect, it } from 'vitest';
import { FLASHED, gameOf, SLOTS } from './bridge/flash.js';
import { BUILT_IN, Library, own, tell } from './bridge/library.js';

describe('a pushed game', () =>
  tell([
    ['joins the end of the list', (l) => l.push('a', 'b'), 'snake, duel, flap, a, b: b'],
    [
      'replaces a pushed one in place',
      (l) => l.push('a', 'b', 'a 2'),
      'snake, duel, flap, a 2, b: a 2',
    ],
    ['stands in for a bundled one', (l) => l.push('duel 2'), 'snake, duel 2, flap: duel 2'],
    ['stands in for the flashed one', (l) => l.push('snake 2'), 'snake 2, duel, flap: snake 2'],
    ['matches in either case', (l) => l.push('AZ', 'az', 'DUEL'), 'snake, DUEL, flap, az: DUEL'],
    [
      'has no case but in A to Z',
      (l) => l.push('@', '`', '[', '{'),
      'snake, duel, flap, @, `, [, {: {',
    ],
    [
      'matches only whole names',
      (l) => l.push('due', 'duels'),
      'snake, duel, flap, due, duels: duels',
    ],
    [
      'stays when another is chosen',
      (l) => l.push('a').choose('duel', 10),
      'snake, duel, flap, a: duel',
    ],
    [
      'comes back under a removed name',
      (l) => l.remove('duel').push('duel 2'),
      'snake, flap, duel 2: duel 2',
    ],
  ]));

describe('after a fault', () =>
  tell([
    [
      'a new game stays, and the one before runs',
      (l) => l.push('a', 'b').fail(),
      'snake, duel, flap, a, b: a',
    ],
    [
      'and another, the flashed game runs',
      (l) => l.push('a', 'b').fail().fail(),
      'snake, duel, flap, a, b: snake',
    ],
    [
      'a pushed build has its place back',
      (l) => l.push('a', 'a 2').fail(),
      'snake, duel, flap, a: a',
    ],
    [
      'a bundled game has its place back',
      (l) => l.choose('duel', 10).push('duel 2').fail(),
      'snake, duel, flap: duel',
    ],
    [
      'a bundled game is still not a pushed one',
      (l) => l.choose('duel', 10).push('duel 2').fail().reflash('snake'),
      'snake: snake',
    ],
    [
      'the flashed game has its place back',
      (l) => l.push('snake 2').fail(),
      'snake, duel, flap: snake',
    ],
    [
      'a replacement stays if another game ran before',
      (l) => l.push('a', 'b', 'a 2').fail(),
      'snake, duel, flap, a 2, b: b',
    ],
    [
      'a game chosen twice is not its own fallback',
      (l) => l.push('a', 'b').choose('b', 2).fail(),
      'snake, duel, flap, a, b: a',
    ],
    [
      'a removed game is no fallback',
      (l) => l.push('a', 'b').remove('a').fail(),
      'snake, duel, flap, b: snake',
    ],
    [
      'a damaged game is no fallback',
      (l) => (l.push('a', 'b').flash.spoil(SLOTS[0]), l.fail()),
      'snake, duel, flap, slot 1, b: snake',
    ],
    [
      'the flashed game may run unlisted',
      (l) => l.push('snake 2', 'a', 'b').fail().fail(),
      'snake 2, duel, flap, a, b: snake',
    ],
    [
      'a game listed beside the flashed one stays',
      (l) => l.push('snake 2').reflash('snake').choose('snake 2', 1).fail(),
      'snake, snake 2: snake',
    ],
  ]));

describe('a removal', () =>
  tell([
    [
      'closes the gap',
      (l) => l.push('a', 'b', 'c', 'd').remove('B'),
      'snake, duel, flap, a, c, d: d',
    ],
    ['hides a bundled game', (l) => l.push('a').remove('flap'), 'snake, duel, a: a'],
    [
      'takes a stand-in and the bundled game too',
      (l) => l.push('duel 2').remove('duel'),
      'snake, flap: snake',
    ],
    [
      'of its stand-in brings back the flashed game',
      (l) => l.push('snake 2').remove('snake'),
      'snake, duel, flap: snake',
    ],
    [
      'of the chosen game chooses the first',
      (l) => l.push('snake 2', 'a', 'b').remove('b'),
      'snake 2, duel, flap, a: snake 2',
    ],
    [
      'of the chosen game forgets its fallback',
      (l) => l.push('snake 2', 'a', 'b').remove('b').fail(),
      'snake, duel, flap, a: snake',
    ],
    [
      'of another keeps the fallback',
      (l) => l.push('a', 'b').remove('duel').fail(),
      'snake, flap, a, b: a',
    ],
    [
      'leaves an unlisted flashed game chosen',
      (l) => l.push('snake 2').choose('snake', 0).remove('duel'),
      'snake 2, flap: snake',
    ],
    [
      'from a full library moves nothing else',
      (l) =>
        l
          .reflash('own1')
          .push(...own(8))
          .remove('own7'),
      `${own(6).join(', ')}, own8: own8`,
    ],
    [
      'reaches the last bundled game',
      (l) => l.reflash(...BUILT_IN).remove('built7'),
      `${BUILT_IN.slice(0, 7).join(', ')}: snake`,
    ],
  ]));

describe('a flashing', () =>
  tell([
    [
      'keeps pushed games, and forgets what was chosen and removed',
      (l) => l.push('a').remove('duel').reflash('snake 9', 'duel'),
      'snake 9, duel, a: snake 9',
    ],
    [
      'lists the new game beside one of its name',
      (l) => l.push('snake 2', 'duel 2').reflash('snake', 'duel'),
      'snake, duel 2, snake 2: snake',
    ],
    [
      'keeps both when another game is pushed',
      (l) => l.push('snake 2').reflash('snake').push('a'),
      'snake, snake 2, a: a',
    ],
    [
      'of eight games lists them all',
      (l) => l.reflash(...BUILT_IN),
      `${BUILT_IN.join(', ')}: snake`,
    ],
    [
      'gives bundled games the places that are left',
      (l) => l.push('a', 'b').reflash(...BUILT_IN),
      `${BUILT_IN.slice(0, 6).join(', ')}, a, b: snake`,
    ],
    [
      'beside eight pushed games makes nine',
      (l) => l.push(...own(8)).reflash(...BUILT_IN),
      `snake, ${own(8).join(', ')}: snake`,
    ],
    [
      'of a damaged game lists the others',
      (l) => (l.flash.spoil(FLASHED + 16), l.restart()),
      'duel, flap: slot 0',
    ],
  ]));

it.each(['nothing', 'snake', 'duel', 'pushed', ''])(
  '"%s" cannot be removed, or not twice',
  (name) => {
    const library = new Library().remove('duel');
    const writes = library.writesDuring(() => expect(library.c.library_remove(name)).toBe(false));
    expect(writes).toEqual([]);
  },
);

it('the last game can be removed though the flashed one is damaged', () => {
  const library = new Library('snake').push('a');
  library.flash.spoil(FLASHED + 16);
  expect(library.restart().remove('a').state()).toBe(': slot 0');
});

it.each([
  ['seven games', (l) => l.push(...own(4)), { new: true }],
  ['eight games', (l) => l.push(...own(5)), { new: false, own5: true, flap: true, snake: true }],
  [
    'eight pushed games',
    (l) => l.push(...own(8)).reflash('snake'),
    { new: false, own8: true, snake: false },
  ],
  ['seven pushed games', (l) => l.push(...own(7)).reflash('snake'), { new: false, snake: true }],
])('with %s, there is room for %j', (_, act, room) => {
  const { c } = act(new Library());
  expect(Object.keys(room).map((name) => c.library_has_room_for(name))).toEqual(
    Object.values(room),
  );
});

it.each([
  ['the first', (l) => l, 1],
  ['a gap', (l) => l.push('a', 'b', 'c').remove('a'), 1],
  ['not that of a replaced build, which a fault would bring back', (l) => l.push('a', 'a 2'), 3],
  ['the ninth', (l) => l.push(...own(8)), 9],
  ['that of a replaced build, if there is no other', (l) => l.push(...own(8), 'own8 2'), 8],
])('the slot for a new game is %s', (_, act, slot) => {
  expect(act(new Library()).c.library_free_slot()).toBe(slot);
});

it.each([
  ['a listed game', gameOf('a', 3), true, 4],
  ['a game listed beside one of its name', gameOf('snake 2', 1), true, 3],
  ['a game that was replaced', gameOf('duel', 10), false, 1],
  ['another build in the same slot', gameOf('other', 3), false, 4],
  ['an unknown game', gameOf('other', 9), false, 5],
])('%s, %j, is listed: %s, and its place is %d', (_, game, isListed, place) => {
  const { c } = new Library().push('snake 2', 'duel 2', 'a').reflash('snake', 'duel', 'flap');
  const games = c.ram_take(17 * 12);
  expect([c.library_has(game), c.library_place(games, c.library_list(games), game)]).toEqual([
    isListed,
    place,
  ]);
});

describe('the last fault', () => {
  it('is kept, cut to 239 bytes, until another game is chosen', () => {
    const library = new Library().push('a');
    library.c.library_blame(gameOf('trial', 2), 'x'.repeat(300));
    expect(library.state()).toBe('snake, duel, flap, a: a');
    expect(library.faultOf('trial')).toBe(`trial: ${'x'.repeat(239)}`);
    expect(library.fail().faultOf('a')).toBe('a: it trapped');
    expect(library.choose('duel', 10).restart().faultOf('a')).toBe('0: ');
  });

  it('is not written if it is that of the flashed game', () => {
    const library = new Library();
    expect(library.writesDuring(() => library.fail())).toEqual([]);
    expect(library.faultOf('snake')).toBe('snake: it trapped');
  });
});
