// All that `Saves` asks of its storage, and what it does when that fails.
import { describe, expect, test } from 'vitest';
import { Fact } from '../../assembly/console/abi.js';
import { GameFault } from '../../host/console/machine.js';
import { Saves, type Shelf } from '../../host/console/saves.js';
import { ManualClock } from '../support/manual-clock.js';
import { handmadeGame, I32, UNREACHABLE } from './handmade.js';

/** The usual test of a CRC-32, which gives cbf43926. */
const IDENTITY = '123456789';
const GAME = { ...handmadeGame({ facts: [[Fact.Identity, IDENTITY]] }), crc: 0xa };
const LIST = `${IDENTITY}-cbf43926.builds`;
const crcOf = (build: number) => build.toString(16).padStart(8, '0');
const nameOf = (build: number) => `${IDENTITY}-cbf43926-${crcOf(build)}.save`;
const listOf = (...builds: number[]) => builds.map((build) => `${crcOf(build)}\n`).join('');

function open(files: Record<string, string> = {}, faults: Partial<Shelf> = {}, game = GAME) {
  const [done, clock] = [[] as string[], new ManualClock()];
  const shelf: Shelf = {
    read: (name = 'stock') => (name in files ? Buffer.from(files[name]) : undefined),
    write: (name = 'stock', bytes) =>
      done.push(`${name}: ${(files[name] = `${Buffer.from(bytes)}`)}`),
    remove: (name) => done.push(`remove ${name}`),
    setAside: (name) => done.push(`set aside ${name}`) > 0,
    complain: (error) => done.push(`complain ${error}`),
    ...faults,
  };
  const saves = new Saves(shelf, game, clock);
  const restore = (accepted = '') =>
    saves.restoreInto({ restore: (save) => (done.push(`offer ${save}`), `${save}` === accepted) });
  return { saves, clock, done, restore, keep: (text: string) => saves.keep(Buffer.from(text)) };
}

const failing = (error: unknown) => () => {
  throw error;
};

describe('a build', () => {
  const FILES = {
    [LIST]: listOf(1, 2, 3),
    [nameOf(2)]: 'two',
    [nameOf(3)]: 'three',
    stock: 'stock',
  };

  test('with a save of its own is offered no other, and moves to the head of the list', () => {
    const { restore, keep, done } = open({
      ...FILES,
      [nameOf(0xa)]: 'own',
      [LIST]: `${listOf(2)}0000000a refused\n`,
    });
    restore('own');
    keep('a');
    keep('b');
    expect(done).toEqual([
      'offer own',
      `${nameOf(0xa)}: a`,
      `${LIST}: 0000000a refused\n00000002\n`,
      `${nameOf(0xa)}: b`,
    ]);
  });

  test('with none stops at the first that it takes, and marks those that it passed over', () => {
    const { restore, keep, done } = open({ ...FILES });
    restore('three');
    keep('a');
    expect(done).toEqual([
      'offer two',
      'offer three',
      `${nameOf(0xa)}: a`,
      `${LIST}: 0000000a\n00000001 refused\n00000002 refused\n00000003\n`,
    ]);
  });

  test('that is the seventeenth removes the oldest', () => {
    const older = Array.from({ length: 16 }, (_, n) => 0x10 + n);
    const { keep, done } = open({ [LIST]: listOf(...older) });
    keep('a');
    expect(done.slice(1)).toEqual([
      `${LIST}: ${listOf(0xa, ...older.slice(0, -1))}`,
      `remove ${nameOf(0x1f)}`,
    ]);
  });

  test('that is the stock game has one save and no list', () => {
    const { restore, keep, done } = open(
      { stock: '00000002\n', [nameOf(2)]: 'two' },
      {},
      { ...GAME, isStock: true },
    );
    restore();
    keep('a');
    expect(done).toEqual(['offer 00000002\n', 'set aside undefined', 'stock: a']);
  });

  test("is never offered another's save that it would trap on", () => {
    const exports = { restore: { takes: [I32], gives: [I32], code: [UNREACHABLE] } };
    const { restore, done } = open(
      { ...FILES },
      {},
      { ...GAME, module: handmadeGame({ exports }).module },
    );
    restore('two');
    expect(done).toEqual([]);
  });
});

describe('nothing is written over a save', () => {
  test('that could not be set aside', () => {
    const { restore, keep, done } = open({ [nameOf(0xa)]: 'own' }, { setAside: () => false });
    restore();
    keep('a');
    expect(done).toEqual(['offer own']);
  });

  test('that could not be read', () => {
    const { restore, keep, done } = open({}, { read: failing('locked') });
    restore();
    keep('a');
    expect(done).toEqual(['complain locked']);
  });

  test('after no spare machine could be had', () => {
    const { restore, keep, done } = open(
      { stock: 'stock' },
      {},
      { ...GAME, module: undefined as never },
    );
    restore();
    keep('a');
    expect(done).toEqual([expect.stringMatching(/^complain TypeError/)]);
  });

  test('that the game failed on, which is told', () => {
    const { saves, keep, done } = open({ [nameOf(0xa)]: 'own' });
    const restore = failing(new GameFault(GAME, 'it trapped'));
    expect(() => saves.restoreInto({ restore })).toThrow(GameFault);
    keep('a');
    expect(done).toEqual([]);
  });
});

test('a write that fails is complained of, and play goes on', () => {
  const { keep, done } = open({}, { write: failing('full') });
  keep('a');
  expect(done).toEqual(['complain full']);
});

test('eight saves are written at once, then one every two seconds, and a flush leaves none waiting', async () => {
  const { saves, keep, clock, done } = open({}, {}, { ...GAME, isStock: true });
  const written = () => done.splice(0).join('').replaceAll('stock: ', '');
  const after = async (ms: number) => (await clock.advance(ms), written());
  await clock.advance(500);
  [...'abcdefghij'].forEach(keep);
  expect([written(), await after(1999), await after(1)]).toEqual(['abcdefgh', '', 'j']);
  keep('k');
  saves.flush();
  saves.flush();
  keep('l');
  expect([written(), await after(3999), await after(1)]).toEqual(['k', '', 'l']);
  expect(await after(60_000)).toBe('');
  [...'abcdefghi'].forEach(keep);
  expect(written()).toBe('abcdefgh');
});
