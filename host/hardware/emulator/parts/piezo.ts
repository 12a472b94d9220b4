// A piezo disc, which hears the pitch of a square wave.
import { GPIOPinState } from 'rp2040js';
import type { Chip } from '../chip.js';
import type { Part } from '../pico.js';

const SILENCE_NANOS = 20e6;

export class Piezo implements Part {
  private chip?: Chip;
  private roseAt = -Infinity;
  private period = Infinity;

  constructor(private readonly pin: number) {}

  connect(chip: Chip): void {
    this.chip = chip;
    this.roseAt = -Infinity;
    chip.mcu.gpio[this.pin].addListener((state) => {
      if (state !== GPIOPinState.High) return;
      this.period = chip.clock.nanos - this.roseAt;
      this.roseAt = chip.clock.nanos;
    });
  }

  /** 0 in silence. */
  get hertz(): number {
    const quietFor = (this.chip?.clock.nanos ?? 0) - this.roseAt;
    return Math.max(quietFor, this.period) < SILENCE_NANOS ? Math.round(1e9 / this.period) : 0;
  }
}
