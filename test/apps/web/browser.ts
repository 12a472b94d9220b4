// The built page in a real browser, on a clock that moves only when a test says so.
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type PageServer, servePage } from '../../../host/apps/web/server.js';
import { readSite } from '../../../host/apps/web/site.js';
import { useLauncher } from './launch.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const PATIENCE_MS = 90_000;

interface Visit extends BrowserContextOptions {
  url?: string;
  /** Runs in the page before its own script. It travels as text, so it must be an arrow. */
  prepare?: () => void;
}

/** After each test, no page may have thrown, broken its policy, or asked another origin for anything. */
export function useBrowser() {
  const newContext = useLauncher();
  const contexts: BrowserContext[] = [];
  let server: PageServer;
  const faults: string[] = [];

  beforeAll(async () => {
    server = await servePage(readSite(), { port: 0 });
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => server?.close());

  async function blank(options?: BrowserContextOptions) {
    const context = await newContext(options);
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    return context.newPage();
  }

  async function visit(choices = '', { url = server.url, prepare, ...options }: Visit = {}) {
    const page = await blank({ viewport: { width: 1280, height: 760 }, ...options });
    const home = new URL('.', url).href;
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('dialog', (dialog) => void faults.push(dialog.message()));
    page.on('console', (line) => /Content.Security/i.test(line.text()) && faults.push(line.text()));
    page.on('request', (request) => {
      if (!request.url().replace('blob:', '').startsWith(home)) faults.push(request.url());
    });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(Date.UTC(2026, 0, 15));
    // Firefox would run it in the blank page too, which has no storage.
    if (prepare) await page.addInitScript(`if (location.protocol !== 'about:') (${prepare})()`);
    await page.goto(`${url}#${choices}`);
    await started(page);
    return page;
  }

  return { visit, blank };
}

export function started(page: Page) {
  return page.waitForSelector('body[data-view]');
}

export function textOf(page: Page, id: string) {
  return page.locator(`#${id}`).textContent();
}

export async function untilText(page: Page, id: string, text: string | RegExp) {
  await page.locator(`#${id}`, { hasText: text }).waitFor({ state: 'attached' });
}

export async function type(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export function drop(page: Page, name: string, contents: string | Buffer) {
  return page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, [...Buffer.from(contents)]] as const,
  );
}

export function pixelAt(page: Page, x: number, y: number, id = 'board') {
  return page.evaluate(
    ([x, y, id]) => {
      const context = document.querySelector<HTMLCanvasElement>(`#${id}`)!.getContext('2d')!;
      return [...context.getImageData(x, y, 1, 1).data.slice(0, 3)];
    },
    [x, y, id] as const,
  );
}

/** A headless browser never hides a tab by itself. */
export function hideTab(page: Page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

/** Scores 10 points or more in `classic`, on a level that leads through food into a wall. */
export async function playCorridor(page: Page, ms = 1000) {
  await drop(page, 'corridor.txt', '######\n#@$###\n#.####\n######\n');
  await untilText(page, 'mazes', 'corridor');
  await type(page, 'ArrowRight');
  await page.clock.runFor(ms);
}
