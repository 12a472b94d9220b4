// What the firmware's C finds in place of the Pico SDK. Only a test or a wait moves its time.
import { ok } from 'node:assert';
import { Firmware, type Word } from '../../../support/native/firmware.js';
import { I2cBlock } from './i2c-block.js';

/** These reach the functions below as their names. */
export const CONSTANTS = `GPIO_FUNC_SIO GPIO_FUNC_SPI GPIO_FUNC_I2C GPIO_FUNC_PWM spi0 spi1
  SPI_CPOL_0 SPI_CPOL_1 SPI_CPHA_0 SPI_CPHA_1 SPI_MSB_FIRST DMA_SIZE_8 DMA_IRQ_0 I2C0_IRQ I2C1_IRQ
  TIMER_IRQ_0 TIMER_IRQ_1 TIMER_IRQ_2 TIMER_IRQ_3 PIO_FIFO_JOIN_TX pio_x pio_pins pll_sys pll_usb
  clk_ref clk_sys clk_peri clk_usb clk_adc clk_rtc CLK_COUNT CLOCKS_CLK_SYS_CTRL_SRC_VALUE_CLK_REF
  CLOCKS_CLK_REF_CTRL_SRC_VALUE_ROSC_CLKSRC_PH`.split(/\s+/);
export const FIRST_CONSTANT = 0x7ead0000;
/** In the order of `registers` in sdk.h. */
const REGISTERS = `i2c.enable i2c.intr_mask i2c.tar i2c.tx_tl i2c.data_cmd
  i2c.raw_intr_stat i2c.status i2c.clr_tx_abrt timer.intr timer.inte timer.armed
  alarm.0 alarm.1 alarm.2 alarm.3 adc.cs xosc.startup xosc.ctrl xosc.status
  rosc.dormant rosc.status rosc.randombit rosc.div wake.0 wake.1 wake.2 wake.3 m33.ccr`.split(
  /\s+/,
);
/** The upper half of a register, as in bench.c. */
const MARK = 1 << 8;
/** These only go into the log, without any pointers. */
const LOGGED = `spi_set_format channel_config_set_transfer_data_size clock_stop pll_deinit
  clock_configure_undivided xosc_disable runtime_init_clocks tight_loop_contents __wfi
  hardware_alarm_claim watchdog_enable watchdog_update watchdog_reboot watchdog_enable_caused_reboot
  gpio_set_dormant_irq_enabled busy_wait_at_least_cycles clock_wake pio_gpio_init pio_sm_init
  pio_sm_set_consecutive_pindirs pio_sm_set_enabled sm_config_set_wrap sm_config_set_set_pins
  sm_config_set_out_pins sm_config_set_out_shift sm_config_set_fifo_join dma_channel_abort
  sm_config_set_clkdiv_int_frac8`.split(/\s+/);
/** The emulator's tests run the PIO's program. */
const IGNORED =
  `dma_channel_get_default_config pio_get_default_sm_config pio_encode_out pio_encode_set
  pio_encode_mov pio_encode_nop pio_encode_jmp_not_x pio_encode_delay`.split(/\s+/);
const MOST_CALLS = 20_000;
const DMA_CHANNEL = 3;
const SPARE_ALARM = 2;

export const hex = (bytes: Iterable<number>, digits = 2) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(digits, '0')).join(' ');

class Pin {
  role = '';
  isOutput = false;
  level = false;
  pull = '';
  listens = true;
  edges = 0;
  /** What drives it from outside. */
  driven?: boolean;
}

export class Pico extends Firmware {
  us = 0;
  log: string[] = [];
  interruptsOn = true;
  readonly pins = Array.from({ length: 30 }, () => new Pin());
  readonly slices = Array.from({ length: 8 }, () => ({ divider: 1, top: 65535, on: false }));
  readonly pwmLevels: Record<number, number> = {};
  readonly registers: Record<string, number> = {};
  readonly alarms = new Map<number, number>();
  readonly handlers: Record<string, number> = {};
  readonly enabled = new Set<string>();
  readonly pending = new Set<string>();
  readonly i2c = new I2cBlock(this);
  readonly adc = { channel: 0, readings: [0, 0, 0, 0] };
  /** `polls` is how many more times it will say that it is busy. */
  readonly dma = { polls: 0, lasts: 0, unit: 4, interrupts: false, from: 0, bytes: Buffer.of() };
  spiPolls = 0;
  private depth = 0;
  private calls = 0;
  private registerCopies: number[] = [];

  readonly sdk = {
    ...Object.fromEntries(IGNORED.map((name) => [name, () => 0])),
    ...Object.fromEntries(
      LOGGED.map((name) => [
        name,
        (...args) => this.note(name, ...args.filter((arg) => !(arg > 2 ** 32))),
      ]),
    ),
    time_us_32: () => this.us % 2 ** 32,
    time_high: () => Math.floor(this.us / 2 ** 32),
    clock_ms: () => Math.floor(this.us / 1000) % 2 ** 32,
    clock_get_hz: (clock) => (clock === 'clk_sys' ? 125_000_000 : 0),
    clock_sleep_until: (ms) => this.wait(1000 * ms - this.us),
    busy_wait_us_32: (us) => this.wait(us),
    busy_wait_ms: (ms) => this.wait(1000 * ms),
    busy_wait_until: (us) => this.wait(Math.max(0, us - this.us)),
    hardware_alarm_claim_unused: (isRequired) => (isRequired ? SPARE_ALARM : -1),
    clock_take_alarm: (handler) => {
      this.handlers[`TIMER_IRQ_${SPARE_ALARM}`] = handler;
      this.enabled.add(`TIMER_IRQ_${SPARE_ALARM}`);
      return SPARE_ALARM;
    },
    assembly: (text) => this.note(this.text(text).split('"')[1]),

    save_and_disable_interrupts: () => {
      const wereOn = this.interruptsOn;
      this.interruptsOn = false;
      return wereOn;
    },
    restore_interrupts: (wereOn) => void (this.interruptsOn = Boolean(wereOn)),
    irq_set_exclusive_handler: (irq, handler) => void (this.handlers[irq] = handler),
    irq_set_enabled: (irq, on) => void (on ? this.enabled.add(irq) : this.enabled.delete(irq)),

    gpio_init: (pin) => this.changePin(pin, { role: 'SIO', isOutput: false, level: false }),
    gpio_set_function: (pin, role) => this.changePin(pin, { role: role.slice(10) }),
    gpio_set_dir: (pin, isOutput) => this.changePin(pin, { isOutput: Boolean(isOutput) }),
    gpio_put: (pin, level) => this.changePin(pin, { level: Boolean(level) }),
    gpio_pull_up: (pin) => this.changePin(pin, { pull: 'up' }),
    gpio_pull_down: (pin) => this.changePin(pin, { pull: 'down' }),
    gpio_set_pulls: (pin, up, down) =>
      this.changePin(pin, { pull: (up ? 'up' : '') + (down ? 'down' : '') }),
    gpio_set_input_enabled: (pin, on) => this.changePin(pin, { listens: Boolean(on) }),
    gpio_get: (pin) => {
      const { listens, driven, pull } = this.pins[pin];
      return listens && (driven ?? pull === 'up');
    },
    gpio_acknowledge_irq: (pin, edges) => this.note('forget edges', pin, edges),
    gpio_set_irq_enabled_with_callback: (pin, edges, on, handler) => {
      this.pins[pin].edges = on ? edges : 0;
      this.handlers.gpio = handler;
    },

    pwm_set_clkdiv_int_frac4: (slice, whole, sixteenths) =>
      void (this.slices[slice].divider = whole + sixteenths / 16),
    pwm_set_wrap: (slice, top) => void (this.slices[slice].top = top),
    pwm_set_gpio_level: (pin, level) => void (this.pwmLevels[pin] = level),
    pwm_set_counter: (slice, count) => this.note('slice', slice, 'counts from', count),
    pwm_set_enabled: (slice, on) => {
      if (this.slices[slice].on !== Boolean(on)) this.note('slice', slice, on ? 'runs' : 'stops');
      this.slices[slice].on = Boolean(on);
    },

    adc_init: () => this.setRegister('adc.cs', 1),
    adc_gpio_init: (pin) => this.changePin(pin, { role: 'ADC', pull: '' }),
    adc_select_input: (channel) => void (this.adc.channel = channel),
    adc_read: () => (this.registers['adc.cs'] & 1 ? this.adc.readings[this.adc.channel] : 0),

    spi_init: (spi, hertz) => (this.note(spi, 'at', hertz, 'Hz'), hertz),
    spi_is_busy: () => this.spiPolls > 0 && this.spiPolls-- > 0,
    spi_write_blocking: (_, from, count) => this.note('spi', hex(this.read(from, count))),
    spi_write16_blocking: (_, from, count) =>
      this.note('spi', hex(new Uint16Array(Uint8Array.from(this.read(from, 2 * count)).buffer), 4)),
    spi_get_dreq: (spi, sends) => 16 + 2 * Number(spi === 'spi1') + Number(!sends),
    pio_get_dreq: (_, machine, sends) => machine + (sends ? 0 : 4),
    pio_add_program: () => 20,

    dma_claim_unused_channel: (isRequired) => (isRequired ? DMA_CHANNEL : -1),
    channel_config_set_dreq: (_, request) => this.note('dma is paced by request', request),
    dma_channel_configure: (channel, _config, _to, _from, count, starts) =>
      this.note('dma', channel, starts || count ? 'starts' : 'is ready'),
    dma_channel_set_irq0_enabled: (channel, on) =>
      void (this.dma.interrupts = channel === DMA_CHANNEL && Boolean(on)),
    dma_channel_acknowledge_irq0: () => void this.pending.delete('DMA_IRQ_0'),
    dma_channel_is_busy: () => this.dma.polls > 0 && this.dma.polls-- > 0,
    dma_channel_transfer_from_buffer_now: (channel, from, count) => {
      ok(channel === DMA_CHANNEL && !this.dma.polls, 'The channel is not free.');
      const bytes = this.read(from, count * this.dma.unit);
      Object.assign(this.dma, { from, bytes, polls: this.dma.lasts });
      this.spiPolls = this.dma.lasts && 2;
      this.note('dma', hex(bytes));
    },

    i2c_reset: (block, hertz) => this.i2c.reset(block, hertz),
    i2c_clear_abort: () => this.i2c.clearAbort(),
    i2c_get_write_available: () => this.i2c.room(),
    i2c_get_read_available: () => this.i2c.offerByte(),
  };

  constructor(private readonly pinNames: Record<string, number>) {
    super();
  }

  static functions() {
    return Object.keys(new Pico({}).sdk);
  }

  override powerOn(program: string) {
    super.powerOn(program);
    // Now, since the firmware does not listen while it tells of a write.
    this.registerCopies = ['registers', 'known_registers'].map((name) => this.addressOf(name));
    return this;
  }

  note(...words: unknown[]) {
    this.log.push(words.join(' '));
  }

  /** What has happened since the last look. */
  take() {
    return this.log.splice(0);
  }

  private wait(us: number) {
    this.note('wait', us, 'us');
    this.us += us;
  }

  private nameOf(pin: number) {
    return Object.keys(this.pinNames).find((name) => this.pinNames[name] === pin) ?? `GP${pin}`;
  }

  private stateOf(pin: number) {
    const { role, isOutput, level, pull, listens } = this.pins[pin];
    const plain = isOutput ? (level ? 'high' : 'low') : 'input';
    const words = [role === 'SIO' ? plain : role, pull && `pulled ${pull}`, listens ? '' : 'deaf'];
    return words.filter(Boolean).join(' ');
  }

  private changePin(pin: number, changes: Partial<Pin>) {
    ok(this.pins[pin], `There is no pin ${pin}.`);
    const before = this.stateOf(pin);
    Object.assign(this.pins[pin], changes);
    if (this.stateOf(pin) === before) return;
    const isSending = this.spiPolls || this.dma.polls;
    ok(!isSending || !['cs', 'dc'].includes(this.nameOf(pin)), 'A transfer was cut short.');
    this.note(this.nameOf(pin), this.stateOf(pin));
  }

  /** Every pin that has been touched. */
  pinStates() {
    const states = this.pins.map((_, pin) => [this.nameOf(pin), this.stateOf(pin)]);
    return Object.fromEntries(states.filter(([, state]) => state));
  }

  /** The pitch and duty of a pin's PWM, or else its state. */
  wave(pin: number) {
    const { divider, top, on } = this.slices[(pin >> 1) & 7];
    if (this.pins[pin].role !== 'PWM' || !on) return this.stateOf(pin);
    return `${Math.round(125e6 / divider / (top + 1))} Hz, ${this.pwmLevels[pin]}/${top + 1}`;
  }

  /** Drives a pin from outside, or lets it go. */
  drive(pin: number, level?: boolean) {
    const before = this.sdk.gpio_get(pin);
    this.pins[pin].driven = level;
    const edge = this.sdk.gpio_get(pin) === before ? 0 : before ? 4 : 8;
    if (this.pins[pin].edges & edge) this.inInterrupt(this.handlers.gpio, pin, edge);
  }

  inInterrupt(handler: number | string, ...args: number[]) {
    const wereOn = this.interruptsOn;
    this.interruptsOn = false;
    this.call(handler, ...args);
    this.interruptsOn = wereOn;
  }

  raise(irq: string) {
    if (!this.enabled.has(irq)) return;
    this.pending.add(irq);
    this.inInterrupt(this.handlers[irq]);
    ok(!this.pending.has(irq), `${irq} was not acknowledged.`);
  }

  /** Lets time pass, and alarms ring. */
  run(us: number) {
    const end = this.us + us;
    for (let rings = 0; ; rings++) {
      ok(rings < MOST_CALLS, 'An alarm rings without end.');
      const [alarm, at] = [...this.alarms].sort(([, one], [, other]) => one - other)[0] ?? [];
      if (!(at <= end)) break;
      this.us = Math.max(this.us, at);
      this.alarms.delete(alarm);
      this.raise(`TIMER_IRQ_${alarm}`);
    }
    this.us = Math.max(this.us, end);
  }

  finishDma() {
    const { from, bytes, interrupts } = this.dma;
    ok(this.read(from, bytes.length).equals(bytes), 'The bytes changed while they were sent.');
    this.dma.polls = 0;
    if (interrupts) this.raise('DMA_IRQ_0');
  }

  setRegister(name: string, value: number) {
    this.registers[name] = value;
    const marked = new Uint8Array(Uint32Array.of(value, MARK).buffer);
    for (const copy of this.registerCopies) this.write(copy + 8 * REGISTERS.indexOf(name), marked);
  }

  private onWrite(name: string, value: number) {
    const [block, field] = name.split('.');
    const alarms = [0, 1, 2, 3].filter((alarm) => (value >> alarm) & 1);
    if (block === 'i2c') return this.i2c.write(field, value);
    this.registers[name] = value;
    if (block === 'alarm') this.alarms.set(Number(field), this.us + ((value - this.us) >>> 0));
    else if (field === 'armed') for (const alarm of alarms) this.alarms.delete(alarm);
    else if (field === 'intr')
      for (const alarm of alarms) this.pending.delete(`TIMER_IRQ_${alarm}`);
    else this.note(name, '=', value.toString(16));
  }

  protected answer(name: string, words: bigint[]) {
    ok(++this.calls < MOST_CALLS, `It never returns, and calls ${name}.`);
    const args = words.map((word) => CONSTANTS[Number(word) - FIRST_CONSTANT] ?? Number(word));
    if (name !== 'write') return [Number(this.sdk[name](...args) ?? 0)];
    this.onWrite(REGISTERS[args[0]], args[1] as number);
    return [];
  }

  override callForWords(target: string | number, ...args: Word[]) {
    if (!this.depth) this.calls = 0;
    const wereOn = this.interruptsOn;
    this.depth++;
    const words = super.callForWords(target, ...args);
    this.depth--;
    ok(this.interruptsOn === wereOn, `${target} leaves interrupts changed.`);
    return words;
  }

  call(target: string | number, ...args: Word[]) {
    return Number(BigInt.asUintN(32, this.callForWords(target, ...args)[0]));
  }

  /** For a function that gives a bool. */
  is(target: string | number, ...args: Word[]) {
    return Boolean(this.call(target, ...args) & 0xff);
  }

  readPointer(address: number, index = 0) {
    return Number(this.read(address + 8 * index, 8).readBigUInt64LE());
  }
}
