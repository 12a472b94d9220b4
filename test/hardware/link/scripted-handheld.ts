// The far end of a link, which answers as a test tells it to and notes what it was asked.
import {
  type Fields,
  packRecord,
  sizeOfRecord,
  unpackRecord,
} from '../../../host/hardware/image/record.js';
import type { Transport } from '../../../host/hardware/link/channel.js';
import { encodeFrame, type Frame, FrameReader } from '../../../host/hardware/link/framing.js';
import { Link } from '../../../host/hardware/link/link.js';
import {
  Message,
  PROTOCOL_VERSION,
  REPLIES,
  REQUESTS,
  Verdict,
} from '../../../host/hardware/link/messages.js';
import { ManualClock } from '../../support/manual-clock.js';

type Name = keyof typeof REQUESTS;
type Request = Record<string, number> & { tail: Uint8Array };
/** Fields that are left out are zero. */
export type Answer = 'silence' | { verdict?: number; tail?: Uint8Array; [field: string]: unknown };
export type Answers = Partial<Record<Name, Answer | ((request: Request) => Answer)>>;

export const settle = () => new Promise(setImmediate);

export class ScriptedHandheld implements Transport {
  readonly name = 'COM9';
  readonly frames: Frame[] = [];
  closes = 0;
  receive!: (bytes: Uint8Array) => void;
  unplug!: () => void;
  private role = 0;
  private readonly reader = new FrameReader();

  constructor(
    readonly answers: Answers = {},
    readonly clock = new ManualClock(),
  ) {}

  listen(onData: (bytes: Uint8Array) => void, onClose: () => void) {
    [this.receive, this.unplug] = [onData, onClose];
  }

  write(bytes: Uint8Array) {
    for (const frame of this.reader.feed(bytes)) {
      this.frames.push(frame);
      const name = Message[frame.message] as Name;
      const request = this.read(frame);
      if (name === 'Attach') this.role = request.role;
      const usual: Answers = { Hello: { protocol: PROTOCOL_VERSION }, Ping: { role: this.role } };
      const script = this.answers[name] ?? usual[name] ?? {};
      const answer = typeof script === 'function' ? script(request) : script;
      if (answer === 'silence') continue;
      const fields = (REPLIES as Partial<Record<Name, Fields>>)[name] ?? {};
      const values = { ...unpackRecord(fields, new Uint8Array()), ...answer };
      const payload = packRecord(fields, values as never, answer.tail);
      this.receive(encodeFrame({ ...frame, verdict: answer.verdict ?? Verdict.Done, payload }));
    }
  }

  async close() {
    this.closes++;
  }

  /** The handshake is left out of `asked`. */
  async open(watchful?: boolean) {
    const link = await Link.open(this, { timers: this.clock, watchful });
    this.frames.length = 0;
    return link;
  }

  /** As a handheld does when it has heard nothing for a while. */
  dropRole() {
    this.role = 0;
  }

  announce(message: Message, payload: Uint8Array) {
    this.receive(encodeFrame({ message, verdict: Verdict.None, sequence: 0, payload }));
  }

  /** Since the last call, each as its name, its fields and the length of what follows them. */
  asked() {
    return this.frames.splice(0).map((frame) => {
      const { tail, ...values } = this.read(frame);
      const more = tail.length ? [`+${tail.length}`] : [];
      return [Message[frame.message], ...Object.values(values), ...more].join(' ');
    });
  }

  private read({ message, payload }: Frame) {
    const fields = REQUESTS[Message[message] as Name];
    return {
      ...unpackRecord(fields, payload),
      tail: payload.subarray(sizeOfRecord(fields)),
    } as Request;
  }
}
