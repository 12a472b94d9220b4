// `npx vitest run test/hardware/boards -u` rewrites the table in docs/power.md.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { BUILT_IN_BOARDS, builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { describeBoard } from '../../../host/hardware/boards/print.js';
import {
  describeEstimate,
  estimatesOf,
  PICO_MW,
  SOURCES,
  USABLE_SHARE,
} from '../../../host/hardware/boards/power.js';
import { type Board, boardSchema } from '../../../host/hardware/boards/schema.js';

const PAGE = '../../../docs/power.md';
const page = readFileSync(new URL(PAGE, import.meta.url), 'utf8');
const panel = builtInBoard('ws2812-8x8')!;

function advice(board: Board) {
  return /Off the cable:[^]*?\n\n(?=\S)/.exec(describeBoard(board))![0].replace(/\s+/g, ' ');
}

test('64 dark WS2812Bs, at 1 mA each, empty a LiPo in 9 hours', () => {
  // 1,000 mAh x 3.7 V x 0.75 = 2,775 mWh, and 64 mA x 5 V + 4 mW = 324 mW.
  const lipo = estimatesOf(panel).at(-1)!;
  expect(24 * lipo.sleepDays!).toBeCloseTo(8.56, 1);
  expect(advice(panel)).toMatch(/LiPo \d hours 9 hours .*estimates/);
});

test.each(BUILT_IN_BOARDS)('$name has an estimate, and sleeps longer than it plays', (board) => {
  const { playHours, sleepDays } = estimatesOf(board).at(-1)!;
  expect(playHours).toBeGreaterThan(0.5);
  expect(24 * sleepDays!).toBeGreaterThan(playHours);
});

test.each(BUILT_IN_BOARDS)('all that is told of $name fits 80 columns', (board) => {
  expect(describeBoard(board).match(/^.{81,}$/gm)).toBeNull();
});

test('a joystick shortens sleep', () => {
  const board = builtInBoard('max7219-8x8')!;
  const withStick = boardSchema.parse({ ...board, joystick: { x: 26, y: 27 } });
  const [without, withIt] = [board, withStick].map((each) => estimatesOf(each)[1].sleepDays!);
  expect(withIt / without).toBeCloseTo(4.75 / (4.75 + 2.18), 2);
});

test('each kind of board is told its own way to take cells', () => {
  const hungry = boardSchema.parse({ ...panel, display: { ...panel.display, maxMilliamps: 2000 } });
  expect(advice(panel)).toMatch(/boost converter.*diode.*5V from VBUS to VSYS/);
  expect(advice(hungry)).toMatch(/feeds the display directly.*on before plugging in USB/);
  expect(advice(builtInBoard('pico-scroll')!)).toMatch(/a switch and a Schottky diode.*the pack/);
  expect(advice({ ...panel, controller: 'other' })).not.toMatch(/pin 39/);
  expect(advice(panel)).toMatch(/Never join a cell to VBUS.*protection circuit/);
});

test('a ready-made handheld is told of no wiring, and only of a cell that is known', () => {
  const readyMade = { kind: 'handheld', title: 'Not a Sprig' } as const;
  expect(advice({ ...panel, readyMade })).not.toMatch(/diode|cells|estimates/);
  // Twice the LiPo above, so twice its 8.56 hours.
  const battery = { name: 'big\x1b[2J cell', milliampHours: 2000, volts: 3.7 };
  const told = advice({ ...panel, readyMade: { ...readyMade, battery } });
  expect(told).toMatch(/Its big.* cell \d hours 17 hours/);
  expect(told).not.toContain('\x1b');
  expect(told).not.toMatch(/diode|RP2350/);
});

test("the page's figures are the code's", async () => {
  const names = SOURCES.map(({ name }) => name);
  const rows = BUILT_IN_BOARDS.map((board) => {
    const cells = [...names, 'own'].map(() => ' ');
    for (const estimate of estimatesOf(board)) {
      const [play, sleep] = describeEstimate(estimate);
      const text = estimate.sleepDays ? `${play}; ${sleep}` : play;
      const column = names.indexOf(estimate.source);
      cells.splice(column, 1, column < 0 ? `${estimate.source}: ${text}` : text);
    }
    return [`\`${board.name}\``, ...cells];
  });
  const heads = ['Play; sleep', ...names, 'Ready-made'];
  const table = [heads, heads.map(() => '-'), ...rows].map((row) => `|${row.join('|')}|\n`);
  const text = page.replace(/^\| Play; sleep.*\n(\|.*\n)*/m, table.join(''));
  expect(text).toContain(table.at(-1));
  const style = await resolveConfig(import.meta.url);
  await expect(await format(text, { ...style, parser: 'markdown' })).toMatchFileSnapshot(PAGE);

  const assumed = [
    ...Object.values(PICO_MW).map((milliwatts) => ` ${milliwatts} mW`),
    ...SOURCES.map((cell) => `${cell.milliampHours.toLocaleString('en')} mAh at ${cell.volts} V`),
    `${100 * USABLE_SHARE}%`,
  ];
  for (const figure of assumed) expect(page.replace(/\s+/g, ' ')).toContain(figure);
});
