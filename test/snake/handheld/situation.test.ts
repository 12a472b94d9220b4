import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { MAX_SCORES, Pilot, Report, Stage } from '../../../assembly/snake/abi.js';
import { Machine } from '../../../host/console/machine.js';
import { buttonMask, screenOf } from '../../../host/hardware/boards/console.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { loadGame } from '../../../host/node/assets.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { RELEASED_SNAKE } from '../../../host/snake/description.js';
import { glimpseIn } from '../../../host/snake/glimpse.js';
import { scoreWords } from '../../../host/snake/scores/words.js';
import { situationOf } from '../../../host/snake/situation.js';
import { releasedGame } from '../../released/files.js';
import { Player } from './player.js';

const { A, B, Up, Down, Left, Right, Faster } = Button;
const KEYS = { A: 'Enter', B: 'X' };
const LEDS = { width: 8, height: 8, surface: Surface.OnOff };
const OLED = [64, 32, Surface.OnOff, { width: 128, height: 64 }] as const;

function seen(machine: Machine, boardName = 'max7219-8x8') {
  const board = builtInBoard(boardName)!;
  const hardware = { ...screenOf(board), buttons: buttonMask(board) };
  return situationOf({ hardware, picture: machine.picture(), report: machine.reportBytes() }, KEYS);
}

function waitFor(player: Player, stage: Stage) {
  while (player.stage !== stage) player.wait(50);
}

function playing(mode: string, autopilot = false) {
  const player = new Player();
  player.core.newGame(completeSetup(player.core, { mode, size: LEDS, seed: 1, autopilot }));
  player.tap(Right);
  return player;
}

describe.each([
  ['LEDs', () => new Player()],
  ['an OLED', () => new Player(...OLED)],
])('on %s', (_, newPlayer) => {
  it("the menu's item and value are told, and telling leaves the picture alone", () => {
    const [player, unwatched] = [newPlayer(), newPlayer()];
    const heard = [B, Right, Down, Down, Down, Down, Right, Down, Down, Right].map((button) => {
      for (const each of [player, unwatched]) each.tap(button);
      const { status } = seen(player.core);
      for (const each of [player, unwatched]) each.wait(700);
      expect(player.core.picture()).toEqual(unwatched.core.picture());
      return status.split(' · ')[0];
    });
    expect(heard).toEqual([
      'MODE classic',
      'MODE rainbow',
      'SPEED 6',
      'MAZE NONE',
      expect.stringMatching(/^SIZE (FIT|BIG)$/),
      'LIGHT 4',
      'LIGHT 5',
      'SOUND ON',
      'BEST NONE, place 1 of 5',
      'BEST NONE, place 2 of 5',
    ]);
  });

  it('a record leads to the initials, which are told, and then to BEST', () => {
    const player = newPlayer();
    player.tap(A);
    player.growTo(7);
    for (const stage of [Stage.Finale, Stage.Result, Stage.Record]) {
      waitFor(player, stage);
      expect(seen(player.core).status).toMatch(
        /^You .* Score: \d+\. A new best score! Enter leads to your initials\.$/,
      );
    }
    player.tap(A, Right, A, Left);
    expect(seen(player.core).status).toMatch(/^Your initials: B Z A, letter 2 · /);
    player.tap(A, A);
    expect(seen(player.core)).toMatchObject({
      status: expect.stringMatching(/\d\. Enter plays again\.$/) as string,
      useOfA: 'play again',
    });
    const { score } = player.core.summary();
    player.tap(B, B, B, B, B, B, B, B);
    expect(seen(player.core).status).toContain(`BEST ${score} BZA, place 1 of 5`);
  });
});

it("the demo has one line from start to end, and is nobody's game", () => {
  const player = new Player();
  player.wait(12_100);
  const lines = new Set<string>();
  for (; player.core.summary().pilot === Pilot.Demo; player.wait(200)) {
    const { status, isPlaying, changesSpeed } = seen(player.core);
    expect([isPlaying, changesSpeed]).toEqual([false, false]);
    lines.add(status);
  }
  expect([...lines]).toEqual(['Demo · Enter starts your own game, any other button ends it']);
});

it("the autopilot's game is not the player's", () => {
  const player = playing('classic', true);
  expect(seen(player.core)).toMatchObject({ isPlaying: false, useOfSteering: '' });
  expect(seen(player.core).status).toMatch(/^Autopilot · classic/);
  waitFor(player, Stage.Result);
  expect(seen(player.core).status).toMatch(/^The autopilot won\. Score/);
});

it('a sleeping handheld says so, and what it holds', () => {
  const player = playing('classic');
  player.tap(A);
  const paused = seen(player.core);
  expect(paused).toMatchObject({ isPaused: true, useOfB: 'end the game', useOfSteering: '' });
  player.wait(121_000);
  expect(seen(player.core)).toMatchObject({
    status: 'Asleep, with a game paused at 0 · Enter wakes it',
    isAsleep: true,
    isPaused: false,
    useOfB: 'wake it',
  });
  player.tap(B);
  expect(seen(player.core)).toEqual(paused);
});

it('with full tables, no initials are promised', () => {
  const player = new Player();
  for (let game = 0; game < MAX_SCORES; game++) {
    const size = { width: 4 + (game % 100), height: 20 + Math.floor(game / 100) };
    const score = { ...size, mode: 'rocks', levelId: 0, score: 50, initials: 'ABC', game };
    player.core.call('addScore', ...scoreWords(score, RELEASED_SNAKE));
  }
  player.tap(A);
  player.growTo(7);
  waitFor(player, Stage.Result);
  expect(seen(player.core).status).toMatch(/tables are full\. Enter goes on\.$/);
});

it.each([
  ['stock', loadGame()],
  ['released', releasedGame()],
])('the %s game offers a change of speed just where there is one', (_, game) => {
  for (const { name: mode } of new Core(game).snake.modes) {
    for (const presses of [[], [Right], [Right, A]]) {
      const core = new Core(game, LEDS);
      core.newGame(completeSetup(core, { mode, size: LEDS, seed: 1 }));
      for (const button of presses) core.tick(0, button);
      const [{ changesSpeed, useOfB }, before] = [seen(core), core.summary().stepMs];
      core.tick(0, Faster);
      expect(changesSpeed, mode).toBe(core.summary().stepMs !== before);
      expect(useOfB.includes('faster')).toBe(changesSpeed && presses.length > 0);
    }
  }
});

it('the released game has words for its screens, and promises only what it knows', () => {
  const core = new Core(releasedGame(), LEDS);
  const after = (button: Button) => (core.tick(0, button), seen(core).status);
  expect([B, A, Up].map(after)).toEqual([
    'Left and right change it, X goes on, Enter plays',
    'classic · Steer to start',
    'classic · Score 0 · 200 ms · Enter pauses',
  ]);
  for (let now = 0; core.report()[Report.Stage] !== Stage.Result; now += 50) core.tick(now);
  expect(seen(core).status).toMatch(/^You hit a wall\. Score: \d+\. Enter goes on\.$/);
});

it("a mirror has a mode's own name and words, through a round's end", () => {
  const player = playing('quest');
  const { mode, words } = player.core.summary();
  expect(words).toMatch(/Lives 3/);
  expect(glimpseIn(player.core.reportBytes())).toMatchObject({ mode, words });
  expect(seen(player.core).status).toBe(`quest · Score 0 · ${words} · Enter pauses`);
  waitFor(player, Stage.Ready);
  expect(seen(player.core).status).toBe('Stage 1 Lives 2 · Enter shows the board');
  player.wait(500);
  player.tap(A);
  expect(seen(player.core)).toMatchObject({
    status: 'Stage 1 Lives 2 · Steer to start',
    useOfB: '',
  });
});

it('a board that turns is offered nothing that needs up or down', () => {
  const player = new Player(17, 7, Surface.Grey);
  const uses = [B, A, Button.TurnLeft].map((button) => {
    player.tap(button);
    return seen(player.core, 'pico-scroll').useOfSteering;
  });
  expect(uses).toEqual(['change the value', 'turn to start', 'turn']);
});

it('a game that is made with the kit has its own line, until it sleeps', () => {
  const machine = new Machine(loadBuiltIn('duel'), LEDS);
  machine.tick(0);
  expect(seen(machine)).toMatchObject({
    status: 'You against the computer: Easy · Left and right choose, Enter starts',
    changesSpeed: false,
    useOfA: 'button A',
  });
  machine.tick(121_000);
  expect(seen(machine)).toMatchObject({ status: 'Asleep · Enter wakes it', isAsleep: true });
  machine.tick(122_000, B);
  expect(seen(machine).isAsleep).toBe(false);
});

it.each([[[]], [[1, 2]], [Array(64).fill(-7)]])('a mirror bears with the report %j', (words) => {
  const report = new Uint8Array(Int32Array.from(words).buffer);
  expect(situationOf({ report }, KEYS).status).toBe('Running a game of your own');
});
