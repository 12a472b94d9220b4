// The example modes do what their first lines say, and look and sound as they should. See test/support/film.ts.
import { expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Stage } from '../../../assembly/snake/abi.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import type { GameState, Point } from '../../../host/snake/state.js';
import { Film, screenOfBoard } from '../../support/film.js';
import { shippedGame } from '../../support/own-games.js';
import { toward } from '../../support/steering.js';

const { Up, Down, Left, Right, B } = Button;

class ModeFilm extends Film<Core> {
  static async of(path: string, seed: number) {
    const screen = screenOfBoard('ws2812-16x16');
    const film = new ModeFilm(screen, (core) => {
      const { score, length, stepMs, words } = core.summary();
      return `${score} points, ${length} long, ${stepMs} ms: ${words}`;
    });
    film.powerOn(new Core(await shippedGame(path), screen));
    film.machine.newGame(completeSetup(film.machine, { size: { width: 14, height: 14 }, seed }));
    return film.tick();
  }

  get isOver() {
    return this.machine.summary().status !== 'playing';
  }

  step(button: Button) {
    const { steps } = this.machine.summary();
    return this.tick(button).waitFor(() => this.isOver || this.machine.summary().steps > steps);
  }

  chase(steps: number, goalOf = (state: GameState): Point | null => state.food) {
    for (; steps && !this.isOver; steps--) {
      const state = this.machine.state();
      const walls = [...state.walls, ...(state.things?.water ?? [])];
      this.step(toward({ ...state, walls }, goalOf(state)) as number);
    }
    return this;
  }

  end(name: string) {
    this.waitFor(() => this.machine.summary().stage === Stage.Result).wait(600);
    return expect(String(this.shot('result'))).toMatchFileSnapshot(`films/${name}.txt`);
  }
}

it('the template drops more poison with each food', async () => {
  const film = (await ModeFilm.of('templates/mode', 1)).chase(40).shot('after some food');
  await film.chase(200, ({ things }) => things!.poison[0] ?? null).end('poison');
});

it('in mice, the tenth wins', async () => {
  const film = (await ModeFilm.of('examples/mice.ts', 1)).chase(60).shot('food is only food');
  film.chase(600, ({ things }) => things!.mouse[0]);
  expect(film.machine.summary()).toMatchObject({ status: 'won', words: 'Not a squeak left!' });
  await film.end('mice');
});

it('in leap, B jumps two cells ahead, once for each food', async () => {
  const film = await ModeFilm.of('examples/leap.ts', 1);
  const leapt = () => {
    const [x, y] = film.machine.state().snake[0];
    const [toX, toY] = film.tick(B).machine.state().snake[0];
    return [toX - x, toY - y];
  };
  expect([(film.step(Up), leapt()), leapt()]).toEqual([
    [0, -2],
    [0, 0],
  ]);
  while (film.machine.summary().score < 4) film.chase(1);
  while (String(film.machine.state().snake[0]) !== '9,1') film.chase(1, () => [9, 1]);
  film.shot('walls have piled up');
  expect([Right, Down, Left].map((way) => (film.step(way), leapt()))).toEqual([
    [2, 0],
    [0, 2],
    [-2, 0],
  ]);
  await film.end('leap');
});

it('in flood, water rises, food drains it, and a snake that dawdles drowns', async () => {
  const film = await ModeFilm.of('examples/flood.ts', 1);
  const circle = (rounds: number) => {
    for (; rounds && !film.isOver; rounds--)
      for (const way of [Up, Up, Left, Left, Left, Down, Down, Right, Right, Right]) film.step(way);
    return film;
  };
  circle(7).shot('risen');
  while (!film.machine.summary().score) film.chase(1);
  expect(film.machine.summary()).toMatchObject({ score: 5, stepMs: 213 });
  film.chase(30).shot('drained');
  film.machine.newGame(completeSetup(film.machine, { size: { width: 14, height: 14 }, seed: 1 }));
  for (let step = 0; step < 5; step++) film.step(Right);
  circle(30);
  expect(film.machine.summary()).toMatchObject({ status: 'lost', words: 'Glug glug glug.' });
  await film.end('flood');
});
