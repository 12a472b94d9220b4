// Every pixel of a GIF, as a decoder that is not ours gives it.
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { drawGif } from '../../../host/apps/gif/draw.js';
import { ledsOf } from '../../../host/console/picture.js';
import { loadGame } from '../../../host/node/assets.js';
import type { GameChoices } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { fingerprintOf, screenOfBoard } from '../../support/film.js';
import { fifthModeGame } from '../../support/modules.js';
import { record } from '../../support/record.js';

const game = loadGame();
const SIZE = { width: 8, height: 8 };
const [MARGIN, HEADER, CELL] = [20, 32, 36];

/** Each frame is laid over those before it. */
function decode(bytes: Uint8Array) {
  const reader = new GifReader(Buffer.from(bytes));
  const canvas = Buffer.alloc(4 * reader.width * reader.height);
  const frames = Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, canvas);
    return Buffer.from(canvas);
  });
  return { width: reader.width, height: reader.height, frames };
}

test('each LED has the hue of its own place, in every frame', () => {
  const screen = screenOfBoard('ws2812-8x8');
  const recording = record(game, { mode: 'rainbow', size: SIZE }, 'UULL');
  const { width, frames } = decode(drawGif(game, recording, { screen }).bytes);
  const core = new Core(game, screen);
  const playback = new Playback(game, recording, core);
  /** Glow and glare keep the order of a colour's channels. An unlit LED is nearly black. */
  const hueOf = ([r, g, b]: Uint8Array) =>
    Math.max(r, g, b) < 50 ? 'dark' : [Math.sign(r - g), Math.sign(g - b)].join();
  expect(frames).toHaveLength(5);
  frames.forEach((frame, step) => {
    playback.seek(step);
    const { rgb } = ledsOf({ ...core.picture(), brightness: 255 }, screen.surface);
    for (let led = 0; led < 64; led++) {
      const [x, y] = [led % 8, led >> 3].map((at) => MARGIN + CELL * at + CELL / 2);
      const seen = frame.subarray(4 * ((y + HEADER) * width + x));
      expect(hueOf(seen), `LED ${led} at step ${step}`).toBe(hueOf(rgb.subarray(3 * led)));
    }
  });
});

// After a change that is meant, look at such a GIF from `snake replay --gif`, and run this with `-u`.
test.each<[string, GameChoices, string, string?]>([
  ['classic', { size: SIZE }, '.U.....'],
  ['rainbow', { mode: 'rainbow', size: SIZE }, 'UUL'],
  ['wrap', { mode: 'wrap', size: SIZE }, '....'],
  ['rocks', { mode: 'rocks', size: SIZE }, 'U..'],
  ['odd-cells', { mode: 'rainbow', size: { width: 8, height: 40 } }, 'UL'],
  ['odd-cells-wrapping', { mode: 'wrap', size: { width: 9, height: 85 } }, 'U..L.'],
  [
    'score-that-grows',
    { level: { name: 'den', rows: ['@$#.....', ...Array(7).fill('........')] } },
    'R..',
  ],
  ['one-hue-leds', { size: SIZE }, '..', 'ws2812-8x8'],
  ['grey-leds', { mode: 'rainbow', size: SIZE }, 'UL', 'pico-scroll'],
  ['one-colour-leds', { size: SIZE }, '..', 'max7219-8x8'],
  ['coloured-leds', { mode: 'rainbow', size: SIZE }, 'UL', 'ws2812-8x8'],
  ['lcd', { size: SIZE }, '.', 'sprig'],
])('%s is drawn as it was', (_, choices, moves, board) => {
  const screen = board ? screenOfBoard(board) : undefined;
  const { bytes } = drawGif(game, record(game, choices, moves), { screen });
  const { width, height, frames } = decode(bytes);
  const prints = frames.map((frame) => fingerprintOf(frame.toString('latin1')));
  expect(`${width}x${height} ${prints.join(' ')}`).toMatchSnapshot();
});

test("a mode's own diamond has straight sides, with one pixel of shade along them", async () => {
  const orchard = await fifthModeGame();
  const { width, frames } = decode(
    drawGif(orchard, record(orchard, { mode: 'orchard' }, '')).bytes,
  );
  // The plum is in cell 8, 4. Its blue is 255, and the floor's is 36.
  const [middleX, middleY] = [MARGIN + 8.5 * CELL, MARGIN + HEADER + 4.5 * CELL];
  const blueAt = (x: number, y: number) => frames[0][4 * ((middleY + y) * width + middleX + x) + 2];
  for (const x of [2, 8, 14]) {
    const [inside, edge, outside] = [16, 17, 18].map((sum) => blueAt(x, sum - x));
    expect([inside, outside]).toEqual([255, 36]);
    expect([109, 182]).toContain(edge);
  }
});
