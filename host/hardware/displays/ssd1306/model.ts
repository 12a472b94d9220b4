// An SSD1306 behind a glass of white pixels, lit by its own charge pump.
import { powerOnNoise } from '../../emulator/parts/display.js';
import { type OledFacts, OledModel } from '../oled/model.js';
import type { Display } from './chip.js';

const [ADDRESSING, COLUMNS, PAGES, STOP_SCROLL, START_SCROLL, PUMP, REFERENCE] = [
  0x20, 0x21, 0x22, 0x2e, 0x2f, 0x8d, 0xad,
];
const [HORIZONTAL, BY_PAGE] = [0, 2];
const ARGUMENTS = new Map([
  [ADDRESSING, 1],
  [COLUMNS, 2],
  [PAGES, 2],
  [PUMP, 1],
  [REFERENCE, 1],
]);

const FACTS: OledFacts = {
  segments: 128,
  fastestSpiHz: 10e6,
  shortestResetNanos: 3000,
  recoveryNanos: 3000,
  bonds: {
    '128x64': { segment: 0 },
    '128x32': { segment: 0, isOneSided: true },
    '96x16': { segment: 32, isOneSided: true },
    '72x40': { segment: 28 },
    '64x48': { segment: 32 },
    '64x32': { segment: 32 },
  },
};

export class Ssd1306Oled extends OledModel {
  private window = { columns: [0, 127], pages: [0, 7] };

  constructor(config: Display, noise = powerOnNoise()) {
    super(config, noise, FACTS);
    this.powerOff();
  }

  protected get isPumping(): boolean {
    return Boolean(this.setting(PUMP) & 4);
  }

  protected override reset(): void {
    super.reset();
    this.settings.set(ADDRESSING, BY_PAGE);
    this.window = { columns: [0, 127], pages: [0, 7] };
  }

  protected ownArguments(code: number): number {
    return ARGUMENTS.get(code) ?? 0;
  }

  protected carryOutOwn(code: number, values: number[]): boolean {
    const isPageAddress = code < 0x20 || (code & 0xf8) === 0xb0;
    if (code === COLUMNS) [this.column] = this.window.columns = values.map((at) => at & 127);
    else if (code === PAGES) [this.page] = this.window.pages = values.map((at) => at & 7);
    else if (code === STOP_SCROLL || code === START_SCROLL)
      this.settings.set(STOP_SCROLL, code & 1);
    // Those addresses count only in page mode.
    else return isPageAddress && this.setting(ADDRESSING) !== BY_PAGE;
    return true;
  }

  protected moveOn(): void {
    if (this.setting(STOP_SCROLL)) this.complaints.add('Its RAM is written while it scrolls.');
    const { columns, pages } = this.window;
    // Each says whether it has wrapped round.
    const across = (): boolean =>
      (this.column = this.column === columns[1] ? columns[0] : this.column + 1) === columns[0];
    const down = (): boolean =>
      (this.page = this.page === pages[1] ? pages[0] : this.page + 1) === pages[0];
    const mode = this.setting(ADDRESSING);
    const [first, second] = mode === HORIZONTAL ? [across, down] : [down, across];
    if (mode === BY_PAGE) this.column = (this.column + 1) % FACTS.segments;
    else if (first()) second();
  }
}
