// Serves the page on loopback, and a connected handheld to that page alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { codeOf, Failure, messageOf } from '../../common/errors.js';
import type { DevFeed } from './dev-feed.js';
import { BUILDS_PATH } from './dev-messages.js';
import { comesFromOwnPage, namesOwnHost, SAFETY_HEADERS, STYLE_NONCE } from './guard.js';
import { MIRROR_PATH } from './mirror-messages.js';
import type { Relay } from './relay.js';
import { INDEX, type Site } from './site.js';
import { MAX_ANSWER_BYTES } from './socket-messages.js';

const LOOPBACK = '127.0.0.1';
/** Fixed, because a browser keeps scores under the page's address. */
export const USUAL_PORT = 7625;

export interface ServerOptions {
  /** 0 is any free port. With none, that is the fallback from the usual one. */
  port?: number;
  relay?: Relay;
  feed?: DevFeed;
}

export interface PageServer {
  url: string;
  port: number;
  close(): Promise<void>;
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

function pathIn({ url = '/' }: IncomingMessage): string {
  return url.split('?')[0].slice(1) || INDEX;
}

/** What is behind the socket at this path, if this server has one there. */
function serviceAt(path: string, { relay, feed }: ServerOptions): Relay | DevFeed | undefined {
  return path === MIRROR_PATH ? relay : path === BUILDS_PATH ? feed : undefined;
}

function refuseSocket(socket: Duplex, status: number): void {
  socket.on('error', () => {});
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}

/** A browser allows a host only six requests at a time, but hundreds of sockets. */
function offerSockets(server: Server, options: ServerOptions): WebSocketServer {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_ANSWER_BYTES });
  server.on('upgrade', (request, socket, head) => {
    if (!namesOwnHost(request) || !comesFromOwnPage(request)) return refuseSocket(socket, 403);
    const service = serviceAt(pathIn(request), options);
    if (!service) return refuseSocket(socket, 404);
    sockets.handleUpgrade(request, socket, head, (page) => service.watch(page));
  });
  return sockets;
}

function answer(
  site: Site,
  options: ServerOptions,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  for (const [name, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(name, value);
  if (!namesOwnHost(request)) {
    return refuse(response, 403, 'Use the address that `snake web` printed.');
  }
  const path = pathIn(request);
  // This is how a page asks whether the socket is there.
  if (serviceAt(path, options)) return void response.writeHead(204).end();
  const file = site.get(path);
  if (!file) return refuse(response, 404, 'There is no such file. The page is at /.');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return refuse(response, 405, 'Files can only be read.');
  }
  const role = options.relay ? ' data-mirror' : options.feed ? ' data-dev' : '';
  const body = `<body${role} data-nonce="${STYLE_NONCE}"`;
  try {
    const contents = path === INDEX ? String(file.bytes).replace('<body', body) : file.bytes;
    response.writeHead(200, { 'Content-Type': file.type }).end(contents);
  } catch {
    refuse(response, 500, 'The page has been rebuilt or removed. Start the server again.');
  }
}

async function listen(server: Server, port?: number): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const problem = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : messageOf(error);
    throw new Failure(
      `Cannot serve on port ${port}: ${problem}. Choose another with --http-port, or 0 for any free one.`,
    );
  }
}

export async function servePage(site: Site, options: ServerOptions): Promise<PageServer> {
  const server = createServer((request, response) => answer(site, options, request, response));
  const sockets = offerSockets(server, options);
  await listen(server, options.port);
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${LOOPBACK}:${port}/`,
    port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
        for (const page of sockets.clients) page.terminate();
      }),
  };
}

/** The address has been printed too, so a failure here needs no words. */
export function openBrowser(url: string): void {
  const { platform, env } = process;
  const opener = platform === 'darwin' ? 'open' : platform === 'win32' ? 'explorer' : 'xdg-open';
  // With no desktop, xdg-open would start a text browser.
  if (opener === 'xdg-open' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return;
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
