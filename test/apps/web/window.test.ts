import { describe, expect, it } from 'vitest';
import { hideTab, pixelAt, playCorridor, started, textOf, type, useBrowser } from './browser.js';

const { visit } = useBrowser();
const SCORES = 'pocket-snake.scores';

describe('the window', () => {
  it('shows rainbow at 800x600, with grid lines, graded hues and a red banner', async () => {
    const page = await visit('view=window&mode=rainbow&seed=7');
    const centreOf = (x: number, y: number) => pixelAt(page, 20 * x + 10, 20 * y + 10);
    expect(await page.locator('#board').boundingBox()).toMatchObject({ width: 800, height: 600 });
    expect(await page.locator('#board').getAttribute('width')).toBe('800');
    expect(await page.locator('#board').getAttribute('height')).toBe('600');
    expect(await centreOf(0, 15)).toEqual([150, 150, 150]);
    expect(await pixelAt(page, 20, 10)).toEqual([180, 180, 180]);
    expect(await pixelAt(page, 10, 20)).toEqual([180, 180, 180]);
    expect(await pixelAt(page, 21, 21)).toEqual([150, 150, 150]);
    // Hues 10, 20 and 50 degrees.
    expect(await centreOf(20, 15)).toEqual([255, 64, 26]);
    expect(await centreOf(19, 15)).toEqual([255, 102, 26]);
    expect(await centreOf(16, 15)).toEqual([255, 217, 26]);

    await type(page, 'ArrowUp');
    await page.clock.runFor(2000);
    expect(await textOf(page, 'status')).toContain('You hit a wall.');
    expect(await centreOf(0, 15)).toEqual([220, 0, 0]);
    await type(page, 'Space');
    expect(await centreOf(0, 15)).toEqual([150, 150, 150]);
  });

  it('pauses when the tab is hidden', async () => {
    const page = await visit('view=window');
    await type(page, 'ArrowUp');
    await hideTab(page);
    await page.clock.runFor(60_000);
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
  });

  it('keeps a game, paused, while the other view is shown', async () => {
    const page = await visit('view=window');
    await type(page, 'ArrowUp');
    await page.click('#show-handheld');
    await page.clock.runFor(1000);
    await page.click('#show-window');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    await type(page, 'Space');
    expect(await textOf(page, 'status')).toMatch(/^Score/);
  });
});

describe('scores', () => {
  it('are kept over a reload', async () => {
    const page = await visit('view=window');
    await playCorridor(page);
    expect(await textOf(page, 'status')).toContain('A new best score!');
    await page.reload();
    await started(page);
    expect(await page.locator('#best li').count()).toBe(1);
    await playCorridor(page);
    expect(await page.locator('#best li').count()).toBe(2);
  });

  it('count a game that the player walks away from, once', async () => {
    const page = await visit('view=window');
    await playCorridor(page, 250);
    expect(await textOf(page, 'status')).toMatch(/^Score 10/);
    await page.reload();
    await started(page);
    expect(await page.locator('#best li').allTextContents()).toEqual([
      expect.stringMatching(/^10 /),
    ]);
    await type(page, 'Space');
    await page.clock.runFor(1000);
    expect(await textOf(page, 'status')).toContain('A new best score!');
    expect(await page.locator('#best li').count()).toBe(1);
  });

  it('of a newer release are never overwritten, and no new best is claimed', async () => {
    const stored = '{"version":3}';
    const page = await visit('view=window');
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [SCORES, stored]);
    await page.reload();
    await started(page);
    await playCorridor(page);
    expect(await textOf(page, 'status')).toMatch(/^You hit a wall\. Score: \d+\. Press/);
    await page.click('#new-game');
    expect(await textOf(page, 'notice')).toContain('newer');
    expect(await page.locator('#best li').count()).toBe(1);
    expect(await page.evaluate((key) => localStorage.getItem(key), SCORES)).toBe(stored);
  });

  it('do not stop play when storage throws', async () => {
    const page = await visit('view=window', {
      prepare: () => {
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        });
      },
    });
    await playCorridor(page);
    expect(await page.locator('#best li').count()).toBe(1);
    expect(await textOf(page, 'notice')).toContain('will not store');
    expect(await textOf(page, 'status')).not.toContain('best');
  });
});

it('a key just after a crash does not dismiss the result', async () => {
  const page = await visit('view=window');
  await playCorridor(page, 450);
  await type(page, 'Space');
  expect(await textOf(page, 'card-title')).toContain('You hit a wall');
  await page.clock.runFor(500);
  await type(page, 'Space');
  expect(await textOf(page, 'card-title')).toBe('Steer to start');
});
