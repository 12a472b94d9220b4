// A conversation with one handheld: the handshake, typed requests, and the pulse that keeps it alive.
import { systemClock, type Timers } from '../../common/clock.js';
import { Failure } from '../../common/errors.js';
import { visible } from '../../common/visible.js';
import type { Size } from '../../console/picture.js';
import { MAX_GAMES } from '../image/layout.js';
import {
  type Fields,
  packRecord,
  sizeOfRecord,
  unpackRecord,
  type Values,
} from '../image/record.js';
import { Channel, LinkLost, type Transport } from './channel.js';
import {
  Message,
  PROTOCOL_VERSION,
  REPLIES,
  REQUESTS,
  Role,
  SESSION_TIMEOUT_MS,
  Verdict,
} from './messages.js';

const HELLO_PATIENCE_MS = 4000;
/** Generous, because an emulated handheld may take this long to find that a game hangs. */
const PATIENCE_MS = 40_000;
const PULSE_MS = SESSION_TIMEOUT_MS / 5;
/** With the pulse, this notices a silent handheld within two seconds. */
const WATCHFUL_PATIENCE_MS = 1400;
/** These can reload the game, so even a watchful link waits for them. */
const SLOW_MESSAGES = [
  Message.Attach,
  Message.Call,
  Message.Keep,
  Message.PushBegin,
  Message.PushData,
  Message.PushEnd,
  Message.UseFlashed,
  Message.Remove,
];

type Name = keyof typeof REQUESTS;
type Reply<N> = (N extends keyof typeof REPLIES ? Values<(typeof REPLIES)[N]> : unknown) & {
  tail: Uint8Array;
};
export type Info = Values<typeof REPLIES.Info> & { pixels?: Size };

export interface LinkOptions {
  timers?: Timers;
  /** Give the handheld up as soon as it falls silent, for programs that then reconnect. */
  watchful?: boolean;
}

/** The handheld understood a request and would not, or could not, carry it out. */
export class Refused extends Failure {
  constructor(
    readonly verdict: Verdict,
    message: string,
  ) {
    super(message);
  }
}

export class Link {
  /** Told when the handheld has dropped the role and been given it again. */
  onReattached?: () => void;
  private role = Role.None;
  private wishes = 0;
  private stopPulse = (): void => {};

  private constructor(
    readonly channel: Channel,
    private readonly watchful: boolean,
  ) {}

  /** Closes the transport if there is no handheld of ours on it. */
  static async open(
    transport: Transport,
    { timers = systemClock, watchful = false }: LinkOptions = {},
  ): Promise<Link> {
    const link = new Link(new Channel(transport, timers), watchful);
    try {
      await link.shakeHands();
    } catch (error) {
      await link.channel.close();
      throw error;
    }
    void link.keepPulse();
    void link.ended.then(() => link.stopPulse());
    return link;
  }

  /** Resolves with the reason once the link has ended. */
  get ended(): Promise<LinkLost> {
    return this.channel.ended;
  }

  async ask<N extends Name>(
    name: N,
    values: Values<(typeof REQUESTS)[N]>,
    tail?: Uint8Array,
  ): Promise<Reply<N>> {
    const message: Message = Message[name];
    const { verdict, payload } = await this.channel.request(
      message,
      packRecord(REQUESTS[name], values, tail),
      this.patienceFor(message),
    );
    if (verdict !== Verdict.Done) throw new Refused(verdict, await this.explain(name, verdict));
    const fields = (REPLIES as Partial<Record<Name, Fields>>)[name] ?? {};
    return {
      ...unpackRecord(fields, payload),
      tail: payload.subarray(sizeOfRecord(fields)),
    } as Reply<N>;
  }

  async info(): Promise<Info> {
    const info = await this.ask('Info', {});
    const pixels = { width: info.pixelWidth, height: info.pixelHeight };
    return { ...info, fault: info.wholeFault || info.fault, ...(pixels.width > 0 && { pixels }) };
  }

  /** `wishes` are bits of `Wish`. */
  async attach(role: Role, wishes = 0): Promise<void> {
    [this.role, this.wishes] = [role, wishes];
    await this.ask('Attach', { role }, wishes ? Uint8Array.of(wishes) : undefined);
  }

  /** For a job that may borrow the game, on a link that goes on afterwards. */
  async keepingRole<T>(job: () => Promise<T>): Promise<T> {
    const { role, wishes } = this;
    try {
      return await job();
    } finally {
      const wasBorrowed =
        this.role !== role && this.role !== Role.None && this.role !== Role.Mirror;
      if (wasBorrowed) await this.attach(role, wishes).catch(() => {});
    }
  }

  /** Hands the handheld back to its own game first, if it can still be reached. */
  async close(): Promise<void> {
    if (this.role !== Role.None) await this.attach(Role.None).catch(() => {});
    await this.channel.close();
  }

  private patienceFor(message: Message): number {
    if (message === Message.Hello) return HELLO_PATIENCE_MS;
    return this.watchful && !SLOW_MESSAGES.includes(message) ? WATCHFUL_PATIENCE_MS : PATIENCE_MS;
  }

  private async shakeHands(): Promise<void> {
    const { name } = this.channel.transport;
    const { protocol } = await this.ask('Hello', {}).catch((error: unknown) => {
      if (!(error instanceof LinkLost)) throw error;
      throw new LinkLost(
        `The device on ${name} does not answer as a Pocket Snake, so it runs another firmware. Hold BOOTSEL, plug it in, and run \`snake flash\`.`,
      );
    });
    if (protocol === PROTOCOL_VERSION) return;
    const advice =
      protocol > PROTOCOL_VERSION
        ? 'Update Pocket Snake on this computer.'
        : 'Hold BOOTSEL, plug it in, and run `snake flash`.';
    throw new Failure(
      `The handheld on ${name} speaks protocol version ${protocol}, and this program speaks version ${PROTOCOL_VERSION}. ${advice}`,
    );
  }

  private async explain(name: Name, verdict: Verdict): Promise<string> {
    if (verdict === Verdict.WrongRole)
      return 'The handheld heard nothing for too long and went back to its own game. Try again.';
    if (verdict === Verdict.Corrupt)
      return 'The game did not arrive whole, so the handheld kept the one it had. Try again.';
    if (verdict === Verdict.Full)
      return `The handheld is full: it keeps ${MAX_GAMES} games, and nothing was changed. \`snake games --port\` lists them, and \`snake games --remove NAME\` makes room.`;
    if (verdict !== Verdict.GameFailed)
      return `The handheld refused the request ${name} (${Verdict[verdict] ?? verdict}). Run \`snake flash\` to update it.`;
    const { fault, runsFloats } = await this.info();
    const advice =
      !runsFloats && fault.includes('more RAM')
        ? 'A newer firmware has room for more code: run `snake flash`, and push again.'
        : '`snake info` shows what it runs now.';
    return `The game failed on the handheld: ${visible(fault)}. ${advice}`;
  }

  private async keepPulse(): Promise<void> {
    try {
      for (;;) {
        await new Promise<void>(
          (resolve) => (this.stopPulse = this.channel.timers.after(PULSE_MS, resolve)),
        );
        const wanted = this.role;
        const { role } = await this.ask('Ping', {});
        // A borrowed game that was dropped has lost its state, so that is left to fail.
        if (
          role !== Role.None ||
          wanted !== this.role ||
          (wanted !== Role.Mirror && wanted !== Role.Tether)
        )
          continue;
        await this.attach(wanted, this.wishes);
        this.onReattached?.();
      }
    } catch {
      // Whoever cares is waiting on `ended`.
      await this.channel.close();
    }
  }
}
