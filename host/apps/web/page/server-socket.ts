// The page's end of its socket, which outlasts a server that is suspended, stopped or replaced.
import { systemClock } from '../../../common/clock.js';
import {
  type Answer,
  BEAT_MS,
  MAX_ANSWER_BYTES,
  type Notice,
  SILENT_BEATS,
} from '../socket-messages.js';

const RETRY_MS = 500;

/** A `different` server gives out the page, but has no such socket. */
export type Outage = 'stopped' | 'silent' | 'different';

export interface ServerListener<Event> {
  /** After an outage, it is given the latest event again. */
  event(event: Event): void;
  outage(outage: Outage): void;
}

export class ServerSocket<Event, Request> {
  private readonly closing = new AbortController();
  private socket?: WebSocket;
  private latest?: Required<Notice<Event>>;
  private outage?: Outage;
  private silentBeats = 0;
  private readonly beat = setInterval(() => {
    if (++this.silentBeats === SILENT_BEATS) this.report('silent');
  }, BEAT_MS);

  constructor(
    private readonly path: string,
    private readonly listener: ServerListener<Event>,
  ) {
    void this.connect();
  }

  /** Nothing is kept for a server that is away or far behind. */
  send(request: Request): void {
    if (!this.outage && this.socket && this.socket.bufferedAmount < 4 * MAX_ANSWER_BYTES)
      this.answer(request);
  }

  close(): void {
    this.closing.abort();
    clearInterval(this.beat);
    this.socket?.close();
  }

  /** It asks first, since browsers put off a socket for longer each time that one has failed. */
  private async connect(): Promise<void> {
    const { signal } = this.closing;
    const response = await fetch(this.path, { method: 'HEAD', signal }).catch(() => undefined);
    if (signal.aborted) return;
    if (!response?.ok) return this.retry(response ? 'different' : 'stopped');
    this.socket = new WebSocket(response.url.replace('http', 'ws'));
    this.socket.addEventListener('message', ({ data }) => this.hear(JSON.parse(data)), { signal });
    this.socket.addEventListener('close', () => this.retry('stopped'), { signal });
  }

  private retry(outage: Outage): void {
    this.socket = this.latest = undefined;
    this.silentBeats = 0;
    systemClock.after(RETRY_MS, () => void this.connect());
    this.report(outage);
  }

  private hear({ at, event }: Notice<Event>): void {
    const isNews = event !== undefined || this.outage;
    // A socket's first notice always has an event.
    this.latest = { at, event: event ?? this.latest!.event };
    this.outage = undefined;
    this.silentBeats = 0;
    this.answer();
    if (isNews) this.listener.event(this.latest.event);
  }

  private answer(request?: Request): void {
    if (!this.latest) return;
    this.socket?.send(JSON.stringify({ at: this.latest.at, request } satisfies Answer<Request>));
  }

  private report(outage: Outage): void {
    if (outage !== this.outage) this.listener.outage((this.outage = outage));
  }
}

/** `command` is what starts the server that the page needs. */
export function describeOutage(outage: Outage, command: string): string {
  return {
    stopped: `The server has stopped. Run \`${command}\` again.`,
    silent: 'The server is not answering. If Ctrl-Z suspended it, type `fg` in its terminal.',
    different: `The server was started another way. Stop it, and run \`${command}\`.`,
  }[outage];
}
