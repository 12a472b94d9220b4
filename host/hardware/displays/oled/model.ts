// What the models of OLEDs share: their two buses, their common commands, and the glass.
import { GPIOPinState } from 'rp2040js';
import { listenToSpi } from '../../emulator/buses.js';
import type { Chip } from '../../emulator/chip.js';
import type { DisplayModel } from '../../emulator/parts/display.js';
import { I2cModel } from '../i2c-model.js';
import type { Oled } from './chip.js';

const [CONTRAST, MULTIPLEX, OFFSET, CLOCKING, PRECHARGE, COM_PINS, VCOM] = [
  0x81, 0xa8, 0xd3, 0xd5, 0xd9, 0xda, 0xdb,
];
const [START_LINE, REMAP, ALL_ON, INVERSE, ON, PAGE, SCAN, NOP] = [
  0x40, 0xa0, 0xa4, 0xa6, 0xae, 0xb0, 0xc0, 0xe3,
];
const WITH_ARGUMENT = [CONTRAST, MULTIPLEX, OFFSET, CLOCKING, PRECHARGE, COM_PINS, VCOM];
/** Commands that hold their setting in their own low bits, and which bits those are. */
const WITH_BITS = [
  [START_LINE, 0x3f],
  [REMAP, 1],
  [ALL_ON, 1],
  [INVERSE, 1],
  [ON, 1],
  [SCAN, 0x0f],
];
const [CONTROL_CONTINUES, CONTROL_DATA, STATUS_OFF] = [0x80, 0x40, 0x40];
const [PAGES, COMMONS] = [8, 64];

export interface OledFacts {
  segments: number;
  fastestSpiHz: number;
  shortestResetNanos: number;
  /** From the end of a reset until it listens. */
  recoveryNanos: number;
  /** By the size of the glass, the first of the chip's outputs that it is bonded to. */
  bonds: Record<string, { segment: number; line?: number; isOneSided?: boolean }>;
}

export abstract class OledModel extends I2cModel implements DisplayModel {
  /** Page by page, a byte for each segment. */
  readonly ram: Uint8Array;
  /** What each command last set, by its code. */
  readonly settings = new Map<number, number>();
  /** How many bytes it has been sent for its RAM. */
  pixelBytes = 0;
  protected page = 0;
  protected column = 0;
  protected nanos = (): number => 0;
  private command: number[] = [];
  /** On I2C, the control byte that governs the next byte, unless that is one itself. */
  private control?: number;
  private listensFrom = 0;

  constructor(
    private readonly config: Oled,
    private readonly noise: () => number,
    private readonly facts: OledFacts,
  ) {
    super();
    this.ram = new Uint8Array(PAGES * facts.segments);
  }

  /** It wakes dark, with noise in its RAM. */
  powerOff(): void {
    this.ram.set(this.ram.map(this.noise));
    this.reset();
  }

  get isShutDown(): boolean {
    return !this.isOn && !this.isPumping;
  }

  connect(chip: Chip): void {
    const { sda, scl, reset } = this.config.pins;
    this.nanos = () => chip.clock.nanos;
    if (reset !== undefined) this.watchReset(chip, reset);
    if (sda === undefined) this.joinSpi(chip);
    else this.joinBus(chip, { sda, scl: scl! }, this.config.address);
  }

  /** Takes bytes as commands and their arguments. */
  obey(...bytes: number[]): void {
    for (const byte of bytes) {
      this.command.push(byte);
      const [code, ...values] = this.command;
      if (values.length < (WITH_ARGUMENT.includes(code) ? 1 : this.ownArguments(code))) continue;
      this.command = [];
      if (!this.carryOutOwn(code, values)) this.carryOut(code, values[0]);
    }
  }

  duties(): Uint8Array {
    const { width, height, rotate, columnOffset } = this.config;
    const duties = new Uint8Array(width * height * 3);
    if (!this.isOn || !this.isPumping) return duties;

    // Upright, the glass has its first segment on the right and its first line at the bottom.
    const { segments, bonds } = this.facts;
    const { segment: usual, line: firstLine = 0, isOneSided } = bonds[`${width}x${height}`];
    const first = columnOffset === undefined ? usual : segments - width - columnOffset;
    const duty = Math.max(1, this.setting(CONTRAST));
    const [isAllOn, inverse] = [this.setting(ALL_ON), this.setting(INVERSE)];
    for (let up = 0; up < height; up++) {
      const line = firstLine + up;
      const row = this.rowOn(isOneSided ? line : (line >> 1) + (line & 1) * 32);
      for (let across = 0; across < width && row !== undefined; across++) {
        const bit = (this.ram[(row >> 3) * segments + first + across] >> (row & 7)) & 1;
        const place = up * width + across;
        const at = 3 * (rotate ? place : width * height - 1 - place);
        if (isAllOn || bit !== inverse) duties[at] = duties[at + 1] = duties[at + 2] = duty;
      }
    }
    return duties;
  }

  protected abstract get isPumping(): boolean;
  /** How many bytes follow a command that only this chip has. */
  protected abstract ownArguments(code: number): number;
  /** False leaves the command to what the chips share. */
  protected abstract carryOutOwn(code: number, values: number[]): boolean;
  /** After a byte for its RAM. */
  protected abstract moveOn(): void;

  protected get isOn(): boolean {
    return this.setting(ON) === 1;
  }

  protected setting(code: number): number {
    return this.settings.get(code) ?? 0;
  }

  protected reset(): void {
    this.settings.clear();
    this.settings.set(CONTRAST, 0x80).set(MULTIPLEX, 63).set(COM_PINS, 0x12);
    this.page = this.column = 0;
    this.command = [];
  }

  protected beginTransfer(): void {
    this.control = undefined;
  }

  protected receive(value: number): void {
    const { control } = this;
    if (control === undefined) {
      if (value & 0x3f) this.complaints.add('A control byte has stray bits.');
      this.control = value;
      return;
    }
    if (control & CONTROL_CONTINUES) this.control = undefined;
    this.take(value, Boolean(control & CONTROL_DATA));
  }

  protected override answer(): number {
    return this.isOn ? 0 : STATUS_OFF;
  }

  private take(value: number, isData: boolean): void {
    const { segments } = this.facts;
    if (this.nanos() < this.listensFrom) this.complaints.add('It is sent a byte during a reset.');
    else if (!isData) this.obey(value);
    else if (this.column >= segments) this.complaints.add('It is written past its last column.');
    else {
      const segment = this.setting(REMAP) ? segments - 1 - this.column : this.column;
      this.ram[this.page * segments + segment] = value;
      this.pixelBytes++;
      this.moveOn();
    }
  }

  private carryOut(code: number, value?: number): void {
    const [base, bits] = WITH_BITS.find(([first, mask]) => (code & ~mask) === first) ?? [];
    if (value !== undefined) this.settings.set(code, value);
    else if (base !== undefined) this.settings.set(base, code & bits!);
    else if (code < 0x10) this.column = (this.column & 0xf0) | code;
    else if (code < 0x20) this.column = (this.column & 0x0f) | ((code & 0x0f) << 4);
    else if ((code & ~7) === PAGE) this.page = code & 7;
    else if (code !== NOP) this.complaints.add(`It has no command ${code.toString(16)}.`);
  }

  /** The row of RAM that a COM pin shows, if it is scanned at all. */
  private rowOn(pin: number): number | undefined {
    const [wiring, last] = [this.setting(COM_PINS), this.setting(MULTIPLEX) & 63];
    if (wiring & 0x20) pin ^= 32;
    const line = wiring & 0x10 ? (pin & 31) * 2 + (pin >> 5) : pin;
    const turn = ((this.setting(SCAN) & 8 ? last - line : line) + this.setting(OFFSET)) & 63;
    return turn > last ? undefined : (turn + this.setting(START_LINE)) % COMMONS;
  }

  private watchReset({ mcu }: Chip, pin: number): void {
    let fellAt = 0;
    const fall = (): void => {
      [fellAt, this.listensFrom] = [this.nanos(), Infinity];
      this.reset();
    };
    // Until the firmware drives it, the Pico's pull-down holds the line low.
    fall();
    mcu.gpio[pin].addListener((state, before) => {
      if (before === GPIOPinState.High) fall();
      if (state !== GPIOPinState.High) return;
      if (this.nanos() - fellAt < this.facts.shortestResetNanos)
        this.complaints.add('The reset pulse is too short.');
      this.listensFrom = this.nanos() + this.facts.recoveryNanos;
    });
  }

  private joinSpi(chip: Chip): void {
    const { clk, din, dc, cs } = this.config.pins;
    const isHigh = (pin?: number): boolean =>
      pin !== undefined && chip.mcu.gpio[pin].value === GPIOPinState.High;
    let [bits, byte, beganAsData] = [0, 0, false];
    listenToSpi(chip, clk!, din!, {
      begin: (hertz, mode) => {
        if (hertz > this.facts.fastestSpiHz) this.complaints.add('The clock is too fast.');
        if (mode !== 0 && mode !== 3)
          this.complaints.add('Data is not valid at the rising clock edge.');
        beganAsData = isHigh(dc);
        this.onTraffic?.();
      },
      bit: (value) => {
        if (isHigh(cs)) return void this.complaints.add('It is clocked while not selected.');
        byte = ((byte << 1) | value) & 0xff;
        if (++bits % 8 || !this.isPluggedIn) return;
        if (isHigh(dc) !== beganAsData) this.complaints.add('DC changes within a byte.');
        this.take(byte, isHigh(dc));
      },
    });
  }
}
