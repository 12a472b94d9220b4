// Walks through every screen of Snake, on each kind of display. See test/support/film.ts.
import { expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Move, Stage } from '../../../assembly/snake/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { situationOf } from '../../../host/snake/situation.js';
import { Film, FILMED_BOARDS, screenOfBoard } from '../../support/film.js';
import { toward } from '../../support/steering.js';

const { Up, Down, Left, Right, A, B } = Button;

function statusOf(core: Core) {
  const sight = { picture: core.picture(), report: core.reportBytes() };
  return situationOf(sight, { A: 'A', B: 'B' })?.status;
}

class SnakeFilm extends Film<Core> {
  constructor(private readonly board: string) {
    super(screenOfBoard(board), statusOf);
    this.restart();
  }

  restart(held = 0) {
    const options = { ...screenOfBoard(this.board), now: this.now, seed: 7, held };
    return this.powerOn(new Core(loadGame(), options));
  }

  get stage() {
    return this.machine.summary().stage;
  }

  reach(stage: Stage) {
    return this.waitFor(() => this.stage === stage);
  }

  /** Steers to the door or the food for so many steps, or until the game or its round is over. */
  chase(count: number) {
    do {
      const state = this.machine.state();
      this.tick(toward(state, state.things?.door?.[0] ?? state.food) as number);
      this.waitFor(() => this.stage !== Stage.Game || this.machine.summary().steps > state.steps);
    } while (--count && this.stage === Stage.Game);
    return this;
  }
}

function menus(film: SnakeFilm) {
  film.wait(900).shot('title');
  film.reach(Stage.Game).wait(1500).note('demo');
  film.tap(B, Down).wait(300).shot('menu');
  for (const item of ['mode', 'speed', 'maze', 'size', 'light', 'sound', 'scores']) {
    film.tap(Right).wait(2000).note(`next ${item}`);
    film.tap(Left, item === 'size' ? B : Down);
  }
  film.tap(Up, Up).note('off the top of the menu');
}

function gameWithRecord(film: SnakeFilm) {
  film.tap(A).wait(700).shot('ready');
  film.chase(30).note('playing');
  film.tap(A).wait(300).shot('paused');
  film.wait(2400).restart().wait(1000).note('still paused after a power cut');
  film.tap(A).reach(Stage.Finale).wait(1000).shot('crumbling');
  film.reach(Stage.Result).wait(400).shot('result');
  film.reach(Stage.Record).wait(300).shot('rings of a record');
  film.reach(Stage.Initials).wait(700).tap(Down, A, Up, Left).shot('second initial');
  film.tap(B, A, A).hold([Right], 900).wait(800).note('third initial, held');
  film.tap(A).wait(6000).note('again?');
  film.tap(A);
  while (!film.machine.summary().score) film.chase(1);
  film.reach(Stage.Finale).wait(600).tap(A).note('a poorer game, cut short');
  film.tap(A).wait(1500).note('its place');
  film.restart().tap(Down, Down, Down, Down, Down, Down, Down).wait(2500).shot('best score');
  film.tap(Right).wait(2500).note('second best').tap(Down);
}

function otherModes(film: SnakeFilm) {
  for (const { name } of film.machine.snake.modes.slice(1)) {
    film.tap(Right, A).wait(600);
    if (name === 'wrap') film.tap(Up, B).hold([B], 1000).note('faster, then slower');
    film.chase(name === 'quest' ? 300 : 40);
    if (name === 'rainbow' && !film.screen.pixels) film.shot(name);
    else film.note(name);
    if (film.machine.summary().isBetweenRounds) {
      film.tap(A).wait(900).shot('between rounds');
      film.wait(5000).chase(1).reach(Stage.Ready).wait(600).tap(A).note('a life lost');
      film.wait(600).chase(1);
    }
    if (film.stage === Stage.Game) film.tap(A, B);
    film.wait(1500).note('its end').restart();
  }
}

function boardsOfOtherSizes(film: SnakeFilm) {
  const start = (mode: string, width: number, height: number) => {
    film.machine.newGame(completeSetup(film.machine, { mode, size: { width, height }, seed: 3 }));
    return film.tick();
  };
  start('classic', 70, 50).chase(4).shot('a board that scrolls');
  film.chase(60).note('further on');
  start('wrap', 4, 4).machine.call('autopilot');
  film.tick().reach(Stage.Finale).wait(500).note('victory');
  film.reach(Stage.Result).wait(1200).note('its result');
}

function selfTestAndSleep(film: SnakeFilm) {
  film.restart(1 << A).shot('self-test');
  film.wait(7500).note('its pages');
  for (const button of [Up, Right, Down, Left, A, B, Button.TurnLeft, Button.TurnRight])
    film.tap(button).wait(600);
  film.hold([A], 1500).note('each button, and out');
  film.tap(A).waitFor(() => !film.machine.picture().brightness, 1_000_000);
  film.note('asleep').tap(B).wait(100).note('woken');
}

it.each(FILMED_BOARDS)('every screen on %s', async (board) => {
  const film = new SnakeFilm(board);
  for (const act of [menus, gameWithRecord, otherModes, boardsOfOtherSizes, selfTestAndSleep])
    act(film);
  await expect(String(film)).toMatchFileSnapshot(`films/${board}.txt`);
});

it('the autopilot takes over only a game that has not begun', () => {
  const film = new SnakeFilm('max7219-8x8').tap(A).chase(1);
  film.machine.call('autopilot');
  film.reach(Stage.Finale);
  expect(film.machine.summary().status).toBe('wall');
});

it('a move without a clock does nothing before a game, or after it', () => {
  const film = new SnakeFilm('max7219-8x8');
  const stageAfterMove = () => (film.machine.move(Move.Step), film.stage);
  expect(stageAfterMove()).toBe(Stage.Title);
  film.tap(A, Up).reach(Stage.Result);
  expect(stageAfterMove()).toBe(Stage.Result);
});
