// A page's end of a server's socket, without a browser.
import { on } from 'node:events';
import { onTestFinished } from 'vitest';
import { type ClientOptions, WebSocket } from 'ws';
import type { Notice } from '../../host/apps/web/socket-messages.js';

export function openPageSocket<Event>(url: string, path: string, options?: ClientOptions) {
  const socket = new WebSocket(new URL(path, url), { origin: new URL(url).origin, ...options });
  onTestFinished(() => socket.on('error', () => {}).terminate());
  const messages = on(socket, 'message');
  let at = 0;
  /** With no request, it asks for the next notice. */
  const answer = (request?: unknown) => socket.send(JSON.stringify({ at, request }));

  async function next() {
    const notice: Notice<Event> = JSON.parse(String((await messages.next()).value[0]));
    at = notice.at;
    return notice.event;
  }

  async function until(isWanted: (event: Event) => unknown) {
    for (;;) {
      const event = await next();
      answer();
      if (event && isWanted(event)) return event;
    }
  }

  /** Resolves once the server has read all that was sent. */
  const heard = () => new Promise((resolve) => socket.once('pong', resolve).ping());

  return { socket, answer, next, until, heard };
}
