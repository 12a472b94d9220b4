// A file server that knows nothing of the site.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Gives the address of the page, which is in a subfolder. A browser may keep what it is sent. */
export async function servePlainly(folder: string) {
  const server = createServer(({ url }, response) => {
    const name = /^\/games\/snake\/(\w[\w.-]*)/.exec(url!)?.[1];
    if (!name || !existsSync(join(folder, name))) return void response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'max-age=600' });
    response.end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/snake/index.html`;
}
