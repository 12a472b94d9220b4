// All that is asked before anything is lit: the parts, their power and their pins.
import { BUILT_IN_BOARDS, builtInBoard } from '../boards/built-in.js';
import { sectionsOf, titleOf } from '../boards/describe.js';
import { printSections } from '../boards/print.js';
import { findFaults } from '../boards/rules.js';
import { type Board, BOARD_VERSION } from '../boards/schema.js';
import { displayPins } from '../boards/wiring.js';
import { SERIES_RESISTOR } from '../displays/chip.js';
import { chipOf, type Display } from '../displays/chips.js';
import { maxMilliamps } from '../displays/leds.js';
import { PARTS } from '../displays/setups.js';
import { gpioIn, GPIOS, HEADER_GPIOS } from '../pins.js';
import { type Asker, askNumber, askYesOrNo } from './asker.js';
import {
  askScheme,
  controlPins,
  type Scheme,
  schemeOf,
  sparePins,
  suggestControls,
} from './controls.js';
import type { Loose, Part } from './part.js';
import { readyMadePart } from './ready-made.js';

const UNSUPPORTED =
  'A display that is not listed is not supported, and no entry will do in its place. That goes for HUB75 panels, the Unicorn boards, APA102 (DotStar) LEDs, SH1107 OLEDs such as the Pico-OLED-1.3, ILI9341 and GC9A01 LCDs, character LCDs and e-paper.';

export interface Plan {
  part: Part;
  /** As it is if all was wired as suggested, and the display is of the likeliest kind. */
  board: Board;
  /** Undefined where the controls are fixed. */
  scheme?: Scheme;
}

function allParts(): Part[] {
  const readyMade = BUILT_IN_BOARDS.filter(
    ({ name, readyMade }) => readyMade && !PARTS.some(({ comesAs }) => comesAs === name),
  );
  return [...PARTS, ...readyMade.map((board) => readyMadePart(board, titleOf(board)))];
}

async function askPin(
  asker: Asker,
  what: string,
  { usual, taken, isOptional }: { usual: number; taken: unknown[]; isOptional?: boolean },
): Promise<number | undefined> {
  const objection = (answer: string): string | undefined => {
    const pin = gpioIn(answer);
    if (isOptional && /^\s*none\s*$/i.test(answer)) return undefined;
    if (pin === undefined || !GPIOS.includes(pin)) return `Give one of ${HEADER_GPIOS}.`;
    return taken.includes(pin) ? `GP${pin} is already in use.` : undefined;
  };
  const text = `Which pin is ${what} on? Give its GP number${isOptional ? ', or "none"' : ''}.`;
  return gpioIn(await asker.fillIn({ text, usual: `GP${usual}`, objection }));
}

async function askPins(asker: Asker, display: Display): Promise<Display> {
  const chip = chipOf(display);
  const pins: Record<string, number | undefined> = {};
  for (const [key, usual] of displayPins(display)) {
    const what = `the display's ${chip.terminals?.[key]?.terminal ?? key.toUpperCase()}`;
    const { data } = chip.schema.safeParse({
      ...display,
      pins: { ...display.pins, [key]: undefined },
    });
    const isOptional = data !== undefined && chip.faults(data).length === 0;
    pins[key] = await askPin(asker, what, { usual, taken: Object.values(pins), isOptional });
  }
  return { ...display, pins } as Display;
}

export async function askPower(asker: Asker, display: Display): Promise<Display> {
  if (!('maxMilliamps' in display)) return display;
  const usb = maxMilliamps.parse(undefined);
  const text = 'What powers the display?';
  if (!(await askYesOrNo(asker, text, "The Pico's USB cable", 'A 5 V supply of its own')))
    return { ...display, maxMilliamps: usb };
  const range = { usual: 2000, least: usb + 1, most: maxMilliamps.unwrap().maxValue! };
  return { ...display, maxMilliamps: await askNumber(asker, 'How many mA can it give?', range) };
}

function boardFor(display: Display, scheme: Scheme): Board {
  return { version: BOARD_VERSION, name: '', display, ...suggestControls(scheme, display) };
}

/** Tells what is wrong with a board, and says whether anything is. */
export function tellFaults(asker: Asker, board: Board): boolean {
  const faults = findFaults(board);
  for (const { message } of faults) asker.tell(message);
  return faults.length > 0;
}

function describe(board: Board, titles: string[]): string {
  return printSections(sectionsOf(board).filter(({ title }) => titles.includes(title)));
}

export function checklistFor({ part, board }: Plan): string {
  if (board.readyMade?.kind === 'handheld')
    return `Check that it is switched on, and that it is a ${titleOf(board)}.`;
  return [
    'Unplug the Pico, and check:',
    ...(part.comesAs
      ? ['- A pack sits firmly on all the pins, the way round that its markings show.']
      : [
          '- The display has power and shares a ground with the Pico. Its pins are soldered.',
          '- Each wire is on its pin. GP numbers are not places on the header.',
        ]),
    ...(part.whenDark ?? []).map((line) => `- ${line}`),
    '- The display is the part that you chose.',
    '',
    describe(board, ['Wiring']),
  ]
    .join('\n')
    .trimEnd();
}

async function planWiring(asker: Asker, part: Part & Loose): Promise<Plan> {
  const scheme = await askScheme(asker);
  let board: Board;
  do board = boardFor(await askPower(asker, await part.describe(asker)), scheme);
  while (tellFaults(asker, board));

  const onUsualPins = board.display;
  for (;;) {
    asker.tell(describe(board, ['Wiring', 'Power']));
    const hasOtherPins = await askYesOrNo(
      asker,
      'Wire it with the Pico unplugged. Buttons may go on any free pins.',
      'The display is wired like this',
      'The display is on other pins',
    );
    if (!hasOtherPins) return { part, board, scheme };
    do board = boardFor(await askPins(asker, onUsualPins), scheme);
    while (tellFaults(asker, board));
  }
}

export async function makePlan(asker: Asker): Promise<Plan> {
  asker.tell(UNSUPPORTED);
  const part = await asker.choose({
    text: 'Which display, or which ready-made handheld, have you?',
    choices: allParts().map((value) => ({ label: value.title, hint: value.hint, value })),
  });
  if (part.comesAs === undefined) return planWiring(asker, part);
  const board = builtInBoard(part.comesAs)!;
  asker.tell(describe(board, ['Ready-made', 'Parts', 'Not used', 'Boot drive']));
  // A pack that is listed as a part may be held either way round, which moves its buttons.
  return { part, board, scheme: PARTS.includes(part) ? schemeOf(board) : undefined };
}

/** Asked last, when the pins that are free are known. */
export async function askPiezo(asker: Asker, board: Board): Promise<number | undefined> {
  const text = `Is there a passive piezo disc for sound, from a pin through ${SERIES_RESISTOR} to GND?`;
  if (!(await askYesOrNo(asker, text))) return undefined;
  const free = sparePins(board.display).filter((pin) => !controlPins(board).includes(pin));
  const taken = GPIOS.filter((pin) => !free.includes(pin));
  return askPin(asker, 'the piezo', { usual: free[0], taken });
}
