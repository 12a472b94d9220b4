import { expect, test } from 'vitest';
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
