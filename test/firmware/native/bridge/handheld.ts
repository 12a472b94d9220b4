// The firmware's logic on this computer, in a world that a test sets and that keeps a trace.
import { BOARD_HEADER, NO_PIN } from '../../../../host/hardware/image/board-record.js';
import { packRecord, unpackRecord, type Values } from '../../../../host/hardware/image/record.js';
import { Bridge, GAME } from './bridge.js';
import type { Prototype } from './build.js';
import { Cartridge, type Exports } from './cartridge.js';
import { crcOf, Flash, gameOf, nameOf, SECTOR } from './flash.js';

export type Board = Partial<Values<typeof BOARD_HEADER>>;
export enum Gesture {
  None,
  Begun,
  Made,
}

export const SEED = 77;
/** So far off that nothing waits for it. */
export const NEVER = 10_000_000;
/** What a trace leaves out, unless it is asked for. */
const CHATTER = /^(guard_feed|interrupts|erase|program|heap)/;
/** More than any test needs, but an endless loop must end. */
const MOST_CALLS = 100_000;

export const hex = (offset: number) => `0x${offset.toString(16)}`;
export const range = (count: number, first = 0) =>
  Array.from({ length: count }, (_, index) => first + index);
export const pins = (count: number, ...first: number[]) =>
  range(count).map((index) => first[index] ?? NO_PIN);

/** A grey matrix of 8x4 with no controls, but for the changes. */
export const boardHeader = (changes: Board = {}) =>
  packRecord(BOARD_HEADER, {
    ...unpackRecord(BOARD_HEADER, new Uint8Array()),
    ...{ name: 'bench', surface: 2, width: 8, height: 4, scale: 1, crystalMs: 6 },
    ...{ displayPins: pins(8), buttonPins: pins(16), secondPins: pins(2), piezoPin: NO_PIN },
    ...changes,
  });

export class Handheld {
  readonly bridge = new Bridge((standIn, values) => this.answer(standIn, values));
  readonly c = this.bridge.c;
  readonly flash = new Flash(this.bridge);
  /** How each module differs from a game that does nothing. */
  readonly games: Record<string, Exports> = {};
  game!: Cartridge;
  board = 0;
  trace: string[] = [];

  now = 1000;
  held = 0;
  heldRemotely = 0;
  presses: number[] = [];
  gesture = Gesture.None;
  crash?: { reason: string; slot: number };
  /** Says which sectors take no changes. */
  isWorn: (sector: number) => boolean = () => false;
  /** Pointers, as the display was last given them. */
  shown = { inks: 0, palette: 0, brightness: 0, scene: 0 };
  private shownAt = 0;
  private calls = 0;

  /** A test may add to these. A missing one that returns nothing is only noted in the trace. */
  readonly standIns: Record<string, (...values: never[]) => unknown> = {
    clock_ms: () => this.now,
    entropy_word: () => SEED,
    buttons_held: () => this.held,
    buttons_take_press: () => this.presses.shift(),
    buttons_held_remotely: () => this.heldRemotely,
    buttons_hold_remotely: (mask) =>
      this.note(`buttons_hold_remotely(${(this.heldRemotely = mask)})`),
    gesture_poll: () => this.gesture,
    guard_last_crash: (note) => {
      this.bridge.write(note, Buffer.of(this.crash?.slot ?? 0, 0, 0, 0));
      return this.crash?.reason;
    },
    heap_free_ram: () => 150_000,
    heap_take: () => 0x8000,
    heap_top: () => 0x8000 + 3000,
    heap_give_back: (block) => this.note(`heap_give_back(${hex(block)})`),
    save_and_disable_interrupts: () => this.note('interrupts off', 7),
    restore_interrupts: (state) => this.note(`interrupts back to ${state}`),
    flash_takes_erase: (offset) => this.operate('erase', offset),
    flash_takes_program: (offset) => this.operate('program', offset),
    display_show: (address, answersButton) => {
      const picture = this.bridge.read(address, 32);
      const [inks, palette, scene] = [0, 8, 24].map((at) => Number(picture.readBigUInt64LE(at)));
      this.shown = { inks, palette, brightness: picture[16], scene };
      this.shownAt = this.bridge.copy(picture);
      this.note(answersButton ? 'show at once' : 'show');
    },
    display_picture: () => this.shownAt,
  };

  /** The modules are flashed, the first as the flashed game. */
  constructor(...modules: string[]) {
    if (modules.length) this.flash.putGames(...modules);
    this.insertCartridge();
  }

  powerOn() {
    this.bridge.clearRam();
    this.insertCartridge();
    return this;
  }

  placeBoard(changes: Board = {}) {
    // Room for the pointers that follow the header.
    this.board = this.bridge.copy(Buffer.concat([boardHeader(changes), Buffer.alloc(24)]));
    return this.board;
  }

  startConsole(board: Board = {}, held = 0) {
    this.c.console_start(this.placeBoard(board), held);
    return this;
  }

  note<Result>(line: string, result?: Result) {
    this.trace.push(line);
    return result;
  }

  /** What the firmware did meanwhile. */
  during(action: () => unknown, only?: RegExp) {
    this.trace = [];
    action();
    return this.trace.filter((line) => only?.test(line) ?? !CHATTER.test(line));
  }

  writesDuring(action: () => unknown) {
    return this.during(action, /^(erase|program)/);
  }

  /** Puts a module in a free slot, as a push does before it tries it. */
  shelve(module: string, name = nameOf(module)) {
    const game = gameOf(module, this.c.library_free_slot());
    this.c.shelf_expect(game, name);
    this.c.shelf_add(0, Buffer.from(module), module.length);
    return game;
  }

  /** The library's games, each as its module, or as its slot if it is not whole. */
  list() {
    const games = this.c.ram_take(17 * 12);
    return range(this.c.library_list(games)).map((index) =>
      this.moduleOf(unpackRecord(GAME, this.bridge.read(games + 12 * index, 12))),
    );
  }

  moduleOf(game: Values<typeof GAME>) {
    const bytes = this.c.shelf_bytes(game);
    return bytes ? String(this.bridge.read(bytes, game.length)) : `slot ${game.slot}`;
  }

  /** The last fault, as 'module: reason' if it is that module's. */
  faultOf(module: string) {
    const fault = this.c.library_last_fault();
    const crc = this.bridge.read(fault, 4).readUInt32LE();
    return `${crc === crcOf(module) ? module : crc}: ${this.bridge.text(fault + 4)}`;
  }

  private insertCartridge() {
    this.game = new Cartridge(this.bridge, this.games, (line) => this.note(line));
    Object.assign(this.standIns, this.game.standIns);
  }

  private operate(operation: string, offset: number) {
    return this.note(`${operation} ${hex(offset)}`, !this.isWorn(offset - (offset % SECTOR)));
  }

  private answer({ name, result }: Prototype, values: never[]) {
    if (++this.calls > MOST_CALLS) throw new Error('The firmware never returned.');
    if (this.standIns[name]) return this.standIns[name](...values);
    if (result !== 'void') throw new Error(`The test has no answer for ${name}.`);
    this.note(
      `${name}(${values.map((value) => (value === this.board ? 'board' : value)).join(', ')})`,
    );
  }
}
