import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import type { Game } from '../../../host/console/game.js';
import type { Ws2812Panel } from '../../../host/hardware/displays/ws2812/model.js';
import { KitPlayer } from '../../support/kit-player.js';
import { shippedGame } from '../../support/own-games.js';
import { Rig } from '../../support/rig.js';
import { Twin } from '../../support/twin.js';

let game: Game;
beforeAll(async () => void (game = await shippedGame('templates/game')));

/** By the lit pixels alone: it goes under a solid block, and away from anything else. */
function playWell(player: KitPlayer, ms: number, [left, right]: Button[]) {
  for (const end = player.now + ms; player.now < end; player.run(99)) {
    const rows = player.rows();
    const laneAt = (x: number) => Math.floor(x / (rows[0].length >> 2));
    const falling = rows.slice(1, -2).findLast((row) => row.includes('#'));
    if (!falling || rows.at(-2)!.includes('#')) continue;
    const [lane, basket] = [falling, rows.at(-1)!].map((row) => laneAt(row.indexOf('#')));
    const goal = falling.includes('##') ? lane : lane === basket ? lane ^ 1 : basket;
    if (goal !== basket) player.press(goal < basket ? left : right);
  }
}

describe('the template', () => {
  it('is at most 70 lines, and says what it is', () => {
    const source = readFileSync('assembly/games/templates/game/game.ts', 'utf8');
    expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(70);
    expect(game.description).toMatchObject({ title: 'Catch', size: { width: 16, height: 16 } });
  });

  it.each([
    [8, 8, Surface.OnOff, [Button.Left, Button.Right]],
    [17, 7, Surface.Grey, [Button.TurnLeft, Button.TurnRight]],
    [32, 8, Surface.OnOff, [Button.Left, Button.Right]],
    [64, 64, Surface.Colour, [Button.Left, Button.Right]],
  ])('is played by taps on %ix%i, ends, and keeps its best', (width, height, surface, steering) => {
    const player = new KitPlayer(game, { width, height, surface, seed: 3 }).press(Button.A).run(99);
    playWell(player, 20_000, steering);
    const score = Number(/^Score (\d+) · Best \1 · Catch/.exec(player.status()!)?.[1]);
    expect(score).toBeGreaterThan(6);
    const [, best] = /Best (\d+) · A starts/.exec(player.run(40_000).status()!)!;
    const again = new KitPlayer(game, { save: player.saves.at(-1) });
    expect(again.status()).toBe(`Score 0 · Best ${best} · A starts`);
  });

  it.each(['ws2812-16x16', 'pico-scroll'])('plays on the firmware of %s as in Node', (board) => {
    const rig = new Rig(board, { game: game.bytes });
    const twin = new Twin(rig, undefined, game);
    rig.boot().run(600);
    rig.tap('a', rig.board.buttons.left ? 'left' : 'turnLeft');
    rig.run(2500);
    expect(rig.rows().at(-1)).toMatch(/^####\./);
    expect(twin.framesCompared).toBeGreaterThan(90);
    expect(twin.ledsCompared).toBeGreaterThan(60);
    if (board === 'pico-scroll') return;
    expect((rig.display as Ws2812Panel).peakMilliamps).toBeLessThanOrEqual(450);
  });
});
