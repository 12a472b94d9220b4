import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readSite } from '../../../host/apps/web/site.js';
import { GAME_FILE } from '../../../host/node/assets.js';
import { snake } from '../../support/snake-command.js';
import { playCorridor, textOf, useBrowser } from './browser.js';

const { visit } = useBrowser();
const newFolder = () => join(process.env.SNAKE_HOME!, 'site');

describe('the static site', () => {
  it('holds the same game, and plays from disk with no network', async () => {
    const folder = newFolder();
    const { status, stdout } = snake(['web', '--out', folder]);
    expect(status).toBe(0);
    expect(readFileSync(join(folder, 'snake.wasm')).equals(readFileSync(GAME_FILE))).toBe(true);
    const page = await visit('', { url: pathToFileURL(stdout.trim()).href, offline: true });
    await playCorridor(page);
    expect(await textOf(page, 'status')).toContain('A new best score!');
  });

  it('plays from a subfolder of a plain server', async () => {
    const site = readSite();
    const server = createServer(({ url }, response) => {
      const file = site.get(basename(url!))!;
      response.writeHead(200, { 'Content-Type': file.type }).end(file.bytes);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const { port } = server.address() as AddressInfo;
    const page = await visit('', { url: `http://127.0.0.1:${port}/games/snake/index.html` });
    await playCorridor(page);
    expect(await textOf(page, 'status')).toContain('A new best score!');
  });

  it("replaces its own files, and nobody else's", () => {
    const folder = newFolder();
    mkdirSync(folder);
    writeFileSync(join(folder, 'notes.txt'), 'mine');
    expect(snake(['web', '--out', folder]).status).toBe(0);
    expect(snake(['web', '--out', folder]).status).toBe(0);
    expect(readdirSync(folder).sort()).toEqual([...readSite().keys(), 'notes.txt'].sort());

    writeFileSync(join(folder, 'index.html'), 'mine');
    expect(snake(['web', '--out', folder])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would replace index.html'),
    });
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('mine');
    expect(snake(['web', '--out', join(folder, 'notes.txt')]).status).toBe(2);
  });
});
