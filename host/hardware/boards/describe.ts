// A board in words: what to buy, how to wire it and how to play on it.
import { visible } from '../../common/visible.js';
import { SERIES_RESISTOR } from '../displays/chip.js';
import { chipOf, type Display } from '../displays/chips.js';
import { GESTURE_MS, ONE_BUTTON_B_MS, ONE_BUTTON_GESTURE_MS } from '../image/board-record.js';
import { type Contact, contactsOf, DIRECTIONS, hasOneButton } from './controls.js';
import { describeEstimate, estimateCaveat, estimatesOf, powerAdvice } from './power.js';
import type { Board, ButtonName } from './schema.js';
import { BUTTON_TITLES, isPico, ownButton, supplyOf, type Wire, wiresOf } from './wiring.js';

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

const PART_TITLES = { display: 'Display', joystick: 'Joystick', button: 'Button' };

/** Sentences, things to get, lines that a chip has laid out, a table, or terms and their meanings. */
export type Block =
  | { kind: 'prose' | 'list' | 'lines'; texts: string[] }
  | { kind: 'table' | 'terms'; rows: string[][] };

export interface Section {
  title: string;
  blocks: Block[];
}

/** They may be words from a board file. */
function prose(...texts: string[]): Block {
  return { kind: 'prose', texts: texts.map((text) => visible(text).trim()) };
}

function lines(...texts: string[]): Block {
  return { kind: 'lines', texts };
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

/** What to ask for in a shop: the product if it is ready-made, and otherwise its display. */
export function titleOf({ readyMade, display }: Board): string {
  return readyMade ? visible(readyMade.title) : describeDisplay(display);
}

function parts(board: Board, wires: Wire[]): string[] {
  const { display, piezo, readyMade } = board;
  const buttons = wires.filter(({ part }) => part === 'button').length;
  const isFiveWay =
    buttons === 5 && hasOneButton(board) && DIRECTIONS.every((name) => name in board.buttons);
  const switches = `${isFiveWay ? 'A five-way switch or ' : ''}${count(buttons, 'push button')}`;
  return [
    isPico(board)
      ? 'Raspberry Pi Pico or Pico 2 with headers, and a USB data cable'
      : 'An RP2040 or RP2350 board that is not a Pico, and a USB data cable',
    titleOf(board),
    ...(readyMade ? [] : (chipOf(display).parts?.(display) ?? [])),
    ...(board.joystick ? ['An analogue joystick, such as a KY-023, and jumper wires'] : []),
    ...(buttons > 0 ? [`${switches}, a breadboard and jumper wires`] : []),
    ...(!readyMade && supplyOf(display)?.from === 'own' ? ['A 5 V supply for the display'] : []),
    ...(piezo === undefined
      ? []
      : [`Optional: a passive piezo disc and a ${SERIES_RESISTOR} resistor`]),
  ];
}

function wireNote({ part, label, hasResistor, isActiveHigh }: Wire): string {
  if (part === 'joystick' && label === '3V3') return 'never 5 V, which would harm the pins';
  if (isActiveHigh) return 'other leg to 3V3, never 5 V';
  return hasResistor ? `through ${SERIES_RESISTOR}` : '';
}

function wiring(board: Board, wires: Wire[]): Block[] {
  const rows = wires.map((wire) => [
    wire.part === 'piezo' ? 'Piezo' : `${PART_TITLES[wire.part]} ${wire.terminal}`,
    wire.label,
    ...(isPico(board) ? [String(wire.pin)] : []),
    wireNote(wire),
  ]);
  const grounded = wires.some(
    ({ part, isActiveHigh }) => part === 'piezo' || (part === 'button' && !isActiveHigh),
  );
  const each = wires.some(({ isActiveHigh }) => isActiveHigh) ? 'any other' : 'each';
  const heads = isPico(board) ? ['Pico', 'Physical pin'] : ['Pin'];
  const example = isPico(board) ? ', such as pin 3' : '';
  return [
    ...(board.readyMade ? [lines('Plugging the pack on makes all of its own connections.')] : []),
    { kind: 'table', rows: [['Part', ...heads, ''], ...rows] },
    ...(grounded
      ? [lines(`The other leg of ${each} button or piezo goes to any GND${example}.`)]
      : []),
  ];
}

function controlRows(board: Board, contact: Contact): string[][] {
  const title = contactTitle(board, contact);
  if (contact.name !== 'a' || !hasOneButton(board)) return [[title, BUTTON_JOBS[contact.name]]];
  return [
    [title, BUTTON_JOBS.a],
    [
      `${title}, for ${ONE_BUTTON_B_MS / 1000} s`,
      'is B: menu, next item; in play faster; paused, quits',
    ],
    [`${title}, for 1 s`, 'holds B: in play slower'],
  ];
}

function contactTitle(board: Board, contact: Contact): string {
  return contact.isStickPress
    ? 'Stick press'
    : (ownButton(board, contact) ?? BUTTON_TITLES[contact.name]);
}

function controls(board: Board): Block[] {
  const contacts = contactsOf(board);
  const [a, b] = ['a', 'b'].map((wanted) => {
    const contact = contacts.find(({ key }) => key === wanted);
    return contact && contactTitle(board, contact);
  });
  const gesture = b
    ? `hold ${a} and ${b} together for ${GESTURE_MS / 1000} s`
    : `pause, wait a second, and hold ${a} for ${ONE_BUTTON_GESTURE_MS / 1000} s`;
  const start = board.readyMade?.kind === 'handheld' ? 'switching on' : 'plugging in';
  const leave = hasOneButton(board) ? 'Click, then hold, to leave.' : `Hold ${a} to leave.`;
  return [
    {
      kind: 'terms',
      rows: [
        ...(board.joystick ? [['Stick', 'steers; moves in menus']] : []),
        ...contacts.flatMap((contact) => controlRows(board, contact)),
      ],
    },
    ...(hasOneButton(board)
      ? [lines('Just after a click, or while you steer, a press is A however long it lasts.')]
      : []),
    ...(board.joystick
      ? [lines('Off the cable, a press wakes it from sleep; moving the stick does not.')]
      : []),
    prose(`To change game, ${gesture}.`),
    prose(`For the test pattern, hold any button while ${start}. ${leave}`),
  ];
}

function power({ readyMade, display }: Board): Block {
  if (!readyMade) return lines(...chipOf(display).power(display));
  const source = readyMade.kind === 'pack' ? 'the Pico' : 'its own supply';
  return prose(readyMade.power ?? `It takes its power from ${source}.`);
}

function offTheCable(board: Board): Block[] {
  const advice = prose(...powerAdvice(board));
  const rows = estimatesOf(board).map((each) => [each.source, ...describeEstimate(each)]);
  if (rows.length === 0) return [advice];
  return [
    advice,
    { kind: 'table', rows: [['Source', 'Play', 'Sleep'], ...rows] },
    prose(estimateCaveat(board)),
  ];
}

function making(board: Board): Section[] {
  if (board.readyMade?.kind === 'handheld') {
    const texts = [titleOf(board), describeDisplay(board.display), 'There is nothing to wire.'];
    return [{ title: 'Ready-made', blocks: [{ kind: 'list', texts }] }];
  }
  const wires = wiresOf(board);
  return [
    { title: 'Parts', blocks: [{ kind: 'list', texts: parts(board, wires) }] },
    { title: 'Wiring', blocks: wiring(board, wires) },
  ];
}

export function sectionsOf(board: Board): Section[] {
  const { unused, bootDrive } = board.readyMade ?? {};
  return [
    ...making(board),
    ...(unused ? [{ title: 'Not used', blocks: [prose(unused)] }] : []),
    ...(bootDrive ? [{ title: 'Boot drive', blocks: [prose(bootDrive)] }] : []),
    { title: 'Power', blocks: [power(board)] },
    { title: 'Off the cable', blocks: offTheCable(board) },
    { title: 'Controls', blocks: controls(board) },
  ];
}
