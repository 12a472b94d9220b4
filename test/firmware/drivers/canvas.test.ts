// Which patches are sent, and in what order. test/fuzz/canvas.test.ts checks what is in them.
import { describe, expect, it } from 'vitest';
import { Label, Scene, Surface } from '../../../assembly/console/abi.js';
import { boardIn, pictureIn } from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(['display/canvas', 'display/scene']);

/** Eight cells by four, of a block each. */
function start(changes = {}) {
  const pico = powerOn();
  const fields = {
    width: 8,
    height: 4,
    pixelWidth: 64,
    pixelHeight: 32,
    surface: Surface.Colour,
    ...changes,
  };
  const [board, patch] = [boardIn(pico, fields), pico.copy(Array(8).fill(0))];
  pico.call('canvas_start', board);
  const inks = Array<number>(fields.width * fields.height).fill(0);
  const colours = [0, 0xffffff, 0x808080, 0x404040, 0, 0];
  const scene = Buffer.alloc(Scene.Bytes);
  const take = () => pico.call('canvas_take', pictureIn(pico, inks, colours, 255, scene));
  /** Its left, top, right and bottom, in blocks. */
  function next() {
    if (!pico.is('canvas_next_patch', patch)) return undefined;
    return new Uint16Array(Uint8Array.from(pico.read(patch, 8)).buffer)
      .reduce((text, at) => `${text} ${at / 8}`, '')
      .trim();
  }
  function patches() {
    take();
    const found: string[] = [];
    for (let one; (one = next()) && found.length < 50;) found.push(one);
    return found;
  }
  const place = (...words: number[]) =>
    words.forEach((word, at) => scene.writeInt16LE(word, 2 * at));
  function label(index: number, { box = [0, 0, 64, 8], ink = 2, paper = 3, zoom = 1, text = '' }) {
    const at = Scene.Labels + index * Label.Bytes;
    box.forEach((word, field) => scene.writeInt16LE(word, at + 2 * field));
    scene.set([ink, paper, zoom, text.length, ...Buffer.from(text, 'latin1')], at + Label.Ink);
  }
  const draw = (rows: string) =>
    [...rows.replaceAll(' ', '')].forEach((mark, cell) => (inks[cell] = Number(mark === '#')));
  return { pico, board, inks, colours, scene, take, next, patches, place, label, draw };
}

it('begins with all of the display, to its very edge', () => {
  const { next } = start({ pixelWidth: 68, pixelHeight: 34 });
  expect([next(), next()]).toEqual(['0 0 8.5 4.25', undefined]);
});

it.each([
  ['.##..... .##..... ........ ........', ['1 0 3 2']],
  ['#.#....# #.#....# #......# .......#', ['0 0 1 3', '2 0 3 2', '7 0 8 4']],
  ['.#...... ###..... ........ ........', ['1 0 2 2', '0 1 1 2', '2 1 3 2']],
  ['###..... .#...... ........ ........', ['0 0 3 1', '1 1 2 2']],
  ['.......# #....... ........ .......#', ['7 0 8 1', '0 1 1 2', '7 3 8 4']],
])('takes each run of %s as far down as it goes', (rows, expected) => {
  const { draw, patches } = start();
  patches();
  draw(rows);
  expect(patches()).toEqual(expected);
});

describe('the search for a patch', () => {
  function afterOnePatch() {
    const canvas = start();
    canvas.patches();
    canvas.inks[8 + 3] = 1;
    canvas.take();
    expect(canvas.next()).toBe('3 1 4 2');
    return canvas;
  }
  const CORNERS = '.#...... #..#.#.. ........ ..#.....';

  it('goes on from the last, and once round', () => {
    const { draw, patches } = afterOnePatch();
    draw(CORNERS);
    expect(patches()).toEqual(['5 1 6 2', '2 3 3 4', '1 0 2 1', '0 1 1 2']);
  });

  it('finds one just behind the last', () => {
    const { inks, patches } = afterOnePatch();
    inks[8 + 3] = 0;
    expect(patches()).toEqual(['3 1 4 2']);
  });

  it('begins at the top after a pause', () => {
    const { draw, next, patches } = afterOnePatch();
    next();
    draw(CORNERS);
    expect(patches()).toEqual(['1 0 2 1', '0 1 1 2', '5 1 6 2', '2 3 3 4']);
  });

  it('finds all of a display that has lost its picture as one', () => {
    const { pico, patches } = afterOnePatch();
    pico.call('canvas_spoil');
    expect(patches()).toEqual(['0 0 8 4']);
  });

  it('goes on in the next row from the edge of the widest display', () => {
    const { inks, take, next, patches } = start({
      width: 64,
      height: 2,
      pixelWidth: 512,
      pixelHeight: 16,
    });
    patches();
    inks[63] = 1;
    take();
    next();
    inks[0] = inks[65] = 1;
    expect(patches()).toEqual(['1 1 2 2', '0 0 1 1']);
  });
});

describe('in a scene', () => {
  const BOX = [0, 16, 64, 16];
  /** Its letters cover x = 1 to 5 and 58 to 62, and y = 20 to 26. */
  const SCORE = { box: BOX, text: 'A\t1' };
  const [LEFT, RIGHT, WHOLE] = ['0 2 1 4', '7 2 8 4', '0 2 8 4'];
  const CELLS = ['1 0 3 1', '4 1 5 2'];

  // Four columns and two rows from x = 8, with three cells of ink 1 in tile 1, above a label.
  it.each<[string, (canvas: ReturnType<typeof start>) => unknown, string[]]>([
    ['a cell past the columns', ({ inks }) => (inks[4] = 2), []],
    ['a run of cells past the columns', ({ inks }) => inks.fill(2, 3, 8), ['4 0 5 1']],
    ['a cell past the rows', ({ inks }) => (inks[16] = 2), []],
    ["the cells' colour", ({ colours }) => (colours[1] = 0xfffffe), CELLS],
    ["the cells' tile", ({ scene }) => (scene[Scene.Tiles + 15] = 1), CELLS],
    ["the cells' shape", ({ scene }) => (scene[Scene.Shapes + 1] = 0), CELLS],
    ['a shape for one that looks the same', ({ scene }) => (scene[Scene.Shapes + 1] = 2), []],
    ["the background's shape", ({ scene }) => (scene[Scene.Shapes] = 1), []],
    ['the place of the cells', ({ place }) => place(4, 2, 24), ['1 0 7 2']],
    ['the number of rows', ({ place }) => place(4, 1), ['1 0 5 2']],
    ['a letter', ({ label }) => label(0, { ...SCORE, text: 'A\t2' }), [RIGHT]],
    ['a letter for its small form', ({ label }) => label(0, { ...SCORE, text: 'a\t1' }), []],
    ['a letter for a space', ({ label }) => label(0, { ...SCORE, text: ' \t1' }), [LEFT]],
    ['a space at the end', ({ label }) => label(0, { ...SCORE, text: 'A  \t  1' }), []],
    ["the label's ink", ({ label }) => label(0, { ...SCORE, ink: 4 }), [LEFT, RIGHT]],
    ["the label's paper", ({ label }) => label(0, { ...SCORE, paper: 4 }), [WHOLE]],
    ["the colour of the label's ink", ({ colours }) => (colours[2] = 1), [LEFT, RIGHT]],
    ["the colour of the label's paper", ({ colours }) => (colours[3] = 1), [WHOLE]],
    ["the label's box", ({ label }) => label(0, { box: [56, 0, 8, 8] }), ['7 0 8 1', WHOLE]],
    ['no label', ({ scene }) => (scene[Scene.LabelCount] = 0), [WHOLE]],
    ['a label that is not counted', ({ label }) => label(1, { text: 'B' }), []],
    ...[
      [[48, 0, 8, 8], ['6 0 7 1']],
      [[51, 3, 0, 3], []],
      [[51, 3, 3, 0], []],
      [[64, 0, 8, 8], []],
    ].map(([box, expected]) => [
      `a new label at ${box}`,
      ({ scene, label }) => ((scene[Scene.LabelCount] = 2), label(1, { box })),
      expected,
    ]),
  ])('a change of %s is sent, and nothing else', (_, change, expected) => {
    const canvas = start();
    canvas.place(4, 2, 8, 0, 8, 1, 1);
    canvas.draw('##...... ...#.... ........ ........');
    canvas.scene[Scene.Shapes + 1] = 1;
    canvas.label(0, SCORE);
    canvas.patches();
    change(canvas);
    expect([canvas.patches(), canvas.patches()]).toEqual([expected, []]);
  });

  it('a letter that is changed spoils just the blocks that it touches, at any zoom', () => {
    const { place, label, patches } = start();
    place(0, 0, 0, 0, 1, 1, 1);
    // It covers x = 14 to 23, and y = 10 to 23.
    label(0, { box: [0, 2, 38, 30], zoom: 2, text: 'A' });
    patches();
    label(0, { box: [0, 2, 38, 30], zoom: 2, text: 'B' });
    expect(patches()).toEqual(['1 1 3 3']);
  });

  it('the colour of a label that has gone is sent nowhere', () => {
    const { place, label, colours, patches } = start();
    place(0, 0, 0, 0, 1, 1, 1);
    label(0, SCORE);
    patches();
    place(0, 0, 0, 0, 1, 1, 0);
    patches();
    colours.fill(7, 1);
    expect(patches()).toEqual([]);
  });
});

it.each([
  [Surface.Colour, [true, true, true, false]],
  [Surface.OnOff, [false, true, false, false]],
])('a display of surface %i is sent only the channels that it shows', (surface, expected) => {
  const { pico, next, patches } = start({ surface });
  patches();
  const palette = Buffer.from(pico.read(pico.pointer('canvas_palette'), 256));
  const isSent = expected.map((_, channel) => {
    palette[channel] = 255;
    const picture = pico.pointer('make_picture', pico.copy(Array(32).fill(0)), pico.copy(palette));
    pico.call('canvas_take', picture);
    return Boolean(next());
  });
  expect(isSent).toEqual(expected);
});

describe('a label', () => {
  /** The left and the character of each letter that is kept. */
  function lettersOf(box: number[], text: string) {
    const { pico, board, scene, label } = start();
    label(0, { box, text });
    const result = pico.copy(Array(120).fill(9));
    pico.call('scene_read_label', pico.copy(scene), 0, board, result);
    const bytes = pico.read(result, 120);
    const letter = (at: number) => bytes.readInt16LE(at) + String.fromCharCode(32 + bytes[at + 2]);
    return Array.from({ length: bytes[23] }, (_, index) => letter(24 + 4 * index)).join(' ');
  }

  it.each([
    [[0, 0, 7, 8], 'AB\t', '1A'],
    [[0, 0, 8, 8], 'AB\t', '1A 7B'],
    [[-6, 0, 30, 8], 'AB\t', '1B'],
    [[-5, 0, 30, 8], 'AB\t', '-4A 2B'],
    [[0, 0, 64, 8], '\x1f !_`az{\t', '13! 19_ 31A 37Z'],
  ])('in the box %j keeps of %j only the letters that show', (box, text, letters) =>
    expect(lettersOf(box, text)).toBe(letters),
  );

  it('is one of ten, each of which may be full', () => {
    const { pico, place, label, patches } = start({ pixelWidth: 160, pixelHeight: 80 });
    const write = (index: number, text: string) =>
      label(index, { box: [0, 8 * index, 160, 8], text });
    place(0, 0, 0, 0, 1, 1, 10);
    for (let index = 0; index < 10; index++) write(index, 'I'.repeat(24));
    patches();
    write(9, `${'I'.repeat(23)}T`);
    expect(patches()).toEqual(['18 9 19 10']);
    const row = pico.copy(Array(160).fill(9));
    pico.call('canvas_draw_row', 0, 73, 160, row);
    expect(pico.read(row, 160).join('')).toBe(
      `${'3'.repeat(8)}${'332333'.repeat(24)}${'3'.repeat(8)}`,
    );
  });

  it('is cut off at its box, over the cells', () => {
    const { pico, inks, place, label, take } = start();
    place(8, 4, 0, 0, 8, 1, 1);
    inks.fill(1);
    label(0, { box: [1, 1, 9, 9], text: 'LT\t' });
    take();
    const row = pico.copy(Array(11).fill(9));
    const rows = Array.from({ length: 11 }, (_, y) => {
      pico.call('canvas_draw_row', 0, y, 11, row);
      return [...pico.read(row, 11)].map((ink) => ' ~#.'[ink]).join('');
    });
    expect(rows).toEqual([
      ...['~~~~~~~~~~~', '~.........~', '~.#.....##~', ...Array(5).fill('~.#.......~')],
      ...['~.#####...~', '~.........~', '~~~~~~~~~~~'],
    ]);
  });
});
