// The games that learners start from, as they look and sound. See test/support/film.ts.
import { expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Machine } from '../../../host/console/machine.js';
import { Film, screenOfBoard } from '../../support/film.js';
import { shippedGame } from '../../support/own-games.js';
import { statusIn } from '../../support/status.js';
import { litRows } from '../../support/twin.js';

const { Up, Left, Right, A } = Button;

async function open(path: string) {
  const [game, screen] = [await shippedGame(path), screenOfBoard('ws2812-16x16')];
  const statusOf = (machine: Machine) => statusIn(machine.reportBytes());
  const film = new Film(screen, statusOf);
  const restart = () => film.powerOn(new Machine(game, { ...screen, seed: 3, now: film.now }));
  const rows = () => litRows(film.machine.picture());
  const score = () => Number(/Score (\d+)/.exec(statusOf(film.machine)!)![1]);
  return { film: restart(), restart, rows, score, status: () => statusOf(film.machine)! };
}

it('the template catches apples, is stung by wasps, and keeps its best', async () => {
  const { film, restart, rows, score, status } = await open('templates/game');
  const laneIn = (row = '') => row.indexOf('#') >> 2;
  /** Goes under whatever falls, or with `dodges` only under apples. */
  const follow = (dodges: boolean) => {
    const falling = rows()
      .slice(1, -2)
      .findLast((row) => row.includes('#'));
    const [lane, basket] = [laneIn(falling), laneIn(rows().at(-1))];
    const goal = dodges && !falling?.includes('##') ? lane ^ 1 : lane;
    if (falling && goal !== basket) film.tap(goal < basket ? Left : Right);
    film.wait(66);
  };

  film.wait(900).shot('title');
  film.tap(A, Left, Left, Left).wait(300).shot('against the left edge');
  film.tap(Right, Right, Right, Right, Right).shot('against the right edge');
  while (score() < 8) follow(true);
  film.note('eight apples');
  while (!/starts/.test(status())) follow(false);
  film.wait(300).shot('stung three times');
  film
    .tap(A)
    .wait(100)
    .waitFor(() => /starts/.test(status()));
  film.note('a poorer game');
  restart().note('after a power cut');
  await expect(String(film)).toMatchFileSnapshot('films/catch.txt');
});

it('Flap flies through pipes, and ends at a pipe or the ground', async () => {
  const { film, restart, rows, score } = await open('examples/flap.ts');
  const column = (x: number) => rows().map((row) => row[x]);
  const aim = () => {
    const pipe = [...rows()[0]]
      .map((_, x) => column(x))
      .find((cells, x) => x > 2 && cells[0] === '#');
    if (column(2).indexOf('#') >= (pipe?.lastIndexOf('.') ?? 10) - 2) film.tick(A);
    film.wait(33);
  };

  film.wait(900).shot('title');
  film.tap(Up).wait(300).shot('in the air');
  film.wait(1200).tap(A).note('fallen, and deaf to a late flap');
  film.wait(600).tap(A);
  for (let frame = 0; frame < 400 && score() < 2; frame++) aim();
  film.shot('among pipes');
  for (let flap = 0; flap < 30; flap++) film.tap(Up);
  film.wait(3000).shot('along the ceiling into a pipe');
  restart().note('after a power cut');
  await expect(String(film)).toMatchFileSnapshot('films/flap.txt');
});
