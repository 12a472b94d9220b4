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
