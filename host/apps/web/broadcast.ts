// The latest of something, sent to the pages that watch it as Server-Sent Events.
import type { Writable } from 'node:stream';

const RETRY_MS = 500;

export class Broadcast<Event> {
  private readonly watchers = new Set<() => void>();

  constructor(public latest: Event) {}

  /** A page that falls behind misses events, and gets the newest once it has caught up. */
  watch(page: Writable): void {
    let sent: Event | undefined;
    const send = (): void => {
      if (page.writableNeedDrain || sent === this.latest) return;
      sent = this.latest;
      page.write(`retry: ${RETRY_MS}\ndata: ${JSON.stringify(sent)}\n\n`);
    };
    this.watchers.add(send);
    page.on('drain', send).on('close', () => this.watchers.delete(send));
    send();
  }

  publish(event: Event): void {
    this.latest = event;
    for (const send of this.watchers) send();
  }
}
