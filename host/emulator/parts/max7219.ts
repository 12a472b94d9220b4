// A chain of MAX7219s, each behind an 8x8 matrix of red LEDs.
import { GPIOPinState } from 'rp2040js';
import type { DisplayOf } from '../../boards/schema.js';
import { listenToSpi } from '../buses.js';
import type { Chip } from '../chip.js';
import { type DisplayModel, followChain } from './display.js';

const [DIGIT_0, DECODE_MODE, INTENSITY, SCAN_LIMIT, SHUTDOWN, DISPLAY_TEST] = [
  1, 9, 10, 11, 12, 15,
];
const FASTEST_CLOCK_HZ = 10e6;
const SHORTEST_LOAD_PULSE_NANOS = 50;

type Config = DisplayOf<'max7219'>;

/** Where a digit's segment is on each kind of module, seen from the front. Segment 0 is DP. */
const MODULE_WIRING: Record<
  Config['module'],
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
  /** From the chip nearest the Pico. */
  readonly chips: { shift: number; registers: Uint8Array }[];
  private bitsSinceLoad = 0;

  constructor(private readonly config: Config) {
    const length = (config.width * config.height) / 64;
    this.chips = Array.from({ length }, () => ({ shift: 0, registers: new Uint8Array(16) }));
    this.powerOff();
  }

  /** It wakes shut down, scanning one digit. The digits hold whatever they like. */
  powerOff(): void {
    for (const { registers } of this.chips) registers.fill(0).fill(0x5a, DIGIT_0, DIGIT_0 + 8);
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
    chip.mcu.gpio[cs].addListener((state, before) => {
      if (state === GPIOPinState.High && before === GPIOPinState.Low) {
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
        duties[((place.y * 8 + y) * width + place.x * 8 + x) * 3] = this.dutyOf(
          index,
          led >> 3,
          led & 7,
        );
      }
    });
    return duties;
  }

  private dutyOf(index: number, digit: number, segment: number): number {
    const { registers } = this.chips[index];
    if (registers[DISPLAY_TEST] & 1) return 247;
    if (!(registers[SHUTDOWN] & 1) || digit > (registers[SCAN_LIMIT] & 7)) return 0;
    if ((registers[DECODE_MODE] >> digit) & 1)
      this.complaints.add('A digit is decoded as a numeral.');
    const isLit = (registers[DIGIT_0 + digit] << segment) & 0x80;
    return isLit ? Math.round((255 * (2 * (registers[INTENSITY] & 15) + 1)) / 32) : 0;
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
  }
}
