import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Ink, Move, Report, Stage } from '../../../assembly/snake/abi.js';
import type { Game } from '../../../host/console/game.js';
import { loadGame, ROOT } from '../../../host/node/assets.js';
import { buildSource } from '../../../host/node/compiling/build-source.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { Recorder } from '../../../host/snake/recordings/recorder.js';
import { MODE_NAMES } from '../../support/modes.js';
import { EXAMPLE_MODES, gameFolder, ownGame, shippedGame } from '../../support/own-games.js';
import { pausedGame } from '../../support/saves.js';
import { toward } from '../../support/steering.js';

const LEDS = { width: 12, height: 10, surface: Surface.Colour };
const SIZE = { width: 10, height: 8 };

/** Every cell's ink, with all the body's as one. */
function cells(core: Core) {
  const report = core.report();
  const length = (report[Report.Width] + 2) * (report[Report.Height] + 2);
  return [...core['bytesAt'](report[Report.Grid], length)].map((ink) => Math.min(ink, Ink.Body));
}

function stepToFood(core: Core, pressesB = false) {
  const state = core.state();
  const blocked = cells(core).flatMap((ink, cell): [number, number][] =>
    ink >= Ink.Own && ink < Ink.Body && cell % 3
      ? [[(cell % 12) - 1, Math.floor(cell / 12) - 1]]
      : [],
  );
  const turn = toward({ ...state, walls: [...state.walls, ...blocked] }, state.food);
  return [...(pressesB ? [Move.Action] : []), turn, Move.Step];
}

/** It does everything that a mode can, at random. */
const RESTLESS = `
import { addMode, addThing, board, body, Button, empty, food, game, random, snake, wall } from 'pocket-snake/mode';
const gem = addThing({ name: 'gem' });
const rock = addThing({ name: 'rock', solid: true });
const things = [gem, rock, wall, food];
let total = 0.5;
let isOdd = false;
const trail: i32[] = [7];
const seen = new Uint8Array(3);
function act(): void {
  const x = random(board.width + 2) - 1;
  const y = random(board.height + 2) - 1;
  const thing = things[random(4)];
  const what = random(12);
  if (what == 0) board.place(thing);
  if (what == 1) board.put(thing, x, y);
  if (what == 2 || what == 3) board.remove(x, y);
  if (what == 4) board.move(x, y, random(board.width), random(board.height));
  if (what == 5 && random(4) == 0) board.removeAll(thing);
  if (what == 6) snake.grow(random(3));
  if (what == 7) snake.shrink(random(3));
  if (what == 8) snake.moveTo(x, y);
  if (what == 9) game.stepMs += random(61) - 30;
  if (what == 10) game.score += random(9) - 4;
  assert(board.find(thing).length == board.count(thing) && board.at(snake.x, snake.y) == body);
  total += what / 4.0;
  isOdd = !isOdd;
  seen[what % 3]++;
  if (trail.push(what) > 4) trail.shift();
}
addMode({ name: 'Restless', wraps: true, onStart: act, onStep: act, onEat: () => act(), onPress: () => act(),
  status: () => \`\${total} \${isOdd} \${trail} \${seen}\` });`;

describe.each([...EXAMPLE_MODES, 'restless'])('%s', (path) => {
  let game: Game;
  beforeAll(
    async () => void (game = await (path === 'restless' ? ownGame(RESTLESS) : shippedGame(path))),
  );

  function play(core: Core, seed: number, steps: number, afterMove = () => {}) {
    core.newGame(completeSetup(core, { size: SIZE, seed }));
    afterMove();
    for (let step = 0; step < steps && core.summary().status === 'playing'; step++) {
      for (const move of stepToFood(core, step % 7 === 3)) {
        core.move(move);
        afterMove();
      }
    }
  }

  it('always draws its board, with a snake that is whole and a food', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const core = new Core(game, LEDS);
        play(core, seed, 120, () => {
          const [{ snake, food, status }, grid] = [core.state(), cells(core)];
          const drawn = [...core.picture().inks].map((ink) => Math.min(ink, Ink.Body));
          const inks = snake.map(([x, y]) => grid[(y + 1) * 12 + x + 1]);
          expect(drawn.join()).toBe(grid.join());
          expect(inks.join()).toBe([Ink.Head, ...snake.slice(1).map(() => Ink.Body)].join());
          expect(grid.filter((ink) => ink === Ink.Body).length).toBe(snake.length - 1);
          if (status === 'playing') expect(food).not.toBeNull();
        });
      }),
      { numRuns: 20 },
    );
  });

  it('comes back from a save as it was paused', () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(60), (seed, steps) => {
        const [core, next] = [new Core(game, LEDS), new Core(game, LEDS)];
        play(core, seed, steps);
        core.move(Move.Pause);
        fc.pre(core.summary().status === 'paused');
        const { save } = core.takeChanges();
        expect(next.restore(save!)).toBe(true);
        expect([next.state(), next.summary().words, cells(next)]).toEqual([
          core.state(),
          core.summary().words,
          cells(core),
        ]);
        next.call('save');
        expect(next.takeChanges().save).toEqual(save);
      }),
      { numRuns: 30 },
    );
  });

  it('replays a game that followed another', () => {
    const core = new Core(game);
    const recorder = new Recorder(game, core);
    play(core, 1, 50);
    play(core, 2, 80, () => recorder.observe());
    const playback = new Playback(game, recorder.recording()!);
    playback.seek(Infinity);
    expect([playback.core.state(), playback.core.summary().words]).toEqual([
      core.state(),
      core.summary().words,
    ]);
    expect(core.summary().steps).toBeGreaterThan(5);
  });

  it('lets the autopilot play to an end', () => {
    const core = new Core(game);
    core.newGame(completeSetup(core, { size: SIZE, seed: 3, autopilot: true }));
    for (let step = 0; step < 30_000 && core.summary().status === 'playing'; step++)
      core.move(Move.Step);
    expect(core.summary().status).not.toBe('playing');
  });
});

describe('the template', () => {
  let game: Game;
  beforeAll(async () => void (game = await shippedGame('templates/mode')));

  it('has at most 40 lines', () => {
    const source = readFileSync(join(ROOT, 'assembly/games/templates/mode/game.ts'), 'utf8');
    expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
  });

  it('shrinks a snake that eats poison, ends in its own words, and keeps the score', () => {
    const core = new Core(game, LEDS);
    core.newGame(completeSetup(core, { mode: 'POISON', size: SIZE, seed: 4 }));
    const changes = [];
    while (core.summary().status === 'playing') {
      const [state, at] = [core.state(), cells(core).indexOf(Ink.Own)];
      const goal =
        at < 0 ? state.food : ([(at % 12) - 1, Math.floor(at / 12) - 1] as [number, number]);
      for (const move of [toward(state, goal), Move.Step]) core.move(move);
      changes.push(core.summary().length - state.snake.length);
    }
    expect(changes.filter(Boolean)).toEqual([-2, 1, -2, 1, -2]);
    expect(core.summary()).toMatchObject({ status: 'lost', words: 'Poisoned!' });
    expect(core.scores()).toMatchObject([{ mode: 'poison', score: 20 }]);
  });

  it("opens with its own mode on a copy of the stock game's save, and is in the LED menu", () => {
    const core = new Core(game, LEDS);
    const modeAfter = (...buttons: Button[]) => {
      for (const button of buttons) core.tick(0, button);
      return core.summary().stage === Stage.Ready && core.summary().mode;
    };
    expect(core.restore(pausedGame({ size: SIZE }, 8))).toBe(true);
    expect(modeAfter(Button.A)).toBe('poison');
    expect(modeAfter(Button.B, Button.Right, Button.A)).toBe('classic');
    expect(modeAfter(Button.B, Button.Left, Button.A)).toBe('poison');
  });

  it('leaves the first modes as they are', () => {
    for (const mode of MODE_NAMES) {
      const [stock, own] = [loadGame(), game].map((each) => {
        const core = new Core(each);
        core.newGame(completeSetup(core, { mode, size: SIZE, seed: 5 }));
        for (let step = 0; step < 100; step++) for (const move of stepToFood(core)) core.move(move);
        return core.state();
      });
      expect(own).toEqual(stock);
    }
  });
});

it.each([8, 9])('keeps a thing in the last cell of %i by 9 through a pause', async (width) => {
  const game = await ownGame(`import { addMode, addThing, board } from 'pocket-snake/mode';
    const gem = addThing({ name: 'gem' });
    addMode({ name: 'corner', onStart: () => { board.put(gem, board.width - 1, 8); } });`);
  const [core, next] = [new Core(game, LEDS), new Core(game, LEDS)];
  core.newGame(completeSetup(core, { size: { width, height: 9 }, seed: 1 }));
  for (const move of [Move.Up, Move.Step, Move.Pause]) core.move(move);
  next.restore(core.takeChanges().save!);
  expect(next.state().things).toEqual({ gem: [[width - 1, 8]] });
});

it('warns of a variable that a paused game cannot keep', async () => {
  const source = `import { addMode, Cell } from 'pocket-snake/mode';
    const NAMES = ['a', 'b'];
    const homes: Cell[] = [];
    addMode({ name: NAMES[homes.length] });`;
  const { warnings } = await buildSource(join(gameFolder(source), 'game.ts'));
  expect(warnings).toEqual([expect.stringMatching(/^game\.ts:3:11: .* does not save homes/)]);
});
