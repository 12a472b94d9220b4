// All that is printed and drawn of boards of each kind.
import { expect, test } from 'vitest';
import { BUILT_IN_BOARDS, builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { describeEstimate } from '../../../host/hardware/boards/power.js';
import { describeBoard, listBoards, printSections } from '../../../host/hardware/boards/print.js';
import { boardSchema } from '../../../host/hardware/boards/schema.js';
import { drawWiring } from '../../../host/hardware/boards/wiring-picture.js';

function boardWith(name: string, keys: object = {}, display: object = {}) {
  const board = builtInBoard(name)!;
  return boardSchema.parse({ ...board, display: { ...board.display, ...display }, ...keys });
}
const CROSS = { up: 2, down: 3, left: 4, right: 5 };
const STICK = { x: 26, y: 27 };

const BOARDS = {
  'own-supply': boardWith(
    'ws2812-8x8',
    { buttons: { ...CROSS, a: 22 }, activeHigh: ['up', 'a'], piezo: 20 },
    { maxMilliamps: 2000, pins: { data: 15 } },
  ),
  'not-a-pico': boardWith('max7219-8x8', {
    controller: 'other',
    buttons: { a: 6 },
    activeHigh: true,
    joystick: { ...STICK, press: 23 },
    piezo: undefined,
  }),
  'oled-and-stick': boardWith(
    'ssd1306-128x64',
    { buttons: {}, joystick: { ...STICK, press: 22 } },
    { pins: { sda: 16, scl: 17, reset: 0 } },
  ),
  pack: boardWith('pico-lcd-1.3'),
  'bare-pack': boardWith('pico-scroll', {
    name: `R&D <${'W'.repeat(50)}>`,
    readyMade: { kind: 'pack', title: 'Hat', labels: { a: 'The big red round button' } },
    buttons: { a: 12, turnLeft: 13, turnRight: 15, b: 14, up: 0 },
  }),
  handheld: boardWith('thumby'),
};

test.each(Object.entries(BOARDS))('the description of %s', async (name, board) => {
  await expect(`${describeBoard(board)}\n`).toMatchFileSnapshot(`reports/${name}.txt`);
});

test.each(Object.entries(BOARDS))('the wiring picture of %s', async (name, board) => {
  // The Pico itself is in the published pictures.
  const drawn = drawWiring(board).replace(/<rect x="385"[^]*(?=<\/svg>)/, (controller) =>
    name === 'not-a-pico' ? controller : '',
  );
  await expect(drawn).toMatchFileSnapshot(`reports/${name}.svg`);
});

test('the list of boards', async () => {
  await expect(`${listBoards(BUILT_IN_BOARDS)}\n`).toMatchFileSnapshot('reports/list.txt');
});

test.each([
  [{ ...CROSS, a: 6 }, 'A five-way switch or 5 push buttons'],
  [{ ...CROSS, b: 6 }, '5 push buttons'],
  [{ ...CROSS, a: 6, turnLeft: 9 }, '6 push buttons'],
  [{ up: 2, down: 3, turnLeft: 4, turnRight: 5, a: 6 }, '5 push buttons'],
])('the buttons %j are bought as %s', (buttons, words) => {
  expect(describeBoard(boardWith('max7219-8x8', { buttons }))).toContain(`\n  ${words}, a bread`);
});

test.each([
  [
    '5 V supply for',
    'ws2812-8x8',
    { readyMade: { kind: 'pack', title: 'Hat' } },
    { maxMilliamps: 900 },
  ],
  ['Stacking headers', 'ht16k33-8x8', {}, {}],
  ['boost converter', 'ht16k33-8x8', { controller: 'other' }, {}],
  ['boost converter', 'pico-scroll', { controller: 'other' }, {}],
])('"%s" is not said of %s with %j', (words, ...made) => {
  expect(describeBoard(boardWith(...made)).replace(/\s+/g, ' ')).not.toContain(words);
});

test('a handheld that says nothing of its power has its own supply, and no estimate', () => {
  const text = describeBoard(
    boardWith('thumby', { readyMade: { kind: 'handheld', title: 'Toy' } }),
  );
  expect(text).toMatch(/from its own supply\.[^]*away for long\.\n\nControls/);
});

test("a stick's tag for a shared ground goes above it, unless VBUS is there", () => {
  const keys = { controller: 'other', joystick: STICK };
  const rows = ['ssd1306-128x64', 'max7219-8x8'].map(
    (name) => /y="(\d+)"[^>]*>Stick GND/.exec(drawWiring(boardWith(name, keys)))![1],
  );
  // The ground pin's own label would be at 164.
  expect(rows).toEqual(['139', '189']);
});

test('only LEDs on one wire are drawn with a capacitor', () => {
  expect(drawWiring(boardWith('ws2812-8x8'))).toContain('µF');
  expect(drawWiring(boardWith('max7219-8x8'))).not.toContain('µF');
});

test.each([
  [1.2, 0.99, '1 hour', '24 hours'],
  [9.4, 1, '9 hours', '1 day'],
  [10.6, 1234, '11 hours', '1200 days'],
  [0.26, undefined, '0.3 hours', 'may switch off'],
])('%d hours and %s days are told as %s and %s', (playHours, sleepDays, ...told) => {
  expect(describeEstimate({ source: '', playHours, sleepDays })).toEqual(told);
});

test('prose and the meanings of terms are wrapped at 78 columns, and a table and lines are not', () => {
  const words = (length: number) => `${'x'.repeat(length - 2)} y`;
  const text = printSections([
    {
      title: 'T',
      blocks: [
        { kind: 'prose', texts: [words(78), words(79)] },
        { kind: 'terms', rows: [72, 73].map((length) => ['term', words(length)]) },
        { kind: 'table', rows: [['term', words(80)]] },
        { kind: 'lines', texts: [words(80)] },
      ],
    },
  ]);
  expect(text.split('\n').map(({ length }) => length)).toEqual([2, 78, 77, 1, 78, 77, 7, 86, 80]);
});
