import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { parseLevel } from '../../host/snake/levels/parse.js';
import { PHONE, textOf, type, untilText, useBrowser } from '../apps/web/browser.js';
import { follow, kept, MARKUP, misfitsOn, names, open, packed } from '../apps/web/desk.js';
import { saved, sharedLink, tabTo } from '../apps/web/desk.js';
import { DESKTOPS, TOUCH_SCREENS } from '../apps/web/screens.js';

const { visit } = useBrowser();
const FIELD = ['......', '.@....', '......', '......'];

const rowsOn = async (page: Page) => (await kept(page)).split('\n');

/** Opens `FIELD`, and gives the way to find a cell of it on the screen. */
async function openField(page: Page) {
  await open(page, 'field.txt', FIELD.join('\r\n'));
  await untilText(page, 'documents', 'field');
  const box = (await page.locator('#grid').boundingBox())!;
  const cell = box.width / FIELD[0].length;
  return (x: number, y: number) => ({ x: box.x + (x + 0.5) * cell, y: box.y + (y + 0.5) * cell });
}

describe('the Levels view', () => {
  it('draws by mouse, with undo and the checks, and saves, shares and plays', async () => {
    const page = await visit('view=levels');
    const at = await openField(page);
    const drag = async (from: ReturnType<typeof at>, to = from, button?: 'right') => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down({ button });
      await page.mouse.move(to.x, to.y);
      await page.mouse.up({ button });
    };
    await drag(at(3, 0), at(3, 3));
    await drag(at(3, 2), at(3, 2), 'right');
    await page.click('.tool.start');
    await drag(at(1, 1), at(4, 1));
    await page.click('.tool.food');
    await drag(at(0, 0));
    const drawn = ['$..#..', '...#@.', '......', '...#..'];
    expect(await rowsOn(page)).toEqual(drawn);

    await page.click('.tool.wall');
    await drag(at(3, 2));
    // Only a mode that wraps can reach the food.
    expect(await textOf(page, 'modes')).not.toContain('classic');
    await page.click('#undo');
    expect(await rowsOn(page)).toEqual(drawn);
    await page.click('#redo');
    expect((await rowsOn(page))[2]).toBe('...#..');
    await type(page, 'Control+z');

    const setSide = async (side: string, cells: string) => {
      await page.fill(`#${side}`, cells);
      await type(page, 'Enter');
      return `${await page.inputValue('#width')}x${await page.inputValue('#height')}`;
    };
    for (const bad of ['0', '129', '2.5', '']) expect(await setSide('width', bad)).toBe('6x4');
    await setSide('width', '128');
    expect(await setSide('height', '32')).toBe('128x32');
    expect(await setSide('height', '33')).toBe('128x32');
    expect(await textOf(page, 'notice')).toContain('cannot be 128x33');
    await setSide('height', '1');
    await setSide('width', '1');
    expect(await rowsOn(page)).toEqual(['@']);
    expect(await page.textContent('#verdict.bad')).toMatch(/level/);
    expect(await page.isDisabled('#try')).toBe(true);
    for (let steps = 0; steps < 4; steps++) await page.click('#undo');
    expect(await rowsOn(page)).toEqual(drawn);

    await page.click('#manage');
    await page.fill('#name', MARKUP);
    await type(page, 'Enter');
    const { name, bytes } = await saved(page, '#save-level');
    expect(parseLevel(bytes.toString(), name).rows).toEqual(drawn);
    await open(page, 'bad.txt', '@.@');
    await untilText(page, 'notice', 'line 1, column 3: a second start');

    const link = await sharedLink(page);
    await drag(at(0, 3));
    await follow(page, link.replace(/level=.*/, `level=${packed('none\n###')}`));
    await untilText(page, 'notice', 'there is no start');
    await follow(page, link);
    expect(await names(page)).toEqual([MARKUP, `${MARKUP} 2`, 'my 16x16']);
    expect(await rowsOn(page)).toEqual(drawn);

    await page.click('#try');
    await type(page, 'ArrowUp');
    await page.clock.runFor(1000);
    await untilText(page, 'status', /wall/i);
    await page.click('#add-maze');
    await untilText(page, 'mazes', MARKUP);
  });

  it('draws by finger and by keyboard, and fits every screen', async () => {
    const page = await visit('view=levels', PHONE);
    for (const screen of [...DESKTOPS, ...TOUCH_SCREENS, [360, 740]])
      expect(await misfitsOn(page, screen, '.sheet', '#grid, #try, .tool, #undo')).toEqual([]);
    await page.tap('#show-side');
    const at = await openField(page);
    await page.tap('#mirror');
    const finger = await page.context().newCDPSession(page);
    for (const [type, ...touchPoints] of [
      ['touchStart', at(0, 0)],
      ['touchMove', at(1, 0)],
      ['touchEnd'],
    ] as const)
      await finger.send('Input.dispatchTouchEvent', { type, touchPoints });
    await expect
      .poll(() => rowsOn(page), { timeout: 60_000 })
      .toEqual(['##..##', '.@....', '......', '##..##']);

    await tabTo(page, '#mirror', 'Shift+Tab');
    await type(page, 'Space');
    await tabTo(page, '#grid');
    await type(page, 'Delete', 'ArrowDown', 'Space', 'Shift+ArrowRight', 'Shift+ArrowDown');
    await type(page, '4', 'ArrowRight', 'Enter', '3', 'Shift+ArrowUp', 'Control+z', 'Control+y');
    expect(await rowsOn(page)).toEqual(['#...##', '..#@..', '..#$..', '##..##']);
    expect(await textOf(page, 'under-cursor')).toBe('Start, column 4, row 2');
    await type(page, 'Control+Enter', 'ArrowDown');
    await page.clock.runFor(1000);
    await untilText(page, 'status', /wall/i);
    expect(await page.isVisible('#board')).toBe(true);
  });
});
