import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { Relay } from '../../../host/apps/web/relay.js';
import { servePage } from '../../../host/apps/web/server.js';
import { readSite } from '../../../host/apps/web/site.js';
import { BEAT_MS, SILENT_BEATS } from '../../../host/apps/web/socket-messages.js';
import { RemoteButtons } from '../../../host/hardware/link/remote-buttons.js';
import type { ListedPort, Ports } from '../../../host/node/ports/ports.js';
import { LastingLink } from '../../../host/node/ports/reconnect.js';
import { Cable } from '../../support/cable.js';
import { ManualClock } from '../../support/manual-clock.js';
import { Rig } from '../../support/rig.js';
import { hideTab, pixelAt, textOf, type, untilText, useBrowser } from './browser.js';

const { visit, blank } = useBrowser();
const TITLE = /plays/;

async function serve(relay?: Relay, port = 0) {
  const server = await servePage(readSite(), { port, relay });
  onTestFinished(() => server.close());
  return server;
}

/** The relay's clock stands still, as in a server that is suspended. */
async function mirrored(board: string) {
  const rig = new Rig(board);
  const cable = new Cable(rig);
  rig.boot();
  const link = await cable.open({ watchful: true });
  const clock = new ManualClock();
  const relay = new Relay(() => {}, clock);
  await cable.until(relay.attach(link));
  const server = await serve(relay);
  const page = await visit('', { url: server.url });
  // In steps, or a handheld that runs free would leave that screen before the page had shown it.
  const untilStatus = (text: string | RegExp) =>
    vi.waitFor(async () => {
      await cable.wait(50);
      expect(await textOf(page, 'status')).toMatch(text);
    }, 90_000);
  await untilStatus(TITLE);
  return { rig, cable, clock, relay, server, page, untilStatus };
}

function isLit(page: Page) {
  return page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('#leds')!;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return data.some((value, at) => at % 4 === 0 && value > 100);
  });
}

/** Lets the page's time pass, in which it tries the server again. */
function untilRetried(page: Page, text: string | RegExp) {
  return vi.waitFor(async () => {
    await page.clock.runFor(BEAT_MS);
    expect(await textOf(page, 'status')).toMatch(text);
  }, 60_000);
}

/** A computer with one socket, whose path is whatever `plugIn` says. */
function computerWith({ usb }: Cable) {
  const ours = { vendorId: '2e8a', productId: '000a', serialNumber: 'SNAKE01' };
  const listed: ListedPort[] = [];
  const opened: string[] = [];
  let hangUp = () => {};
  const ports: Ports = {
    platform: 'linux',
    list: async () => listed,
    kindOf: (path) => (listed.some((port) => port.path === path) ? 'device' : 'missing'),
    groupOf: () => undefined,
    async open(path) {
      opened.push(path);
      const unread: number[] = [];
      let wake = () => {};
      let isGone = false;
      usb.onData = (bytes) => (unread.push(...bytes), wake());
      hangUp = () => ((isGone = true), wake());
      return {
        async read(buffer, offset, length) {
          while (!unread.length && !isGone) await new Promise<void>((resolve) => (wake = resolve));
          if (isGone) throw new Error('No such device');
          return { bytesRead: Buffer.from(unread.splice(0, length)).copy(buffer, offset) };
        },
        write: async (bytes) => usb.write(bytes),
        set: async () => {},
        flush: async () => {},
        close: async () => {},
      };
    },
  };
  return {
    ports,
    opened,
    plugIn: (path: string) => listed.push({ ...ours, path }),
    /** Another Pico takes its path. */
    unplug() {
      listed[0] = { ...listed[0], serialNumber: 'E66038' };
      hangUp();
    },
  };
}

describe('a connected handheld', () => {
  it('is live only while the server and the handheld both answer', async () => {
    const { rig, cable, clock, relay, server, page, untilStatus } = await mirrored('pico-scroll');
    const press = vi.spyOn(RemoteButtons.prototype, 'press');
    onTestFinished(() => press.mockRestore());
    expect(await textOf(page, 'device-name')).toBe('pico-scroll');
    await page.getByRole('button', { name: 'Button A' }).click();
    await untilStatus(/to start/);
    // The handheld's time stands still until both presses are on their way.
    await type(page, 'ArrowLeft');
    await hideTab(page);
    await untilStatus('Paused');
    expect(await isLit(page)).toBe(true);

    press.mockClear();
    await page.clock.runFor((SILENT_BEATS + 1) * BEAT_MS);
    await untilRetried(page, 'not answering');
    expect(await isLit(page)).toBe(false);
    await type(page, 'z');
    await clock.advance(BEAT_MS);
    await untilText(page, 'status', 'Paused');
    expect(await isLit(page)).toBe(true);

    await server.close();
    await untilText(page, 'status', 'server has stopped');
    await page.selectOption('#boards', 'ws2812-16x16');
    await page.clock.runFor(BEAT_MS);
    expect(await isLit(page)).toBe(true);
    await page.selectOption('#boards', 'connected');
    await untilText(page, 'status', 'server has stopped');
    expect([await textOf(page, 'device-name'), await isLit(page)]).toEqual(['pico-scroll', false]);

    const plain = await serve(undefined, server.port);
    await untilRetried(page, 'without --port');
    await page.getByRole('button', { name: 'Button A' }).click();
    await plain.close();
    await serve(relay, server.port);
    await untilRetried(page, 'Paused');
    expect(press.mock.calls.filter(([button]) => button !== Button.None)).toEqual([]);
    rig.tap('b');
    await untilStatus('You quit');

    cable.noise = () => [];
    await untilStatus('does not answer');
    expect(await isLit(page)).toBe(false);
  });

  it('is mirrored with its words, if it has an OLED', async () => {
    const { rig, page, untilStatus } = await mirrored('thumby');
    rig.tap('b');
    await untilStatus(/Left and right/i);

    // The menu's first line is a lit label, and no cell of the frame.
    const width = Number(await page.getAttribute('#leds', 'width'));
    const [red, green, blue] = await pixelAt(page, 0, 0, 'leds');
    expect([width % 72, 0 < red && red < green && green < blue]).toEqual([0, true]);
  });

  it('is heard of in seven tabs at once', async () => {
    const relay = new Relay(() => {}, new ManualClock());
    const { url } = await serve(relay);
    const context = (await visit('', { url })).context();
    for (let tabs = 1; tabs < 7; tabs++) await (await context.newPage()).goto(url);
    relay.lost('It has gone');
    for (const tab of context.pages()) await untilText(tab, 'status', 'It has gone');
  });

  it('is waited for, and followed when it returns on another path', async () => {
    const rig = new Rig('pico-scroll');
    const cable = new Cable(rig);
    rig.boot();
    rig.runUntil(() => cable.usb.identity);
    const { ports, opened, plugIn, unplug } = computerWith(cable);
    const say = vi.fn();
    const relay = new Relay(say, new ManualClock());
    const page = await visit('', { url: (await serve(relay)).url });

    // Its time runs free here, so it may have left its title for the demo, or fallen asleep.
    const live = /plays|Demo|Asleep/;
    const play = async (lasting: LastingLink<undefined>) => {
      void lasting.serve(relay);
      await untilText(page, 'status', /Waiting.*No handheld was found/);
      plugIn('/fake/a');
      await untilText(page, 'status', live);
      unplug();
      opened.length = 0;
      await untilText(page, 'status', 'unplugged');
      expect(await isLit(page)).toBe(false);
      plugIn('/fake/b');
      await untilText(page, 'status', live);
      const statusAfterA = async () => {
        await page.getByRole('button', { name: 'Button A' }).click();
        return textOf(page, 'status');
      };
      await expect.poll(statusAfterA, { timeout: 90_000 }).toMatch(/to start/);
    };
    await cable.until(LastingLink.useOrWait(undefined, play, ports));
    expect(new Set(opened)).toEqual(new Set(['/fake/b']));
    expect(say.mock.calls.join('\n')).toMatch(
      /^Waiting.*\nMirroring.*fake\/a[^]*unplugged.*\nMirroring.*fake\/b/,
    );
  });

  it('is out of reach of a page from another origin', async () => {
    const relay = new Relay(() => {});
    const watch = vi.spyOn(relay, 'watch');
    const { port } = await serve(relay);
    const other = createServer((_, response) => response.end('another page'));
    await once(other.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void other.close());

    const page = await blank();
    await page.goto(`http://127.0.0.1:${(other.address() as AddressInfo).port}/`);
    await page.evaluate(
      (url) => new Promise((resolve) => (new WebSocket(url).onerror = resolve)),
      `ws://127.0.0.1:${port}/mirror`,
    );
    expect(watch).not.toHaveBeenCalled();
  });
});
