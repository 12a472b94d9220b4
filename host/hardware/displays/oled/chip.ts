// What one-colour OLEDs share: their keys in a board file, their wiring, and their record.
import * as z from 'zod';
import { Surface } from '../../../../assembly/console/abi.js';
import { i2cRole, optionalPin, spiRole } from '../../pins.js';
import { i2cAddress, i2cFaults, spiFaults } from '../bus.js';
import type { DisplayChip, DriverRecord, Fault } from '../chip.js';

const [SEGMENT_ORDER, MULTIPLEX, COMMON_ORDER, ROW_OFFSET, COMMON_PINS] = [
  0xa0, 0xa8, 0xc0, 0xd3, 0xda,
];
export const [PRECHARGE, DESELECT_LEVEL] = [0xd9, 0xdb];
const CHIP_ROWS = 64;

/** How a size of glass is joined to a chip, when it is upright. */
export interface Glass {
  columnOffset: number;
  rowOffset?: number;
  /** Its rows come from one side of the chip, and not from each in turn. */
  isSequential?: boolean;
  /** For full brightness, if 255 would be too much. */
  mostContrast?: number;
  /** Commands, as its maker gives them. */
  tuning: number[];
}

export interface OledKind {
  name: string;
  /** In the chip's RAM. */
  columns: number;
  /** By size, such as `128x64`. */
  glasses: Record<string, Glass>;
}

export const oledKeys = {
  width: z.number().int().min(1).max(256).default(128).describe('Pixels across.'),
  height: z.number().int().min(1).max(256).default(64).describe('Pixels down.'),
  pins: z
    .strictObject({
      sda: optionalPin('On I2C, SDA: an even pin.'),
      scl: optionalPin('On I2C, SCL: an odd pin of the same I2C block as sda.'),
      clk: optionalPin('On SPI, CLK, D0 or SCL: an SPI clock pin.'),
      din: optionalPin('On SPI, DIN, D1 or SDA: an SPI transmit pin of the same block as clk.'),
      dc: optionalPin('On SPI, DC: any pin.'),
      cs: optionalPin('On SPI, CS: any pin. Leave it out if CS is tied to ground.'),
      reset: optionalPin('RES or RST: any pin. Leave it out if the module has none.'),
    })
    .describe('The GP numbers: sda and scl for I2C, or clk, din and dc for SPI.'),
  address: i2cAddress(0x3c, 0x3d),
  rotate: z.literal([0, 180]).default(0).describe('180 turns the picture upside down.'),
  columnOffset: z
    .number()
    .int()
    .min(0)
    .optional()
    .describe("The chip's first column on the glass, if the picture is shifted sideways."),
};
export type Oled = z.output<z.ZodObject<typeof oledKeys>>;

function isOnSpi({ pins }: Oled): boolean {
  return [pins.clk, pins.din, pins.dc, pins.cs].some((gpio) => gpio !== undefined);
}

function sizeOf({ width, height }: Oled): string {
  return `${width}x${height}`;
}

function pinFaults(display: Oled): Fault[] {
  const { pins } = display;
  const isSpi = isOnSpi(display);
  const path = 'display.pins';
  if (isSpi && (pins.sda ?? pins.scl) !== undefined) {
    const message = `${path} mixes I2C and SPI. A module with a DC pin is on SPI: give its SCL as clk and its SDA as din. One without takes only sda, scl and reset.`;
    return [{ path, message }];
  }
  const needed = isSpi ? (['clk', 'din', 'dc'] as const) : (['sda', 'scl'] as const);
  const missing = needed.filter((key) => pins[key] === undefined);
  if (missing.length > 0) {
    const message = `${path} lacks ${missing.join(' and ')}. Give sda and scl for I2C, or clk, din and dc for SPI.`;
    return [{ path, message }];
  }
  return (isSpi ? spiFaults : i2cFaults)(pins as Required<typeof pins>);
}

function glassFaults({ name, columns, glasses }: OledKind, display: Oled): Fault[] {
  if (!glasses[sizeOf(display)]) {
    const sizes = Object.keys(glasses).join(', ');
    const message = `An ${name} of ${sizeOf(display)} is not supported. Its sizes are ${sizes}.`;
    return [{ path: 'display.width', message }];
  }
  const spare = columns - display.width;
  if ((display.columnOffset ?? 0) <= spare) return [];
  const message = `An ${name} has ${columns} columns, so with a width of ${display.width}, columnOffset can be at most ${spare}.`;
  return [{ path: 'display.columnOffset', message }];
}

/** `oled_panel_t` in the firmware. */
function settingsOf({ columns, glasses }: OledKind, display: Oled): Uint8Array {
  const { width, height, rotate } = display;
  const glass = glasses[sizeOf(display)];
  const { rowOffset = 0, isSequential, mostContrast = 255, tuning } = glass;
  const offset = display.columnOffset ?? glass.columnOffset;
  return Uint8Array.from([
    rotate ? columns - width - offset : offset,
    mostContrast,
    ...[MULTIPLEX, height - 1],
    ...[ROW_OFFSET, rotate ? (CHIP_ROWS - rowOffset) % CHIP_ROWS : rowOffset],
    ...(rotate ? [SEGMENT_ORDER, COMMON_ORDER] : [SEGMENT_ORDER + 1, COMMON_ORDER + 8]),
    ...[COMMON_PINS, isSequential ? 0x02 : 0x12],
    ...tuning,
  ]);
}

function recordOf(kind: OledKind, display: Oled): DriverRecord {
  const { sda, scl, clk, din, dc, cs, reset } = display.pins;
  const settings = settingsOf(kind, display);
  return isOnSpi(display)
    ? { pins: [din, clk, reset, dc, cs], bus: spiRole(clk!).bus, settings }
    : { pins: [sda, scl, reset], bus: i2cRole(sda!).bus, address: display.address, settings };
}

function partsOf(display: Oled): string[] {
  if (!isOnSpi(display)) {
    const [hex, doubled] = [1, 2].map((times) => (display.address * times).toString(16));
    return [`  Assumed: address 0x${hex}, which many modules print as 0x${doubled}.`];
  }
  return [
    '  CLK may be marked D0, SCK or SCL, and DIN may be marked D1, MOSI or SDA.',
    ...(display.pins.cs === undefined ? ['  If it has a CS pin, tie that to GND.'] : []),
    ...(display.pins.reset === undefined ? ['  It must have a reset circuit of its own.'] : []),
  ];
}

type Shared = Omit<
  DisplayChip<z.ZodObject<typeof oledKeys & { driver: z.ZodLiteral<string> }>>,
  'schema' | 'id'
>;

export function oledChip(kind: OledKind): Shared {
  return {
    record: (display) => recordOf(kind, display),
    surface: Surface.OnOff,
    hasPixels: true,
    faults: (display) => [...glassFaults(kind, display), ...pinFaults(display)],
    title: (display) => `${kind.name} OLED, ${sizeOf(display)}, one colour`,
    kind: (display) => (isOnSpi(display) ? 'SPI' : 'I2C'),
    parts: partsOf,
    power: () => [
      'Take VCC from 3V3, even if it accepts 5 V: some pull their signals up to VCC.',
      'Go by the labels on the module, since some have VCC first and others GND.',
    ],
    // A milliamp for the chip, and up to 25 for a full 128x64: an eighth is lit, and dimly.
    current: ({ width, height }) => ({
      playing: 1 + Math.ceil((width * height) / 4096),
      asleep: 0.01,
    }),
    supply: () => ({ terminal: 'VCC', from: '3V3' }),
    terminals: { reset: { terminal: 'RES' } },
  };
}
