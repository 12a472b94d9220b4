import { expect, it } from 'vitest';
import { type Choices, loadGame, parseLevel, UsageError } from '../../../host/apps/api/index.js';
import { inkedPicture, plainPicture } from '../../../host/apps/api/pictures.js';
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
