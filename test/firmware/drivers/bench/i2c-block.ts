// The RP2040's I2C block, with a chip on its bus that hears whole transfers.
import { ok } from 'node:assert';
import type { Pico } from './pico.js';

const DEPTH = 16;
const [READ, STOP] = [0x100, 0x200];
const [RX_FULL, TX_EMPTY, TX_ABRT] = [0x04, 0x10, 0x40];
const [ACTIVITY, EMPTY] = [1, 4];

export class I2cBlock {
  /** What the chip gives when it is read. */
  answer = 0;
  queue: number[] = [];
  settings = { block: 0, enable: 0, tar: 0, tx_tl: 0, intr_mask: 0 };
  private heard: string[] = [];
  private received: number[] = [];
  private hasAborted = false;

  constructor(private readonly pico: Pico) {}

  /** As the SDK's i2c_init leaves it. A transfer that it cuts off counts as aborted. */
  reset(block: number, hertz: number) {
    this.pico.note(`i2c${block} at ${hertz} Hz`);
    this.settings = { block, enable: 1, tar: 0x55, tx_tl: 0, intr_mask: 0x8ff };
    [this.queue, this.heard, this.received] = [[], [], []];
    this.update();
  }

  clearAbort() {
    this.hasAborted = false;
    this.update();
  }

  room() {
    return DEPTH - this.queue.length;
  }

  offerByte() {
    if (!this.received.length) return 0;
    this.pico.setRegister('i2c.data_cmd', this.received.shift()!);
    return 1;
  }

  write(register: string, value: number) {
    ok(register !== 'tar' || !this.settings.enable, 'The address is set only while it is off.');
    if (register !== 'data_cmd') return void (this.settings[register] = value);
    ok(this.settings.enable && this.room() && !this.hasAborted, 'The word is lost.');
    ok(!this.pico.interruptsOn, 'The interrupt could feed it at the same time.');
    this.queue.push(value);
    this.update();
  }

  update(isActive = false) {
    const status = (this.queue.length ? 0 : EMPTY) | (isActive ? ACTIVITY : 0);
    this.pico.setRegister('i2c.status', status);
    this.pico.setRegister('i2c.raw_intr_stat', this.hasAborted ? TX_ABRT : 0);
  }

  private isCalling() {
    const { intr_mask, tx_tl } = this.settings;
    const empty = this.queue.length <= tx_tl ? TX_EMPTY : 0;
    return (
      intr_mask & (empty | (this.received.length ? RX_FULL : 0) | (this.hasAborted ? TX_ABRT : 0))
    );
  }

  private interrupt() {
    const irq = `I2C${this.settings.block}_IRQ`;
    if (!this.isCalling() || !this.pico.enabled.has(irq)) return;
    this.pico.inInterrupt(this.pico.handlers[irq]);
    ok(!this.isCalling(), 'The interrupt would never end.');
  }

  /** Nothing acknowledges. */
  abort() {
    [this.queue, this.heard, this.hasAborted] = [[], [], true];
    this.update();
    this.interrupt();
  }

  /** Sends so many words, or all. Gives the transfers that ended. */
  drain(words?: number) {
    const transfers: string[] = [];
    this.interrupt();
    for (let sent = 0; this.queue.length && sent !== words; sent++) {
      ok(sent < 5000, 'The bus never rests.');
      const word = this.queue.shift()!;
      ok(word < 2 * STOP, `${word} is no word for the bus.`);
      if (word & READ) this.received.push(this.answer);
      this.heard.push(word & READ ? 'read' : (word & 0xff).toString(16).padStart(2, '0'));
      if (word & STOP) transfers.push(this.heard.splice(0).join(' '));
      this.update();
      this.interrupt();
    }
    ok(this.queue.length || !this.heard.length, 'A transfer was left open.');
    return transfers;
  }
}
