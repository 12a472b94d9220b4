// The firmware's canvas, built for this computer under the sanitizers, against host/console/pixels.ts.
import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { beforeAll, describe, expect, it } from 'vitest';
import { Label, MAX_LABELS, PALETTE_SIZE, Scene, Surface } from '../../assembly/console/abi.js';
import type { Picture, Screen } from '../../host/console/picture.js';
import { pixelsOf } from '../../host/console/pixels.js';
import { BOARD_HEADER } from '../../host/hardware/image/board-record.js';
import { packRecord } from '../../host/hardware/image/record.js';
import { compile, NATIVE_ENV } from '../support/native/compile.js';

const RUNS = Number(process.env.SNAKE_FUZZ_RUNS ?? 20_000) / 100;
const NO_TIME_LIMIT = 0;
const SOURCES = [
  'firmware/display/canvas.c',
  'firmware/display/scene.c',
  'test/fuzz/canvas-main.c',
];

let program: string;

beforeAll(() => {
  program = compile({ home: 'test/fuzz', args: ['-O1', '-g', ...SOURCES] });
});

interface Drawing extends Picture {
  inks: Buffer;
  palette: Buffer;
  scene?: Buffer;
}

interface Film {
  screen: Required<Screen>;
  pictures: Drawing[];
  /** How far the game's arrays are from a word's boundary. */
  skew?: number;
}

function copyOf({ inks, palette, scene, ...rest }: Drawing): Drawing {
  const copies = { inks: Buffer.from(inks), palette: Buffer.from(palette) };
  return { ...rest, ...copies, scene: scene && Buffer.from(scene) };
}

function encode({ screen: { pixels, ...screen }, pictures, skew = 0 }: Film) {
  const zeros = Object.entries(BOARD_HEADER).map(([name, field]) => [
    name,
    typeof field === 'string' ? 0 : field[0] === 'text' ? '' : [],
  ]);
  const size = { ...screen, scale: 1, pixelWidth: pixels.width, pixelHeight: pixels.height };
  return [
    packRecord(BOARD_HEADER, { ...Object.fromEntries(zeros), ...size }),
    Uint8Array.of(pictures.length),
    ...pictures.flatMap(({ inks, palette, scene }) => [
      Uint8Array.of(Number(Boolean(scene)), skew),
      inks,
      palette,
      scene ?? new Uint8Array(Scene.Bytes),
    ]),
  ];
}

function firstWrongPixel(glass: Buffer, { inks, palette }: Picture, surface: Surface) {
  return inks.findIndex((ink, pixel) => {
    const [shown, wanted] = [4 * pixel, 4 * ink];
    if (glass[shown + 3] !== ink) return true;
    if (surface === Surface.OnOff) return glass[shown + 1] >> 7 !== palette[wanted + 1] >> 7;
    return (
      glass[shown] !== palette[wanted] ||
      glass[shown + 1] !== palette[wanted + 1] ||
      glass[shown + 2] !== palette[wanted + 2]
    );
  });
}

/** Checks the display after each picture, and gives how many pixels each took. */
function show(films: Film[]) {
  const output = execFileSync(program, {
    input: Buffer.concat(films.flatMap(encode)),
    env: NATIVE_ENV,
    maxBuffer: 1 << 28,
  });
  let at = 0;
  return films.map(({ screen, pictures }, film) =>
    pictures.map((picture, index) => {
      const wanted = pixelsOf(picture, screen.pixels);
      const sent = output.readUint32LE(at);
      const glass = output.subarray(at + 4, (at += 4 + 4 * wanted.inks.length));
      const wrong = firstWrongPixel(glass, wanted, screen.surface);
      expect(wrong, `film ${film}, picture ${index}`).toBe(-1);
      return sent;
    }),
  );
}

const SIZES = [
  [72, 40, 1],
  [128, 64, 2],
  [61, 35, 3],
  [33, 90, 5],
  [512, 9, 4],
  [9, 512, 4],
];
const EDGES = [-32768, -32767, -300, -9, -1, 0, 1, 8, 9, 16, 17, 255, 256, 511, 512, 32767];

/** Mostly such scenes as a game would make, since noise is nearly always off the display. */
function randomFilm(seed: number): Film {
  const below = (limit: number) =>
    Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 0) * (limit / 2 ** 32));
  const pick = <T>(choices: T[]) => choices[below(choices.length)];
  const noise = (length: number) => Buffer.from(Array.from({ length }, () => below(256)));
  const near = (from: number, to: number) =>
    below(12) ? from + below(to - from + 1) : pick(EDGES);
  const ink = () => (below(8) ? below(6) + 64 * below(4) : below(256));

  const [across, down, scale] = pick(SIZES);
  const size = { width: Math.floor(across / scale), height: Math.floor(down / scale) };
  const inks = noise(size.width * size.height).map(() => (below(2) ? ink() : 0)) as Buffer;
  const [palette, scene] = [noise(PALETTE_SIZE * 4), noise(Scene.Bytes)];
  const word = (at: number, from: number, to: number) => scene.writeInt16LE(near(from, to), at);
  const sceneEdits = [
    () => word(Scene.Columns, 1, size.width + 2),
    () => word(Scene.Rows, 1, size.height + 2),
    () => word(Scene.Left, -20, 20),
    () => word(Scene.Top, -20, 20),
    () => word(Scene.TileSide, 1, 8),
    () => word(Scene.Zoom, 1, 3),
    () => word(Scene.LabelCount, 0, MAX_LABELS),
    ...[0, 1, 2, 3, 4, 5].map((at) => () => (scene[Scene.Shapes + at] = near(0, 3))),
    () => (scene[Scene.Tiles + below(32)] = below(256)),
  ];
  const letter = () => (below(10) ? 32 + below(96) : pick([9, 9, 9, below(256)]));
  const labelEdits = [
    (at: number) => word(at + Label.Left, -20, across),
    (at: number) => word(at + Label.Top, -10, down),
    (at: number) => word(at + Label.Width, -2, 90),
    (at: number) => word(at + Label.Height, -2, 24),
    (at: number) => (scene[at + Label.Ink] = ink()),
    (at: number) => (scene[at + Label.Paper] = ink()),
    (at: number) => (scene[at + Label.Zoom] = near(1, 2)),
    (at: number) => (scene[at + Label.Length] = near(0, 12)),
    (at: number) => (scene[at + Label.Text + below(6)] = letter()),
    (at: number) => scene.set(noise(24).map(letter), at + Label.Text),
  ];
  const labels = Array.from({ length: MAX_LABELS }, (_, at) => Scene.Labels + at * Label.Bytes);
  for (const edit of sceneEdits) edit();
  for (const at of labels) for (const edit of labelEdits) edit(at);

  const edits = [
    () => pick(sceneEdits)(),
    () => pick(labelEdits)(pick(labels)),
    () => pick(labelEdits)(labels[0]),
    () => (inks[below(inks.length)] = ink()),
    () => inks.fill(ink(), below(inks.length), below(inks.length)),
    () => (palette[below(24)] = below(256)),
    () => below(8) || noise(Scene.Bytes).copy(scene, pick([0, Scene.Shapes])),
  ];
  const pictures = Array.from({ length: 16 }, () => {
    for (let left = 1 + below(3); left; left--) pick(edits)();
    return copyOf({
      ...size,
      inks,
      palette,
      brightness: 255,
      scene: below(20) ? scene : undefined,
    });
  });
  const surface = pick([Surface.Colour, Surface.OnOff]);
  const screen = { ...size, surface, pixels: { width: across, height: down } };
  return { screen, pictures, skew: pick([0, 0, 0, 1, 2]) };
}

it(
  'leaves the right picture on a display that gets only its patches, whatever the scene',
  () => {
    const seeds = fc.sample(fc.noBias(fc.integer()), Math.ceil(RUNS));
    while (seeds.length) show(seeds.splice(0, 100).map(randomFilm));
  },
  NO_TIME_LIMIT,
);

describe('the pixels that are sent', () => {
  const BLOCK = 64;
  const TEXT = Scene.Labels + Label.Text;

  /** Cells of 8 pixels, of which two have ink 1, under a label whose last letter fills the last block. */
  function sentFor(edit: (picture: Required<Drawing>) => unknown, surface = Surface.Colour) {
    const size = { width: 64, height: 32 };
    const [inks, palette, scene] = [64 * 32, 256, Scene.Bytes].map((bytes) => Buffer.alloc(bytes));
    [16, 7, 0, 8, 8, 1, 1].forEach((word, at) => scene.writeInt16LE(word, 2 * at));
    scene.set([0, 0, 0, 0, 128, 0, 8, 0, 2, 3, 1, 9, ...Buffer.from('SCORE\t120')], Scene.Labels);
    inks[3] = inks[64 + 9] = 1;
    const picture = { ...size, inks, palette, scene, brightness: 255 };
    const before = copyOf(picture);
    edit(picture);
    const screen = { ...size, surface, pixels: { width: 128, height: 64 } };
    const [[first, second]] = show([{ screen, pictures: [before, picture] }]);
    expect(first).toBe(128 * 64);
    return second / BLOCK;
  }

  it.each<[string, number, Parameters<typeof sentFor>[0]]>([
    ['the same picture', 0, () => {}],
    ['a cell', 1, ({ inks }) => (inks[5] = 1)],
    ['cells that are not shown', 0, ({ inks }) => (inks[16] = inks[7 * 64] = 1)],
    ['the colour of two cells', 2, ({ palette }) => (palette[4] = 9)],
    ['a colour that nothing has', 0, ({ palette }) => (palette[40] = 9)],
    ['the shape of two cells', 2, ({ scene }) => (scene[Scene.Shapes + 1] = 1)],
    ['a tile that nothing has', 0, ({ scene }) => (scene[Scene.Tiles + 8] = 1)],
    ['one letter', 1, ({ scene }) => scene.write('1', TEXT + 8)],
    ["a label's paper", 16, ({ palette }) => (palette[12] = 9)],
    ['the background', 128, ({ palette }) => (palette[0] = 9)],
  ])('for %s are %i blocks', (_, blocks, edit) => expect(sentFor(edit)).toBe(blocks));

  it('on a one-colour display are only those that go on or off', () => {
    const withGreen = (green: number) =>
      sentFor(({ palette }) => (palette[5] = green), Surface.OnOff);
    expect([withGreen(127), withGreen(128)]).toEqual([0, 2]);
  });
});
