import { expect, test } from 'vitest';
import { JOINS_DOWN, JOINS_RIGHT, Label, Scene, Surface } from '../../assembly/console/abi.js';
import { coloursOnGlass, darkPicture, lightOf } from '../../host/console/glass.js';
import { LETTERS } from '../../host/console/letters.js';
import { pixelsOf } from '../../host/console/pixels.js';
import { sceneOf } from '../../host/console/scene.js';

function drawn(cells: number[], pixels: [number, number], scene?: Uint8Array) {
  const [width, height] = pixels;
  const picture = { width: 2, height: 2, palette: new Uint8Array(256), brightness: 1, scene };
  const { inks } = pixelsOf({ ...picture, inks: Uint8Array.from(cells) }, { width, height });
  return inks
    .join('')
    .replaceAll('0', '.')
    .match(new RegExp(`.{${width}}`, 'g'));
}

function sceneWith(words: Record<number, number>, bytes: Record<number, number[]> = {}) {
  const scene = Buffer.alloc(Scene.Bytes);
  for (const [at, value] of Object.entries(words)) scene.writeInt16LE(value, Number(at));
  for (const [at, values] of Object.entries(bytes)) scene.set(values, Number(at));
  return scene;
}

test('with no scene, or a blank one, cells are plain squares in the middle', () => {
  const rows = ['.1122.', '.1122.', '...33.', '...33.'];
  expect(drawn([1, 2, 0, 3 + JOINS_DOWN], [6, 4])).toEqual(rows);
  expect(drawn([1, 2, 0, 3], [6, 4], sceneWith({}))).toEqual(rows);
});

test('a tile gives an ink its shape, and joins bridge its last column and row', () => {
  const scene = sceneWith(
    { [Scene.Columns]: 2, [Scene.Rows]: 9, [Scene.Left]: 1, [Scene.TileSide]: 3 },
    { [Scene.Shapes + 1]: [2], [Scene.Tiles + 16]: [0b110, 0b010, 0b000] },
  );
  expect(drawn([1 + JOINS_RIGHT + JOINS_DOWN, 1, 1, 2], [6, 6], scene)).toEqual([
    '.11111',
    '..11.1',
    '..1...',
    '.11.22',
    '..1.22',
    '....22',
  ]);
});

test('a label covers the cells, and a tab sends its text to both ends', () => {
  const at = Scene.Labels;
  const scene = sceneWith(
    { [Scene.TileSide]: 1, [Scene.LabelCount]: 1, [at + Label.Width]: 14, [at + Label.Height]: 7 },
    { [at + Label.Ink]: [8, 1, 1, 3, ...Buffer.from('l\t7')] },
  );
  expect(drawn([2, 2, 2, 2], [15, 7], scene)).toEqual([
    '18111111888881.',
    '18111111111181.',
    '18111111111811.',
    '18111111111811.',
    '18111111118111.',
    '18111111118111.',
    '18888811118111.',
  ]);
});

test('the font has 64 letters, no two alike', () => {
  expect(new Set(LETTERS.map(String)).size).toBe(64);
  expect(LETTERS.every((rows) => rows.length === 7 && rows.every((bits) => bits < 32))).toBe(true);
});

test('plain squares are centred both ways, and a frame too large loses its edges', () => {
  expect(drawn([1, 2, 3, 4], [4, 8])).toEqual([
    '....',
    '....',
    '1122',
    '1122',
    '3344',
    '3344',
    '....',
    '....',
  ]);
  expect(drawn([1, 2, 3, 4], [1, 2])).toEqual(['2', '4']);
});

test('a scene shows as much of the frame as it says, zoomed, from wherever it says', () => {
  const scene = (columns: number, rows: number, left: number, top: number) =>
    sceneWith(
      {
        [Scene.Columns]: columns,
        [Scene.Rows]: rows,
        [Scene.Left]: left,
        [Scene.Top]: top,
        [Scene.TileSide]: 2,
        [Scene.Zoom]: 2,
      },
      { [Scene.Shapes + 1]: [15, 16], [Scene.Tiles + 15 * 8]: [0b10, 0b01] },
    );
  expect(drawn([1, 2, 2, 1], [6, 6], scene(2, 2, -1, -1))).toEqual([
    '1..222',
    '.11222',
    '.11222',
    '22211.',
    '22211.',
    '222..1',
  ]);
  expect(drawn([1, 2, 2, 1], [6, 6], scene(1, 1, 1, 1))).toEqual([
    '......',
    '.11...',
    '.11...',
    '...11.',
    '...11.',
    '......',
  ]);
});

test.each([
  [2, 0, ['1.', '..']],
  [2, JOINS_RIGHT, ['11', '..']],
  [2, JOINS_DOWN, ['1.', '1.']],
  [1, JOINS_RIGHT + JOINS_DOWN, ['..', '..']],
])('a tile of %i dots with the joins %i', (side, joins, rows) => {
  const scene = sceneWith(
    { [Scene.Columns]: 1, [Scene.Rows]: 1, [Scene.TileSide]: side },
    { [Scene.Shapes + 1]: [1], [Scene.Tiles + 8]: [0b10] },
  );
  expect(drawn([1 + joins], [2, 2], scene)).toEqual(rows);
});

function labelled(box: number[], zoom: number, text: string) {
  const at = Scene.Labels + Label.Bytes;
  return sceneWith(
    {
      [Scene.TileSide]: 1,
      [Scene.LabelCount]: 2,
      ...Object.fromEntries(box.map((n, word) => [at + 2 * word, n])),
    },
    { [at + Label.Ink]: [8, 1, zoom, text.length, ...Buffer.from(text, 'latin1')] },
  );
}

test('zoomed text is centred in its label, and cut off at its edges', () => {
  expect(drawn([], [27, 19], labelled([1, 2, 24, 16], 2, 'LT'))).toMatchInlineSnapshot(`
    [
      "...........................",
      "...........................",
      ".111111111111111111111111..",
      ".188111111111188888888881..",
      ".188111111111188888888881..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188111111111111118811111..",
      ".188888888881111118811111..",
      ".188888888881111118811111..",
      ".111111111111111111111111..",
      "...........................",
    ]
  `);
  expect(drawn([], [7, 5], labelled([2, 1, 3, 3], 1, '+'))).toEqual([
    '.......',
    '..181..',
    '..888..',
    '..181..',
    '.......',
  ]);
});

test('the two ends of a zoomed label keep a dot from its edges', () => {
  expect(drawn([], [26, 2], labelled([0, 0, 26, 14], 2, 'L\tT'))).toEqual(
    Array(2).fill('11881111111111888888888811'),
  );
});

test('whatever a scene holds is brought within its limits', () => {
  const picture = darkPicture({ width: 3, height: 2, surface: Surface.Colour });
  const read = (scene: Uint8Array) => sceneOf({ ...picture, scene }, picture);
  const [large, negative] = [0x7f, 0xff].map((byte) =>
    read(new Uint8Array(Scene.Bytes).fill(byte)),
  );
  expect(large).toMatchObject({ columns: 3, rows: 2, left: 0x7f7f, tileSide: 8, zoom: 16 });
  expect(large.labels).toEqual(
    Array(10).fill({
      left: 0x7f7f,
      top: 0x7f7f,
      width: 0x7f7f,
      height: 0x7f7f,
      ink: 63,
      paper: 63,
      zoom: 16,
      parts: [' '.repeat(24)],
    }),
  );
  expect(negative).toMatchObject({
    columns: 0,
    rows: 0,
    top: -1,
    tileSide: 1,
    zoom: 1,
    labels: [],
  });
  const parts = ['\ta\tb', 'a\t', ''].map((text) => read(labelled([], 0, text)).labels[1].parts);
  expect(parts).toEqual([['', 'a b'], ['a', ''], ['']]);
});

test("each of an LCD's pixels has its ink's colour, as bright as the picture is", () => {
  const screen = { width: 2, height: 1, surface: Surface.Colour };
  const picture = darkPicture(screen);
  expect(picture).toEqual({
    width: 2,
    height: 1,
    inks: new Uint8Array(2),
    palette: new Uint8Array(256),
    brightness: 0,
  });
  picture.inks[1] = 1;
  picture.palette.set([0, 0, 10, 0, 200, 101, 0, 0]);
  picture.brightness = 1;
  const [first, second] = [
    [0, 0, 4],
    [68, 35, 0],
  ];
  expect(coloursOnGlass(picture, Surface.Colour).slice(0, 2)).toEqual([first, second]);
  expect(lightOf(picture, screen)).toEqual({
    width: 2,
    height: 1,
    rgb: Uint8Array.of(...first, ...second),
  });
  const row = [first, first, second, second].flat();
  expect(lightOf(picture, { ...screen, pixels: { width: 4, height: 2 } })).toEqual({
    width: 4,
    height: 2,
    rgb: Uint8Array.of(...row, ...row),
  });
});
