// The parts beneath a GIF's looks: the raster, the frame and score round the cells, and the encoder.
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { GifWriter } from '../../../host/apps/gif/encoder.js';
import { cover, mix, outsideBox, Raster, UNCHANGED } from '../../../host/apps/gif/raster.js';
import { Scene } from '../../../host/apps/gif/scene.js';
import type { Rgb } from '../../../host/console/picture.js';

const [RED, BLUE]: Rgb[] = [
  [255, 0, 0],
  [0, 0, 255],
];
const DOT = { width: 1, height: 1 };

test('colours mix in proportion, and an edge has two shades between its sides', () => {
  expect(mix([10, 200, 0], [110, 0, 0], 0.25)).toEqual([35, 150, 0]);
  const reds = [-9, -0.5, -0.2, 0.2, 0.5, 9].map((outside) => cover(BLUE, RED, outside)[0]);
  expect(reds).toEqual([255, 255, 170, 85, 0, 0]);
});

test.each([
  [0, 0, -3],
  [4, 0, -1],
  [-7, 0, 2],
  [0, 4, 1],
  [7, -6, 4],
])('%i, %i is %i outside a box of 10x6 with corners of 1', (x, y, distance) => {
  expect(outsideBox(x, y, { width: 10, height: 6 }, 1)).toBeCloseTo(distance);
});

describe('a raster', () => {
  test('shades a tile once, from its middle', () => {
    const raster = new Raster(DOT);
    const points: number[][] = [];
    for (let time = 0; time < 2; time++)
      raster.tile('one', { width: 3, height: 2 }, (x, y) => (points.push([x, y]), RED));
    expect(points.join(' ')).toBe('-1,-0.5 0,-0.5 1,-0.5 -1,0.5 0,0.5 1,0.5');
    expect(raster.palette).toEqual([RED]);
  });

  test('gives the box round what was drawn, with only the pixels that differ', () => {
    const raster = new Raster({ width: 6, height: 5 });
    const [red, blue] = [RED, BLUE].map((colour) => raster.tile(String(colour), DOT, () => colour));
    const changes = (...stamps: Parameters<Raster['stamp']>[]) => {
      for (const stamp of stamps) raster.stamp(...stamp);
      const { pixels, ...box } = raster.takeChanges();
      return { ...box, pixels: pixels.join('').replaceAll(String(UNCHANGED), '.') };
    };
    const box = { x: 2, y: 1, width: 3, height: 2 };
    expect(changes([blue, 4, 1], [red, 2, 2])).toEqual({ ...box, pixels: '001000' });
    expect(changes([blue, 2, 2], [blue, 4, 1])).toEqual({ ...box, pixels: '...1..' });
    expect(changes()).toMatchObject({ x: 0, y: 0, ...DOT });
  });

  test('takes the nearest colour once its palette is full', () => {
    const raster = new Raster(DOT);
    const indexOf = (colour: Rgb) => raster.tile(String(colour), DOT, () => colour).pixels[0];
    for (let level = 0; level < 255; level++) indexOf([level, level, level]);
    const extras: Rgb[] = [
      [255, 255, 255],
      [90, 30, 30],
      [30, 120, 30],
      [30, 30, 150],
    ];
    expect(extras.map(indexOf)).toEqual([254, 50, 60, 70]);
    expect(raster.palette).toHaveLength(255);
  });
});

describe('a scene', () => {
  const FRAME = { colour: RED, inside: BLUE };

  function boxOf({ raster }: Scene) {
    const { x, y, width, height } = raster.takeChanges();
    return [x, y, width, height];
  }

  test('draws only what has changed, and everything after a new frame', () => {
    const scene = new Scene({ width: 2, height: 2 }, 6, 3);
    const draw = (score: number, key: string, frame = FRAME) => {
      scene.drawFrame(frame);
      scene.drawCell(1, 1, key, () => [0, key.length, 0]);
      scene.drawScore(score);
      return boxOf(scene);
    };
    // Three digits are wider than this board, which is centred under them.
    expect([draw(1, 'a'), draw(1, 'a'), draw(1, 'bb'), draw(2, 'bb')]).toEqual([
      [0, 0, 94, 84],
      [0, 0, 1, 1],
      [47, 58, 6, 6],
      [20, 13, 54, 21],
    ]);
    scene.drawFrame({ ...FRAME, colour: BLUE });
    boxOf(scene);
    expect(draw(2, 'bb', { ...FRAME, colour: BLUE })).toEqual([20, 13, 54, 51]);
  });

  test('has a dotted figure for every digit and the minus sign, and wipes a longer score', () => {
    const scene = new Scene(DOT, 6, 11);
    const { raster } = scene;
    scene.drawScore(-1234567890);
    const { width, pixels } = raster.takeChanges();
    const rows = Array.from({ length: 7 }, (_, y) =>
      Array.from({ length: width / 3 }, (_, x) =>
        raster.palette[pixels[3 * y * width + 3 * x]][0] > 99 ? '#' : ' ',
      )
        .join('')
        .trimEnd(),
    );
    expect(`\n${rows.join('\n')}`).toMatchSnapshot();
    scene.drawScore(5);
    expect(raster.takeChanges().width).toBe(width);
  });
});

test('the encoder carries on what rounding drops, places each frame, and keeps those before', () => {
  const raster = new Raster({ width: 300, height: 300 });
  const writer = new GifWriter(raster);
  raster.stamp(
    raster.tile('all', raster.size, () => BLUE),
    0,
    0,
  );
  for (const ms of [24, 24, 24, 24, 24, 1]) {
    writer.addFrame(ms);
    raster.stamp(
      raster.tile('dot', DOT, () => RED),
      260,
      270,
    );
  }
  const reader = new GifReader(Buffer.from(writer.finish()));
  const frames = [0, 1, 2, 3, 4, 5].map((frame) => reader.frameInfo(frame));
  expect(frames.map(({ delay }) => delay)).toEqual([2, 3, 2, 3, 2, 2]);
  expect(frames.slice(0, 2)).toMatchObject([
    { x: 0, y: 0, width: 300, transparent_index: null, disposal: 1, has_local_palette: false },
    { x: 260, y: 270, width: 1, transparent_index: 255, disposal: 1, has_local_palette: false },
  ]);
  expect(reader.loopCount()).toBe(0);
});
