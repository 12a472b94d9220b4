// A handheld whose link is started, with a stand-in for TinyUSB and a host at its other end.
import { packRecord } from '../../../../host/hardware/image/record.js';
import { encodeFrame, type Frame, FrameReader } from '../../../../host/hardware/link/framing.js';
import { Message, REQUESTS, Verdict } from '../../../../host/hardware/link/messages.js';
import type { Exports } from './cartridge.js';
import { type Board, Handheld, NEVER } from './handheld.js';

type Name = keyof typeof REQUESTS;
const NOTHING = new Uint8Array();

export class Plugged extends Handheld {
  /** What the host has sent, and the firmware has yet to take. */
  unread = Buffer.of();
  /** How many more bytes the host will take. */
  room = Infinity;
  received: Frame[] = [];
  isConnected = true;
  isSuspended = false;
  hasVbus = false;
  private events: (() => void)[] = [];
  private readonly reader = new FrameReader();
  private sequence = 0;

  constructor() {
    super('snake', 'duel');
    const { bridge } = this;
    Object.assign(this.standIns, {
      pico_get_unique_board_id_string: (text: number, bytes: number) =>
        bridge.write(text, Buffer.from(`${'0123456789ABCDEFGHIJ'.slice(0, bytes - 1)}\0`)),
      tud_rhport_init: () => this.note('tud_init', true),
      tud_connect: () => this.note('tud_connect', true),
      tud_disconnect: () => this.note('tud_disconnect', true),
      tud_connected: () => this.isConnected,
      tud_suspended: () => this.isSuspended,
      vbus_is_present: () => this.hasVbus,
      tud_task_event_ready: () => this.events.length > 0,
      tud_task_ext: () =>
        this.note(
          'tud_task',
          this.events.splice(0).forEach((event) => event()),
        ),
      tud_cdc_n_available: () => this.unread.length,
      tud_cdc_n_read: (_, into: number, most: number) => {
        const packet = this.unread.subarray(0, most);
        this.unread = this.unread.subarray(most);
        bridge.write(into, packet);
        return packet.length;
      },
      tud_cdc_n_write_available: () => Math.min(this.room, 256),
      tud_cdc_n_write: (_, bytes: number, length: number) => {
        this.room -= length;
        this.received.push(...this.reader.feed(bridge.read(bytes, length)));
        return length;
      },
      tud_cdc_n_write_flush: () => this.note('flush', 0),
    });
  }

  start(board: Board = {}, snake: Exports = {}) {
    this.games.snake = snake;
    this.c.link_start(this.placeBoard(board));
    this.c.console_start(this.board, 0);
    return this;
  }

  /** TinyUSB will do that when it is next given a turn. */
  happen(...events: (() => void)[]) {
    this.events.push(...events);
    return this;
  }

  poll(now = this.now, latest = NEVER) {
    return this.c.link_poll((this.now = now), latest);
  }

  frame(message: number, payload: Uint8Array = NOTHING, verdict = Verdict.None) {
    return encodeFrame({ message, verdict, sequence: ++this.sequence, payload });
  }

  request(name: Name, fields = {}, tail: Uint8Array = NOTHING) {
    return this.frame(Message[name], packRecord(REQUESTS[name], fields, tail));
  }

  send(...wire: Uint8Array[]) {
    this.unread = Buffer.concat([this.unread, ...wire]);
    return this;
  }

  /** Polls until nothing more moves, and returns the frames that came. */
  settle() {
    for (let quiet = 0; quiet < 2;) {
      const [unread, noted] = [this.unread.length, this.trace.length];
      this.poll();
      quiet = this.unread.length < unread || this.trace.includes('flush', noted) ? 0 : quiet + 1;
    }
    return this.received.splice(0);
  }

  /** Gives the reply's verdict by name. Frames that came after it are left in `received`. */
  exchange(wire: Uint8Array) {
    const frames = this.send(wire).settle();
    const at = frames.findIndex(({ verdict }) => verdict !== Verdict.None);
    const reply = frames[at];
    this.received = frames.slice(at + 1);
    return { verdict: Verdict[reply.verdict], payload: Buffer.from(reply.payload) };
  }

  ask(name: Name, fields = {}, tail?: Uint8Array) {
    return this.exchange(this.request(name, fields, tail));
  }

  attach(role: number, ...wishes: number[]) {
    this.ask('Attach', { role }, Buffer.from(wishes));
    return this;
  }
}
