// Presses at awkward moments, and what a host may ask of the module between games.
import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Move, Refusal, Report, Stage } from '../../../assembly/snake/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup, type GameChoices } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { encodeLevel } from '../../../host/snake/levels/level.js';
import { statusIn } from '../../support/status.js';
import { litRows } from '../../support/twin.js';
import { Player } from './player.js';

const { Up, Down, Left, Right, A, B, TurnLeft } = Button;
const LEVEL = { name: 'own', rows: ['@....', '.#..$', '.....'] };

function started(choices: GameChoices = {}, player = new Player()) {
  player.core.newGame(
    completeSetup(player.core, { size: { width: 8, height: 8 }, seed: 1, ...choices }),
  );
  return player;
}

function runUntil(player: Player, stage: Stage) {
  while (player.stage !== stage) player.wait(1);
  return player;
}

describe('a press', () => {
  it('cuts the finale short from 400 ms on, if it is A or B', () => {
    const player = started();
    player.tap(Right);
    runUntil(player, Stage.Finale).wait(399);
    const stages = [A, Up, A].map((button) => (player.tap(button), player.stage));
    expect(stages).toEqual([Stage.Finale, Stage.Finale, Stage.Result]);
  });

  it('of a direction leaves the result and the record on show', () => {
    const player = started();
    player.tap(Right);
    player.growTo(6);
    for (const stage of [Stage.Result, Stage.Record]) {
      runUntil(player, stage).tap(Left);
      expect(player.stage).toBe(stage);
    }
  });

  it('of A with B down pauses, and B then does nothing as it is let go', () => {
    const { core } = started();
    core.tick(0, Up);
    core.tick(10, B, 1 << B);
    core.tick(20, A, (1 << A) | (1 << B));
    core.tick(30, A, (1 << A) | (1 << B));
    core.tick(40);
    expect(core.summary()).toMatchObject({ status: 'paused', stepMs: 200 });
  });

  it('of B ends a paused game only as it is let go, however long it was held', () => {
    const player = started();
    player.tap(Up, A);
    player.hold(B, 1000, () => expect(player.core.summary().status).toBe('paused'));
    expect(player.core.summary().status).toBe('quit');
  });

  it("of a second player's own button is not Snake's", () => {
    const player = started();
    player.tap(Up, Button.OneA, Button.TwoB);
    expect(player.core.summary().status).toBe('playing');
  });

  it('of a turn does not steer the autopilot', () => {
    const [left, alone] = [[TurnLeft, TurnLeft], []].map((buttons) => {
      const player = started({ autopilot: true });
      player.wait(0);
      player.tap(Up, ...buttons);
      player.wait(1000 - buttons.length);
      return player.core.report()[Report.MoveCount];
    });
    expect(left).toBe(alone);
  });

  it('opens no menu on a screen', () => {
    const player = new Player(20, 20, Surface.Screen);
    player.tap(B, Left);
    expect(player.stage).toBe(Stage.Title);
  });
});

describe("the owner's level", () => {
  function storing(level: Uint8Array) {
    const player = new Player();
    player.core['exchange']().set(level);
    player.core.call('storeLevel');
    player.save = player.core.save();
    player.powerOn();
    return player;
  }
  const menuSays = (player: Player) => statusIn(player.core.reportBytes())!.split(' · ')[1];

  it('outlasts the power, is played at A, and comes last in the menu', () => {
    const player = storing(encodeLevel(LEVEL));
    player.tap(A);
    expect(player.core.state()).toMatchObject({ snake: [[0, 0]], walls: [[1, 1]], food: [4, 1] });
    player.tap(B, Down, Down, Down);
    const said = [Left, Right, Right].map((button) => (player.tap(button), menuSays(player)));
    expect(said).toEqual(['MAZE KEEP', 'MAZE OWN', 'MAZE NONE']);
  });

  it('is not kept if it has no size', () => {
    const player = storing(new Uint8Array(16));
    player.tap(Down, Down, Down);
    expect(menuSays(player)).toBe('MAZE KEEP');
  });
});

describe('a host that asks', () => {
  const levelWith = (at: number, place: number) => {
    const level = encodeLevel(LEVEL);
    level[at] = place;
    return level;
  };

  it.each([
    ['a mode that is not here', 5, encodeLevel(LEVEL), Refusal.Mode],
    ['a start in a wall', 0, levelWith(4, 6), Refusal.Level],
    ['a start just off the board', 0, levelWith(4, 15), Refusal.Level],
    ['food on the start', 0, levelWith(6, 0), Refusal.FoodOutOfReach],
  ])('for %s is refused, and the title is back', (_, mode, level, refusal) => {
    const { core } = started();
    core['exchange']().set(level);
    expect([core.call('newGame', mode, 0, 0, 1, 200, 1), core.summary().stage]).toEqual([
      refusal,
      Stage.Title,
    ]);
  });

  it("for a level gets no walls from its last byte's spare bits", () => {
    const { core } = started();
    core.newGame({
      ...completeSetup(core, { mode: 'wrap', level: LEVEL }),
      level: levelWith(9, 0x80),
    });
    expect(core.call('resize', 7, 5)).toBe(0);
    for (const move of [
      Move.Up,
      Move.Step,
      Move.Down,
      Move.Step,
      Move.Down,
      Move.Step,
      Move.Step,
      Move.Step,
    ])
      core.move(move);
    expect(core.state()).toMatchObject({ status: 'playing', walls: [[1, 1]] });
  });

  it('for another size of frame gets any that a board with its border could need', () => {
    const core = new Core(loadGame(), { width: 4, height: 2 });
    const sizes = [
      [1, 1],
      [130, 34],
      [130, 35],
      [0, 4],
      [4, 0],
    ];
    expect(sizes.map(([width, height]) => core.call('resize', width, height))).toEqual([
      1, 1, 0, 0, 0,
    ]);
    core.resize({ width: 3, height: 2 });
    expect(litRows(core.picture())).toEqual(['...', '...']);
  });

  it('to boot a display with no pixels is refused', () => {
    expect(() => new Core(loadGame(), { width: 0, height: 8 })).toThrow('trapped');
  });
});
