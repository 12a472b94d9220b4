import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { BUILT_IN_BOARDS } from '../../host/hardware/boards/built-in.js';
import { ROOT } from '../../host/node/assets.js';
import { drop, textOf, type, untilText, useBrowser } from '../apps/web/browser.js';
import { DESKTOPS, misfits, resize, TOUCH_SCREENS } from '../apps/web/screens.js';

const { visit } = useBrowser();

const level = (width: number, height: number) =>
  Array.from({ length: height }, (_, y) => (y ? '' : '@').padEnd(width, '.')).join('\n');

/** Whether or not the list is in view. */
function choose(page: Page, id: string, value: string) {
  return page.selectOption(`#${id}`, value, { force: true });
}

describe.each([
  ['touch screens', TOUCH_SCREENS, { hasTouch: true }],
  ['desktops', DESKTOPS, {}],
])('on %s, the picture, the status and the buttons are all in view', (_, screens, options) => {
  it('on every board', async () => {
    const page = await visit('', options);
    for (const screen of screens) {
      await resize(page, screen);
      for (const { name } of BUILT_IN_BOARDS) {
        await choose(page, 'boards', name);
        expect(await misfits(page), `${name} at ${screen}`).toEqual([]);
      }
    }
  });

  it('in the window: on levels of any shape, at an ending, under a notice and in a replay', async () => {
    const page = await visit('view=window', options);
    const expectFit = async (what: string) => {
      for (const screen of screens) {
        await resize(page, screen);
        expect(await misfits(page), `${what} at ${screen}`).toEqual([]);
      }
    };
    expect(await page.locator('.key').count()).toBe('hasTouch' in options ? 6 : 0);
    for (const [width, height] of [
      [40, 40],
      [128, 8],
      [8, 128],
      [4, 4],
    ]) {
      await drop(page, `${width}x${height}.txt`, level(width, height));
      await untilText(page, 'mazes', `${width}x${height}`);
      await expectFit(`${width}x${height}`);
    }
    await type(page, 'ArrowUp');
    await page.clock.runFor(1000);
    await drop(page, 'bad.txt', '?');
    await untilText(page, 'notice', 'bad.txt');
    expect(await textOf(page, 'card-title')).toContain('You hit a wall');
    await resize(page, screens[0]);
    expect(await misfits(page)).toEqual([]);
    await drop(page, 'game.json', readFileSync(join(ROOT, 'test/snake/recordings/format-1.json')));
    await untilText(page, 'status', 'Replaying');
    await expectFit('a replay');
  });
});

it('on a small screen, keys never go to a board that is out of sight', async () => {
  const page = await visit('view=window', { viewport: { width: 640, height: 400 } });
  const openOptions = async () => {
    await page.click('#show-side');
    expect(await page.isVisible('#board')).toBe(false);
  };
  const expectBoard = async (status: RegExp) => {
    await untilText(page, 'status', status);
    expect(await page.isVisible('#board')).toBe(true);
    expect(await page.evaluate(() => document.activeElement!.id)).toBe('stage');
  };
  await type(page, 'ArrowUp');
  await openOptions();
  await page.clock.runFor(60_000);
  await page.focus('#modes');
  await type(page, 'Escape');
  await expectBoard(/^Paused/);

  await openOptions();
  await page.click('#new-game');
  await expectBoard(/^Ready/);
  await openOptions();
  await type(page, 'ArrowUp');
  await expectBoard(/^Ready/);
  await openOptions();
  await drop(page, 'small.txt', level(4, 4));
  await untilText(page, 'mazes', 'small');
  await expectBoard(/^Ready/);
});
