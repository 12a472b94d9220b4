// A whole emulated handheld: a Pico, wired to models of the parts that a board file names.
import { buttonPins } from '../boards/console.js';
import type { Board, ButtonName } from '../boards/schema.js';
import { modelOf } from '../displays/models.js';
import { copyToBootDrive } from './boot-drive.js';
import { EmulationError } from './chip.js';
import { FlashChip } from './flash-chip.js';
import type { DisplayModel } from './parts/display.js';
import { Piezo } from './parts/piezo.js';
import { Switch } from './parts/switch.js';
import { Pico, type PicoOptions } from './pico.js';

export interface HandheldOptions extends PicoOptions {
  /** Chooses what the display's memory holds at power-on. */
  displaySeed?: number;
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
