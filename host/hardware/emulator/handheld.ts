// A whole emulated handheld: a Pico, wired to models of the parts that a board file names.
import { contactsOf, DIRECTIONS, hasOneButton } from '../boards/controls.js';
import type { Board, ButtonKey, ButtonName } from '../boards/schema.js';
import { modelOf } from '../displays/models.js';
import { copyToBootDrive } from './boot-drive.js';
import { EmulationError } from './chip.js';
import { FlashChip } from './flash-chip.js';
import type { DisplayModel } from './parts/display.js';
import { Joystick } from './parts/joystick.js';
import { Piezo } from './parts/piezo.js';
import { type Control, Switch } from './parts/switch.js';
import { Pico, type PicoOptions } from './pico.js';

export interface HandheldOptions extends PicoOptions {
  /** Chooses what the display's memory holds at power-on. */
  displaySeed?: number;
}

export class Handheld extends Pico {
  readonly display: DisplayModel;
  readonly switches: ReadonlyMap<ButtonKey, Switch>;
  readonly joystick?: Joystick;
  /** What makes each of the game's buttons. With only one button, A and B are the same switch. */
  readonly buttons: ReadonlyMap<ButtonName, Control>;
  readonly piezo?: Piezo;

  constructor(
    readonly board: Board,
    flash = new FlashChip(),
    options?: HandheldOptions,
  ) {
    super(flash, options);
    this.display = modelOf(board.display, options?.displaySeed);
    this.switches = new Map(
      contactsOf(board).map(({ key, pin, isActiveHigh }) => [key, new Switch(pin, isActiveHigh)]),
    );
    this.joystick = board.joystick && new Joystick(board.joystick);
    this.buttons = this.findControls();
    this.piezo = board.piezo === undefined ? undefined : new Piezo(board.piezo);
    for (const part of [this.display, ...this.switches.values(), this.joystick, this.piezo])
      if (part) this.add(part);
  }

  /** As if the file were dropped on the boot drive. The handheld is left switched off. */
  install(uf2: Uint8Array): void {
    this.powerOff();
    if (!copyToBootDrive(this.flash, uf2))
      throw new EmulationError('The boot ROM would not accept this image.');
  }

  private findControls(): Map<ButtonName, Control> {
    const { board, joystick, switches } = this;
    const controls = new Map<ButtonName, Control>(
      joystick && DIRECTIONS.map((name) => [name, joystick.control(name)]),
    );
    for (const { key, name } of contactsOf(board))
      if (key === name) controls.set(name, switches.get(key)!);
    if (hasOneButton(board)) controls.set('b', switches.get('a')!);
    return controls;
  }
}
