// A board in words: what to buy, how to wire it and how to play on it.
import { WS2812_DARK_MA } from '../image/layout.js';
import { visible } from '../text/visible.js';
import { buttonPins } from './console.js';
import type { Board, ButtonName, Display } from './schema.js';
import {
  BUTTON_TITLES,
  labelOf,
  needsOwnSupply,
  packButton,
  type Wire,
  wiresOf,
} from './wiring.js';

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

export function describeDisplay({ driver, width, height }: Display): string {
  const size = `${width}x${height}`;
  if (driver === 'ws2812') return `WS2812B panel, ${size}, colour`;
  if (driver === 'is31fl3731') return `Pimoroni Pico Scroll Pack, ${size}, white`;
  return `${count((width * height) / 64, 'MAX7219 module')}, ${size}, one colour`;
}

function parts({ display, piezo }: Board, wires: Wire[]): string[] {
  const buttons = wires.filter(({ part }) => part === 'button').length;
  return [
    'Raspberry Pi Pico (RP2040, not a Pico 2) with headers, and a USB data cable',
    describeDisplay(display),
    ...(buttons > 0 ? [`${count(buttons, 'push button')}, a breadboard and jumper wires`] : []),
    ...(needsOwnSupply(display) ? ['A 5 V supply for the display'] : []),
    ...(piezo === undefined ? [] : ['Optional: a passive piezo disc and a series resistor']),
  ];
}

function wiring(wires: Wire[]): string[] {
  const rows = wires.map((wire) => [
    { display: `Display ${wire.terminal}`, button: `Button ${wire.terminal}`, piezo: 'Piezo' }[
      wire.part
    ],
    labelOf(wire),
    String(wire.pin),
  ]);
  const grounded = wires.some(({ part }) => part !== 'display');
  return [
    ...table([['Part', 'Pico', 'Physical pin'], ...rows]),
    ...(grounded ? ['The other leg of each button or piezo goes to any GND, such as pin 3.'] : []),
  ];
}

function power(display: Display): string[] {
  if (display.driver === 'is31fl3731') {
    return [
      'The pack plugs onto the Pico and takes power and ground from it. Match the USB',
      'socket to the marking on the pack. It needs no wires and no level shifter.',
    ];
  }
  const darkMa = display.width * display.height * WS2812_DARK_MA;
  return [
    `The picture is dimmed to keep the display under ${display.maxMilliamps} mA (maxMilliamps).`,
    ...(display.driver === 'ws2812'
      ? [`The LEDs draw about ${darkMa} mA of that while dark.`]
      : []),
    needsOwnSupply(display)
      ? 'That is too much for USB: feed it from its own 5 V supply, with the grounds joined.'
      : 'A 500 mA USB port is enough. Take 5 V from VBUS, never from 3V3.',
    'The display asks for 3.5 V signals and the Pico gives 3.3 V. That often works;',
    `if it flickers, put a 74AHCT125 level shifter in ${display.driver === 'ws2812' ? 'DIN' : 'CS, CLK and DIN'}.`,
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
    section('Power', power(board.display)),
    section('Controls', controls(board)),
  ].join('\n\n');
}

export function listBoards(boards: readonly Board[]): string {
  return [
    ...table(boards.map(({ name, display }) => [name, describeDisplay(display)])),
    '',
    '`snake boards NAME` shows parts and wiring. Add --json for a board file to edit.',
  ].join('\n');
}
