// What the page says is what is so.
import { describe, expect, it } from 'vitest';
import { drop, PHONE, textOf, type, untilText, useBrowser } from '../apps/web/browser.js';

const { visit } = useBrowser();

describe('the status line', () => {
  it('names the key that the player has', async () => {
    const page = await visit('', PHONE);
    expect(await textOf(page, 'status')).toBe('A plays, B opens the menu');
    await type(page, 'x');
    expect(await textOf(page, 'status')).toContain('Enter plays');
    await page.tap('#device [data-name=b]');
    expect(await textOf(page, 'status')).toContain('A plays');
  });

  it('tells of the demo, and of sleep', async () => {
    const page = await visit('board=max7219-8x8');
    await page.clock.runFor(25_000);
    expect(await textOf(page, 'status')).toMatch(/demo/i);
    await type(page, 'Enter', 'ArrowUp', 'Enter');
    await page.clock.fastForward(10 * 60_000);
    expect(await textOf(page, 'status')).toMatch(/sleep/i);
  });
});

describe('the keys panel', () => {
  it('offers only what does something on the handheld now', async () => {
    const page = await visit('board=pico-scroll');
    expect(await textOf(page, 'keys')).not.toMatch(/Arrows|\+|Esc/);
    await type(page, 'Enter', 'ArrowLeft');
    expect(await textOf(page, 'keys')).toMatch(/^←→AD.*turn.*X.*faster.*slower.*\+−speed.*Esc/);
  });

  it('offers speed in the window only in a mode that has it', async () => {
    const page = await visit('view=window&mode=classic');
    await type(page, 'ArrowUp');
    expect(await textOf(page, 'keys')).toMatch(/X.*faster.*\+−speed.*Esc/);
    await page.selectOption('#modes', 'rainbow');
    await page.focus('#stage');
    await type(page, 'ArrowUp');
    expect(await textOf(page, 'keys')).not.toMatch(/X|\+/);
  });
});

it('a notice goes at the next game, view or choice, or when it is dismissed', async () => {
  const page = await visit('view=window');
  for (const moveOn of [
    () => type(page, 'ArrowUp'),
    () => page.selectOption('#modes', 'wrap'),
    () => page.click('#show-handheld'),
    () => page.getByRole('button', { name: 'Dismiss' }).click(),
  ]) {
    await drop(page, 'bad.txt', '?');
    await untilText(page, 'notice', 'bad.txt');
    await moveOn();
    expect(await textOf(page, 'notice')).toBe('');
  }
});
