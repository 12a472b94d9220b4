import { expect, test } from 'vitest';
import { Surface } from '../../../assembly/console/abi.js';
import { drawGif } from '../../../host/apps/gif/draw.js';
import { loadGame } from '../../../host/node/assets.js';
import { record } from '../../support/record.js';

const game = loadGame();

function framesOf(bytes: Uint8Array) {
  const gif = Buffer.from(bytes);
  const frames = [];
  let at = gif.indexOf('NETSCAPE2.0') + 16;
  for (; gif[at] === 0x21; at++) {
    const [delay, x, width] = [4, 9, 13].map((offset) => gif.readUInt16LE(at + offset));
    frames.push({ ms: delay * 10, x, width });
    for (at += 19; gif[at];) at += gif[at] + 1;
  }
  expect([...gif.subarray(at)]).toEqual([0x3b]);
  return frames;
}

test('frames keep the timing, hold the end and cover only what changed', () => {
  const frames = framesOf(drawGif(game, record(game, {}, '.+...')).bytes);
  expect(frames.map(({ ms }) => ms)).toEqual([600, 200, 170, 170, 2500]);
  expect(frames[2].width).toBeLessThan(frames[0].width / 3);
  expect(frames[2].x).toBeGreaterThan(frames[1].x);
});

test('an OLED is drawn six pixels to one of its own, in pale blue', () => {
  const screen = {
    width: 64,
    height: 32,
    surface: Surface.OnOff,
    pixels: { width: 128, height: 64 },
  };
  const gif = Buffer.from(drawGif(game, record(game, {}, '...'), { screen }).bytes);
  expect([gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual([6 * 128 + 40, 6 * 64 + 40]);
  expect(gif.subarray(13, 13 + 768).includes(Buffer.of(205, 232, 255))).toBe(true);
  expect(framesOf(gif)[2].width).toBeLessThan(6 * 128);
});

test('a game with no moves is one frame', () => {
  expect(framesOf(drawGif(game, record(game, {}, '')).bytes)).toHaveLength(1);
});

test('a long game skips steps to keep within both limits', () => {
  const long = record(game, { mode: 'wrap' }, '.'.repeat(1000));
  const few = drawGif(game, long, { limits: { frames: 51, bytes: Infinity } });
  expect([few.stride, framesOf(few.bytes).length]).toEqual([20, 51]);
  const bytes = few.bytes.length / 2;
  const small = drawGif(game, long, { limits: { frames: 51, bytes } });
  expect(small.stride).toBeGreaterThan(20);
  expect(small.bytes.length).toBeLessThan(bytes * 1.1);
});

const SMALL = { mode: 'wrap', size: { width: 8, height: 8 } };

test.each([
  [6, 1],
  [5, 2],
])('five steps in at most %i frames have a stride of %i', (frames, stride) => {
  const limits = { frames, bytes: Infinity };
  expect(drawGif(game, record(game, SMALL, '.....'), { limits }).stride).toBe(stride);
});

test('a GIF that cannot be small enough is its first and last frames', () => {
  const gif = drawGif(game, record(game, SMALL, '.....'), { limits: { frames: 99, bytes: 1 } });
  expect([gif.stride, framesOf(gif.bytes).length]).toEqual([5, 2]);
});

test('a GIF whose last frame begins at the limit skips nothing, and one byte less does', () => {
  const recording = record(game, SMALL, '......');
  const whole = Buffer.from(drawGif(game, recording).bytes);
  const bytes = whole.lastIndexOf(Buffer.of(0x21, 0xf9, 4));
  const strideAt = (bytes: number) =>
    drawGif(game, recording, { limits: { frames: 99, bytes } }).stride;
  expect([strideAt(bytes), strideAt(bytes - 1)]).toEqual([1, 2]);
});

test.each([
  [8, 8, 36],
  [40, 8, 20],
  [8, 60, 10],
  [8, 128, 6],
])('a board of %ix%i has cells of %i pixels', (width, height, cell) => {
  const gif = Buffer.from(drawGif(game, record(game, { size: { width, height } }, '')).bytes);
  expect([gif.readUInt16LE(6), gif.readUInt16LE(8)]).toEqual([
    width * cell + 40,
    height * cell + 72,
  ]);
});
