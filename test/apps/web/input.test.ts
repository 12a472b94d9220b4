import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { PHONE, pixelAt, textOf, type, useBrowser } from './browser.js';

const { visit } = useBrowser();
const RAINBOW = 'view=window&mode=rainbow&seed=7';
const HEAD = [255, 64, 26];

async function expectHeadAt(page: Page, x: number, y: number) {
  expect(await pixelAt(page, 20 * x + 10, 20 * y + 10)).toEqual(HEAD);
}

async function centreOf(page: Page, selector: string) {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  return [x + width / 2, y + height / 2];
}

function focused(page: Page) {
  return page.evaluate(() => document.activeElement!.id);
}

describe('input', () => {
  it('works by keyboard alone, and leaves a focused control its keys', async () => {
    const page = await visit('seed=7');
    await type(page, ...Array(6).fill('Shift+Tab'));
    expect(await focused(page)).toBe('show-window');
    await type(page, 'Enter', 'Tab');
    expect(await focused(page)).toBe('games');
    await type(page, 'Tab');
    expect(await focused(page)).toBe('modes');
    await type(page, 'ArrowDown');
    expect(await page.inputValue('#modes')).toBe('rainbow');
    expect(await textOf(page, 'status')).toMatch(/^Ready/);

    await type(page, 'Escape', 'Escape', 'Escape', 'ArrowUp', 'a');
    await expectHeadAt(page, 19, 14);
    await type(page, 'Shift+Tab', 'Space');
    expect(await page.getAttribute('#mute', 'aria-pressed')).toBe('true');
    expect(await textOf(page, 'status')).toMatch(/^Score/);
    await type(page, 'Tab', 'Space');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    await type(page, 'Space', 'q', 'Alt+a', 'Escape');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    expect(await textOf(page, 'press-again')).toMatch(/^Press Esc again/);
    await type(page, 'x', 'Escape');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    await type(page, 'Escape');
    expect(await page.getByRole('status').textContent()).toMatch(/^You quit/);
  });

  it('steers by position on any layout', async () => {
    const page = await visit(RAINBOW);
    const press = (code: string, key: string) =>
      page.evaluate(
        (init) => {
          for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, init));
        },
        { code, key },
      );
    await press('KeyW', 'z');
    await press('KeyW', 'ц');
    await press('KeyA', 'q');
    await press('KeyW', 'Process');
    await press('KeyD', 's');
    await expectHeadAt(page, 20, 12);
  });

  it("presses the handheld's own buttons from the keyboard", async () => {
    const page = await visit();
    await page.getByRole('button', { name: 'Button B' }).press('Enter');
    expect(await textOf(page, 'status')).toMatch(/^MODE classic/);
  });

  it('takes buttons, swipes and taps from a finger', async () => {
    const page = await visit(RAINBOW, PHONE);
    await page.getByRole('button', { name: 'Up' }).tap();
    await expectHeadAt(page, 20, 14);

    const screen = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...at: number[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: at.length ? [{ x: at[0], y: at[1] }] : [],
      });
    const [x, y] = await centreOf(page, '#board');
    await touch('touchStart', x + 100, y);
    await touch('touchMove', x + 50, y);
    await touch('touchMove', x, y);
    await touch('touchMove', x, y - 50);
    await touch('touchEnd');
    await expectHeadAt(page, 19, 13);

    // From the cross's centre, and then from arm to arm without lifting.
    const [padX, padY] = await centreOf(page, '.cross');
    await touch('touchStart', padX, padY);
    await expectHeadAt(page, 19, 13);
    for (const [right, up] of [
      [0, 45],
      [30, 32],
      [32, 30],
      [45, 0],
      [0, 0],
    ])
      await touch('touchMove', padX + right, padY - up);
    await expectHeadAt(page, 20, 12);
    expect(await page.getAttribute('.down', 'aria-label')).toBe('Right');
    await touch('touchEnd');
    expect(await page.locator('.down').count()).toBe(0);

    await page.tap('#board');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
  });

  it("takes a gamepad's pad, stick and buttons, once for each press", async () => {
    const page = await visit(RAINBOW);
    const hold = async (place: number, axes = [0, 0]) => {
      await page.evaluate(
        ({ place, axes }) => {
          const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: at === place }));
          navigator.getGamepads = () => [null, { buttons, axes } as unknown as Gamepad];
        },
        { place, axes },
      );
      await page.clock.runFor(40);
    };
    await hold(-1);
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    await hold(12);
    await expectHeadAt(page, 20, 14);
    await hold(-1, [-1, 0.2]);
    await expectHeadAt(page, 19, 14);
    await hold(0);
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
  });
});
