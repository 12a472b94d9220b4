// The games that a handheld keeps: pushing, replacing, removing, flashing again and power cuts.
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Button, EXCHANGE_BYTES, GAME_NAME_BYTES } from '../../assembly/console/abi.js';
import { hexOf } from '../../host/console/game.js';
import type { NamedGame } from '../../host/hardware/image/bundle.js';
import { BANK_BYTES, MAX_SAVE_OWNERS, REGIONS } from '../../host/hardware/image/layout.js';
import { crc32 } from '../../host/hardware/link/framing.js';
import { listGames, nameOf, removeGame } from '../../host/hardware/link/library.js';
import { pushGame } from '../../host/hardware/link/live.js';
import { releasedFile } from '../released/files.js';
import { tinyGame } from '../support/modules.js';
import { ownedSave } from '../support/pool.js';
import { Pico2Rig } from '../support/rp2350/rig.js';
import { rebuilt, Shelf } from '../support/shelf.js';

const COUNT_AT = 65000;
/** Up adds one to a count, which it saves when it is suspended. Down makes it trap. */
const counter = await tinyGame({
  restore: `store<i32>(${COUNT_AT}, load<i32>(exchange));`,
  tick: `if (button == ${Button.Down}) unreachable();
    if (button == ${Button.Up}) store<i32>(${COUNT_AT}, load<i32>(${COUNT_AT}) + 1);
    if (button == ${Button.Suspend}) {
      store<i32>(exchange, load<i32>(${COUNT_AT}));
      port[Port.SaveLength] = 4; port[Port.Changes] = Change.Save;
    }`,
});

let builds = 0;
const game = (name: string): NamedGame => ({ name, bytes: rebuilt(counter, ++builds) });
/** Names that fill the library with pushed games. */
const EIGHT = [...'abcdef', 'Main', 'Extra'];
const BUILT_IN = [game('Main'), game('Extra')];

async function countOn({ cable, link }: Shelf) {
  return (await cable.until(link.ask('Read', { address: COUNT_AT, length: 1 }))).tail[0];
}

/** Gives each game a save that holds its place in the list, plus one. */
function giveSaves({ rig }: Shelf, games: NamedGame[], firstBank = 0) {
  games.forEach(({ bytes }, index) => {
    const bank = firstBank + index;
    const save = ownedSave({ crc: crc32(bytes) }, Uint8Array.of(index + 1, 0, 0, 0), bank);
    rig.flash.bytes.set(save, REGIONS.pool.offset + bank * BANK_BYTES);
  });
}

async function shelfWith(...pushed: NamedGame[]) {
  const shelf = await new Shelf(BUILT_IN).switchOn();
  for (const each of pushed) await shelf.push(each);
  return shelf;
}

async function breakGame(shelf: Shelf) {
  shelf.rig.tap('down');
  await shelf.cable.wait(1100);
}

describe('the library', () => {
  it('holds eight games, refuses a ninth unwritten, and still replaces and removes', async () => {
    const shelf = await shelfWith(...[...'abcdef'].map(game));
    expect(await shelf.names()).toBe('Main Extra a b c d e *f');
    const before = Buffer.from(shelf.rig.flash.bytes);
    await expect(shelf.push(game('g'))).rejects.toThrow(/is full.*--remove NAME/);
    expect(before.equals(shelf.rig.flash.bytes)).toBe(true);

    // With all eight pushed, every slot is in use.
    const newer = ['B', 'EXTRA', 'main', 'c', 'c'].map(game);
    for (const each of newer) await shelf.push(each);
    expect(await (await shelf.switchOn()).names()).toBe('main EXTRA a B *c d e f');
    expect((await shelf.list())[4].crc).toBe(hexOf(crc32(newer[4].bytes)));

    for (const name of ['extra', 'C', 'main']) await shelf.remove(name);
    await shelf.push(game('g'));
    expect(await (await shelf.switchOn()).names()).toBe('Main a B d e f *g');
    await expect(shelf.remove('main')).rejects.toThrow('is the flashed game');
    await expect(shelf.remove('c')).rejects.toThrow('no game "c". Name one of "Main", "a"');
  });

  it('keeps what was pushed through a flashing, whose games take the places left', async () => {
    const shelf = await shelfWith(game('a'), game('Main'));
    await shelf.remove('Extra');
    expect(await (await shelf.flash(BUILT_IN)).names()).toBe('*Main Extra a Main');
    await shelf.remove('Main');
    await shelf.remove('Extra');
    for (const name of 'bcdefg') await shelf.push(game(name));
    expect(await (await shelf.flash(BUILT_IN)).names()).toBe('*Main a b c d e f g');
    await shelf.remove('a');
    expect(await (await shelf.switchOn()).names()).toBe('*Main b c d e f g');
  });

  it('with eight pushed games, has no room for one to replace a newly flashed one', async () => {
    const shelf = await shelfWith(...EIGHT.map(game));
    await shelf.flash([game('Other')]);
    await expect(shelf.push(game('Other'))).rejects.toThrow('is full');
    expect(await (await shelf.switchOn()).names()).toBe(`*Other ${EIGHT.join(' ')}`);
  });

  it('undoes a replacement that faults, and keeps a new game that does', async () => {
    const first = game('a');
    const shelf = await shelfWith(first, game('a'));
    await breakGame(shelf);
    expect((await shelf.list())[2]).toMatchObject({
      crc: hexOf(crc32(first.bytes)),
      current: true,
    });
    await shelf.push(game('b'));
    await breakGame(shelf);
    expect(await shelf.names()).toBe('Main Extra *a b');

    await shelf.cable.until(shelf.link.ask('UseFlashed', {}));
    await shelf.push(game('MAIN'));
    await breakGame(shelf);
    expect(await (await shelf.switchOn()).names()).toBe('*Main Extra a b');
  });

  it('starts the flashed game again if it faults after a start with a button held', async () => {
    const shelf = await shelfWith(game('a'));
    shelf.rig.buttons.get('left')!.set(true, []);
    await shelf.switchOn();
    shelf.rig.buttons.get('left')!.set(false, []);
    await breakGame(shelf);
    expect((await shelf.info()).gameCrc).toBe(crc32(BUILT_IN[0].bytes));
  });

  it.each([
    [EXCHANGE_BYTES, 7],
    [EXCHANGE_BYTES + 1, 0],
  ])('offers a game a save of %i bytes only if that fits', async (length, count) => {
    const shelf = new Shelf(BUILT_IN);
    const save = ownedSave({ crc: crc32(BUILT_IN[0].bytes) }, Buffer.alloc(length, 7));
    shelf.rig.flash.bytes.set(save, REGIONS.pool.offset);
    expect(await countOn(await shelf.switchOn())).toBe(count);
  });

  it('never falls back on a game that was removed', async () => {
    const shelf = await shelfWith(game('a'), game('b'));
    await shelf.remove('a');
    await breakGame(shelf);
    expect(await shelf.names()).toBe('*Main Extra b');
  });

  it("keeps its games' saves when the pool is full of others'", async () => {
    const games = [...BUILT_IN, game('a')];
    const shelf = await shelfWith(games[2], game('b'));
    const strangers = Array.from({ length: MAX_SAVE_OWNERS - games.length }, () => game(''));
    shelf.rig.flash.bytes.fill(0xff, REGIONS.pool.offset);
    giveSaves(shelf, [...games, ...strangers]);
    await (await shelf.switchOn()).push(game('c'));
    const isKept = (bank: number) =>
      shelf.rig.flash.bytes[REGIONS.pool.offset + bank * BANK_BYTES] !== 0;
    expect([0, 1, 2, 3, 4].map(isKept)).toEqual([true, true, true, false, true]);
  });

  it('keeps any name as text', async () => {
    const shelf = await shelfWith(game('\x1b[2J\u202e'), game('🐍'.repeat(40)));
    expect(await shelf.names()).toBe(`Main Extra ^[[2J<U+202E> *${'🐍'.repeat(32)}`);
    await shelf.remove('^[[2J<U+202E>');
    expect(await shelf.list()).toHaveLength(3);
    const begin = (bytes: number) =>
      shelf.cable.until(
        shelf.link.ask('PushBegin', { length: 1, crc: 0 }, Buffer.alloc(bytes, 65)),
      );
    await begin(GAME_NAME_BYTES - 1);
    // It would have no zero to end it.
    await expect(begin(GAME_NAME_BYTES)).rejects.toThrow('Malformed');
  });

  it.each([
    ['Catch', 'kit:Catch', 'mine', 'Catch'],
    ['My game', 'kit#1', 'games/mine/', 'mine'],
    ['My game', 'kit#1', 'games\\mine\\game.ts', 'mine'],
    [' ', 'x', '../mine.v2.WASM', 'mine.v2'],
    ['My game', 'kit#1', 'game.ts', 'pushed'],
  ])('calls the game %j, %s, from %s, %s', (title, identity, source, name) => {
    expect(nameOf({ description: { title, identity, facts: [] }, source })).toBe(name);
  });

  it('works on a Pico 2', async () => {
    const shelf = await new Shelf(BUILT_IN, 'max7219-8x8', Pico2Rig).switchOn();
    for (const name of 'abc') await shelf.push(game(name));
    await shelf.remove('b');
    shelf.askForGames();
    shelf.choose(2);
    expect(await (await shelf.switchOn()).names()).toBe('Main *Extra a c');
  });
});

describe('the released firmware', () => {
  it('hands on the game that was pushed to it, once', async () => {
    const shelf = new Shelf(BUILT_IN);
    shelf.rig.flash.bytes.set(gunzipSync(releasedFile('flash.bin.gz')));
    const { gameCrc, isPushed } = await (await shelf.switchOn()).info();
    expect([isPushed, await shelf.cable.until(listGames(shelf.link))]).toEqual([1, undefined]);
    await expect(shelf.remove('a')).rejects.toThrow('Run `snake flash`');

    await (await shelf.flash(BUILT_IN)).push(game('a'));
    expect(await (await shelf.flash(BUILT_IN)).names()).toBe('*Main Extra pushed a');
    shelf.askForGames();
    shelf.choose(2);
    expect(await shelf.info()).toMatchObject({ gameCrc, fault: '' });
    await shelf.remove('pushed');
    expect(await (await shelf.flash(BUILT_IN)).names()).toBe('*Main Extra a');
  });

  it('costs a full library none of its games, if it is flashed in between and pushed to', async () => {
    // Replacing the first frees the slot that the release writes.
    const shelf = await shelfWith(...[...EIGHT, 'a'].map(game));
    shelf.rig.flash.bytes.set(gunzipSync(releasedFile('firmware.bin.gz')));
    shelf.rig.flash.bytes.set(releasedFile('max7219-8x8.record'), REGIONS.board.offset);
    await (await shelf.switchOn()).push({ name: '', bytes: releasedFile('snake.wasm') });
    await (await shelf.flash(BUILT_IN)).remove('f');
    expect(await (await shelf.switchOn()).names()).toBe('*Main a b c d e Main Extra');
  });

  it("has a host whose pushes, which carry no name, replace each other's", async () => {
    const shelf = await shelfWith(game('a'), game(''), game(''));
    expect(await shelf.names()).toBe('Main Extra a *pushed');
  });
});

describe('a power cut at any write loses no game and no save', () => {
  const [a, newerA, b] = ['a', 'a', 'b'].map(game);
  const games = [...BUILT_IN, a, newerA, b];
  const push =
    ({ name, bytes }: NamedGame) =>
    ({ link }: Shelf) =>
      pushGame(link, bytes, { name });

  /** Every game must be whole in flash, and so must the save that it had. */
  async function outcome(shelf: Shelf, saves: Buffer) {
    const flash = Buffer.from(shelf.rig.flash.bytes.buffer);
    const list = (await shelf.list()).map(({ crc, current }) => {
      const index = games.findIndex(({ bytes }) => hexOf(crc32(bytes)) === crc);
      expect(flash.includes(games[index].bytes)).toBe(true);
      return `${current ? '*' : ''}${index}`;
    });
    for (let at = 0; at < saves.length; at += BANK_BYTES)
      expect(flash.indexOf(saves.subarray(at, at + 32))).toBe(REGIONS.pool.offset + at);
    expect((await shelf.info()).fault).toBe('');
    return `${list.join(' ')}: ${await countOn(shelf)}`;
  }

  // The game that is playing has counted one more than its save, which a suspension keeps.
  it.each([
    ['a push', false, push(b), ['0 1 *2: 3', '0 1 *2: 4', '0 1 2 *4: 5']],
    ['a replacement', false, push(newerA), ['0 1 *2: 3', '0 1 *2: 4', '0 1 *3: 4']],
    [
      'the first push after a flashing',
      true,
      push(b),
      ['*0 1 2: 1', '*0 1 2: 2', '*0 1 2 4: 2', '0 1 2 *4: 5'],
    ],
    ['a removal', false, ({ link }: Shelf) => removeGame(link, 'a'), ['0 1 *2: 3', '*0 1: 1']],
    [
      'a change of game',
      false,
      async (shelf: Shelf) => {
        for (const name of ['a', 'b'] as const) shelf.rig.buttons.get(name)!.set(true);
        shelf.rig.run(2200);
        for (const name of ['a', 'b'] as const) shelf.rig.buttons.get(name)!.set(false);
        shelf.rig.run(30);
        shelf.choose(2);
      },
      ['0 1 *2: 3', '0 1 *2: 4', '0 *1 2: 2'],
    ],
  ])('in %s', async (_, isFlashedAgain, act, outcomes) => {
    const shelf = await shelfWith(a);
    const { rig, cable } = shelf;
    if (isFlashedAgain) await shelf.flash(BUILT_IN);
    rig.flash.bytes.fill(0xff, REGIONS.pool.offset);
    giveSaves(shelf, games);
    const before = Buffer.from(rig.flash.bytes);
    const saves = before.subarray(REGIONS.pool.offset).subarray(0, games.length * BANK_BYTES);
    const found = new Set<string>();
    for (let cut = 0, wasCut = true; wasCut; cut++) {
      for (const share of [0.03, 1]) {
        rig.flash.bytes.set(before);
        (await shelf.switchOn()).rig.tap('up');
        let done = 0;
        rig.flash.onOperation = () => (done++ === cut ? share : undefined);
        let isOver = false;
        void act(shelf).then(
          () => (isOver = true),
          () => {},
        );
        while (!isOver && rig.state !== 'off') await cable.wait(4);
        wasCut = rig.state === 'off';
        found.add(await outcome(await shelf.switchOn(), saves));
        if (!wasCut) break;
      }
    }
    expect([...found]).toEqual(outcomes);
  });
});
