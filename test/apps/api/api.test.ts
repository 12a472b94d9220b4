import { expect, it } from 'vitest';
import { type Choices, loadGame, parseLevel, UsageError } from '../../../host/apps/api/index.js';
import { greyPicture, inkedPicture, plainPicture } from '../../../host/apps/api/pictures.js';
import { readGame } from '../../../host/node/assets.js';
import { snake } from '../../support/snake-command.js';

const engine = loadGame();

it.each([[[]], [[...Buffer.from('not a module')]]])('says why %j is no module', (bytes) => {
  expect(() => loadGame(Uint8Array.from(bytes))).toThrow(WebAssembly.CompileError);
});

it('plays as `snake run` does, with games that do not share anything', () => {
  const game = engine.start({ mode: 'rocks', seed: 5 });
  engine.start().move('D...');
  const { stdout } = snake('run --mode rocks --seed 5 --moves U..L.'.split(' '));
  expect(game.move('U..L.')).toEqual(JSON.parse(stdout));
});

it.each<Choices>([
  {},
  { autopilot: true },
  { mode: 'rainbow' },
  { level: engine.levels()[0].name },
])('replays its own recording of %j', (choices) => {
  const game = engine.start({ seed: 3, ...choices });
  const states = [game.state(), game.move('U.L...')];
  const replayed = [...engine.replay(game.recording())];
  expect([replayed[0], replayed.at(-1)]).toEqual(states);
});

it('draws a level, with its border, in a picture that later moves leave alone', () => {
  const level = parseLevel('#.......\n........\n....@.$.\n........\n........\n........\n');
  const game = engine.start({ level, seed: 1 });
  const before = game.picture();
  const at = (x: number, y: number) => [...before.rgb.subarray((y * 10 + x) * 3).slice(0, 3)];
  game.move('R.');
  expect(before).toMatchObject({ width: 10, height: 8 });
  expect(new Set([at(1, 1), at(2, 1), at(5, 3), at(7, 3)].map(String)).size).toBe(4);
  expect(game.picture()).not.toEqual(before);
  expect(plainPicture(inkedPicture(before, 9))).toEqual(before);
});

it.each([
  { mode: 'chess' },
  { level: 'nowhere' },
  { level: { name: 'empty', rows: [] } },
  { seed: -1 },
  { size: { width: 10.5, height: 10 } },
  { size: { width: 1, height: 1 } },
])('refuses %j', (choices) => expect(() => engine.start(choices as Choices)).toThrow(UsageError));

it('plays none of the moves if one is bad', () => {
  const game = engine.start();
  expect(() => game.move('..x')).toThrow(UsageError);
  expect(game.state().steps).toBe(0);
});

it('refuses more colours than a handheld has', () => {
  const rgb = Uint8Array.from({ length: 16 * 16 * 3 }, (_, at) => at / 3);
  expect(() => inkedPicture({ width: 16, height: 16, rgb }, 9)).toThrow(/at most 64 colours/);
});

it('takes just 64 colours, and gives each its brightest part for a display of one colour', () => {
  const rgb = Uint8Array.from({ length: 64 * 3 }, (_, at) => (at % 3 === 2 ? at : 1));
  const inked = inkedPicture({ width: 32, height: 2, rgb }, 9);
  expect(plainPicture(inked).rgb).toEqual(rgb);
  expect([...plainPicture(greyPicture(inked)).rgb.subarray(0, 6)]).toEqual([2, 2, 2, 5, 5, 5]);
});

it('takes seeds from 0 to 2^32 - 1, and names a number that will not do', () => {
  for (const seed of [0, 2 ** 32 - 1])
    expect(engine.start({ seed }).state().status).toBe('playing');
  expect(() => engine.start({ seed: 2 ** 32 })).toThrow('The seed is 4294967296, and must be');
  expect(() => engine.start({ stepMs: 0.5 })).toThrow('The stepMs is 0.5');
  expect(() => engine.start({ size: { width: 9, height: -9 } })).toThrow('The height is -9');
  expect(() => engine.start({ level: 'Mill' })).toThrow(
    'no built-in level "Mill". Choose one of posts, mill',
  );
});

it('plays a built-in level by its name, and records the name of either kind', () => {
  const level = engine.levels()[1];
  const [named, given] = [level.name, level].map((level) => engine.start({ level, seed: 1 }));
  expect(named.state()).toEqual(given.state());
  for (const game of [named, given]) expect(JSON.parse(game.recording()).level.name).toBe('mill');
});

it('replays a state for each step, and a game with no moves', () => {
  const game = engine.start();
  const steps = () => [...engine.replay(game.recording())].map((state) => state.steps);
  expect(steps()).toEqual([0]);
  for (let step = 0; step < 3; step++) game.move('....');
  expect(steps()).toEqual([...Array(13).keys()]);
});

it("takes the stock game's bytes for the stock game, whose recordings name no other", () => {
  const [own, given] = [engine, loadGame(readGame())].map((one) =>
    one.start({ seed: 1 }).recording(),
  );
  expect(given).toBe(own);
});

it('draws as much as fits a size', () => {
  expect(engine.start().picture({ width: 8, height: 9 })).toMatchObject({
    width: 8,
    height: 9,
    rgb: { length: 216 },
  });
});

it('has a note only for a level that could be read in two ways', () => {
  expect(parseLevel('@...\n....', 'a.txt')).toStrictEqual({ name: 'a', rows: ['@...', '....'] });
  expect(parseLevel('# #   # #\n#       #\n#   @   #\n# # # # #').note).toContain(
    'was read as 5x4',
  );
});
