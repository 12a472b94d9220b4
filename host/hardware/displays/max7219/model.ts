// A chain of MAX7219s, each behind an 8x8 matrix of red LEDs.
import { GPIOPinState } from 'rp2040js';
import { listenToSpi } from '../../emulator/buses.js';
import type { Chip } from '../../emulator/chip.js';
import { type DisplayModel, followChain, powerOnNoise } from '../../emulator/parts/display.js';
import type { Display } from './chip.js';

const [DIGIT_0, DECODE_MODE, INTENSITY, SCAN_LIMIT, SHUTDOWN, DISPLAY_TEST] = [
  1, 9, 10, 11, 12, 15,
];
const FASTEST_CLOCK_HZ = 10e6;
const SHORTEST_LOAD_PULSE_NANOS = 50;
const [SHUTDOWN_MA, RUNNING_MA, FULLY_LIT_MA] = [0.15, 8, 330];
const FULL_DUTY = 31 / 32;

/** Where a digit's segment is on each kind of module, seen from the front. Segment 0 is DP. */
const MODULE_WIRING: Record<
  Display['module'],
  (digit: number, segment: number) => [number, number]
> = {
  fc16: (digit, segment) => [segment, digit],
  parola: (digit, segment) => [7 - segment, digit],
  icstation: (digit, segment) => [7 - segment, 7 - digit],
  generic: (digit, segment) => [7 - digit, segment],
};

export class Max7219Chain implements DisplayModel {
  isPluggedIn = true;
  readonly complaints = new Set<string>();
  onTraffic?: () => void;
  /** The most that it has drawn after any latch so far. */
  peakMilliamps = 0;
  /** From the chip nearest the Pico. */
  readonly chips: { shift: number; registers: Uint8Array }[];
  private bitsSinceLoad = 0;

  constructor(
    private readonly config: Display,
    private readonly noise = powerOnNoise(),
  ) {
    const length = (config.width * config.height) / 64;
    this.chips = Array.from({ length }, () => ({ shift: 0, registers: new Uint8Array(16) }));
    this.powerOff();
  }

  /** It wakes dark. All else is noise, the shift registers too. */
  powerOff(): void {
    for (const chip of this.chips) {
      chip.shift = (this.noise() << 8) | this.noise();
      chip.registers.set(chip.registers.map(this.noise));
      chip.registers[SHUTDOWN] = chip.registers[DISPLAY_TEST] = 0;
    }
  }

  connect(chip: Chip): void {
    const { cs, clk, din } = this.config.pins;
    listenToSpi(chip, clk, din, {
      begin: (hertz, mode) => {
        if (hertz > FASTEST_CLOCK_HZ) this.complaints.add('The clock is over 10 MHz.');
        if (mode !== 0) this.complaints.add('Data is not valid at the rising clock edge.');
        this.onTraffic?.();
      },
      bit: (value) => this.shiftIn(value),
    });
    let roseAt = -Infinity;
    this.bitsSinceLoad = 0;
    chip.mcu.gpio[cs].addListener((state, before) => {
      // Until the firmware drives it, the Pico's pull-down holds the line low.
      if (state === GPIOPinState.High && before !== GPIOPinState.High) {
        roseAt = chip.clock.nanos;
        this.load();
      } else if (chip.clock.nanos - roseAt < SHORTEST_LOAD_PULSE_NANOS) {
        this.complaints.add('LOAD was high for under 50 ns.');
      }
    });
  }

  duties(): Uint8Array {
    const { width, height, module, mirror, rotate, turnAlternateLines } = this.config;
    const duties = new Uint8Array(width * height * 3);
    followChain(this.config, width / 8, height / 8).forEach((place, index) => {
      const quarterTurns = rotate / 90 + (turnAlternateLines ? 2 * place.line : 0);
      for (let led = 0; led < 64; led++) {
        let [x, y] = MODULE_WIRING[module](led >> 3, led & 7);
        if (mirror) x = 7 - x;
        for (let turn = 0; turn < quarterTurns % 4; turn++) [x, y] = [7 - y, x];
        const duty = this.dutyOf(index, led >> 3, led & 7);
        duties[((place.y * 8 + y) * width + place.x * 8 + x) * 3] = Math.round(255 * duty);
      }
    });
    return duties;
  }

  private dutyOf(index: number, digit: number, segment: number): number {
    const { registers } = this.chips[index];
    if (registers[DISPLAY_TEST] & 1) return FULL_DUTY;
    if (!(registers[SHUTDOWN] & 1) || digit > (registers[SCAN_LIMIT] & 7)) return 0;
    if ((registers[DECODE_MODE] >> digit) & 1)
      this.complaints.add('A digit is decoded as a numeral.');
    const isLit = (registers[DIGIT_0 + digit] << segment) & 0x80;
    return isLit ? (2 * (registers[INTENSITY] & 15) + 1) / 32 : 0;
  }

  private milliampsOf(index: number): number {
    const { registers } = this.chips[index];
    if (registers[DISPLAY_TEST] & 1) return FULLY_LIT_MA;
    if (!(registers[SHUTDOWN] & 1)) return SHUTDOWN_MA;
    let duty = 0;
    for (let led = 0; led < 64; led++) duty += this.dutyOf(index, led >> 3, led & 7);
    // The fewer digits are scanned, the longer each is on.
    const scannedLeds = 8 * ((registers[SCAN_LIMIT] & 7) + 1);
    return RUNNING_MA + ((FULLY_LIT_MA - RUNNING_MA) * duty) / (scannedLeds * FULL_DUTY);
  }

  private shiftIn(bit: number): void {
    this.bitsSinceLoad++;
    for (const chip of this.chips) {
      const out = chip.shift >> 15;
      chip.shift = ((chip.shift << 1) | bit) & 0xffff;
      bit = out;
    }
  }

  private load(): void {
    if (this.bitsSinceLoad !== 16 * this.chips.length) {
      this.complaints.add(`LOAD rose after ${this.bitsSinceLoad} bits.`);
    }
    this.bitsSinceLoad = 0;
    if (!this.isPluggedIn) return;
    for (const { shift, registers } of this.chips) registers[(shift >> 8) & 15] = shift;
    const milliamps = this.chips.reduce((sum, _, index) => sum + this.milliampsOf(index), 0);
    this.peakMilliamps = Math.max(this.peakMilliamps, milliamps);
  }
}
