import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Ink, Stage } from '../../../assembly/snake/abi.js';
import { colourOfInk } from '../../../host/console/picture.js';
import { Player } from './player.js';

const { A, B, Up, Down, Left, Right, TurnLeft, TurnRight } = Button;

describe('four corner buttons', () => {
  it('reach every setting', () => {
    const player = new Player(17, 7, Surface.Grey);
    const brightness = player.core.picture().brightness;
    player.tap(
      B,
      TurnRight,
      TurnRight,
      TurnRight,
      B,
      TurnRight,
      B,
      B,
      TurnRight,
      B,
      TurnRight,
      B,
      TurnLeft,
    );
    player.wait(500);
    player.tones.length = 0;
    player.tap(A);
    expect(player.core.summary()).toMatchObject({
      mode: 'wrap',
      stepMs: 170,
      foodValue: 11,
      width: 27,
      height: 25,
    });
    expect(player.core.picture().brightness).toBeGreaterThan(brightness);
    player.growTo(8);
    expect(player.tones).toEqual([]);
  });

  it('steer by turning, even twice within a step', () => {
    const player = new Player(17, 7, Surface.Grey);
    player.tap(A, TurnLeft, TurnLeft);
    player.wait(400);
    expect(player.core.state().snake.slice(0, 3)).toEqual([
      [7, 2],
      [8, 2],
      [8, 3],
    ]);
  });

  it('climb the ladder with a tap of B, and come down it with a hold', () => {
    const player = new Player(64, 8);
    player.tap(A, Right, B, B);
    expect(player.core.summary()).toMatchObject({ stepMs: 140, foodValue: 12 });
    player.hold(B, 1400);
    expect(player.core.summary()).toMatchObject({ stepMs: 230, foodValue: 9 });
  });
});

describe('the end of a game', () => {
  it('animates, gives the reason and the score, and offers another', () => {
    const player = new Player(16, 16);
    player.tap(A, Up);
    player.wait(1800);
    expect(player.stage).toBe(Stage.Finale);
    player.tap(A);
    expect(player.stage, 'a late press must not skip it').toBe(Stage.Finale);
    player.wait(1500);
    expect(player.rows().slice(1, 12)).toEqual([
      '#...#..#..#...#.',
      '#...#.#.#.#...#.',
      '#.#.#.###.#...#.',
      '##.##.#.#.#...#.',
      '#...#.#.#.###.##',
      '................',
      '......###.......',
      '......#.#.......',
      '......#.#.......',
      '......#.#.......',
      '......###.......',
    ]);
    player.tap(A);
    expect(player.core.summary()).toMatchObject({ stage: Stage.Ready, steps: 0 });
  });

  it('takes three initials for a record, which is safe before they are entered', () => {
    const player = new Player();
    player.tap(A);
    player.growTo(64);
    expect(player.core.summary()).toMatchObject({ status: 'won', stage: Stage.Finale, score: 590 });
    const cutShort = Object.assign(new Player(), { save: player.save });
    cutShort.powerOn();
    expect(cutShort.core.scores()).toMatchObject([{ score: 590, initials: 'AAA' }]);

    player.wait(15_000);
    expect(player.stage).toBe(Stage.Initials);
    player.tap(Down, Up, Up, Up, A, Up, A, B, Up, A);
    player.hold(TurnRight, 700);
    player.tap(A);
    player.powerOn();
    expect(player.core.scores()).toMatchObject([
      { mode: 'classic', width: 8, score: 590, initials: 'YYE' },
    ]);
  });

  it('keeps the top five of each mode and size', () => {
    const player = new Player();
    const play = (foods: number) => {
      player.tap(A);
      player.growTo(5 + foods);
      player.tap(A, B);
      player.powerOn();
    };
    [3, 1, 7, 3, 5, 2, 6].forEach(play);
    player.tap(Right, A, B);
    play(1);
    const scores = player.core.scores().map(({ mode, score }) => `${mode} ${score}`);
    expect(scores).toEqual([
      'classic 30',
      'classic 70',
      'classic 30',
      'classic 50',
      'classic 60',
      'rainbow 1',
    ]);
  });
});

describe.each([Surface.OnOff, Surface.Grey, Surface.Colour])('on surface %i', (surface) => {
  it('head, body, food, bonus and wall differ in lightness or rhythm, whatever their hue', () => {
    const player = new Player(16, 16, surface);
    player.tap(Right, Right, Right, A);
    player.growTo(10);
    expect(player.core.summary().bonus).not.toBeNull();

    const inks = [Ink.Floor, Ink.Head, Ink.Body, Ink.Food, Ink.Bonus, Ink.Wall];
    const lightness = inks.map((): number[] => []);
    for (let beat = 0; beat < 32; beat++, player.wait(50)) {
      inks.forEach((ink, index) => {
        const [red, green, blue] = colourOfInk(player.core.picture(), ink);
        lightness[index].push(0.3 * red + 0.6 * green + 0.1 * blue);
      });
    }
    for (const [index, one] of lightness.entries()) {
      for (const other of lightness.slice(index + 1)) {
        expect(
          one.filter((value, beat) => Math.abs(value - other[beat]) > 40).length,
        ).toBeGreaterThan(3);
      }
    }
  });
});

describe('left alone', () => {
  it('dims, sleeps, and wakes at a press that does nothing else', () => {
    const player = new Player();
    const brightness = () => player.core.picture().brightness;
    const full = brightness();
    player.tap(B);
    player.wait(46_000);
    expect(brightness()).toBe(full / 4);
    player.wait(75_000);
    expect(brightness()).toBe(0);
    expect(player.core.tick(player.now)).toBe(60_000);
    player.tap(A);
    expect([brightness(), player.stage]).toEqual([full, Stage.Menu]);
  });

  it.each([Button.Up, Button.TurnRight])(
    'falls silent with button %i stuck on the initials',
    (stuck) => {
      const player = new Player();
      player.tap(A);
      player.growTo(7);
      while (player.stage !== Stage.Initials) player.wait(100);
      player.hold(stuck, 121_000, () => {
        expect(player.tones.length).toBeGreaterThan(100);
        player.tones.length = 0;
        player.wait(600_000);
        expect(player.tones).toEqual([]);
        expect(player.core.tick(player.now, Button.None, 1 << stuck)).toBe(60_000);
      });
    },
  );

  it('stops asking for time with B stuck in a game', () => {
    const player = new Player();
    player.tap(Right, Right, Right, A, Down);
    player.hold(B, 125_000, () => {
      expect(player.core.tick(player.now, Button.None, 1 << B)).toBe(60_000);
    });
  });

  it('pauses and saves a snake that is still going round', () => {
    const player = new Player();
    player.tap(Right, Right, Right, A, Down);
    player.wait(125_000);
    const state = player.core.state();
    player.powerOn();
    expect([state.status, player.core.state()]).toEqual(['paused', state]);
  });
});

describe('a button held at power-on', () => {
  it('shows numbered, lopsided blocks, then each button, until A is held', () => {
    const player = new Player(16, 8);
    player.powerOn(1 << B);
    expect(player.rows().slice(0, 7)).toEqual([
      '######..######..',
      '#.......#.......',
      '#...#...#..###..',
      '...##........#..',
      '....#......###..',
      '....#......#....',
      '...###.....###..',
    ]);
    player.tap(Left);
    expect(player.rows().slice(1, 4)).toEqual([
      '.......#........',
      '......#.........',
      '.....#####......',
    ]);
    player.tap(A);
    expect(player.stage).toBe(Stage.SelfTest);
    player.hold(A, 600);
    expect(player.stage).toBe(Stage.Title);
  });
});

it("shows a menu item's value in its first frame", () => {
  const player = new Player();
  player.tap(Button.B, Button.B);
  const six = ['###', '#..', '###', '#.#', '###'];
  expect(
    player
      .rows()
      .slice(1, 6)
      .map((row) => row.slice(0, 3)),
  ).toEqual(six);
});

it('flashes a snake of one cell among walls, until it has a body', () => {
  const player = new Player();
  player.tap(Button.B, Button.B, Button.B, Button.Right, Button.A);
  const flashesInASecond = () => {
    const isLit = () => {
      const [x, y] = player.core.state().snake[0];
      return player.rows()[y][x];
    };
    const seen = Array.from({ length: 20 }, () => (player.wait(50), isLit()));
    return seen.join('').split('.#').length - 1;
  };
  expect(player.core.state().walls).toHaveLength(4);
  expect(flashesInASecond()).toBeGreaterThanOrEqual(9);
  player.growTo(2);
  expect(flashesInASecond()).toBeLessThanOrEqual(3);
});
