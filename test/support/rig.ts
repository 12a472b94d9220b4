// An emulated handheld on the test bench, running the real image.
import { builtInBoard } from '../../host/hardware/boards/built-in.js';
import { screenOf } from '../../host/hardware/boards/console.js';
import type { Microcontroller } from '../../host/hardware/boards/microcontrollers.js';
import type { Board, ButtonName } from '../../host/hardware/boards/schema.js';
import { buildImage, type ImageParts } from '../../host/hardware/boards/uf2.js';
import type { ChipOptions } from '../../host/hardware/emulator/chip.js';
import { FlashChip } from '../../host/hardware/emulator/flash-chip.js';
import { Handheld } from '../../host/hardware/emulator/handheld.js';
import type { PicoOptions } from '../../host/hardware/emulator/pico.js';
import { Kind, REGIONS, seal } from '../../host/hardware/image/layout.js';
import { readGame } from '../../host/node/assets.js';
import { obtainFirmware } from '../../host/node/firmware.js';
import { Probe } from './probe.js';
import { startQuickChip } from './quick-chip.js';

export interface RigOptions {
  game?: Uint8Array;
  /** What is flashed with it. */
  beside?: Pick<ImageParts, 'name' | 'bundled' | 'chooser'>;
  /** Put in the store before the first power-on. */
  save?: Uint8Array;
  /** The board as it is really wired, if the image is to be wrong about it. */
  wiredAs?: Board;
  noise?: number;
  uptimeMs?: number;
  /** Whose firmware is flashed. */
  microcontroller?: Microcontroller;
  startChip?: PicoOptions['startChip'];
}

/** Long enough to boot and to compile the whole game. */
export const BOOT_MS = 150;
/** The chip of a display of pixels may demand this much more. */
const PIXELS_WAIT_MS = 240;

function noiseBits(state: number) {
  return () => (state = (Math.imul(state, 1664525) + 1013904223) | 0) >>> 31;
}

export class Rig extends Handheld {
  readonly probe: Probe;

  constructor(boardOrName: Board | string, options: RigOptions = {}) {
    const {
      game = readGame(),
      save,
      wiredAs,
      noise = 1,
      uptimeMs,
      microcontroller,
      startChip = (chip: ChipOptions) => startQuickChip(chip, this.probe.watchers),
    } = options;
    const board = typeof boardOrName === 'string' ? builtInBoard(boardOrName)! : boardOrName;
    super(wiredAs ?? board, new FlashChip(), {
      randomBit: noiseBits(noise),
      displaySeed: noise,
      uptimeMs,
      startChip,
    });
    this.add((this.probe = new Probe(microcontroller)));
    this.install(
      buildImage({
        microcontroller,
        firmware: obtainFirmware(microcontroller),
        board,
        game,
        ...options.beside,
      }),
    );
    if (save) this.flash.bytes.set(seal(Kind.Save, save), REGIONS.saves.offset);
  }

  boot() {
    this.powerOff();
    this.powerOn();
    this.run(BOOT_MS + (screenOf(this.board).pixels ? PIXELS_WAIT_MS : 0));
    return this;
  }

  hold(name: ButtonName, ms: number) {
    this.buttons.get(name)!.set(true);
    this.run(ms);
    this.buttons.get(name)!.set(false);
    this.run(25);
  }

  tap(...names: ButtonName[]) {
    for (const name of names) this.hold(name, 15);
  }

  /** Returns the milliseconds that it took. */
  runUntil(isDone: () => unknown, limitMs = 5000, sliceMs = 1) {
    const start = this.ms;
    while (!isDone()) {
      if (this.ms - start > limitMs) throw new Error(`Not within ${limitMs} ms: ${isDone}`);
      this.run(sliceMs);
    }
    return this.ms - start;
  }

  /** The LEDs as text, with # for a lit one. */
  rows() {
    const { width, height } = this.board.display;
    const duties = this.display.duties();
    return rowsOf(width, height, (pixel) =>
      duties.subarray(3 * pixel, 3 * pixel + 3).some(Boolean),
    );
  }

  isLit() {
    return this.display.duties().some(Boolean);
  }
}

export function rowsOf(width: number, height: number, isLit: (pixel: number) => boolean) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isLit(y * width + x) ? '#' : '.')).join(''),
  );
}
