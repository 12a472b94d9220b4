import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { lightOf } from '../../../host/console/glass.js';
import { BUILT_IN_BOARDS, builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { screenOf } from '../../../host/hardware/boards/console.js';
import { buttonNames } from '../../../host/hardware/boards/controls.js';
import { loadGame } from '../../../host/node/assets.js';
import { Core } from '../../../host/snake/core.js';
import { hideTab, PHONE, started, textOf, type, useBrowser } from './browser.js';

const { visit } = useBrowser();

function isLit(page: Page) {
  return page.evaluate(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('#leds')!;
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return data.some((value, at) => at % 4 === 0 && value > 150 && data[at + 3] === 255);
  });
}

describe('the handheld', () => {
  it('plays every built-in board by its buttons, at phone width', async () => {
    const page = await visit('', PHONE);
    for (const board of BUILT_IN_BOARDS) {
      const { name, buttons } = board;
      await page.tap('#show-side');
      await page.selectOption('#boards', name);
      await page.tap('#show-side');
      expect(await page.locator('#device button').count()).toBe(buttonNames(board).length);
      await page.tap('#device [data-name=a]');
      expect(await textOf(page, 'status')).toBe('classic · Steer to start');
      expect(await isLit(page)).toBe(true);
      await page.tap(`#device [data-name=${buttons.up === undefined ? 'turnLeft' : 'up'}]`);
      expect(await textOf(page, 'status')).toContain('Score 0');
    }
  });

  it('lists boards by kind, and shows every pixel of an LCD', async () => {
    const page = await visit('board=sprig');
    expect(await page.getAttribute('#boards optgroup:has(:checked)', 'label')).toBe('Colour LCDs');
    await type(page, 'x');
    const screen = screenOf(builtInBoard('sprig')!);
    const core = new Core(loadGame(), screen);
    core.tick(0, Button.B);
    const shown = await page.evaluate(() => {
      const canvas = document.querySelector<HTMLCanvasElement>('#leds')!;
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const zoom = canvas.width / 160;
      return Array.from({ length: 160 * 128 }, (_, at) => {
        const [x, y] = [at % 160, Math.floor(at / 160)].map((pixel) => (pixel + 1) * zoom - 1);
        return data
          .subarray(4 * (y * canvas.width + x))
          .subarray(0, 3)
          .join();
      }).join();
    });
    expect(shown === lightOf(core.picture(), screen).rgb.join()).toBe(true);
  });

  it('tells a tap of B from a hold, and shows the button down', async () => {
    const page = await visit();
    await type(page, 'Enter', 'ArrowUp', 'x');
    expect(await textOf(page, 'status')).toContain('170 ms');
    await page.keyboard.down('x');
    expect(await page.getAttribute('#device .down', 'aria-label')).toBe('Button B');
    await page.clock.runFor(500);
    await page.keyboard.up('x');
    expect(await textOf(page, 'status')).toContain('200 ms');
    expect(await page.locator('.down').count()).toBe(0);
  });

  it('saves a game when the tab is hidden, for that board alone', async () => {
    const page = await visit('board=max7219-32x8');
    await type(page, 'Enter', 'ArrowRight');
    await hideTab(page);
    await page.reload();
    await started(page);
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    await page.selectOption('#boards', 'max7219-8x8');
    expect(await textOf(page, 'status')).toMatch(/^Enter plays/);
  });
});
