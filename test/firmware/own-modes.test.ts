// Users' builds on the firmware, beside the same module in Node.
import { expect, it } from 'vitest';
import { checkGame } from '../../host/console/check.js';
import type { Game } from '../../host/console/game.js';
import { ramLeft } from '../../host/console/room.js';
import { readOutline, splitSections } from '../../host/console/wasm/outline.js';
import { BEGINNERS_CODE } from '../support/beginners-code.js';
import { EXAMPLE_MODES, ownGame, shippedGame } from '../support/own-games.js';
import { ramUse } from '../support/probe.js';
import { Rig } from '../support/rig.js';
import { Twin } from '../support/twin.js';

function play(game: Game, board = 'max7219-16x16') {
  checkGame(game.bytes);
  const rig = new Rig(board, { game: game.bytes });
  const twin = new Twin(rig, undefined, game);
  rig.boot().run(100);
  rig.tap('a');
  twin.drive(12);
  return { rig, twin };
}

it.each([...EXAMPLE_MODES, "a beginner's code"])(
  'plays %s as Node does, in the RAM that was forecast',
  async (name) => {
    const game = await (EXAMPLE_MODES.includes(name) ? shippedGame(name) : ownGame(BEGINNERS_CODE));
    const { rig, twin } = play(game, 'ws2812-16x16');
    expect(twin.core.summary().steps).toBeGreaterThan(5);
    expect(twin.framesCompared).toBeGreaterThan(5);
    const forecast = ramLeft(readOutline(splitSections(game.bytes)));
    expect(Math.abs(ramUse(rig.chip).free - forecast)).toBeLessThan(3072);
  },
);

it("keeps the template's game through a pause and a power cut", async () => {
  const { rig, twin } = play(await shippedGame('templates/mode'));
  rig.tap('a');
  rig.run(500);
  const paused = twin.core.state();
  expect(paused).toMatchObject({ mode: 'poison', status: 'paused', steps: 12 });

  rig.boot().run(200);
  expect(twin.core.state()).toEqual(paused);
  rig.tap('a');
  twin.drive(8);
  expect(twin.core.summary()).toMatchObject({ status: 'playing', steps: 20 });
});
