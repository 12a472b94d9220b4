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
  input?: boolean;
  private readonly listeners: ((state: GPIOPinState, before: GPIOPinState) => void)[] = [];

  constructor(readonly functionSelect: number) {}

  addListener(listener: Pin['listeners'][number]) {
    this.listeners.push(listener);
  }

  setInputValue(isHigh: boolean) {
    this.input = isHigh;
  }

  change(value: GPIOPinState) {
    const before = this.value;
    this.value = value;
    if (this.value !== before) for (const listener of this.listeners) listener(this.value, before);
  }
}

const freshPins = () =>
  Array.from({ length: 30 }, (_, pin) => new Pin(pin < PINS.clk ? FUNCTION_I2C : FUNCTION_SPI));

export class Bench<Model extends DisplayModel = DisplayModel> {
  readonly model: Model;
  nanos = 0;
  /** How often the model has told of traffic. */
  traffic = 0;
  /** On I2C, each acknowledgement or its lack, and each byte that was read. */
  readonly replies: (boolean | number)[] = [];
  gpio = freshPins();
  private readonly width: number;
  private readonly alarms = new Map<() => void, number>();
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
    onReadByte: nothing,
    completeConnect: (isAcknowledged: boolean) => this.replies.push(isAcknowledged),
    completeWrite: (isAcknowledged: boolean) => this.replies.push(isAcknowledged),
    completeRead: (byte: number) => this.replies.push(byte),
    writeUint32: nothing,
  };

  constructor(display: object, ...pinNames: (keyof typeof PINS | 'backlight')[]) {
    const pins = Object.fromEntries(
      pinNames.map((name) => [name, name === 'backlight' ? BACKLIGHT : PINS[name]]),
    );
    const buttons = { up: 2, down: 3, left: 4, right: 5, a: 6, b: 7 };
    const board = boardSchema.parse({ name: 'bench', display: { ...display, pins }, buttons });
    this.width = board.display.width;
    this.model = modelOf(board.display) as Model;
    this.model.onTraffic = () => this.traffic++;
    this.restart();
  }

  /** As when the Pico is reset, or powered again. */
  restart(nanos = 0) {
    this.nanos = nanos;
    this.gpio = freshPins();
    this.alarms.clear();
    const mcu = { gpio: this.gpio, spi: [this.spi], i2c: [this.i2c], pio: [] };
    this.model.connect({ mcu, clock: this } as unknown as Chip);
    return this;
  }

  powerCycle(nanos = 0) {
    this.model.powerOff();
    return this.restart(nanos);
  }

  /** Each pixel that is not dark, as "x,y #rrggbb". */
  get lit() {
    const duties = Buffer.from(this.model.duties());
    const lit: string[] = [];
    for (let at = 0; at < duties.length; at += 3) {
      if (!(duties[at] | duties[at + 1] | duties[at + 2])) continue;
      const [x, y] = [(at / 3) % this.width, Math.floor(at / 3 / this.width)];
      lit.push(`${x},${y} #${duties.toString('hex', at, at + 3)}`);
    }
    return lit;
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
    this.gpio[pin].change(isHigh ? GPIOPinState.High : GPIOPinState.Low);
    return this;
  }

  release(pin: number) {
    this.gpio[pin].change(GPIOPinState.Input);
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

  /** As a word of fewer than eight bits. */
  sendBits(count: number) {
    this.spi.dataBits = count;
    this.sendSpi([0]);
    this.spi.dataBits = 8;
    return this;
  }

  readI2c() {
    this.i2c.onReadByte();
    this.finishTransfer();
    return this.replies.pop();
  }

  private finishTransfer() {
    for (const ring of [...this.alarms.keys()]) if (this.alarms.delete(ring)) ring();
  }
}
