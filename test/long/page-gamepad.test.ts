import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { textOf, type, useBrowser } from '../apps/web/browser.js';

const { visit } = useBrowser();

/** Places in the standard layout. */
const [A, B, UP, DOWN, LEFT] = [0, 1, 12, 13, 14];

/** Stands in for the browser's list of gamepads, which no headless browser can fill. */
function gamepad(page: Page, id: string) {
  let index = 0;
  async function report(held: number[] | null, event?: string) {
    await page.evaluate(
      ({ id, index, held, event }) => {
        const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: !!held?.includes(at) }));
        const gamepad = { id, index, buttons, axes: [0, 0, 0, 0], connected: !!held };
        const pads = Array.from({ length: 4 }, (_, at) => navigator.getGamepads()[at] ?? null);
        pads[index] = held && (gamepad as unknown as Gamepad);
        navigator.getGamepads = () => pads;
        if (event) dispatchEvent(Object.assign(new Event(event), { gamepad }));
      },
      { id, index, held, event },
    );
    await page.clock.runFor(20);
  }
  return {
    plugIn(at: number) {
      index = at;
      return report([], 'gamepadconnected');
    },
    unplug: () => report(null, 'gamepaddisconnected'),
    hold: (place: number) => report([place]),
    async press(place: number) {
      await report([place]);
      await report([]);
    },
  };
}

async function statusAfter(page: Page, ms: number) {
  await page.clock.runFor(ms);
  return textOf(page, 'status');
}

describe('a gamepad that comes and goes', () => {
  it.each(['handheld', 'window'])('pauses the %s, and plays on when it is back', async (view) => {
    const page = await visit(`view=${view}&seed=7`);
    const pad = gamepad(page, 'pad');
    await pad.plugIn(0);
    if (view === 'handheld') await pad.press(A);
    await pad.hold(UP);
    expect(await statusAfter(page, 200)).toContain('Score 0');
    expect(await page.locator('.down:visible').count()).toBe(view === 'handheld' ? 1 : 0);

    await pad.unplug();
    expect(await statusAfter(page, 3000)).toMatch(/^Paused/);
    expect(await page.locator('.down:visible').count()).toBe(0);

    await pad.plugIn(2);
    expect(await statusAfter(page, 100)).toMatch(/^Paused/);
    await pad.press(A);
    await pad.press(LEFT);
    expect(await statusAfter(page, 0)).not.toMatch(/^Paused/);
    expect(await statusAfter(page, 3500)).toContain('You hit a wall');
  });

  it('does not tap the button that it held', async () => {
    const page = await visit('seed=7');
    const pad = gamepad(page, 'pad');
    await pad.plugIn(0);
    await type(page, 'Enter', 'ArrowUp');
    await pad.hold(B);
    await pad.unplug();
    expect(await statusAfter(page, 1000)).toMatch(/^Paused/);
    await type(page, 'Enter');
    expect(await textOf(page, 'status')).toContain('200 ms');
  });

  it('leaves a game alone if it was never used, or was put down long ago', async () => {
    const page = await visit('view=window&seed=7');
    const [unused, putDown] = [gamepad(page, 'unused'), gamepad(page, 'put down')];
    await putDown.plugIn(0);
    await putDown.press(B);
    await page.clock.fastForward(60_000);
    await unused.plugIn(1);
    await type(page, 'ArrowUp');
    await unused.unplug();
    await putDown.unplug();
    expect(await statusAfter(page, 100)).toContain('Score 0');
    expect(await statusAfter(page, 3000)).toContain('You hit a wall');
  });

  it('keeps its seat in a duel, whichever returns first', async () => {
    const page = await visit('game=duel&seed=1');
    const [blue, orange] = [gamepad(page, 'one make'), gamepad(page, 'another make')];
    await blue.plugIn(0);
    await orange.plugIn(1);
    await blue.press(LEFT);
    await blue.press(A);
    await blue.press(UP);
    expect(await statusAfter(page, 3000)).toContain('0-1 · Orange takes the round');

    await blue.unplug();
    await orange.unplug();
    expect(await statusAfter(page, 5000)).toMatch(/^Paused/);
    await orange.plugIn(0);
    await blue.plugIn(3);
    await orange.press(A);
    await page.clock.runFor(2500);
    await orange.press(DOWN);
    expect(await statusAfter(page, 3000)).toContain('1-1 · Blue takes the round');
  });
});
