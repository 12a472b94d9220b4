import { expect, test } from 'vitest';
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { MICROCONTROLLERS } from '../../host/hardware/boards/microcontrollers.js';
import { buildImage } from '../../host/hardware/boards/uf2.js';
import { imageFrom } from '../../host/snake/handheld-image.js';
import { answering, AT, handmadeGame, UNREACHABLE, wordsAsBytes } from '../console/handmade.js';

const board = builtInBoard('max7219-8x8')!;
const [same, other] = ['MINE', 'other'].map((name) => ({
  name,
  bytes: Uint8Array.from(Buffer.from(name)),
}));
const supplies = {
  firmware: ({ family }: { family: number }) => wordsAsBytes(family),
  builtIn: [same, other],
  chooser: Uint8Array.of(7),
};

test('an image is for every microcontroller, with the built-in games but for one of the same name', () => {
  const game = handmadeGame();
  const parts = {
    board,
    game: game.bytes,
    name: 'mine',
    bundled: [other],
    chooser: supplies.chooser,
  };
  const expected = buildImage(
    ...MICROCONTROLLERS.map((microcontroller) => ({
      ...parts,
      microcontroller,
      firmware: supplies.firmware(microcontroller),
    })),
  );
  expect(Buffer.compare(imageFrom(supplies, board, game), expected)).toBe(0);
});

test.each([
  ['cannot run', { inner: Array(1000).fill({}) }],
  ['it trapped', { exports: { tick: { ...answering(0, 3), code: [UNREACHABLE] } } }],
  ['outside its memory', { data: { [AT.port + 4]: wordsAsBytes(65_536 - 63) } }],
])('no image is made of a game that would fail at once: %s', (cause, parts) => {
  expect(() => imageFrom(supplies, board, handmadeGame(parts))).toThrow(cause);
});
