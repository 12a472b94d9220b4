import { beforeAll, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import type { Game } from '../../../host/console/game.js';
import { KitPlayer } from '../../support/kit-player.js';
import { shippedGame } from '../../support/own-games.js';

let game: Game;
beforeAll(async () => void (game = await shippedGame('examples/flap.ts')));

it.each([8, 16])('the example Flap is played by aiming at the gaps, on a side of %i', (side) => {
  const player = new KitPlayer(game, { width: side, height: side, surface: Surface.OnOff });
  player.press(Button.A);
  for (let frame = 0, bird = 0; frame < 600; frame++) {
    const rows = player.run(33).rows();
    const column = (x: number) => rows.map((row) => row[x]).join('');
    const pipe = [...rows[0]]
      .map((_, x) => column(x))
      .slice(2)
      .find((cells) => /#.*#/.test(cells) || cells.endsWith('#'));
    if (column(2) !== pipe) bird = column(2).indexOf('#');
    else bird += frame % 8 ? 0 : side;
    if (bird >= (pipe?.lastIndexOf('.') ?? side / 2) - side / 8) player.press(Button.A);
    bird %= side;
  }
  const [, best] = /Best (\d+)/.exec(player.run(3000).status()!)!;
  expect(Number(best)).toBeGreaterThan(2);
});
