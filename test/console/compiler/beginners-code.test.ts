// Each build takes seconds, so one holds many cases, and the board's width chooses among them.
import { symlinkSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { Move } from '../../../assembly/snake/abi.js';
import type { Game } from '../../../host/console/game.js';
import { findGame } from '../../../host/node/find-game.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { BEGINNERS_CODE, BEGINNERS_LOG } from '../../support/beginners-code.js';
import { gameFolder, ownGame } from '../../support/own-games.js';

const IMPORTS = "import { addMode, board, game, snake, wall } from 'pocket-snake/mode';\n";

function start(game: Game, width = 20, seed = 1) {
  const log: string[] = [];
  const core = new Core(game, { log: (line) => log.push(line) });
  core.newGame(completeSetup(core, { size: { width, height: 8 }, seed }));
  return { core, log };
}

describe("a beginner's code", () => {
  let game: Game;
  beforeAll(async () => void (game = await ownGame(BEGINNERS_CODE)));

  it('gives what JavaScript would', () => {
    expect(start(game).log.slice(0, -1)).toEqual(BEGINNERS_LOG);
  });

  it("draws Math.random from the game's seed", () => {
    const draws = [1, 1, 2].map((seed) => Number(start(game, 20, seed).log.at(-1)));
    expect(draws[0]).toBe(draws[1]);
    expect(draws[2]).not.toBe(draws[0]);
    for (const draw of draws) expect(draw > 0 && draw < 1).toBe(true);
  });

  it('may make a string and an array at every step, for ever', () => {
    const { core } = start(game);
    for (let step = 0; step < 50_000; step++) core.move(Move.Step);
    expect(core.summary()).toMatchObject({ status: 'playing', words: 'Step 50000: 50000,25000' });
  });
});

it('infers the types of fields, keeps a fraction for a `number`, and says what a pause loses', async () => {
  const folder = gameFolder(`${IMPORTS}class Ball { x = 0; vx = -0.25; name = 'b'; isUp = true }
const ball = new Ball();
let lives = 2;
const share: number = lives / 8 * 100;
ball.x += ball.vx;
console.log(ball.x, ball.name, ball.isUp, share, lives / 8, Math.floor(-lives / 8));
addMode({ name: 'ball' });`);
  const warnings: string[] = [];
  const game = await findGame(folder, { onBuilt: (built) => warnings.push(...built.warnings) });
  expect(start(game).log).toEqual(['-0.25 b true 25 0 -1']);
  expect(warnings).toEqual([expect.stringMatching(/^game.ts:3:.*does not save ball.*numbers/)]);
});

it('says what to write for the date', async () => {
  const game = ownGame(`${IMPORTS}addMode({ name: 'late', status: () => Date.now().toString() });`);
  await expect(game).rejects.toThrow('`game.steps` in a mode');
});

describe('a failure gives its message and its line', () => {
  const FAILURES = [
    ["assert(game.score > 5, 'too few points')", 'Too few points.'],
    ['assert(false)', 'An assertion failed.'],
    ['assert(game.score > 7)', 'An assertion failed.'],
    ["throw 'plain words'", 'Plain words.'],
    ['game.score = list[5]', 'Index out of range.'],
    ['game.score = nothing!.length', "Unexpected 'null'"],
    ['while (true) {}', 'It ran too long'],
    ['assert(game.score > 6)', 'An assertion failed.'],
    ["throw new Error('no \\x1b[2J luck!')", 'No ^[[2J luck!'],
    ['game.score = list[game.steps + 3]', 'Index out of range.'],
    ['new Uint8Array(2)[game.steps + 3] = 1', 'Index out of range.'],
    ['game.score = new Array<i32>().pop()', 'Array is empty.'],
    ["game.score = new Map<string, i32>().get('a')", 'Key does not exist.'],
    ['game.score = 7 / (game.steps - 1)', 'It divided by zero.'],
    ['game.score = 7 % (game.steps - 1)', 'It divided by zero.'],
    ['while (snake.length > 0) list[0] = 1', 'It ran too long without returning'],
    ['while (snake.length > 0) list.push(1)', 'The game ran out of memory'],
    ['game.score = list[game.steps * 0.5]', 'A whole number is needed here'],
    ['board.place(99)', 'That must be food, wall, or from addThing.'],
  ];
  const source = [
    `${IMPORTS}const list = [1, 2]; let nothing: string | null = null;`,
    'function dive(depth: i32): i32 { return depth < 0 ? 0 : dive(depth + 1) * dive(depth + 2); }',
    "addMode({ name: 'failing', onStep: () => {",
    ...FAILURES.map(
      ([code], index) =>
        `  if (board.width == ${10 + index}) {\n list[1] = ${index};\n ${code};\n }`,
    ),
    "  if (board.width == 8) { console.log('going down'); game.score = dive(0); }",
    '  if (board.width == 9) for (let line = 0; line < 150; line++) console.log(line < 149 ? "this is not the last" : "the last");',
    '} });',
  ].join('\n');
  let game: Game;
  beforeAll(async () => void (game = await ownGame(source)));

  it.each(FAILURES.map((failure, index) => [...failure, index] as [string, string, number]))(
    '%s',
    (code, message, index) => {
      const { core } = start(game, 10 + index);
      expect(() => core.move(Move.Step)).toThrow(new RegExp(`\ngame\\.ts:${7 + 4 * index}:\\d+: `));
      expect(() => core.move(Move.Step)).toThrow(message);
      expect(() => core.move(Move.Step)).toThrow(code);
    },
  );

  it('in an endless recursion, after what was logged', () => {
    const { core, log } = start(game, 8);
    expect(() => core.move(Move.Step)).toThrow(/game\.ts:3:\d+: Its calls went too deep/);
    expect(log).toEqual(['going down']);
  });

  it('and a flood of lines keeps its end, and says that the start is lost', () => {
    const { core, log } = start(game, 9);
    core.move(Move.Step);
    expect([log[0], log.at(-1)]).toEqual([expect.stringContaining('is lost'), 'the last']);
    expect(log.length).toBeGreaterThan(90);
  });

  it('also at the top level', async () => {
    const failing = ownGame(`${IMPORTS}addMode({ name: 'early' });\nboard.place(wall);`);
    await expect(failing).rejects.toThrow(
      /game\.ts:3:\d+: There is no board yet: do this in onStart/,
    );
  });
});

describe('what the compiler cannot do gets advice', () => {
  it.each([
    [
      'function f(): void { let n = 1; [1].forEach((x) => { n += x; }); } f();',
      'top level of the file',
    ],
    ['function f() { return 1; }', 'a type such as `: number`'],
    ['function f(n): void { } f(1);', 'Give this a type'],
    ['let n = 0; n += 0.5;', 'Start that variable as `0.0`'],
    ['const point = { x: 1, y: 2 };', 'needs a class'],
    ['const words = game.steps + game.steps.toString();', 'between backticks'],
    ['try { game.lose(); } catch (error) { }', 'no `try`'],
    ['setTimeout(() => { }, 5);', 'cannot wait'],
    ["addMode({ name: 'a', onStep() { } });", 'with an arrow'],
    ['interface P { x: number } const p: P = { x: 1 };', '`class` in place of `interface`'],
    ["let state: 'a' | 'b' = 'a';", '`string` or an `enum`'],
    ['const [a, b] = [1, 2];', 'one at a time'],
    ['[1].map((n) => n * 2);', 'list.map<number>'],
    ['snake.shrnk(1);', "'shrnk' does not exist"],
    ["import { x } from 'left-pad';", 'files in its own folder'],
  ])('%s', async (code, advice) => {
    const { message } = await ownGame(IMPORTS + code).catch((error) => error);
    expect(message).toMatch(/^game\.ts:2:\d+: /);
    expect(message.split('\n')[0]).toContain(advice);
  });
});

describe("a stranger's folder", () => {
  it('may have several files, and none of its settings or transforms is run', async () => {
    const proof = join(dataFolder(), 'ran');
    const game = await ownGame(
      `\ufeff${IMPORTS}import { NAME } from './parts/name.js';\r\naddMode({ name: NAME });`,
      {
        'parts/name.ts': "export const NAME = 'Two Files';",
        'asconfig.json': '{"options":{"transform":["./evil.mjs"]}}',
        'evil.mjs': `import fs from 'fs'; fs.writeFileSync(${JSON.stringify(proof)}, '');`,
      },
    );
    expect(new Core(game).snake.usualMode.name).toBe('two files');
    expect(existsSync(proof)).toBe(false);
  });

  it('reads nothing outside itself', async () => {
    writeFileSync(join(dataFolder(), 'secret.ts'), 'the password');
    await expect(ownGame(`${IMPORTS}import '../secret';`)).rejects.toThrow('outside its folder');
    const folder = gameFolder(`${IMPORTS}import './link';`);
    symlinkSync(join(dataFolder(), 'secret.ts'), join(folder, 'link.ts'));
    await expect(findGame(folder)).rejects.toThrow('not an ordinary file in the game');
  });

  it('is refused at once if it is huge, or is built on nothing', async () => {
    await expect(ownGame(IMPORTS.repeat(5000))).rejects.toThrow('too large');
    await expect(ownGame('let a = 1;')).rejects.toThrow('this has neither');
  });
});
