import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { type Game, openGame } from '../../host/console/game.js';
import { Machine } from '../../host/console/machine.js';
import { Saves } from '../../host/console/saves.js';
import { loadGame } from '../../host/node/assets.js';
import { BoardSave } from '../../host/node/storage/board-save.js';
import { dataFolder } from '../../host/node/storage/data-folder.js';
import { fifthModeGame, tinyGame } from '../support/modules.js';

const stock = loadGame();
const fifth = await fifthModeGame({ isUsual: true });

function build(crc: number, identity = 'Snake'): Game {
  return { ...stock, isStock: false, crc, description: { ...stock.description!, identity } };
}

const open = (game: Game) => new BoardSave(dataFolder(), 'board', () => {}, game);

/** Gives the first byte of each save that the game is offered, and then saves `next`. */
function play(game: Game, next?: number, accepts = true) {
  const offered: number[] = [];
  const save = open(game);
  save.restoreInto({ restore: ([byte]) => offered.push(byte) > 0 && accepts });
  if (next) save.keep(Uint8Array.of(next));
  return offered;
}

test("a build starts from a copy of its game's newest save, or the stock game's, and spoils neither", () => {
  play(stock, 1);
  expect(play(build(1), 2)).toEqual([1]);
  expect(play(build(2), 3)).toEqual([2]);
  expect(play(fifth, 4)).toEqual([1]);
  expect([stock, build(2), fifth].flatMap((game) => play(game))).toEqual([1, 3, 4]);
  expect(play(build(1), 5)).toEqual([2]);
  expect(play(build(3), undefined, false)).toEqual([5, 3, 1]);
});

test('builds beyond the last 16 are pruned, but never a save that was refused', () => {
  play(build(1), 1);
  play(build(2), 2, false);
  for (let crc = 3; crc <= 18; crc++) play(build(crc), crc);
  expect([1, 3, 2].flatMap((crc) => play(build(crc)))).toEqual([1, 3, 18]);
  const files = readdirSync(dirname(open(build(1)).path));
  expect(files.filter((name) => name.endsWith('.save'))).toHaveLength(17);
});

test('a build that refuses its own save leaves it on the disk', () => {
  play(build(1), 1);
  play(build(1), 2, false);
  expect([...readFileSync(`${open(build(1)).path}.damaged-1`)]).toEqual([1]);
});

test('any identity makes a safe name of its own', () => {
  const identities = ['../../x', 'a/b', 'a\\b', 'A/B', '', 'con', '蛇', '龍', 'x'.repeat(120)];
  identities.forEach((identity, index) => play(build(1, identity), index + 1));
  identities.forEach((identity, index) => expect(play(build(1, identity))).toEqual([index + 1]));
  expect(readdirSync(dataFolder())).toEqual(['board-board.games']);
  for (const name of readdirSync(dirname(open(build(1)).path)))
    expect(name).toMatch(/^\w{0,32}-[0-9a-f-]+\.(save|builds)$/);
});

test("a module with no description goes by its file's name, and outlives a trap on another's save", async () => {
  const bytes = await tinyGame({ restore: 'if (load<u8>(exchange) == 1) unreachable();' });
  const named = (source: string, crc: number) => ({ ...openGame(bytes, source), crc });
  play(stock, 1);
  const machine = new Machine(named('pong.wasm', 1));
  open(machine.game).restoreInto(machine);
  expect(machine.tick(0)).toBe(100);
  play(named('here/pong.wasm', 1), 2);
  expect([play(named('there/pong.wasm', 2)), play(named('tetris.wasm', 3))]).toEqual([[2], []]);
});

test('saves at every tick are gathered, and the latest is written', () => {
  let now = 0;
  let timer: { at: number; call(): void } | undefined;
  const written: number[] = [];
  const saves = new Saves(
    {
      read: () => undefined,
      write: (_name, bytes) => written.push(new Uint32Array(bytes.buffer)[0]),
      remove() {},
      setAside: () => true,
      complain: (error) => expect.fail(String(error)),
    },
    stock,
    {
      now: () => now,
      after: (ms, call) => ((timer = { at: now + ms, call }), () => (timer = undefined)),
    },
  );
  for (; now < 60_000; now += 10) saves.keep(new Uint8Array(Uint32Array.of(now).buffer));
  now = timer!.at;
  timer!.call();
  // Eight at once, and then one every 2 s.
  expect(written).toHaveLength(8 + 30);
  expect(written.at(-1)).toBe(59_990);
});

test('letting go of a board writes the latest save, and any that follows', () => {
  const save = open(fifth);
  const release = save.claim();
  for (let count = 1; count <= 100; count++) save.keep(Uint8Array.of(count));
  release();
  expect(play(fifth)).toEqual([100]);
  save.keep(Uint8Array.of(101));
  expect(play(fifth)).toEqual([101]);
});
