// A whole emulated handheld: a Pico, wired to models of the parts that a board file names.
import { buttonPins } from '../boards/console.js';
import type { Board, ButtonName, Display } from '../boards/schema.js';
import { copyToBootDrive } from './boot-drive.js';
import { EmulationError } from './chip.js';
import { FlashChip } from './flash-chip.js';
import { type DisplayModel, powerOnNoise } from './parts/display.js';
import { Max7219Chain } from './parts/max7219.js';
import { Piezo } from './parts/piezo.js';
import { ScrollPack } from './parts/scroll-pack.js';
import { Switch } from './parts/switch.js';
import { Ws2812Panel } from './parts/ws2812.js';
import { Pico, type PicoOptions } from './pico.js';

export interface HandheldOptions extends PicoOptions {
  /** Chooses what the display's memory holds at power-on. */
  displaySeed?: number;
}

function modelOf(display: Display, seed?: number): DisplayModel {
  switch (display.driver) {
    case 'max7219':
      return new Max7219Chain(display, powerOnNoise(seed));
    case 'ws2812':
      return new Ws2812Panel(display);
    case 'is31fl3731':
      return new ScrollPack(display, powerOnNoise(seed));
  }
}

export class Handheld extends Pico {
  readonly display: DisplayModel;
  readonly buttons: ReadonlyMap<ButtonName, Switch>;
  readonly piezo?: Piezo;

  constructor(
    readonly board: Board,
    flash = new FlashChip(),
    options?: HandheldOptions,
  ) {
    super(flash, [], options);
    this.display = modelOf(board.display, options?.displaySeed);
    this.buttons = new Map(buttonPins(board).map(([name, pin]) => [name, new Switch(pin)]));
    this.piezo = board.piezo === undefined ? undefined : new Piezo(board.piezo);
    for (const part of [this.display, ...this.buttons.values(), this.piezo])
      if (part) this.add(part);
  }

  /** As if the file were dropped on the boot drive. The handheld is left switched off. */
  install(uf2: Uint8Array): void {
    this.powerOff();
    if (!copyToBootDrive(this.flash, uf2))
      throw new EmulationError('The boot ROM would not accept this image.');
  }
}
