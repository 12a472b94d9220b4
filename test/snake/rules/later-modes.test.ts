// quest, portals and feast.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Move, Stage } from '../../../assembly/snake/abi.js';
import { sceneOf } from '../../../host/console/scene.js';
import { loadGame, ROOT } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { Recorder } from '../../../host/snake/recordings/recorder.js';
import { ownGame } from '../../support/own-games.js';
import { Player } from '../handheld/player.js';

type Place = readonly number[];
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const around = ([x, y]: Place) => WAYS.map(([across, down]) => [x + across, y + down]);

function start(mode: string, width: number, height: number, seed = 1, game = loadGame()) {
  const core = new Core(game, { width: 8, height: 8, surface: Surface.OnOff });
  core.newGame(completeSetup(core, { mode, size: { width, height }, seed }));
  return core;
}

function floorOf(core: Core) {
  const { width, height, walls } = core.state();
  const floor = new Map<string, Place>();
  for (let at = 0; at < width * height; at++) {
    const place = [at % width, Math.floor(at / width)];
    floor.set(`${place}`, place);
  }
  for (const wall of walls) floor.delete(`${wall}`);
  return floor;
}

const foodsOf = (core: Core): Place[] => core.state().things?.food ?? [core.state().food!];

/** The first step of a shortest way to one of those places. With none, any step that lives. */
function wayTo(core: Core, goals: Place[]) {
  const { snake } = core.state();
  const free = floorOf(core);
  for (const segment of snake) free.delete(`${segment}`);
  const queue = around(snake[0])
    .map((place, way) => ({ place, way }))
    .filter(({ place }) => free.delete(`${place}`));
  for (const { place, way } of queue) {
    if (goals.some((goal) => `${goal}` === `${place}`)) return Move.Up + way;
    for (const next of around(place)) if (free.delete(`${next}`)) queue.push({ place: next, way });
  }
  return Move.Up + (queue.at(-1)?.way ?? 0);
}

function step(core: Core, goals = core.state().things?.door ?? foodsOf(core), after = () => {}) {
  for (const move of [wayTo(core, goals), Move.Step]) {
    core.move(move);
    after();
  }
}

const wordsOf = (core: Core) => core.summary().words;
const isPlaying = (core: Core) => core.summary().status === 'playing';

function playUntil(core: Core, isDone: () => unknown) {
  for (let steps = 0; steps < 5000 && isPlaying(core) && !isDone(); steps++) step(core);
}

function crash(core: Core) {
  step(core, []);
  while (isPlaying(core) && core.summary().stage === Stage.Game) core.move(Move.Step);
}

describe('quest', () => {
  it.each([
    [8, 8],
    [17, 7],
    [32, 8],
    [16, 16],
    [20, 15],
  ])('on %ix%i has twelve mazes with no dead end, a rising pace and an ending', (width, height) => {
    const core = start('quest', width, height, 3);
    const [mazes, paces] = [new Set<string>(), [] as number[]];
    for (let stage = 1; stage <= 12; stage++) {
      expect(wordsOf(core)).toMatch(new RegExp(`^Stage ${stage} Lives \\d$`));
      const floor = floorOf(core);
      const exits = (place: Place) => around(place).filter((next) => floor.has(`${next}`));
      expect([...floor.values()].filter((place) => exits(place).length < 2)).toEqual([]);
      expect(core.state().snake).toEqual([[0, 0]]);
      const reached = new Set(['0,0']);
      for (const key of reached) for (const next of exits(floor.get(key)!)) reached.add(`${next}`);
      expect(reached.size).toBe(floor.size);
      mazes.add([...floor.keys()].join());
      paces.push(core.summary().stepMs);
      playUntil(core, () => wordsOf(core)!.startsWith(`Stage ${stage + 1}`));
    }
    expect(core.summary()).toMatchObject({ status: 'won', words: 'You are free!' });
    expect(mazes.size).toBe(12);
    expect(paces.every((ms, at) => !at || ms < paces[at - 1])).toBe(true);
  });

  it('opens the door only when enough has been eaten', () => {
    const core = start('quest', 8, 8);
    playUntil(core, () => core.state().things?.door?.length);
    expect(core.summary()).toMatchObject({ score: 30, words: 'Go! Lives 3' });
  });

  it('gives the same stage again for a life, and ends with the last', () => {
    const core = start('quest', 8, 8);
    const seen = [1, 2, 3].map(() => {
      crash(core);
      return [core.summary().status, wordsOf(core)];
    });
    expect(seen.slice(0, 2)).toEqual([
      ['playing', 'Stage 1 Lives 2'],
      ['playing', 'Stage 1 Lives 1'],
    ]);
    expect(seen[2][0]).toBe('wall');
  });

  it('comes back to the stage reached after a power cut in play, and not after its end', () => {
    const core = start('quest', 8, 8);
    playUntil(core, () => wordsOf(core)!.startsWith('Stage 3'));
    const { score, walls, stepMs } = core.state();
    for (let steps = 0; steps < 9; steps++) step(core);
    const next = new Core(loadGame(), { width: 8, height: 8, surface: Surface.OnOff });
    next.restore(core.takeChanges().save!);
    expect(next.state()).toMatchObject({ status: 'paused', score, walls, stepMs });
    next.move(Move.Pause);
    playUntil(next, () => wordsOf(next)!.startsWith('Stage 4'));
    expect(wordsOf(next)).toBe('Stage 4 Lives 3');

    next.move(Move.Quit);
    const last = new Core(loadGame(), { width: 8, height: 8, surface: Surface.OnOff });
    last.restore(next.takeChanges().save!);
    expect(last.summary().stage).toBe(Stage.Title);
  });

  it('shows the crash and then its words, and is deaf to a late turn and to B', () => {
    const player = new Player(64, 32, Surface.OnOff, { width: 128, height: 64 });
    const shown = () => sceneOf(player.core.picture(), player.pixels!).labels.map((l) => l.parts);
    player.tap(Button.Left, Button.A, Button.Up);
    player.wait(210);
    player.tap(Button.Down);
    expect(shown().flat()).toContain('0');
    player.wait(450);
    expect(shown()).toEqual([['Lives 2']]);
    player.wait(3000);
    player.tap(Button.B);
    expect(player.core.summary()).toMatchObject({ stage: Stage.Ready, steps: 0, length: 1 });
    player.tap(Button.Down);
    player.wait(210);
    expect(player.core.state().snake[0]).toEqual([0, 1]);
  });
});

it('portals brings the head out at the other food, facing a way that is open', () => {
  let meals = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const core = start('portals', 8, 8, seed);
      for (let steps = 0; steps < 60 && isPlaying(core); steps++) {
        const [foods, before] = [foodsOf(core), core.state()];
        expect(foods).toHaveLength(2);
        step(core);
        const { snake, score } = core.state();
        if (score === before.score) continue;
        meals++;
        const isBeside = (food: Place) => around(food).join(' ').includes(`${before.snake[0]}`);
        expect(foods.map(String)).toContain(`${snake[0]}`);
        expect(foods.filter((food) => `${food}` !== `${snake[0]}`).every(isBeside)).toBe(true);
        expect(snake).toHaveLength(before.snake.length + 1);

        const free = floorOf(core);
        for (const segment of snake) free.delete(`${segment}`);
        if (!around(snake[0]).some((place) => free.has(`${place}`))) return;
        core.move(Move.Step);
        expect(core.summary().status).toBe('playing');
      }
    }),
    { numRuns: 15 },
  );
  expect(meals).toBeGreaterThan(15);
});

it('feast has many foods, quickens with each, and ends after a minute of steps', () => {
  const core = start('feast', 20, 15);
  expect([foodsOf(core).length, wordsOf(core)]).toEqual([26, 'Time 60']);
  expect(foodsOf(start('feast', 8, 8))).toHaveLength(6);
  let ms = 0;
  // It eats for a while, and then chases its tail.
  while (isPlaying(core)) {
    const { score, snake } = core.state();
    step(core, score < 200 ? foodsOf(core) : around(snake.at(-1)!));
    ms += core.summary().stepMs;
    if (isPlaying(core))
      expect(core.summary().stepMs).toBe(Math.max(80, 200 - core.summary().score / 5));
  }
  expect(core.summary()).toMatchObject({ status: 'won', words: 'Time!' });
  expect(ms - 60000).toBeGreaterThanOrEqual(0);
  expect(ms - 60000).toBeLessThan(core.summary().stepMs);
});

describe.each(['quest', 'portals', 'feast'])('%s', (mode) => {
  it('is paused whole, and its recording plays out the same', () => {
    const core = start(mode, 8, 8);
    const recorder = new Recorder(loadGame(), core);
    recorder.observe();
    for (let steps = 0; steps < 20; steps++) step(core, undefined, () => recorder.observe());
    const playback = new Playback(loadGame(), recorder.recording()!);
    playback.seek(40);
    expect(playback.core.state()).toEqual(core.state());

    core.move(Move.Pause);
    const next = new Core(loadGame(), { width: 8, height: 8, surface: Surface.OnOff });
    next.restore(core.takeChanges().save!);
    const whole = (each: Core) => ({ ...each.state(), food: foodsOf(each), words: wordsOf(each) });
    expect(whole(next)).toEqual(whole(core));
    expect(next.summary().status).toBe('paused');
  });
});

it("quest's file is a mode that any user could have written", async () => {
  const source = readFileSync(join(ROOT, 'assembly/snake/modes/quest.ts'), 'utf8');
  const cores = [loadGame(), await ownGame(source)].map((game) => start('quest', 8, 8, 1, game));
  for (const core of cores) playUntil(core, () => wordsOf(core)!.startsWith('Stage 3'));
  expect(cores[1].state()).toEqual(cores[0].state());
});
