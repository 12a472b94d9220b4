// Every connection of a board, for the wiring table and the wiring picture alike.
import { buttonPins } from './console.js';
import { HEADER, headerPinOf } from './pins.js';
import { type Board, type ButtonName, type Display, USB_SPARE_MA } from './schema.js';

const DISPLAY_GROUND_PIN = 38;
/** Within the 300 to 500 that a WS2812B's input wants, and it holds a pin to 10 mA into a piezo. */
export const SERIES_RESISTOR = '330 Ω';
export const SUPPLY_CAPACITOR = '1,000 µF';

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

/** The letters printed on the Scroll Pack, by the pin of each button. */
const PACK_BUTTONS = new Map([
  [12, 'A'],
  [13, 'B'],
  [14, 'X'],
  [15, 'Y'],
]);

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

export function needsOwnSupply(display: Display): boolean {
  return display.driver !== 'is31fl3731' && display.maxMilliamps > USB_SPARE_MA;
}

/** The pack's letter for this pin's button, if the board has a pack and the pack has such a button. */
export function packButton({ display }: Board, gpio: number): string | undefined {
  return display.driver === 'is31fl3731' ? PACK_BUTTONS.get(gpio) : undefined;
}

function signal(part: Wire['part'], terminal: string, gpio: number): Wire {
  return { part, terminal, pin: headerPinOf(`GP${gpio}`) };
}

function powerWires(display: Display): Wire[] {
  if (display.driver === 'is31fl3731') return [];
  const ground: Wire = { part: 'display', terminal: 'GND', pin: DISPLAY_GROUND_PIN };
  if (needsOwnSupply(display)) return [ground];
  const terminal = display.driver === 'max7219' ? 'VCC' : '5V';
  return [{ part: 'display', terminal, pin: headerPinOf('VBUS') }, ground];
}

export function wiresOf(board: Board): Wire[] {
  return [
    ...powerWires(board.display),
    ...Object.entries(board.display.pins).map(([key, gpio]) =>
      key === 'data'
        ? { ...signal('display', 'DIN', gpio), hasResistor: true }
        : signal('display', key.toUpperCase(), gpio),
    ),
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
