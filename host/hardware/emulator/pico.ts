// A Pico with parts on its pins, through any number of resets and power cuts.
import { isBootable } from './boot-drive.js';
import { Chip, type ChipOptions, type WatchdogMemory } from './chip.js';
import { type FlashChip, PowerCut } from './flash-chip.js';

export interface Part {
  /** Called at every reset. A part keeps its state through one, as it keeps its power. */
  connect(chip: Chip): void;
  powerOff?(): void;
}

export interface PicoOptions {
  /** The ring oscillator's noise. */
  randomBit?: () => number;
  /** What the timer reads at power-on, to reach its wrap-around without the wait. */
  uptimeMs?: number;
  /** Makes the chip afresh at each reset, if it is not to be the usual RP2040. */
  startChip?: (options: ChipOptions) => Chip;
}

function startRp2040(options: ChipOptions): Chip {
  const chip = new Chip(options);
  if (!isBootable(options.flash)) chip.ending = { kind: 'boot drive' };
  return chip;
}

export class Pico {
  state: 'off' | 'running' | 'boot drive' = 'off';
  watchdogResets = 0;
  private readonly parts: Part[] = [];
  private current?: Chip;
  /** The chip's clock starts again at each reset; this makes up the difference. */
  private epochNanos = 0;

  constructor(
    readonly flash: FlashChip,
    private readonly options: PicoOptions = {},
  ) {}

  get chip(): Chip {
    if (!this.current) throw new Error('The Pico has never been powered.');
    return this.current;
  }

  /** Emulated milliseconds since this object was made. */
  get ms(): number {
    return (this.epochNanos + (this.current?.clock.nanos ?? 0)) / 1e6;
  }

  add(part: Part): void {
    this.parts.push(part);
    if (this.state === 'running') part.connect(this.chip);
  }

  powerOn(): void {
    this.reset((this.options.uptimeMs ?? 0) * 1e6);
  }

  powerOff(): void {
    this.state = 'off';
    for (const part of this.parts) part.powerOff?.();
  }

  run(ms: number): void {
    const endNanos = Math.ceil((this.ms + ms) * 1e6);
    while (this.state === 'running') {
      try {
        this.chip.runUntil(endNanos - this.epochNanos);
      } catch (error) {
        if (!(error instanceof PowerCut)) throw error;
        this.powerOff();
        break;
      }
      const { ending } = this.chip;
      if (!ending) return;
      if (ending.kind === 'boot drive') {
        this.state = 'boot drive';
      } else {
        this.watchdogResets++;
        this.reset(0, ending.memory);
      }
    }
    this.epochNanos += Math.max(0, endNanos - this.ms * 1e6);
  }

  private reset(uptimeNanos: number, watchdog?: WatchdogMemory): void {
    const { randomBit = () => (Math.random() < 0.5 ? 0 : 1), startChip = startRp2040 } =
      this.options;
    this.epochNanos = Math.round(this.ms * 1e6) - uptimeNanos;
    this.current = startChip({ flash: this.flash, randomBit, uptimeNanos, watchdog });
    this.state = this.current.ending ? 'boot drive' : 'running';
    for (const part of this.parts) part.connect(this.current);
  }
}
