// A panel of WS2812B LEDs, which reads its one wire by the length of each pulse.
import { GPIOPinState } from 'rp2040js';
import { pacePio } from '../../emulator/buses.js';
import type { Chip } from '../../emulator/chip.js';
import { type DisplayModel, followChain } from '../../emulator/parts/display.js';
import type { Display } from './chip.js';

/** In nanoseconds, for a 0 and for a 1: what both the first chips and the V5 accept. */
const HIGH_TIMES = [
  [250, 380],
  [650, 950],
];
const LOW_TIMES = [
  [700, 1000],
  [580, 600],
];
const RESET_NANOS = 280_000;
const DARK_MA = 1;
const FULL_CHANNEL_MA = 20;

function isWithin([shortest, longest]: number[], nanos: number): boolean {
  return nanos >= shortest && nanos <= longest;
}

export class Ws2812Panel implements DisplayModel {
  isPluggedIn = true;
  readonly complaints = new Set<string>();
  onTraffic?: () => void;
  /** The most that any frame so far has drawn. */
  peakMilliamps = 0;
  /** Three bytes for each LED, in the order of the wire. */
  readonly latched: Uint8Array;
  private readonly received: Uint8Array;
  private bits = 0;

  constructor(private readonly config: Display) {
    this.latched = new Uint8Array(config.width * config.height * 3);
    this.received = new Uint8Array(this.latched.length);
  }

  powerOff(): void {
    this.latched.fill(0);
    this.bits = 0;
  }

  connect(chip: Chip): void {
    pacePio(chip);
    const reset = chip.clock.createAlarm(() => this.latch());
    let edgeAt = 0;
    let lastBit = 0;
    this.bits = 0;
    chip.mcu.gpio[this.config.pins.data].addListener((state, before) => {
      const nanos = Math.round(chip.clock.nanos - edgeAt);
      edgeAt = chip.clock.nanos;
      if (state === GPIOPinState.High) {
        reset.cancel();
        if (!this.bits) this.onTraffic?.();
        else if (!isWithin(LOW_TIMES[lastBit], nanos))
          this.complaints.add(`A ${lastBit} was low for ${nanos} ns.`);
      } else if (before === GPIOPinState.High) {
        lastBit = HIGH_TIMES.findIndex((times) => isWithin(times, nanos));
        if (lastBit < 0) this.complaints.add(`A pulse was high for ${nanos} ns.`);
        lastBit &= 1;
        this.received[this.bits >> 3] = (this.received[this.bits >> 3] << 1) | lastBit;
        this.bits++;
        reset.schedule(RESET_NANOS);
      }
    });
  }

  duties(): Uint8Array {
    const { width, height, colourOrder } = this.config;
    const duties = new Uint8Array(this.latched.length);
    followChain(this.config, width, height).forEach(({ x, y }, led) => {
      const bytes = [...'RGB'].map((colour) => this.latched[led * 3 + colourOrder.indexOf(colour)]);
      duties.set(bytes, (y * width + x) * 3);
    });
    return duties;
  }

  private latch(): void {
    if (this.bits % 24) this.complaints.add('A frame ended part-way through an LED.');
    if (this.isPluggedIn) this.latched.set(this.received.subarray(0, this.bits >> 3));
    this.bits = 0;
    const duty = this.latched.reduce((sum, value) => sum + value, 0) / 255;
    const milliamps = (this.latched.length / 3) * DARK_MA + duty * FULL_CHANNEL_MA;
    this.peakMilliamps = Math.max(this.peakMilliamps, milliamps);
  }
}
