// A board in words: what to buy, how to wire it and how to play on it.
import { visible } from '../../common/visible.js';
import { MAX7219_LED_UA, MAX7219_RUNNING_UA, WS2812_DARK_MA } from '../image/board-record.js';
import { buttonPins } from './console.js';
import type { Board, ButtonName, Display, DisplayOf } from './schema.js';
import {
  BUTTON_TITLES,
  labelOf,
  needsOwnSupply,
  packButton,
  SERIES_RESISTOR,
  SUPPLY_CAPACITOR,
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

const MODULE_TITLES = {
  fc16: 'FC-16',
  parola: 'Parola',
  icstation: 'ICStation',
  generic: 'generic',
};

/** What sets this display apart from others that are sold under the same name. */
export function describeKind(display: Display): string {
  if (display.driver === 'is31fl3731') return '';
  if (display.driver === 'max7219') return `${MODULE_TITLES[display.module]} type`;
  return `${display.serpentine ? 'zigzag' : 'one-way'} ${display.along}`;
}

function assumptions(display: Display): string[] {
  if (display.driver === 'is31fl3731') return [];
  const kind = `Assumed: ${describeKind(display)}, with DIN at the ${display.start.replace('-', ' ')} seen from the front.`;
  if (display.driver === 'max7219' || !display.serpentine) return [kind];
  return [
    kind,
    'Flexible panels usually zigzag. Rigid 8x8 boards usually do not: for one of',
    'those, set "serpentine": false in a board file (--json prints one to edit).',
  ];
}

function parts({ display, piezo }: Board, wires: Wire[]): string[] {
  const buttons = wires.filter(({ part }) => part === 'button').length;
  return [
    'Raspberry Pi Pico (RP2040, not a Pico 2) with headers, and a USB data cable',
    describeDisplay(display),
    ...assumptions(display).map((line) => `  ${line}`),
    ...(display.driver === 'ws2812'
      ? [
          `A ${SERIES_RESISTOR} resistor (300 to 500 will do) and a ${SUPPLY_CAPACITOR} capacitor, 6.3 V or more`,
        ]
      : []),
    ...(buttons > 0 ? [`${count(buttons, 'push button')}, a breadboard and jumper wires`] : []),
    ...(needsOwnSupply(display) ? ['A 5 V supply for the display'] : []),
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

function panelPower(display: DisplayOf<'ws2812'>): string[] {
  return [
    `The LEDs draw about ${display.width * display.height * WS2812_DARK_MA} mA of that while dark.`,
    "Put the capacitor across the panel's 5V and GND, its stripe to GND, and the",
    "resistor at the panel's end of the DIN wire.",
  ];
}

function chainPower({ width, height, maxMilliamps }: DisplayOf<'max7219'>): string[] {
  const dimmestMa = Math.ceil((width * height * (MAX7219_RUNNING_UA / 64 + MAX7219_LED_UA)) / 1000);
  if (dimmestMa <= maxMilliamps) return [];
  return [
    `Warning: fully lit, it draws ${dimmestMa} mA even at its dimmest, so a full picture will`,
    `leave modules dark. Give it a supply for that much, and raise maxMilliamps.`,
  ];
}

function power(display: Display): string[] {
  if (display.driver === 'is31fl3731') {
    return [
      'The pack plugs onto the Pico and takes power and ground from it. Match the USB',
      'socket to the marking on the pack. It needs no wires and no level shifter.',
    ];
  }
  return [
    `The picture is dimmed to keep the display under ${display.maxMilliamps} mA (maxMilliamps).`,
    ...(display.driver === 'ws2812' ? panelPower(display) : chainPower(display)),
    needsOwnSupply(display)
      ? 'The budget is too much for USB: use a 5 V supply, with the grounds joined.'
      : 'A 500 mA USB port is enough. Take 5 V from VBUS, never from 3V3.',
    'Wire it with the power off: ground first, then 5 V, then the signals.',
    ...(needsOwnSupply(display)
      ? ["Switch the display's supply on before the Pico, and off after it."]
      : []),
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
    ...table(
      boards.map(({ name, display }) => [name, describeDisplay(display), describeKind(display)]),
    ),
    '',
    '`snake boards NAME` shows parts and wiring. Add --json for a board file to edit.',
  ].join('\n');
}
