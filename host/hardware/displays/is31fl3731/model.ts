// The Pico Scroll Pack: an IS31FL3731 behind 17x7 white LEDs.
import { type GPIOPin, GPIOPinState } from 'rp2040js';
import { listenToI2c } from '../../emulator/buses.js';
import type { Chip } from '../../emulator/chip.js';
import { type DisplayModel, powerOnNoise } from '../../emulator/parts/display.js';
import type { Display } from './chip.js';

const COMMAND_REGISTER = 0xfd;
const FUNCTION_PAGE = 0x0b;
const [CONFIGURATION, PICTURE_DISPLAY, SHUTDOWN] = [0x00, 0x01, 0x0a];
const [LED_CONTROL, PWM, FRAME_END] = [0x00, 0x24, 0xb4];
/** 400 kHz, and what the Pico's divider cannot help. */
const FASTEST_CLOCK_HZ = 400_000 * 1.005;

export class ScrollPack implements DisplayModel {
  isPluggedIn = true;
  /** Models a short on the clock line. */
  jamsBus = false;
  readonly complaints = new Set<string>();
  onTraffic?: () => void;
  readonly pages = Array.from({ length: FUNCTION_PAGE + 1 }, () => new Uint8Array(FRAME_END));
  private page = 0;
  /** Undefined until a transfer's first byte has set it. */
  private register?: number;
  private dataLine?: GPIOPin;
  private clocksOwed = 0;

  constructor(
    private readonly config: Display,
    private readonly noise = powerOnNoise(),
  ) {
    this.powerOff();
  }

  /** It wakes shut down, and its frames hold whatever they like. */
  powerOff(): void {
    for (const page of this.pages) page.set(page.map(this.noise));
    this.pages[FUNCTION_PAGE].fill(0);
    this.page = 0;
  }

  /** As when a transfer is cut off: it holds the data line low until so many clocks have come. */
  awaitClocks(count: number): void {
    this.clocksOwed = count;
    this.dataLine?.setInputValue(count === 0);
  }

  connect(chip: Chip): void {
    const { sda, scl } = this.config.pins;
    this.dataLine = chip.mcu.gpio[sda];
    this.awaitClocks(this.clocksOwed);
    chip.mcu.gpio[scl].addListener((state) => {
      if (state === GPIOPinState.High) this.complaints.add('The clock line is driven high.');
      if (state === GPIOPinState.Low && this.clocksOwed) this.awaitClocks(this.clocksOwed - 1);
    });
    listenToI2c(chip, sda, scl, {
      address: (address, hertz) => {
        if (hertz > FASTEST_CLOCK_HZ) this.complaints.add('The clock is over 400 kHz.');
        this.onTraffic?.();
        this.register = undefined;
        return this.isPluggedIn && address === this.config.address;
      },
      byte: (value) => {
        if (this.isPluggedIn) this.receive(value);
        return this.isPluggedIn;
      },
      holdsLineLow: () => this.jamsBus || this.clocksOwed > 0,
    });
  }

  duties(): Uint8Array {
    const { width, height, rotate } = this.config;
    const duties = new Uint8Array(width * height * 3);
    const functions = this.pages[FUNCTION_PAGE];
    if (!(functions[SHUTDOWN] & 1)) return duties;
    if (functions[CONFIGURATION] & 0x18) this.complaints.add('It is not in picture mode.');

    // The chip's lines alternate between matrix A, which fans out left from the middle column
    // and counts upward, and matrix B, which fans out right and counts downward.
    const frame = this.pages[functions[PICTURE_DISPLAY] & 7];
    for (let line = 0; line < width; line++) {
      for (let led = 0; led < height; led++) {
        const [x, y] = line % 2 ? [9 + (line >> 1), led] : [8 - (line >> 1), height - 1 - led];
        const pixel = rotate ? width * height - 1 - (y * width + x) : y * width + x;
        const isEnabled = (frame[LED_CONTROL + line] >> led) & 1;
        duties.fill(isEnabled ? frame[PWM + line * 8 + led] : 0, pixel * 3, pixel * 3 + 3);
      }
    }
    return duties;
  }

  private receive(value: number): void {
    if (this.register === undefined) this.register = value;
    else if (this.register === COMMAND_REGISTER) this.page = value;
    else if (this.register < FRAME_END && this.pages[this.page])
      this.pages[this.page][this.register++] = value;
    else this.complaints.add(`Page ${this.page} has no register ${this.register}.`);
  }
}
