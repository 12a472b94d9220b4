// engine/cartridge.h over games that a test writes in TypeScript. A module's bytes are just a word.
import { Change, Port } from '../../../../assembly/console/abi.js';
import type { Bridge } from './bridge.js';

export const MEMORY = 16_384;
/** Where a game keeps things, unless a test moves them. */
export const AT = {
  port: 64,
  frame: 256,
  palette: 1024,
  report: 1536,
  scene: 2048,
  exchange: 8192,
};

export const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
export const utf16 = (text: string) => Buffer.from(text, 'utf16le');

/** An export is given the running game, and then its arguments. `compile` stands for compiling. */
export type Exports = Record<string, (game: Cartridge, ...values: number[]) => number | void>;

export const trap = (game: Cartridge) => game.fail('it trapped');

/** An export that sets those words of the port, and then returns `result`. */
export const setting =
  (fields: Partial<Record<keyof typeof Port, number>>, result = 100) =>
  (game: Cartridge) => {
    game.set(fields);
    return result;
  };

export const describing = (bytes: Uint8Array, length = bytes.length): Exports => ({
  describe(game) {
    game.write(AT.exchange, bytes);
    return length;
  },
});

const PLAIN: Exports = {
  abiVersion: () => 1,
  boot: () => AT.port,
  restore: () => 1,
  tick: () => 100,
  report() {},
  compile() {},
};

export class Cartridge {
  /** Which module is loaded. */
  module?: string;
  fault: string | null = 'no game is loaded';
  portAt = AT.port;
  /** The saves that it has been offered. */
  offers: string[] = [];
  private memory = 0;

  constructor(
    private readonly bridge: Bridge,
    private readonly games: Record<string, Exports>,
    private readonly note: (line: string) => void,
  ) {}

  fail(reason: string) {
    this.fault ??= reason;
  }

  read(address: number, length: number) {
    return this.bridge.read(this.memory + address, length);
  }

  write(address: number, bytes: Uint8Array) {
    this.bridge.write(this.memory + address, bytes);
  }

  set(fields: Partial<Record<keyof typeof Port, number>>) {
    for (const [field, value] of Object.entries(fields))
      this.write(this.portAt + 4 * Port[field], words(value));
  }

  save(text: string) {
    this.write(AT.exchange, Buffer.from(text));
    this.set({ Changes: Change.Save, SaveLength: text.length });
  }

  /** A pointer into its memory, as the game's own address. */
  addressOf(pointer: number) {
    return pointer ? pointer - this.memory : null;
  }

  pointerTo(address: number, length = 0) {
    return this.memory && address + length <= MEMORY ? this.memory + address : null;
  }

  readonly standIns = {
    cartridge_load: (wasm: number, length: number) => {
      this.module = wasm ? String(this.bridge.read(wasm, length)) : undefined;
      this.note(`load ${this.module ?? `nothing, of ${length} bytes`}`);
      this.fault = wasm ? null : 'its bytes in flash are damaged';
      this.memory = this.bridge.c.ram_take(MEMORY);
      this.portAt = AT.port;
      this.offers = [];
      this.set({ Frame: AT.frame, Palette: AT.palette, Exchange: AT.exchange, Report: AT.report });
    },
    cartridge_compile: () => this.run('compile', []),
    cartridge_exports: (name: string) => !this.fault && name in this.exports,
    cartridge_call: (name: string, count: number, values: number) =>
      this.run(name, count ? [...new Uint32Array(this.bridge.read(values, 4 * count).buffer)] : []),
    cartridge_tick: (...values: number[]) => this.run('tick', values),
    cartridge_memory: (at: number, length: number) =>
      this.fault ? null : this.pointerTo(at, length),
    cartridge_peek: (at: number, length: number) => this.pointerTo(at, length),
    cartridge_fail: (reason: string) => this.fail(reason),
    cartridge_fault: () => this.fault,
  };

  private get exports() {
    return { ...PLAIN, ...this.games[this.module!] };
  }

  private run(name: string, values: number[]) {
    if (!(name in this.exports)) this.fail(`it has no ${name}`);
    if (this.fault) return 0;
    this.note(`${name}(${values.join(', ')})`);
    if (name === 'restore') this.offers.push(String(this.read(AT.exchange, values[0])));
    const result = this.exports[name](this, ...values);
    return this.fault ? 0 : (result ?? 0);
  }
}
