// What the chooser draws, on each kind of display, with no Pico under it. See test/support/film.ts.
import { expect, it } from 'vitest';
import { Button, GAME_LIST_SIGN, GAME_NAME_BYTES, GameList } from '../../assembly/console/abi.js';
import { openGame } from '../../host/console/game.js';
import { Machine } from '../../host/console/machine.js';
import { readChooser } from '../../host/node/built-in-games.js';
import { Film, screenOfBoard } from '../support/film.js';
import { statusIn } from '../support/status.js';

const { Up, Down, Left, Right, A, B } = Button;
const game = openGame(readChooser(), 'chooser');
const NAMES = ['Snake', 'Duel', 'Snake', 'A name too long for any display here', 'Z', 'Y', 'X'];
const SCREENS = {
  ...Object.fromEntries(
    ['max7219-8x8', 'pico-scroll', 'ws2812-16x16', 'thumby', 'sprig'].map((board) => [
      board,
      screenOfBoard(board),
    ]),
  ),
  'smallest-list': { ...screenOfBoard('ws2812-8x8'), width: 40, height: 30 },
};

class Chooser extends Machine {
  list(names: string[], current: number) {
    const bytes = this.bytes();
    bytes.writeUInt32LE(GAME_LIST_SIGN, GameList.Mark);
    bytes.writeInt32LE(names.length, GameList.Count);
    bytes.writeInt32LE(current, GameList.Chosen);
    names.forEach((name, at) => bytes.write(`${name}\0`, GameList.Names + at * GAME_NAME_BYTES));
    return this;
  }

  get chosen() {
    return this.bytes().readInt32LE(GameList.Chosen);
  }

  private bytes() {
    const { buffer, byteOffset, length } = this.exchange();
    return Buffer.from(buffer, byteOffset, length);
  }
}

function open(names: string[], current: number, screen = screenOfBoard('max7219-8x8')) {
  const film = new Film<Chooser>(screen, (machine) => statusIn(machine.reportBytes()));
  return film.powerOn(new Chooser(game, screen).list(names, current));
}

it.each(Object.entries(SCREENS))('the list on %s', async (name, screen) => {
  const film = open(NAMES, 1, screen).wait(100).shot('the game that was playing');
  film.tap(Down).wait(1000).note('a second of one name');
  film.tap(Right).wait(1500).shot('a long name scrolls');
  film.wait(10_000).note('and comes round');
  film.tap(Up, Left, Up, Up).wait(600).shot('round to the last');
  film.powerOn(new Chooser(game, { ...screen, now: film.now }).list(NAMES.slice(0, 4), 0));
  film.wait(100).note('four games');
  await expect(String(film)).toMatchFileSnapshot(`chooser-films/${name}.txt`);
});

it.each([
  ['A starts the chosen game', NAMES, 1, [Down, A], 2],
  ['B goes back', NAMES, 1, [Down, B], -1],
  ['a game that is not listed leaves the first chosen', NAMES, NAMES.length, [A], 0],
  ['with no games it goes back by itself', [], 0, [], -1],
])('%s', (_, names, current, presses, chosen) => {
  expect(open(names, current).tap(...presses).machine.chosen).toBe(chosen);
});
