// A mirror or a simulator must show what the LEDs would, even in a game's own colours.
import { expect, it } from 'vitest';
import { openGame } from '../../host/console/game.js';
import { Machine } from '../../host/console/machine.js';
import { ledsOf } from '../../host/console/picture.js';
import { screenOf } from '../../host/hardware/boards/console.js';
import { tinyGame } from '../support/modules.js';
import { Rig, rowsOf } from '../support/rig.js';

// Red, green, blue and two greys.
const COLOURS = [0x0000ff, 0x00ff00, 0xff0000, 0x7f7f7f, 0x808080];

it.each([
  ['max7219-8x8', '.#..#'],
  ['pico-scroll', '.#.##'],
  ['ws2812-8x8', '#####'],
])('a screen lights the same LEDs as %s', async (board, lit) => {
  const game = await tinyGame({
    boot: COLOURS.map(
      (colour, at) => `palette[${at + 1}] = ${colour}; frame[${at}] = ${at + 1};`,
    ).join(' '),
  });
  const rig = new Rig(board, { game }).boot();
  const screen = screenOf(rig.board);
  const core = new Machine(openGame(new Uint8Array(game)), screen);
  const { rgb } = ledsOf(core.picture(), screen.surface);

  expect(rig.rows()[0].slice(0, COLOURS.length)).toBe(lit);
  expect(
    rowsOf(screen.width, screen.height, (led) => rgb.subarray(3 * led, 3 * led + 3).some(Boolean)),
  ).toEqual(rig.rows());
});
