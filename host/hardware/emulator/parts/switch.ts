// A push button between a pin and ground, whose contacts bounce.
import type { Chip } from '../chip.js';
import type { Part } from '../pico.js';

/** Microseconds between the flips of a typical bounce, which lasts about 1.5 ms. */
const TYPICAL_BOUNCE = [40, 110, 70, 260, 180, 840];

export class Switch implements Part {
  private isClosed = false;
  private flips: number[] = [];
  private chip?: Chip;
  private alarm?: { schedule(nanos: number): void };

  constructor(private readonly pin: number) {}

  connect(chip: Chip): void {
    this.chip = chip;
    if (this.flips.length % 2) this.isClosed = !this.isClosed;
    this.flips = [];
    this.alarm = chip.clock.createAlarm(() => {
      if (this.flips.shift() === undefined) return;
      this.isClosed = !this.isClosed;
      this.settle();
    });
    chip.mcu.gpio[this.pin].addListener(() => this.drivePin());
  }

  /** `bounce` must have an even length. */
  set(isClosed: boolean, bounce: readonly number[] = TYPICAL_BOUNCE): void {
    this.isClosed = isClosed;
    this.flips = [...bounce];
    this.settle();
  }

  private settle(): void {
    this.drivePin();
    if (this.flips.length) this.alarm?.schedule(this.flips[0] * 1000);
  }

  /** Nothing but the Pico's own pull-up makes an open switch read high. */
  private drivePin(): void {
    const pin = this.chip?.mcu.gpio[this.pin];
    pin?.setInputValue(!this.isClosed && pin.pullupEnabled);
  }
}
