// What the tests of the Code and Levels views both do.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { started } from './browser.js';
import { misfits, resize } from './screens.js';

export const MARKUP = '<img src=x onerror=alert(1)>';

export const names = (page: Page) => page.locator('#documents option').allTextContents();

/** The stored text of the project or drawing that is open. */
export function kept(page: Page): Promise<string> {
  return page.evaluate(() => {
    const id = document.querySelector<HTMLSelectElement>('#documents')!.value;
    return JSON.parse(localStorage.getItem(`pocket-snake.${id}`)!).text;
  });
}

export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export function open(page: Page, name: string, contents: string | Buffer) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(contents) };
  return page.setInputFiles('#file', file);
}

export async function sharedLink(page: Page) {
  await page.click('#share');
  const link = await page.inputValue('#link');
  await page.keyboard.press('Escape');
  return link;
}

/** As a link carries it, but made without the page. */
export const packed = (text: string) => `1.${deflateSync(text).toString('base64url')}`;

export async function follow(page: Page, link: string) {
  await Promise.all([page.waitForEvent('load'), page.evaluate((to) => (location.href = to), link)]);
  await started(page);
}

/** Presses Tab until that has the focus, and throws if it never does. */
export async function tabTo(page: Page, selector: string, key = 'Tab') {
  for (let presses = 0; presses < 30; presses++) {
    if (await page.evaluate((to) => document.activeElement!.matches(to), selector)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} does not reach ${selector}.`);
}

/** Looks at the side, and then at the game. `work` must have room. */
export async function misfitsOn(page: Page, screen: number[], work: string, inSight: string) {
  await resize(page, screen);
  const takesTurns = await page.isVisible('#show-side');
  if (!(await page.isVisible('#side'))) await page.click('#show-side');
  const problems = await misfits(page, `${work}, ${inSight}, header button`);
  const { height } = (await page.locator(work).boundingBox())!;
  if (height < screen[1] / 4) problems.push(`${work} is only ${height} high`);
  if (takesTurns) await page.click('#show-side');
  problems.push(...(await misfits(page, '#stage canvas, #status, #log, .play button')));
  return problems.map((problem) => `${screen.join('x')}: ${problem}`);
}
