// What docs/reference.md promises a mode. One build holds every case, and a byte of its memory chooses one.
import { beforeAll, describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Ink, ModeFact, Move, Stage } from '../../../assembly/snake/abi.js';
import type { Game } from '../../../host/console/game.js';
import { colourOfInk } from '../../../host/console/picture.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { ownGame } from '../../support/own-games.js';

/** Run at a press of B, on 10x6. The snake lies from (1, 3) to (5, 3), and the food is at (9, 0). */
const RESULTS = {
  'board.at(-1, 0) == wall, board.at(0, 6) == wall, board.at(10, 0) == wall, board.at(9, 5) == empty, board.at(1, 3) == body, board.at(9, 0) == food':
    'true true true true true true',
  'board.put(gem, 0, 0), board.put(wall, 0, 0), board.put(gem, 10, 0), board.put(gem, 5, 3), board.count(gem), board.count(wall)':
    'true false false false 1 0',
  'board.move(9, 0, 0, 5), board.move(0, 0, 1, 1), board.move(1, 3, 1, 1), board.move(-1, 0, 1, 1), board.move(0, 5, 2, 3), list(food), list(wall)':
    'true false false false false 0:5 -',
  'board.put(wall, 9, 1), board.put(wall, 0, 2), list(wall)': 'true true 9:1,0:2',
  'fillUp(), board.place(gem), snake.ahead == empty': '53 false true',
  'snake.moveTo(9, 0), snake.moveTo(-1, 0), snake.moveTo(0, 0), snake.x, snake.y, snake.length':
    'false false true 0 0 5',
  'snake.moveOnto(gem), board.put(gem, 7, 5), snake.moveOnto(gem), snake.x, snake.y, board.count(gem)':
    'false true true 7 5 0',
  'board.put(rock, 6, 3), snake.ahead == rock, snake.direction == Button.Right': 'true true true',
  "random(0), random(-5), random(1), format('# of # #', -4, 120), format('#'.repeat(30), 77, 77).length":
    '0 0 0 0 of 120 120 40',
};
const ACTS = {
  fractions: `const half = 0.5; let kept = game.stepMs; kept *= half; game.stepMs *= 0.97; console.log(kept, game.stepMs);
    game.score = 10; game.score *= 1.5; game.score -= half; console.log(game.score); game.score /= 0.25;
    game.score += 2.5; console.log(game.score); game.score %= 7.5; game.score **= 1.5; console.log(game.score);
    game.stepMs = game.stepMs * half; game.score /= 2; console.log(game.stepMs, game.score)`,
  limits: `game.score = -3; game.stepMs = 19; console.log(game.score, game.stepMs); game.stepMs = 2001;
    snake.shrink(0); snake.grow(-4); console.log(game.stepMs, snake.length); snake.shrink(99); console.log(snake.length)`,
  removes:
    'board.put(gem, 0, 0); board.remove(0, 0); board.remove(2, 3); board.remove(-1, 0); console.log(board.count(gem), board.at(2, 3) == body)',
  grows: 'snake.grow(2)',
  turns: 'snake.direction = Button.Up',
  wins: "game.win(); game.lose('Late'); game.nextRound('Late')",
  loses: "game.lose(); game.win('Late')",
  sings: "play('A4', 500); game.lose('Oh no')",
  round:
    "snake.grow(9); snake.moveTo(0, 0); board.put(wall, 4, 3); game.score = 7; game.nextRound('Again')",
  quietRound: "game.nextRound('')",
  jumpsWall:
    'for (let y = 0; y < 6; y++) board.put(wall, 7, y); board.removeAll(food); board.place(gem); snake.moveTo(8, 5)',
  blinks: 'for (let n = 0; n < 4; n++) board.put(blinkers[n], n, 0)',
  crashEnds: "onCrash = 'Ouch'",
};
const MISTAKES_IN_PLAY = {
  'snake.direction = Button.A': 'not a direction',
  'snake.direction = 0': 'not a direction',
  'board.place(body)': 'must be food, wall',
  'board.put(empty, 0, 0)': 'must be food, wall',
  'board.removeAll(rock + 5)': 'must be food, wall',
  'board.count(gem - 1)': 'must be food, wall',
  "addThing({ name: 'late' })": 'belong at the top level',
  "addMode({ name: 'late' })": 'belong at the top level',
};
const MISTAKES_AT_TOP = {
  "addMode({ name: '' })": '1 to 24 letters',
  "addMode({ name: 'x'.repeat(25) })": '1 to 24 letters',
  "addMode({ name: 'PROBE' })": 'of that name already',
  "addMode({ name: 'Classic' })": 'of that name already',
  "addMode({ name: 'a', width: 3 })": 'A side is 4 to 128',
  "addMode({ name: 'a', width: 65, height: 64 })": 'at most 4096',
  "addMode({ name: 'a', stepMs: 19 })": 'from 20 to 2000',
  "addMode({ name: 'a', stepMs: 2001 })": 'from 20 to 2000',
  "for (let n = 0; n < 12; n++) addMode({ name: 'm'.repeat(n + 1) })": 'at most 16 modes',
  "for (let n = 0; n < 8; n++) addThing({ name: 'more' })": 'at most 13 kinds',
  'board.at(0, 0)': 'no board yet',
  'board.place(gem)': 'no board yet',
  'snake.x': 'no board yet',
  'snake.y': 'no board yet',
  'snake.ahead': 'no board yet',
  'game.nextRound()': 'no board yet',
};
const AT_THE_LIMITS = `addMode({ name: 'prob', stepMs: 20, width: 4, height: 128, foodValue: -1 });
  addMode({ name: 'probes', stepMs: 2000, width: 64, height: 64, foodValue: 7, wraps: true });
  addMode({ name: 'x'.repeat(24) }); addMode({ name: 'ii' }); addMode({ name: 'qq' });
  for (let n = 0; n < 6; n++) addMode({ name: 'm'.repeat(n + 1) });
  for (let n = 0; n < 7; n++) addThing({ name: 'more' })`;

const AT_TOP = ['', ...Object.keys(MISTAKES_AT_TOP), AT_THE_LIMITS];
const logged = (values: string) => `console.log(${values})`;
const IN_PLAY = [
  ...Object.keys(RESULTS).map(logged),
  ...Object.values(ACTS),
  ...Object.keys(MISTAKES_IN_PLAY),
];
const CASE_ADDRESS = 8;
const chosenFrom = (cases: string[], first: number) =>
  cases
    .map((code, at) => `if (load<u8>(${CASE_ADDRESS}) == ${first + at}) { ${code}; }`)
    .join('\n');
const SOURCE = `import { addMode, addThing, Blink, board, body, Button, empty, food, format, game, play, random, snake, wall } from 'pocket-snake/mode';
const gem = addThing({ name: 'gem' });
const rock = addThing({ name: 'rock', solid: true });
const blinkers = [Blink.Never, Blink.Slow, Blink.Fast, Blink.Twice].map<i32>((blink: Blink): i32 => addThing({ blink }));
let onCrash = '';
function list(thing: i32): string {
  const places: string[] = [];
  for (const cell of board.find(thing)) places.push(\`\${cell.x}:\${cell.y}\`);
  return places.length ? places.join() : '-';
}
function fillUp(): i32 {
  let placed = 0;
  while (board.place(gem)) placed++;
  return placed;
}
addMode({
  name: 'probe',
  onStart: () => { board.removeAll(food); board.put(food, 9, 0); },
  onCrash: () => { if (onCrash.length) game.lose(onCrash); },
  onPress: (button) => {
    if (button != Button.B) return console.log('URDL'.charAt(button - Button.Up));
    ${chosenFrom(IN_PLAY, AT_TOP.length)}
  },
});
${chosenFrom(AT_TOP, 0)}`;

let game: Game;
beforeAll(async () => void (game = await ownGame(SOURCE)));

function switchOn(code: string, surface = Surface.Screen) {
  const log: string[] = [];
  class Chosen extends Core {
    override call(name: string, ...args: number[]) {
      new Uint8Array(this.memory)[CASE_ADDRESS] = [...AT_TOP, ...IN_PLAY].indexOf(code);
      return super.call(name, ...args);
    }
  }
  const core = new Chosen(game, { width: 10, height: 6, surface, log: (line) => log.push(line) });
  return { core, log };
}

function after(code: string, surface?: Surface) {
  const { core, log } = switchOn(code, surface);
  core.newGame(completeSetup(core, { size: { width: 10, height: 6 }, seed: 1 }));
  core.move(Move.Action);
  return { core, log };
}

function stepped(core: Core, steps: number) {
  for (let step = 0; step < steps; step++) core.move(Move.Step);
  return core.state();
}

it.each(Object.entries(RESULTS))('%s', (values, results) => {
  expect(after(logged(values)).log).toEqual([results]);
});

describe('a mode', () => {
  it('cannot take the score, the speed or the snake past their limits', () => {
    expect(after(ACTS.limits).log).toEqual(['0 20', '2000 5', '1']);
  });

  it('may scale the speed or the score by a fraction, and only the result is rounded', () => {
    expect(after(ACTS.fractions).log).toEqual(['100 194', '14', '58', '11', '97 5']);
  });

  it('removes things, but neither the snake nor the border', () => {
    const { core, log } = after(ACTS.removes);
    expect([log, stepped(core, 5).status]).toEqual([['0 true'], 'wall']);
  });

  it('grows the snake by a cell at each step', () => {
    const { core } = after(ACTS.grows);
    expect([0, 1, 1, 1].map((steps) => stepped(core, steps).snake.length)).toEqual([5, 6, 7, 7]);
  });

  it('turns the snake, and is told of each direction that is pressed', () => {
    const { core, log } = after(ACTS.turns);
    expect(stepped(core, 1).snake[0]).toEqual([5, 2]);
    for (const move of [Move.Left, Move.Down, Move.Right, Move.Up, Move.Faster]) core.move(move);
    expect(log).toEqual(['L', 'D', 'R', 'U']);
  });

  it.each([
    [ACTS.wins, 'won', 'You win!'],
    [ACTS.loses, 'lost', 'You lost.'],
  ])('ends a game only once: %s', (code, status, words) => {
    const { core } = after(code);
    expect(core.summary()).toMatchObject({ status, words, stage: Stage.Result, length: 5 });
  });

  it('may put its own words to a crash', () => {
    const { core } = after(ACTS.crashEnds);
    stepped(core, 5);
    expect(core.summary()).toMatchObject({ status: 'lost', words: 'Ouch' });
  });

  it('keeps its own last tune from being played over', () => {
    const tones = [ACTS.sings, ACTS.loses].map((code) => after(code).core.takeChanges().tone);
    expect(tones).toEqual([440, 784]);
  });

  it('starts a round with a fresh snake in the middle, and the score that it had', () => {
    const { core } = after(ACTS.round);
    expect(core.summary()).toMatchObject({ stage: Stage.Ready, words: 'Again', score: 7 });
    expect(stepped(core, 1)).toMatchObject({
      walls: [],
      snake: [6, 5, 4, 3, 2].map((x) => [x, 3]),
    });
  });

  it("makes a handheld wait for a round's words only if there are any", () => {
    const stages = [ACTS.round, ACTS.quietRound].map((code) => {
      const { core } = after(code, Surface.Colour);
      core.tick(399, Button.Up);
      core.tick(400, Button.Up);
      return core.summary().stage;
    });
    expect(stages).toEqual([Stage.Ready, Stage.Game]);
  });

  it('may jump the snake over a wall, and then food falls on that side too', () => {
    const { core } = after(ACTS.jumpsWall);
    core.move(Move.Up);
    expect(stepped(core, 5).snake).toEqual([0, 1, 2, 3, 4].map((y) => [8, y]));
    expect(core.state().food).not.toBeNull();
  });

  it('gives each thing its rhythm, in beats of 50 ms', () => {
    const { core } = after(ACTS.blinks, Surface.OnOff);
    core.newGame(completeSetup(core, { size: { width: 10, height: 6 }, seed: 1, stepMs: 2000 }));
    core.move(Move.Action);
    const rhythms = ['', '', '', ''];
    for (let now = 0; now < 800; now += 50) {
      core.tick(now);
      rhythms.forEach((_, n) => {
        rhythms[n] += colourOfInk(core.picture(), Ink.Own + 2 + n)[1] ? '#' : '.';
      });
    }
    expect(rhythms).toEqual([
      '################',
      '####....####....',
      '#.#.#.#.#.#.#.#.',
      '##..##..........',
    ]);
  });
});

describe('a mistake is explained', () => {
  it.each(Object.entries(MISTAKES_IN_PLAY))('in play: %s', (code, words) => {
    expect(() => after(code)).toThrow(words);
  });

  it.each(Object.entries(MISTAKES_AT_TOP))('at the top level: %s', (code, words) => {
    expect(() => switchOn(code)).toThrow(words);
  });
});

it('a game may have 16 modes, each with a number of its own, and opens with its first', () => {
  const { core } = switchOn(AT_THE_LIMITS);
  expect(core.describe()!.identity).toBe('probe');
  const numbers = Array.from({ length: 256 }, (_, number) => number);
  const found = numbers.map((number) =>
    [ModeFact.Width, ModeFact.Height, ModeFact.StepMs, ModeFact.FoodValue].map((fact) =>
      core.call('modeFact', number, fact),
    ),
  );
  expect(found.filter(([width]) => width)).toHaveLength(16);
  expect(found).toContainEqual([4, 128, 20, 0]);
  expect(found).toContainEqual([64, 64, 2000, 7]);
});
