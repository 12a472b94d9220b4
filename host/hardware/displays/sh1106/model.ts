// An SH1106 behind a glass of white pixels. It is addressed only by page, and cannot scroll.
import { powerOnNoise } from '../../emulator/parts/display.js';
import { type OledFacts, OledModel } from '../oled/model.js';
import type { Display } from './chip.js';

const [PUMP_VOLTAGE, DC_DC, DISPLAY_ON] = [0x30, 0xad, 0xaf];
const WARMING_NANOS = 100e6;

const FACTS: OledFacts = {
  segments: 132,
  fastestSpiHz: 2e6,
  shortestResetNanos: 10_000,
  recoveryNanos: 2000,
  bonds: {
    '128x64': { segment: 2 },
    '72x40': { segment: 30, line: 12 },
    '64x32': { segment: 36 },
  },
};

export class Sh1106Oled extends OledModel {
  readonly demandedWaitMs = WARMING_NANOS / 1e6;
  private pumpingSince = 0;

  constructor(config: Display, noise = powerOnNoise()) {
    super(config, noise, FACTS);
    this.powerOff();
  }

  protected get isPumping(): boolean {
    return Boolean(this.setting(DC_DC) & 1);
  }

  protected override reset(): void {
    super.reset();
    this.settings.set(DC_DC, 0x8b);
    this.pumpingSince = this.nanos();
  }

  protected ownArguments(code: number): number {
    return code === DC_DC ? 1 : 0;
  }

  protected carryOutOwn(code: number, [value]: number[]): boolean {
    if (code === DC_DC) {
      if ((value & ~1) !== 0x8a) this.complaints.add('Its converter has no such setting.');
      if (this.isOn && value !== this.setting(DC_DC))
        this.complaints.add('Its converter is switched while the glass is on.');
      this.pumpingSince = this.nanos();
    }
    if (code === DISPLAY_ON && !this.isOn && this.nanos() - this.pumpingSince < WARMING_NANOS)
      this.complaints.add('The glass is switched on within 100 ms of the converter.');
    if ((code & ~3) !== PUMP_VOLTAGE) return false;
    this.settings.set(PUMP_VOLTAGE, code & 3);
    return true;
  }

  protected moveOn(): void {
    this.column++;
  }
}
