// Every connection of a board, for the wiring table and the wiring picture alike.
import type { Supply } from '../displays/chip.js';
import { chipOf, type Display } from '../displays/chips.js';
import { HEADER, headerPinOf } from '../pins.js';
import { buttonPins } from './console.js';
import type { Board, ButtonName } from './schema.js';

const DISPLAY_GROUND_PIN = 38;

export const BUTTON_TITLES: Record<ButtonName, string> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  turnLeft: 'Turn left',
  turnRight: 'Turn right',
  a: 'A',
  b: 'B',
};

export interface Wire {
  /** A button or piezo has its other leg on ground. */
  part: 'display' | 'button' | 'piezo';
  terminal: string;
  /** The place on the Pico's header, from 1 to 40. */
  pin: number;
  hasResistor?: boolean;
}

export function labelOf({ pin }: Wire): string {
  return HEADER[pin - 1];
}

export function supplyOf(display: Display): Supply | undefined {
  return chipOf(display).supply?.(display);
}

/** The display's pins that are wired, by their keys. */
export function displayPins({ pins }: Display): [string, number][] {
  return Object.entries(pins).filter(([, gpio]) => gpio !== undefined);
}

/** The pack's letter for this pin's button, if the board has a pack and the pack has such a button. */
export function packButton({ display }: Board, gpio: number): string | undefined {
  return chipOf(display).buttons?.get(gpio);
}

function signal(part: Wire['part'], terminal: string, gpio: number): Wire {
  return { part, terminal, pin: headerPinOf(`GP${gpio}`) };
}

function powerWires(display: Display): Wire[] {
  const supply = supplyOf(display);
  if (!supply) return [];
  const ground: Wire = { part: 'display', terminal: 'GND', pin: DISPLAY_GROUND_PIN };
  if (supply.from === 'own') return [ground];
  return [{ part: 'display', terminal: supply.terminal, pin: headerPinOf(supply.from) }, ground];
}

export function wiresOf(board: Board): Wire[] {
  return [
    ...powerWires(board.display),
    ...displayPins(board.display).map(([key, gpio]) => ({
      ...signal('display', key.toUpperCase(), gpio),
      ...chipOf(board.display).terminals?.[key],
    })),
    ...buttonPins(board).map(([name, gpio]) => {
      const letter = packButton(board, gpio);
      return letter
        ? signal('display', `button ${letter} (the game's ${BUTTON_TITLES[name]})`, gpio)
        : signal('button', BUTTON_TITLES[name], gpio);
    }),
    ...(board.piezo === undefined
      ? []
      : [{ ...signal('piezo', 'Piezo', board.piezo), hasResistor: true }]),
  ];
}
