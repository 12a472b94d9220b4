// What a board must satisfy beyond its shape: the limits of the Pico and of the firmware.
import { MAX_PIXELS } from '../../../assembly/console/abi.js';
import { WS2812_DARK_MA, WS2812_MAX_LEDS } from '../image/board-record.js';
import { buttonPins } from './console.js';
import { GPIOS, HEADER_GPIOS, i2cRole, spiRole } from './pins.js';
import type { Board, Display } from './schema.js';

export interface Fault {
  /** The setting to blame, such as `display.pins.clk`. */
  path: string;
  message: string;
}

type Use = [path: string, pin: number];
type Job = [key: string, pin: number, signal: string, title: string];
type RoleOf = (pin: number) => { bus: number; signal: string };

function pinUses(board: Board): Use[] {
  return [
    ...Object.entries(board.display.pins).map(([key, pin]): Use => [`display.pins.${key}`, pin]),
    ...buttonPins(board).map(([key, pin]): Use => [`buttons.${key}`, pin]),
    ...(board.piezo === undefined ? [] : [['piezo', board.piezo] as Use]),
  ];
}

function* pinFaults(board: Board): Generator<Fault> {
  const users = new Map<number, string>();
  for (const [path, pin] of pinUses(board)) {
    const other = users.get(pin);
    if (!GPIOS.includes(pin)) {
      const message = `${path} cannot be GP${pin}, which is not on the Pico's header. Use ${HEADER_GPIOS}.`;
      yield { path, message };
    } else if (other) {
      yield { path, message: `GP${pin} is used twice, by ${other} and ${path}. Move one of them.` };
    } else users.set(pin, path);
  }
}

/** The first job's pin chooses the block, and the second's must belong to the same one. */
function* busFaults(roleOf: RoleOf, first: Job, second: Job): Generator<Fault> {
  let bus: number | undefined;
  for (const [key, pin, signal, title] of [first, second]) {
    const able = GPIOS.filter(
      (gpio) => roleOf(gpio).signal === signal && (bus === undefined || roleOf(gpio).bus === bus),
    );
    const path = `display.pins.${key}`;
    const partner = bus === undefined ? '' : ` with ${first[0]} on GP${first[1]}`;
    if (able.includes(pin)) bus = roleOf(pin).bus;
    else if (GPIOS.includes(pin)) {
      const choices = able.map((gpio) => `GP${gpio}`).join(', ');
      const message = `${path}: GP${pin} cannot carry ${title}${partner}. Use one of ${choices}.`;
      yield { path, message };
    }
  }
}

function* displayFaults(display: Display): Generator<Fault> {
  const leds = display.width * display.height;
  const limit = display.driver === 'ws2812' ? Math.min(WS2812_MAX_LEDS, MAX_PIXELS) : MAX_PIXELS;
  if (leds > limit) {
    yield {
      path: 'display.width',
      message: `${display.width}x${display.height} is ${leds} LEDs, and a ${display.driver} display can have at most ${limit}. Reduce width or height.`,
    };
  } else if (display.driver === 'ws2812' && display.maxMilliamps <= leds * WS2812_DARK_MA) {
    yield {
      path: 'display.maxMilliamps',
      message: `display.maxMilliamps is ${display.maxMilliamps}, and ${leds} LEDs draw ${leds * WS2812_DARK_MA} mA while dark, so none could light. Give the panel its own 5 V supply and set maxMilliamps to what that delivers.`,
    };
  }
  if (display.driver === 'max7219') {
    const { clk, din } = display.pins;
    yield* busFaults(spiRole, ['clk', clk, 'clk', 'the SPI clock'], ['din', din, 'tx', 'SPI data']);
  } else if (display.driver === 'is31fl3731') {
    const { sda, scl } = display.pins;
    yield* busFaults(
      i2cRole,
      ['sda', sda, 'sda', 'I2C data'],
      ['scl', scl, 'scl', 'the I2C clock'],
    );
  }
}

function* steeringFaults({ buttons }: Board): Generator<Fault> {
  const sets = [
    ['up', 'down', 'left', 'right'],
    ['turnLeft', 'turnRight'],
  ] as const;
  const missing = sets.map((set) => set.filter((name) => buttons[name] === undefined).join(', '));
  if (missing.includes('')) return;
  yield {
    path: 'buttons',
    message: `These buttons cannot steer: that takes all four directions or both turn buttons. Add ${missing[0]}; or add ${missing[1]}.`,
  };
}

export function findFaults(board: Board): Fault[] {
  return [...pinFaults(board), ...displayFaults(board.display), ...steeringFaults(board)];
}
