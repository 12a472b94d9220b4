// Walks through every screen of duel, on each kind of display. See test/support/film.ts.
import { expect, it } from 'vitest';
import { Button } from '../../assembly/console/abi.js';
import { Machine } from '../../host/console/machine.js';
import { loadBuiltIn } from '../../host/node/built-in-games.js';
import { Film, FILMED_BOARDS, screenOfBoard } from '../support/film.js';
import { statusIn } from '../support/status.js';

const { Up, Down, Left, Right, A, B, TurnLeft, TurnRight } = Button;
const game = loadBuiltIn('duel');
const statusOf = (machine: Machine) => statusIn(machine.reportBytes());

it.each(FILMED_BOARDS)('every screen on %s', async (board) => {
  const screen = screenOfBoard(board);
  const film = new Film(screen, statusOf);
  const restart = () => film.powerOn(new Machine(game, { ...screen, seed: 7, now: film.now }));
  const says = (words: RegExp) => () => words.test(statusOf(film.machine)!);
  const roundEnds = () => !says(/You are|WASD|turns with/)();
  /** Round a square of two cells a side, for which it needs no eyes. */
  const circle = (ms: number) => {
    for (const end = film.now + ms; film.now < end && !roundEnds();) film.tap(TurnRight);
    return film;
  };

  restart().wait(1500).shot('choices');
  film.tap(Up, Left, Right, Down, Down).wait(1500).note('fair');
  film.tap(A).wait(600).shot('countdown');
  film.wait(1200).tap(Up, TurnLeft, A).wait(500).shot('paused');
  film.tap(A).waitFor(roundEnds).wait(100).shot('crash');
  film.wait(1500).shot('score');
  film.waitFor(says(/the match/)).wait(2000);
  film.shot('result').tap(B, Right, A).wait(1500);
  circle(12_000).wait(2500).note('hard, circling');

  restart().wait(100).note('the choice is kept');
  film.tap(Left, Left, A).wait(1500);
  circle(12_000).wait(2500).note('easy, circling');

  restart().tap(Left, A).wait(3000).shot('briefing for two');
  film.tap(B, A, A).wait(1600).tap(Left, B).wait(300).hold([A, B], 100).note('paused by both');
  film.tap(A).wait(1600).tap(Right, A).waitFor(roundEnds).wait(1500).note('a round for two');

  restart().tap(Button.OneA).wait(1600).tap(Button.OneUp, Button.TwoDown);
  film.waitFor(roundEnds).wait(1500).note('with a pad each');
  await expect(String(film)).toMatchFileSnapshot(`films/${board}.txt`);
});
