// Duel on displays at which its layout changes, and the computer's seeded rounds. See test/support/film.ts.
import { expect, it } from 'vitest';
import { Button, Surface } from '../../assembly/console/abi.js';
import { Machine } from '../../host/console/machine.js';
import type { Screen } from '../../host/console/picture.js';
import { loadBuiltIn } from '../../host/node/built-in-games.js';
import { DuelPlayer, greedy } from '../support/duel.js';
import { Film } from '../support/film.js';
import { statusIn } from '../support/status.js';

const { Left, A, TurnLeft } = Button;
const game = loadBuiltIn('duel');
const statusOf = (machine: Machine) => statusIn(machine.reportBytes())!;
const leds = (width: number, height: number) => ({ width, height, surface: Surface.Colour });
const lcd = (width: number, height: number) => ({ ...leds(64, 64), pixels: { width, height } });
const SCREENS: Record<string, Screen> = {
  '12x8 LEDs': leds(12, 8),
  '15x15 LEDs': leds(15, 15),
  '15x14 LEDs': leds(15, 14),
  '42x40 LEDs': leds(42, 40),
  '96x50 pixels': lcd(96, 50),
  '128x128 pixels': lcd(128, 128),
  '240x128 pixels': lcd(240, 128),
  '240x120 pixels': lcd(240, 120),
  '240x240 pixels': lcd(240, 240),
};

it('fits its words and its arena to the display', async () => {
  const films = Object.entries(SCREENS).map(([name, screen]) => {
    const film = new Film(screen, () => undefined);
    const show = (caption: string) =>
      screen.width < 16 || screen.pixels
        ? film.shot(`${name}, ${caption}`)
        : film.note(`${name}, ${caption}`);
    film.powerOn(new Machine(game, { ...screen, seed: 7 }));
    show('choices').tap(TurnLeft, A);
    film.wait(screen.pixels ? 0 : 9000).note(`${name}, briefing`);
    film.tap(A).wait(2000).tap(Left);
    while (!/the match/.test(statusOf(film.machine))) film.tap(Left).wait(900);
    film.wait(100);
    return show('result');
  });
  await expect(films.join('\n')).toMatchFileSnapshot('films/other-sizes.txt');
});

it('gives the same rounds for a seed, at each strength', async () => {
  const lines: string[] = [];
  for (const choice of ['Easy', 'Fair', 'Hard'] as const) {
    for (const side of [8, 16]) {
      for (const seed of [1, 2, 3]) {
        const player = new DuelPlayer(game, { width: side, height: side, seed }).start(choice);
        const rounds: string[] = [];
        do {
          let steps = 0;
          do player.press(greedy(player.signs(), side));
          while (player.step() && ++steps);
          rounds.push(`${player.status()!.slice(0, 3)} after ${steps}`);
        } while (player.awaitRound());
        lines.push(`${choice} on ${side}x${side}, seed ${seed}: ${rounds.join(', ')}\n`);
      }
    }
  }
  await expect(lines.join('')).toMatchFileSnapshot('films/rounds.txt');
});
