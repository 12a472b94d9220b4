// A display's model on a bench: its wires are worked by hand, with no processor behind them.
import { GPIOPinState } from 'rp2040js';
import { boardSchema } from '../../../host/hardware/boards/schema.js';
import { modelOf } from '../../../host/hardware/displays/models.js';
import { type Chip, CYCLE_NANOS } from '../../../host/hardware/emulator/chip.js';
import type { DisplayModel } from '../../../host/hardware/emulator/parts/display.js';

export const PINS = { sda: 16, scl: 17, data: 16, cs: 17, clk: 18, din: 19, reset: 20, dc: 21 };
export const BACKLIGHT = 22;
const [FUNCTION_SPI, FUNCTION_I2C] = [1, 3];
/** rp2040js has modes 2 and 3 the other way round. */
const SPI_MODES = [0, 1, 3, 2];
const nothing = () => {};

class Pin {
  value = GPIOPinState.InputPullDown;
  private readonly listeners: ((state: GPIOPinState, before: GPIOPinState) => void)[] = [];

  constructor(readonly functionSelect: number) {}

  addListener(listener: Pin['listeners'][number]) {
    this.listeners.push(listener);
  }

  setInputValue() {}

  drive(isHigh: boolean) {
    const before = this.value;
    this.value = isHigh ? GPIOPinState.High : GPIOPinState.Low;
    if (this.value !== before) for (const listener of this.listeners) listener(this.value, before);
  }
}

export class Bench {
  readonly model: DisplayModel;
  nanos = 0;
  private readonly alarms = new Map<() => void, number>();
  private readonly gpio = Array.from(
    { length: 30 },
    (_, pin) => new Pin(pin < PINS.clk ? FUNCTION_I2C : FUNCTION_SPI),
  );
  private readonly spi = {
    dataBits: 8,
    clockFrequency: 0,
    spiMode: 0,
    onTransmit: nothing as (word: number) => void,
    completeTransmit: nothing,
  };
  private readonly i2c = {
    sclHighPeriod: 0,
    sclLowPeriod: 0,
    onConnect: nothing as (address: number) => void,
    onWriteByte: nothing as (byte: number) => void,
    completeConnect: nothing,
    completeWrite: nothing,
    writeUint32: nothing,
  };

  constructor(display: object, ...pinNames: (keyof typeof PINS | 'backlight')[]) {
    const pins = Object.fromEntries(
      pinNames.map((name) => [name, name === 'backlight' ? BACKLIGHT : PINS[name]]),
    );
    const buttons = { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 };
    const board = boardSchema.parse({ name: 'bench', display: { ...display, pins }, buttons });
    const mcu = { gpio: this.gpio, spi: [this.spi], i2c: [this.i2c], pio: [] };
    this.model = modelOf(board.display);
    this.model.connect({ mcu, clock: this } as unknown as Chip);
  }

  get complaints() {
    return [...this.model.complaints].join(' ');
  }

  get isLit() {
    return this.model.duties().some(Boolean);
  }

  createAlarm(ring: () => void) {
    return {
      schedule: (nanos: number) => this.alarms.set(ring, this.nanos + nanos),
      cancel: () => this.alarms.delete(ring),
    };
  }

  wait(nanos: number) {
    this.nanos += nanos;
    for (const [ring, at] of this.alarms) if (at <= this.nanos && this.alarms.delete(ring)) ring();
    return this;
  }

  set(pin: number, isHigh: boolean) {
    this.gpio[pin].drive(isHigh);
    return this;
  }

  pulse(pin: number, isHigh: boolean, nanos: number) {
    return this.set(pin, isHigh).wait(nanos).set(pin, !isHigh);
  }

  /** No time passes, so that a test can meet a limit to the nanosecond. */
  sendSpi(bytes: number[], { hertz = 1e6, mode = 0, midway = nothing } = {}) {
    Object.assign(this.spi, { clockFrequency: hertz, spiMode: SPI_MODES[mode] });
    for (const byte of bytes) {
      this.spi.onTransmit(byte);
      midway();
      this.finishTransfer();
    }
    return this;
  }

  sendI2c(address: number, bytes: number[], hertz = 400_000) {
    this.i2c.sclHighPeriod = 1e9 / hertz / CYCLE_NANOS;
    this.i2c.onConnect(address);
    this.finishTransfer();
    for (const byte of bytes) {
      this.i2c.onWriteByte(byte);
      this.finishTransfer();
    }
    return this;
  }

  private finishTransfer() {
    for (const ring of [...this.alarms.keys()]) if (this.alarms.delete(ring)) ring();
  }
}
