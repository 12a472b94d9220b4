// Any page in the user's browser can send requests to loopback. These checks tell ours from theirs.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const OWN_NAMES = ['127.0.0.1', 'localhost'];

/** Lets the editor add its own style sheet, and nothing else. */
export const STYLE_NONCE = randomUUID();

export const SAFETY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    `style-src 'self' 'nonce-${STYLE_NONCE}'`,
    "img-src 'self'",
    // The compiler is fetched with a progress bar, and then run from memory.
    "worker-src 'self' blob:",
    // The compiler fetches a small module from its own text.
    "connect-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

/** A stranger's domain that has been pointed at loopback still shows in the Host header. */
export function namesOwnHost({ headers, socket }: IncomingMessage): boolean {
  const hosts = OWN_NAMES.map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(headers.host?.toLowerCase() ?? '');
}

/** Any page may open a socket to any server, but its browser always says which page it is. */
export function comesFromOwnPage({ headers }: IncomingMessage): boolean {
  return headers.origin === `http://${headers.host}`;
}
