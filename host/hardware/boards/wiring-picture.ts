// Draws a board's wiring as SVG. Every wire leaves its header pin in a straight line.
import { visible } from '../../common/visible.js';
import { SERIES_RESISTOR, SUPPLY_CAPACITOR } from '../displays/chip.js';
import { HEADER } from '../pins.js';
import { describeKind, titleOf } from './describe.js';
import type { Board } from './schema.js';
import { headerOf, isPico, supplyOf, type Wire, wiresOf } from './wiring.js';

const [WIDTH, HEIGHT, TOP, PITCH] = [960, 640, 110, 25];
const PINS_A_SIDE = HEADER.length / 2;
/** Distances from the Pico's centre line. */
const [PIN, EDGE, PART, RAIL, DISPLAY, DISPLAY_END] = [80, 95, 190, 250, 275, 465];
const [TAG, TAG_END] = [120, 235];
const FONT_SIZE = 11;
/** A generous mean, for whichever sans-serif font is used. */
const LETTER_WIDTH = 0.6;
const [MARGIN, TITLE_SIZE] = [8, 16];
const INK = '#222';
const WIRE_COLOURS: Record<string, string> = {
  VBUS: '#c62828',
  '3V3': '#c62828',
  GND: INK,
  AGND: INK,
};
const SIGNAL_COLOUR = '#1565c0';

/** Left or right of the Pico. */
type Side = -1 | 1;

function sideOf(pin: number): Side {
  return pin <= PINS_A_SIDE ? -1 : 1;
}

function xOf(side: Side, distance: number): number {
  return WIDTH / 2 + side * distance;
}

function yOf(pin: number): number {
  return TOP + PITCH * (pin <= PINS_A_SIDE ? pin - 1 : HEADER.length - pin);
}

function text(x: number, y: number, words: string, anchor = 'middle', fill = INK): string {
  const escaped = words.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y + 4}" text-anchor="${anchor}" fill="${fill}">${escaped}</text>`;
}

/** Made smaller if it would not fit in `room`. A board file may give long names. */
function fitted(room: number, words: string, drawn: string, size = FONT_SIZE): string {
  const wide = words.replace(/[^MWmw@%\u1100-\uffff]/g, '');
  const largest = Math.floor((10 * room) / ((words.length + wide.length) * LETTER_WIDTH)) / 10;
  const fitting = Math.min(size, largest);
  return fitting === FONT_SIZE ? drawn : `<g font-size="${fitting}">${drawn}</g>`;
}

function path(steps: string, colour = INK): string {
  return `<path d="${steps}" fill="none" stroke="${colour}" stroke-width="2"/>`;
}

function box(x1: number, x2: number, y1: number, y2: number, fill: string): string {
  return `<rect x="${Math.min(x1, x2)}" y="${y1}" width="${Math.abs(x2 - x1)}" height="${y2 - y1}" rx="4" fill="${fill}" stroke="${INK}"/>`;
}

function dot(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
}

function lead(pin: number, distance: number, colour: string): string {
  return path(`M${xOf(sideOf(pin), PIN)} ${yOf(pin)}H${xOf(sideOf(pin), distance)}`, colour);
}

function drawResistor(pin: number, distance: number): string[] {
  const [side, y] = [sideOf(pin), yOf(pin)];
  return [
    box(xOf(side, distance - 21), xOf(side, distance + 21), y - 8, y + 8, '#fff'),
    text(xOf(side, distance), y, SERIES_RESISTOR),
  ];
}

/** Between the wires from VBUS and from the display's ground, if the Pico feeds the display. */
function drawCapacitor(wires: Wire[]): string[] {
  const [plus, minus] = ['VBUS', 'GND'].map((label) => wires.find((wire) => wire.label === label));
  if (!plus || !minus) return [];
  const [x, top, bottom] = [xOf(sideOf(plus.pin), RAIL), yOf(plus.pin), yOf(minus.pin)];
  const middle = (top + bottom) / 2;
  return [
    path(`M${x} ${top}V${middle - 3}m-10 0h20m0 6h-20m10 0V${bottom}`),
    dot(x, top, 3, INK),
    dot(x, bottom, 3, INK),
    text(x + 9, middle - 12, '+'),
    text(x - 16, middle, SUPPLY_CAPACITOR, 'end'),
  ];
}

function drawController(board: Board): string[] {
  return [
    box(xOf(-1, EDGE), xOf(1, EDGE), TOP - PITCH, yOf(PINS_A_SIDE) + PITCH, '#1b6b3a'),
    box(xOf(-1, 24), xOf(1, 24), TOP - 42, TOP - 14, '#ddd'),
    text(WIDTH / 2, TOP - 28, 'USB'),
    ...headerOf(board).flatMap((label, index) => {
      if (!label) return [];
      const [side, y] = [sideOf(index + 1), yOf(index + 1)];
      return [
        dot(xOf(side, PIN), y, 10, '#f3d36b'),
        ...(isPico(board) ? [text(xOf(side, PIN), y, String(index + 1))] : []),
        text(xOf(side, PIN - 15), y, label, side < 0 ? 'start' : 'end', '#fff'),
      ];
    }),
  ];
}

function drawTerminal(side: Side, { pin, terminal }: Wire): string {
  const words = terminal.replace(/^button (.*) \(the game's (.*)\)$/, (_, own, job) =>
    own === job ? `Button ${own}` : `${own.length === 1 ? 'Button ' : ''}${own}, as ${job}`,
  );
  const drawn = text(xOf(side, DISPLAY + MARGIN), yOf(pin), words, side < 0 ? 'end' : 'start');
  return fitted(DISPLAY_END - DISPLAY - 2 * MARGIN, words, drawn);
}

function drawDisplay({ readyMade }: Board, side: Side, wires: Wire[]): string[] {
  if (wires.length === 0) return [];
  const rows = wires.map(({ pin }) => yOf(pin));
  const top = Math.min(...rows) - PITCH;
  const caption = readyMade ? `The ${readyMade.kind}` : 'Display, input side';
  return [
    box(xOf(side, DISPLAY), xOf(side, DISPLAY_END), top, Math.max(...rows) + PITCH, '#eef2f7'),
    text(xOf(side, (DISPLAY + DISPLAY_END) / 2), top - 12, caption),
    ...wires.flatMap((wire) => [
      lead(wire.pin, DISPLAY, WIRE_COLOURS[wire.label] ?? SIGNAL_COLOUR),
      drawTerminal(side, wire),
      ...(wire.hasResistor ? drawResistor(wire.pin, RAIL - 10) : []),
    ]),
  ];
}

/** Each terminal is a tag of its own, moved to a free row where the display needs the same pin. */
function drawJoystickWire(side: Side, wire: Wire, wires: Wire[]): string[] {
  const isShared = wires.some((other) => other !== wire && other.pin === wire.pin);
  const isCrowdedAbove = wire.label === 'GND' && wires.some(({ label }) => label === 'VBUS');
  const shift = isCrowdedAbove ? PITCH : -PITCH;
  const [fork, y] = [xOf(side, EDGE + 12), yOf(wire.pin) + (isShared ? shift : 0)];
  const colour = WIRE_COLOURS[wire.label] ?? SIGNAL_COLOUR;
  return [
    lead(wire.pin, EDGE + 12, colour),
    path(`M${fork} ${yOf(wire.pin)}V${y}H${xOf(side, TAG)}`, colour),
    box(xOf(side, TAG), xOf(side, TAG_END), y - 9, y + 9, '#fdf3e1'),
    text(xOf(side, (TAG + TAG_END) / 2), y, `Stick ${wire.terminal}`),
  ];
}

function drawGroundedPart(
  side: Side,
  { part, pin, terminal, hasResistor, isActiveHigh }: Wire,
): string[] {
  const [near, far, y] = [xOf(side, PART), xOf(side, PART + 24), yOf(pin)];
  return [
    lead(pin, PART, SIGNAL_COLOUR),
    ...(hasResistor
      ? [...drawResistor(pin, (EDGE + PART) / 2), text((near + far) / 2, y + 17, terminal)]
      : [text(xOf(side, (EDGE + PART) / 2), y - 9, terminal)]),
    part === 'piezo'
      ? box(near, far, y - 7, y + 7, '#f3d36b')
      : path(`M${near} ${y}L${far} ${y - 10}`),
    ...(isActiveHigh
      ? [text(xOf(side, PART + 27), y, '3V3', side < 0 ? 'end' : 'start', WIRE_COLOURS['3V3'])]
      : [path(`M${far} ${y}H${xOf(side, RAIL)}`), dot(xOf(side, RAIL), y, 3, INK)]),
  ];
}

/** Buttons and the piezo share a rail to a ground pin on their own side. */
function drawGroundedParts(side: Side, wires: Wire[]): string[] {
  const ground = side < 0 ? 3 : 23;
  const grounded = wires.filter(({ isActiveHigh }) => !isActiveHigh);
  const rows = [ground, ...grounded.map(({ pin }) => pin)].map(yOf);
  const rail = path(`M${xOf(side, RAIL)} ${Math.min(...rows)}V${Math.max(...rows)}`);
  return [
    ...(grounded.length > 0 ? [lead(ground, RAIL, INK), rail] : []),
    ...wires.flatMap((wire) => drawGroundedPart(side, wire)),
  ];
}

function wiringNote({ display, readyMade }: Board): string {
  const [supply, kind] = [supplyOf(display), describeKind(display)];
  if (readyMade?.kind === 'handheld') return 'All of these connections are made inside it.';
  if (!supply || readyMade) return 'Plugging the pack on makes all of these connections.';
  const volts = supply.from === '3V3' ? 3.3 : 5;
  return `${kind && `Assumed: ${kind}. `}Wire it with the power off: ground, then ${volts} V, then the signals.`;
}

export function drawWiring(board: Board): string {
  const connections = ([-1, 1] as const).flatMap((side) => {
    const wires = wiresOf(board).filter(({ pin }) => sideOf(pin) === side);
    return [
      ...drawDisplay(
        board,
        side,
        wires.filter(({ part }) => part === 'display'),
      ),
      ...drawGroundedParts(
        side,
        wires.filter(({ part }) => part === 'button' || part === 'piezo'),
      ),
      ...wires
        .filter(({ part }) => part === 'joystick')
        .flatMap((wire) => drawJoystickWire(side, wire, wires)),
    ];
  });
  const view = isPico(board)
    ? 'The Pico is seen from its BOOTSEL side.'
    : 'Go by the names of the pins, not by their places.';
  const heading = (y: number, words: string, size?: number): string =>
    fitted(WIDTH - 2 * MARGIN, words, text(WIDTH / 2, y, words), size);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="${FONT_SIZE}">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    heading(22, `${visible(board.name)}: ${titleOf(board)}`, TITLE_SIZE),
    heading(44, `${view} ${wiringNote(board)}`),
    ...connections,
    ...(supplyOf(board.display)?.hasCapacitor ? drawCapacitor(wiresOf(board)) : []),
    ...drawController(board),
    '</svg>\n',
  ].join('\n');
}
