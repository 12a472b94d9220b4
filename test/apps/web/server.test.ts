import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { MIRROR_PATH, type SentSight } from '../../../host/apps/web/mirror-messages.js';
import { Relay } from '../../../host/apps/web/relay.js';
import { type PageServer, servePage } from '../../../host/apps/web/server.js';
import { readSite } from '../../../host/apps/web/site.js';
import { BEAT_MS, MAX_ANSWER_BYTES, SILENT_BEATS } from '../../../host/apps/web/socket-messages.js';
import type { Link } from '../../../host/hardware/link/link.js';
import { RemoteButtons } from '../../../host/hardware/link/remote-buttons.js';
import { ManualClock } from '../../support/manual-clock.js';
import { openPageSocket } from '../../support/page-socket.js';
import { snake, startSnake } from '../../support/snake-command.js';

/** A handheld that takes everything, and shows nothing. */
const link = {
  info: async () => ({ board: 'blank', width: 8, height: 8 }),
  attach: async () => {},
  ended: new Promise(() => {}),
  channel: { transport: { name: 'a cable' } },
} as unknown as Link;

const clock = new ManualClock();
const relay = new Relay(() => {}, clock);
const press = vi.spyOn(RemoteButtons.prototype, 'press').mockImplementation(() => {});
let server: PageServer;
beforeAll(async () => void (server = await servePage(readSite(), { port: 0, relay })));
beforeEach(async () => {
  await relay.attach(link);
  press.mockClear();
});
afterAll(() => server.close());

const [A, B] = [1 << Button.A, 1 << Button.B];

async function openPage() {
  const page = openPageSocket<SentSight>(server.url, MIRROR_PATH);
  await page.next();
  return page;
}

async function ask(path: string, options: RequestOptions = {}) {
  const sent = request({ host: '127.0.0.1', port: server.port, path, agent: false, ...options });
  const [response] = (await once(sent.end(), 'response')) as IncomingMessage[];
  response.destroy();
  return response;
}

const statusOf = async (path: string, options?: RequestOptions) =>
  (await ask(path, options)).statusCode;

describe('the server', () => {
  it("gives out the page's files, under a strict policy, and no others", async () => {
    for (const name of readSite().keys()) expect(await statusOf(`/${name}`)).toBe(200);
    expect((await ask('/')).headers['content-security-policy']).toMatch(
      /default-src 'none'.*frame-ancestors 'none'/,
    );
    for (const path of ['/../firmware.bin', '/%2e%2e/snake.wasm', '//snake.js', '/__proto__']) {
      expect(await statusOf(path)).toBe(404);
    }
    expect(await statusOf('/', { method: 'PUT' })).toBe(405);
  });

  it('answers only to its own names', async () => {
    const under = (host: string) => statusOf('/', { headers: { host } });
    expect(await under(`localhost:${server.port}`)).toBe(200);
    expect(await under(`other.example:${server.port}`)).toBe(403);
    expect(await under(`localhost.example:${server.port}`)).toBe(403);
  });

  it('gives a socket to no other origin, and at no other path', async () => {
    for (const options of [
      { origin: 'http://other.example' },
      { origin: 'null' },
      { origin: undefined },
      { origin: `http://127.0.0.1:${server.port + 1}` },
      { origin: 'http://other.example', headers: { host: 'other.example' } },
    ]) {
      await expect(openPageSocket(server.url, MIRROR_PATH, options).next()).rejects.toThrow('403');
    }
    await expect(openPageSocket(server.url, 'dev/builds').next()).rejects.toThrow('404');
  });

  it.each([
    ['no JSON', '{', 1008],
    ['nothing', 'null', 1008],
    ['no press', '{"at":0,"request":null}', 1008],
    ['a word', '{"at":0,"request":{"button":"A","held":0}}', 1008],
    ["a player's button", `{"at":0,"request":{"button":${Button.OneUp},"held":0}}`, 1008],
    ['a bad mask', '{"at":0,"request":{"button":1,"held":-1}}', 1008],
    ['too much', ' '.repeat(MAX_ANSWER_BYTES + 1), 1009],
  ])('cuts off a page that sends %s', async (_, text, code) => {
    const { socket } = await openPage();
    socket.send(text);
    expect((await once(socket, 'close'))[0]).toBe(code);
    expect(press).not.toHaveBeenCalled();
  });

  it('sends a slow page only the newest event, and then beats', async () => {
    const page = await openPage();
    for (const problem of ['first', 'second', 'third']) relay.lost(problem);
    page.answer();
    expect(await page.next()).toMatchObject({ absence: 'third' });
    page.answer();
    await page.heard();
    await clock.advance(BEAT_MS);
    expect(await page.next()).toBeUndefined();
  });

  it("joins pages' held buttons, and lets go of those of a page that goes or hangs", async () => {
    const [one, other] = [await openPage(), await openPage()];
    one.answer({ button: Button.A, held: A });
    await one.heard();
    other.answer({ button: Button.B, held: B });
    await other.heard();
    one.socket.terminate();
    await vi.waitFor(() => expect(press).toHaveBeenCalledTimes(3), 30_000);
    await relay.attach(link);
    await clock.advance(SILENT_BEATS * BEAT_MS);
    expect(press.mock.calls).toEqual([
      [Button.A, A],
      [Button.B, A | B],
      [Button.None, B],
      [Button.None, B],
      [Button.None, 0],
    ]);
  });

  it('drops the presses that waited while it was suspended, but for a pause', async () => {
    const page = await openPage();
    await clock.advance((SILENT_BEATS + 1) * BEAT_MS);
    for (const button of [Button.A, Button.Suspend]) page.answer({ button, held: 0 });
    await page.heard();
    expect(press.mock.calls.map(([button]) => button)).toEqual([Button.None, Button.Suspend]);
  });
});

describe('snake web', () => {
  it('prints its address, has no handheld unless asked, and stops at Ctrl-C', async () => {
    const child = startSnake(['web', '--http-port', '0', '--no-open']);
    onTestFinished(() => void child.kill());
    const url = String(await once(child.stdout, 'data')).trim();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('<title>Pocket Snake</title>');
    expect((await fetch(`${url}${MIRROR_PATH}`)).status).toBe(404);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('waits for a handheld that is away, says so, and stops at Ctrl-C with a page open', async () => {
    // On Linux, this is what lists the ports.
    writeFileSync(`${process.env.SNAKE_HOME}/udevadm`, '#!/bin/sh\n', { mode: 0o755 });
    vi.stubEnv('PATH', process.env.SNAKE_HOME);
    const child = startSnake(['web', '--http-port', '0', '--port']);
    vi.unstubAllEnvs();
    onTestFinished(() => void child.kill());
    let printed = '';
    child.stderr.on('data', (text) => (printed += text));
    const url = String(await once(child.stdout, 'data')).trim();
    const { absence } = (await openPageSocket<SentSight>(url, MIRROR_PATH).next())!;
    expect(absence).toMatch(/^Waiting for the handheld\. No handheld was found/);
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(printed.split(absence!)).toHaveLength(2);
  });

  it('explains a bad port, a busy one and one that is not serial', () => {
    const failure = (status: number, words: string) => ({
      status,
      stderr: expect.stringContaining(words),
    });
    expect(snake(['web', '--http-port', '70000'])).toMatchObject(failure(2, 'not an HTTP port'));
    expect(snake(['web', '--http-port', `${server.port}`])).toMatchObject(failure(1, 'in use'));
    expect(snake(['web', '--port', '8080'])).toMatchObject(failure(2, 'after --http-port'));
    expect(snake(['web', '--port', process.env.SNAKE_HOME!])).toMatchObject(
      failure(2, 'not a serial port'),
    );
  });
});
