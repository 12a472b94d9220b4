// Boards and pictures, put into the memory of a native build.
import { PALETTE_SIZE } from '../../../../assembly/console/abi.js';
import { BOARD_HEADER } from '../../../../host/hardware/image/board-record.js';
import { packRecord } from '../../../../host/hardware/image/record.js';
import type { Pico } from './pico.js';

export const NO_PIN = 255;
export const NO_PIXEL = 0xffff;
export const [CHANGES, AT_ONCE, AFRESH] = [0, 1, 2];

export const upTo = (count: number) => [...Array(count).keys()];

/** Writes four or more alike as `00*32`. */
export const tally = (text: string) =>
  text.replace(/\b(\w+)( \1\b){3,}/g, (run, word) => `${word}*${run.split(' ').length}`);

const padded = (pins: number[], count: number) => upTo(count).map((at) => pins[at] ?? NO_PIN);

/** Its fields are the header's. It has no pins but those given, and a gamma of 1. */
export function boardIn(pico: Pico, fields) {
  const { settings = [], leds = [], displayPins = [], buttonPins = [], ...rest } = fields;
  const zeros = Object.entries(BOARD_HEADER).map(([name, field]) => [
    name,
    typeof field === 'string' ? 0 : field[0] === 'text' ? '' : [],
  ]);
  const header = packRecord(BOARD_HEADER, {
    ...Object.fromEntries(zeros),
    scale: 1,
    piezoPin: NO_PIN,
    gamma: upTo(256),
    ledCount: leds.length,
    settingsBytes: settings.length,
    displayPins: padded(displayPins, 8),
    buttonPins: padded(buttonPins, 16),
    ...rest,
  });
  const parts = [header, settings, new Uint8Array(Uint16Array.from(leds).buffer)];
  return pico.pointer(
    'make_board',
    ...parts.map((part) => pico.copy(part)),
    leds.includes(NO_PIXEL),
  );
}

/** Each colour is 0xRRGGBB. */
export function pictureIn(
  pico: Pico,
  inks: number[],
  colours: number[],
  brightness: number,
  scene?: Uint8Array,
) {
  const palette = Buffer.alloc(4 * PALETTE_SIZE);
  colours.forEach((colour, ink) => palette.writeUIntBE(colour, 4 * ink, 3));
  return pico.pointer(
    'make_picture',
    pico.copy(inks),
    pico.copy(palette),
    brightness,
    scene ? pico.copy(scene) : 0,
  );
}

/** Starts a driver, and its canvas if it has one. Its picture is `inks` and `colours`. */
export function startDriver(pico: Pico, name: string, fields) {
  const driver = pico.addressOf(`${name}_driver`);
  const [start, show, isStill] = upTo(3).map((index) => pico.readPointer(driver, index));
  const board = boardIn(pico, fields);
  if (fields.pixelWidth) pico.call('canvas_start', board);
  pico.call(start, board);
  const display = {
    pico,
    inks: Array<number>(fields.width * fields.height).fill(0),
    colours: [0, 0xffffff],
    /** Gives whether the driver took it. */
    show(brightness = 255, how = CHANGES) {
      const picture = pictureIn(pico, display.inks, display.colours, brightness);
      if (fields.pixelWidth) pico.call('canvas_take', picture);
      return pico.is(show, picture, how);
    },
    isStill: () => pico.is(isStill),
  };
  return display;
}
