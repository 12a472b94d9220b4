// Requests over a byte stream that may lose anything: one at a time, repeated until answered.
import type { Timers } from '../../common/clock.js';
import { Failure } from '../../common/errors.js';
import { Queue } from '../../common/queue.js';
import { encodeFrame, type Frame, FrameReader } from './framing.js';
import { type Message, Verdict } from './messages.js';

const RETRY_MS = 200;

/** A serial port, or anything like one. */
export interface Transport {
  /** For messages, such as the port's path. */
  readonly name: string;
  /** Called once, before the first write. `onClose` is for an end that the host did not ask for. */
  listen(onData: (bytes: Uint8Array) => void, onClose: () => void): void;
  write(bytes: Uint8Array): void;
  close(): Promise<void>;
}

/** The handheld has gone, or never answered. */
export class LinkLost extends Failure {}

export class Channel {
  onEvent?: (frame: Frame) => void;
  /** Resolves with the reason once the link has ended, for any reason. */
  readonly ended: Promise<LinkLost>;
  private lost?: LinkLost;
  private closing?: Promise<void>;
  private announceEnd!: (reason: LinkLost) => void;
  private readonly queue = new Queue();
  private waiting?: (answer: Frame | LinkLost) => void;
  // Random, so that a reply meant for an earlier program is not taken for ours.
  private sequence = Math.floor(Math.random() * 0x10000);

  constructor(
    readonly transport: Transport,
    readonly timers: Timers,
  ) {
    this.ended = new Promise((resolve) => (this.announceEnd = resolve));
    const reader = new FrameReader();
    transport.listen(
      (bytes) => {
        for (const frame of reader.feed(bytes))
          (frame.verdict === Verdict.None ? this.onEvent : this.waiting)?.(frame);
      },
      () => this.end(`The handheld on ${transport.name} was unplugged. Plug it in and try again.`),
    );
  }

  /** With no reply in `patienceMs` the link ends, since nobody knows what the handheld did. */
  request(message: Message, payload: Uint8Array, patienceMs: number): Promise<Frame> {
    return this.queue.run(() => this.exchange(message, payload, patienceMs));
  }

  async close(): Promise<void> {
    this.end('The link has been closed.');
    // Only once: by a second time, the transport may be another link's.
    await (this.closing ??= this.transport.close());
  }

  private end(reason: string): void {
    this.lost ??= new LinkLost(reason);
    this.waiting?.(this.lost);
    this.announceEnd(this.lost);
  }

  private exchange(message: Message, payload: Uint8Array, patienceMs: number): Promise<Frame> {
    if (this.lost) return Promise.reject(this.lost);
    const sequence = (this.sequence = (this.sequence + 1) & 0xffff);
    const wire = encodeFrame({ message, verdict: Verdict.None, sequence, payload });
    return new Promise((resolve, reject) => {
      let cancel = (): void => {};
      this.waiting = (answer) => {
        if (answer instanceof LinkLost) reject(answer);
        else if (answer.sequence === sequence && answer.message === message) resolve(answer);
        else return;
        cancel();
        this.waiting = undefined;
      };
      // Counting tries, not time, so that a host which was itself stopped does not give up at once.
      const attempt = (waitedMs: number): void => {
        if (waitedMs >= patienceMs) {
          return this.end(
            `The handheld on ${this.transport.name} has stopped answering. Check its cable.`,
          );
        }
        cancel = this.timers.after(RETRY_MS, () => attempt(waitedMs + RETRY_MS));
        this.transport.write(wire);
      };
      attempt(0);
    });
  }
}
