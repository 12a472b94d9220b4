// game/saves.c, against the order of offers and the rate of writing in docs/formats.md.
import { describe, expect, it } from 'vitest';
import { Kind } from '../../../host/hardware/image/layout.js';
import { AT, type Exports, trap } from './bridge/cartridge.js';
import { bank, crcOf, KEEPSAKES, OLD_SAVES, PAGE } from './bridge/flash.js';
import { Handheld, NEVER, range } from './bridge/handheld.js';

const SNAKE = 11;
const ME = { crc: 1, identity: SNAKE, isFlashed: 0 };

/** Loads a game that refuses every save unless it is told otherwise, and returns the offers. */
function offers(pico: Handheld, owner = ME, restore: Exports['restore'] = () => 0) {
  pico.games.mine = { restore };
  pico.game.standIns.cartridge_load(pico.bridge.copy(Buffer.from('mine')), 4);
  pico.c.saves_restore(owner, pico.game.pointerTo(AT.exchange));
  return pico.game.offers;
}

function keep(pico: Handheld, save: string) {
  return pico.writesDuring(() => pico.c.saves_keep(Buffer.from(save), save.length)).length > 0;
}

describe('a game is offered', () => {
  function crowded() {
    const pico = new Handheld();
    const { flash } = pico;
    // The oldest first.
    const owners = [
      ['kin flashed', SNAKE, 1],
      ['kin pushed', SNAKE, 0],
      ['nameless flashed', 0, 1],
      ['nameless pushed', 0, 0],
      ['other flashed', 22, 1],
      ['other pushed', 22, 0],
    ] as const;
    owners.forEach(([save, identity, isFlashed], index) => {
      const owner = { crc: 10 + index, identity, isFlashed };
      flash.putSave(bank(index), owner, 'out of date', 2 * index);
      flash.putSave(bank(index, 1), owner, save, 2 * index + 1);
    });
    flash.putSave(bank(9), ME, 'own older', 20);
    flash.putSave(bank(9, 1), ME, 'own newer', 21);
    flash.putRecord(OLD_SAVES, Kind.Save, 'shared older', 0);
    flash.putRecord(OLD_SAVES + PAGE, Kind.Save, 'shared newer', 1);
    flash.putRecord(KEEPSAKES, Kind.Save, 'keepsake');
    return pico;
  }
  const OWN = 'own newer, own older';
  const STORES = 'shared newer, shared older, keepsake';
  const PUSHED_ORDER = `${OWN}, kin pushed, kin flashed, other flashed, nameless flashed, ${STORES}, other pushed, nameless pushed`;

  it.each([
    ['a pushed game', ME, PUSHED_ORDER],
    [
      'a pushed game with no identity',
      { ...ME, identity: 0 },
      `${OWN}, other pushed, other flashed, nameless pushed, nameless flashed, kin pushed, kin flashed, ${STORES}`,
    ],
    [
      'the flashed game',
      { ...ME, isFlashed: 1 },
      `${OWN}, kin flashed, other flashed, nameless flashed, ${STORES}, kin pushed, other pushed, nameless pushed`,
    ],
    [
      'a flashed game with no identity',
      { ...ME, identity: 0, isFlashed: 1 },
      `${OWN}, other flashed, nameless flashed, kin flashed, ${STORES}, other pushed, nameless pushed, kin pushed`,
    ],
  ])('its own saves and then the closest, if it is %s', (_, owner, order) => {
    expect(offers(crowded(), owner).join(', ')).toBe(order);
  });

  it('nothing after the save that it takes', () => {
    const pico = crowded();
    const order = PUSHED_ORDER.split(', ');
    for (const count of range(order.length, 1)) {
      const taken = offers(pico, ME, (game) => +(game.offers.length === count));
      expect(taken).toEqual(order.slice(0, count));
    }
  });

  it('nothing after a trap, and the watchdog is fed for each offer', () => {
    const pico = crowded();
    const restore = (game) => (game.offers.length === 2 ? trap(game) : 0);
    expect(pico.during(() => offers(pico, ME, restore), /^(guard|restore)/)).toEqual([
      ...['guard_feed()', 'restore(9)', 'guard_feed()', 'restore(9)'],
      'guard_feed()',
    ]);
  });

  it('its 64 newest saves at most', () => {
    const pico = new Handheld();
    for (const index of range(66)) pico.flash.putSave(bank(0, index), ME, `${index}`, index);
    expect(offers(pico)).toEqual(range(64).map((back) => `${65 - back}`));
  });

  it('only saves that fit in its exchange buffer', () => {
    const pico = new Handheld();
    pico.flash.putRecord(OLD_SAVES, Kind.Save, 'x'.repeat(6145));
    pico.flash.putRecord(KEEPSAKES, Kind.Save, 'x'.repeat(6144));
    expect(offers(pico).map(({ length }) => length)).toEqual([6144]);
  });

  it('first a save that is waiting for its turn, which goes on waiting', () => {
    const pico = new Handheld();
    offers(pico);
    keep(pico, 'written');
    pico.c.saves_distrust(ME.crc);
    keep(pico, 'waiting');
    expect([offers(pico), offers(pico, ME, () => 1)]).toEqual([
      ['waiting', 'written'],
      ['waiting'],
    ]);
    expect(pico.flash.saveAt(bank(0, 1))).toBeUndefined();
  });
});

describe('the rate of saving', () => {
  /** It owes the most that a game can, at 1000 ms. */
  function inDebt() {
    const pico = new Handheld();
    offers(pico);
    pico.c.saves_distrust(ME.crc);
    return pico;
  }

  it('lets a game fill 64 banks at once, however long it has waited, and then makes it wait', () => {
    const pico = new Handheld();
    offers(pico);
    pico.c.saves_poll(5_000_000, NEVER);
    // Each of these takes a bank, and the first 25 pages of its 32.
    const written = range(66).filter((index) => keep(pico, `${index}`.padEnd(6144)));
    expect(written).toEqual(range(65));
    expect(pico.c.saves_poll(5_000_000, NEVER)).toBe(5_000_000 + 25 * 1250);
  });

  it('lets a game that had nothing left earn that burst again, and no more', () => {
    const pico = inDebt();
    pico.c.saves_poll(9_000_000, NEVER);
    expect(range(66).filter((index) => keep(pico, `${index}`.padEnd(6144)))).toHaveLength(65);
  });

  it('holds a save for 80 seconds at most, and a later one replaces it', () => {
    const pico = inDebt();
    const { c, flash } = pico;
    expect([keep(pico, 'first'), keep(pico, 'second')]).toEqual([false, false]);
    expect([c.saves_poll(1000, NEVER), c.saves_poll(2000, 3000)]).toEqual([81_000, 3000]);
    expect([c.saves_poll(80_999, NEVER), flash.saveAt(bank(0))]).toEqual([81_000, undefined]);
    expect([c.saves_poll(81_000, NEVER), flash.saveAt(bank(0))]).toEqual([
      NEVER,
      { ...ME, sequence: 0, save: 'second' },
    ]);
  });

  it('is then a page in a second and a quarter', () => {
    const pico = inDebt();
    expect(pico.c.saves_poll(81_000, NEVER)).toBe(NEVER);
    expect([keep(pico, 'x'.repeat(600)), keep(pico, 'next')]).toEqual([true, false]);
    expect(pico.c.saves_poll(81_000, NEVER)).toBe(81_000 + 3 * 1250);
  });

  it('does not hold up a flush, which makes the wait no longer than 80 seconds', () => {
    const pico = inDebt();
    keep(pico, 'first');
    expect([pico.c.saves_flush(), pico.flash.saveAt(bank(0))?.save]).toEqual([true, 'first']);
    expect(pico.c.saves_poll(1000, NEVER)).toBe(NEVER);
    keep(pico, 'second');
    expect(pico.c.saves_poll(1000, NEVER)).toBe(81_000);
  });

  it("starts afresh for another game, once the last one's save is written", () => {
    const pico = inDebt();
    keep(pico, 'mine');
    offers(pico, { ...ME, crc: 2 });
    expect(keep(pico, 'yours')).toBe(true);
    expect([pico.flash.saveAt(bank(0)), pico.flash.saveAt(bank(1))]).toMatchObject([
      { crc: 1, save: 'mine' },
      { crc: 2, save: 'yours' },
    ]);
  });
});

it('a flush says whether the latest save is in flash, and tries each save once', () => {
  const pico = new Handheld();
  const flush = (isWritten: boolean) =>
    expect(pico.writesDuring(() => expect(pico.c.saves_flush()).toBe(isWritten))).toEqual([]);
  flush(false);
  keep(pico, 'first');
  flush(true);
  pico.isWorn = () => true;
  keep(pico, 'second');
  flush(false);
});

it("a full pool spares the saves of the library's games, and of a flashed game that was replaced", () => {
  const pico = new Handheld('snake', 'duel').startConsole();
  pico.c.console_change_game(pico.shelve('snake 2'));
  const crcs = [...['snake', 'duel', 'snake 2'].map(crcOf), ...range(29, 100)];
  crcs.forEach((crc, index) => pico.flash.putSave(bank(index), { crc }, 'save', index));
  offers(pico);
  keep(pico, 'new');
  expect(range(33).filter((index) => !pico.flash.saveAt(bank(index)))).toEqual([3]);
});
