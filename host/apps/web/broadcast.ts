// The latest of something, sent to the pages that watch it, and what they ask in return.
import type { WebSocket } from 'ws';
import type { Clock } from '../../common/clock.js';
import { type Answer, BEAT_MS, type Notice, SILENT_BEATS } from './socket-messages.js';

const POLICY_VIOLATION = 1008;

export interface PageListener<Request> {
  accepts(request: unknown): request is Request;
  /** A late request was made of a server that had stopped answering. */
  hear(request: Request, isLate: boolean): void;
  /** The page has closed, or it hangs and may yet come back. */
  gone?(): void;
}

function readAnswer<Request>(
  text: string,
  listener: PageListener<Request>,
): Answer<Request> | undefined {
  try {
    const { at, request } = JSON.parse(text) as Answer<unknown>;
    if (typeof at !== 'number') return undefined;
    return request === undefined || listener.accepts(request) ? { at, request } : undefined;
  } catch {
    return undefined;
  }
}

export class Broadcast<Event> {
  private readonly watchers = new Set<() => void>();

  constructor(
    public latest: Event,
    private readonly clock: Clock,
  ) {}

  /** One notice is under way at a time, so a page that falls behind skips to the newest event. */
  watch<Request>(page: WebSocket, listener: PageListener<Request>): void {
    const { clock } = this;
    let sent: Event | undefined;
    let isReady = true;
    let unansweredBeats = 0;

    const send = (): void => {
      const event = sent === this.latest ? undefined : this.latest;
      [sent, isReady, unansweredBeats] = [this.latest, false, 0];
      page.send(JSON.stringify({ at: clock.now(), event } satisfies Notice<Event>));
    };
    const sendNews = (): void => {
      if (isReady && sent !== this.latest) send();
    };
    const beat = (): void => {
      stopBeat = clock.after(BEAT_MS, beat);
      if (isReady) send();
      else if (++unansweredBeats === SILENT_BEATS) listener.gone?.();
    };
    let stopBeat = clock.after(BEAT_MS, beat);

    page.on('message', (data) => {
      const answer = readAnswer(String(data), listener);
      if (!answer) return page.close(POLICY_VIOLATION, 'That is no message of this server.');
      if (answer.request !== undefined)
        return listener.hear(answer.request, clock.now() - answer.at > SILENT_BEATS * BEAT_MS);
      isReady = true;
      sendNews();
    });
    // It closes by itself after an error, such as a message that is too long.
    page.on('error', () => {});
    page.on('close', () => {
      stopBeat();
      this.watchers.delete(sendNews);
      listener.gone?.();
    });
    this.watchers.add(sendNews);
    send();
  }

  publish(event: Event): void {
    this.latest = event;
    for (const sendNews of this.watchers) sendNews();
  }
}
