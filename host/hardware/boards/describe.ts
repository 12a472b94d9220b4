// A board in words: what to buy, how to wire it and how to play on it.
import { visible } from '../../common/visible.js';
import { SERIES_RESISTOR } from '../displays/chip.js';
import { chipOf, type Display } from '../displays/chips.js';
import { buttonPins } from './console.js';
import type { Board, ButtonName } from './schema.js';
import { BUTTON_TITLES, labelOf, packButton, supplyOf, type Wire, wiresOf } from './wiring.js';

const BUTTON_JOBS: Record<ButtonName, string> = {
  up: 'steers up',
  down: 'steers down',
  left: 'steers left; left in menus',
  right: 'steers right; right in menus',
  turnLeft: 'turns the snake to its left; left in menus',
  turnRight: 'turns the snake to its right; right in menus',
  a: 'starts, pauses and confirms',
  b: 'menu, next item; in play tap for faster, hold for slower; paused, quits',
};

function table(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

function section(title: string, lines: string[]): string {
  return [`${title}:`, ...lines.map((line) => `  ${line}`)].join('\n');
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function describeDisplay(display: Display): string {
  return chipOf(display).title(display);
}

export function describeKind(display: Display): string {
  return chipOf(display).kind?.(display) ?? '';
}

function parts({ display, piezo }: Board, wires: Wire[]): string[] {
  const buttons = wires.filter(({ part }) => part === 'button').length;
  return [
    'Raspberry Pi Pico (RP2040, not a Pico 2) with headers, and a USB data cable',
    describeDisplay(display),
    ...(chipOf(display).parts?.(display) ?? []),
    ...(buttons > 0 ? [`${count(buttons, 'push button')}, a breadboard and jumper wires`] : []),
    ...(supplyOf(display)?.from === 'own' ? ['A 5 V supply for the display'] : []),
    ...(piezo === undefined
      ? []
      : [`Optional: a passive piezo disc and a ${SERIES_RESISTOR} resistor`]),
  ];
}

function wiring(wires: Wire[]): string[] {
  const rows = wires.map((wire) => [
    { display: `Display ${wire.terminal}`, button: `Button ${wire.terminal}`, piezo: 'Piezo' }[
      wire.part
    ],
    labelOf(wire),
    String(wire.pin),
    wire.hasResistor ? `through ${SERIES_RESISTOR}` : '',
  ]);
  const grounded = wires.some(({ part }) => part !== 'display');
  return [
    ...table([['Part', 'Pico', 'Physical pin', ''], ...rows]),
    ...(grounded ? ['The other leg of each button or piezo goes to any GND, such as pin 3.'] : []),
  ];
}

function controls(board: Board): string[] {
  const rows = buttonPins(board).map(([name, gpio]) => [
    packButton(board, gpio) ?? BUTTON_TITLES[name],
    BUTTON_JOBS[name],
  ]);
  return [
    ...table(rows),
    'For the test pattern, hold any button while plugging in. Hold A to leave.',
  ];
}

export function describeBoard(board: Board): string {
  const wires = wiresOf(board);
  return [
    visible(board.name),
    section('Parts', parts(board, wires)),
    section('Wiring', wiring(wires)),
    section('Power', chipOf(board.display).power(board.display)),
    section('Controls', controls(board)),
  ].join('\n\n');
}

export function listBoards(boards: readonly Board[]): string {
  return [
    ...table(
      boards.map(({ name, display }) => [name, describeDisplay(display), describeKind(display)]),
    ),
    '',
    '`snake boards NAME` shows parts and wiring. Add --json for a board file to edit.',
  ].join('\n');
}
