import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import CRC32 from 'crc-32';
import type { Page } from 'playwright-core';
import { beforeAll, expect, it } from 'vitest';
import { Button } from '../../assembly/console/abi.js';
import type { Size } from '../../host/console/picture.js';
import { BUILT_IN_BOARDS, builtInBoard } from '../../host/hardware/boards/built-in.js';
import { MAX_BOARD_FILE_BYTES } from '../../host/hardware/boards/file/parse.js';
import { tinyGame } from '../support/modules.js';
import { snake } from '../support/snake-command.js';
import { hideTab, textOf, type, untilText, useBrowser } from '../apps/web/browser.js';
import { downloaded, downloadUf2, flashed } from '../apps/web/building.js';
import { DESKTOPS, misfits, resize, TOUCH_SCREENS } from '../apps/web/screens.js';

const { visit } = useBrowser();

const ONE_BUTTON = {
  display: { driver: 'max7219', width: 8, height: 8, pins: { cs: 17, clk: 18, din: 19 } },
  buttons: { up: 2, down: 3, left: 4, right: 5, a: 6 },
};
const HELD = 16;
const SOON = { timeout: 60_000 };

/** It lights the cell of the latest button, and from `HELD` on those of the buttons that are down. */
let probe: Uint8Array;
beforeAll(async () => {
  const tick = `
    for (let each = 0; each < ${HELD}; each++) {
      if (button) frame[each] = u8(each == button);
      frame[${HELD} + each] = u8((held >> each) & 1);
    }
    port[Port.Changes] = Change.Picture;`;
  probe = await tinyGame({ tick });
});

function saved(name: string, contents: string | Uint8Array) {
  const path = join(process.env.SNAKE_HOME!, name);
  writeFileSync(path, contents);
  return path;
}

async function openBoard(page: Page, name: string, text: string) {
  const path = saved(name, text);
  await page.setInputFiles('#file', path);
  return path;
}

/** As if it had been run in the Code view. */
async function chooseProbe(page: Page) {
  const wasm = Buffer.from(probe).toString('base64');
  const items = {
    'project.a': { name: 'probe', text: '// probe' },
    'own-game': { project: 'project.a', name: 'probe', sourceCrc: CRC32.str('// probe'), wasm },
  };
  await page.evaluate((items) => {
    for (const [name, item] of Object.entries(items))
      localStorage.setItem(`pocket-snake.${name}`, JSON.stringify({ version: 1, ...item }));
  }, items);
  await page.reload();
  await page.selectOption('#flashed', { label: 'Yours: probe' });
}

function litCells(page: Page, { width, height }: Size) {
  return page.locator('#leds').evaluate(
    (canvas: HTMLCanvasElement, [width, height]) => {
      const pitch = canvas.width / (width + 0.6);
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return [...Array(width * height).keys()].filter((cell) => {
        const [x, y] = [cell % width, Math.floor(cell / width)].map((n) => (n + 0.8) * pitch);
        return data[4 * (Math.floor(y) * canvas.width + Math.floor(x))] > 120;
      });
    },
    [width, height],
  );
}

function labelsOutOfPlace(page: Page) {
  return page.evaluate(() => {
    const boxes = [...document.querySelectorAll('#wiring rect')].map((box) =>
      box.getBoundingClientRect(),
    );
    const crosses = ({ left, right, top, bottom }: DOMRect, box: DOMRect) =>
      (top + bottom) / 2 > box.top &&
      (top + bottom) / 2 < box.bottom &&
      [box.left, box.right].some((edge) => left < edge - 1 && right > edge + 1);
    return [...document.querySelectorAll('#wiring text')]
      .filter((label) => boxes.some((box) => crosses(label.getBoundingClientRect(), box)))
      .map((label) => label.textContent);
  });
}

it("gives the command's UF2, for a built-in board, a board file and a user's game", async () => {
  const page = await visit('view=build&board=pico-lcd-1.3');
  const expectUf2 = async (...args: string[]) =>
    expect((await downloadUf2(page)).equals(flashed(...args)), args.join(' ')).toBe(true);
  await expectUf2('--board', 'pico-lcd-1.3');

  // The board is called after its file, even once that has been changed and opened again.
  await openBoard(page, 'mine.json', JSON.stringify({ ...ONE_BUTTON, piezo: 8 }));
  await untilText(page, 'device-name', 'mine');
  const file = await openBoard(page, 'mine.json', JSON.stringify(ONE_BUTTON));
  await untilText(page, 'boards', 'mine 2');
  await expectUf2('--board', file);

  await chooseProbe(page);
  await expectUf2('--board', file, '--game', saved('probe.wasm', probe));
});

it("opens board files with the command's errors, keeps them, and shows their words as text", async () => {
  const page = await visit('view=build');
  const bad = JSON.stringify({ ...ONE_BUTTON, buttons: { ...ONE_BUTTON.buttons, a: 17 } }, null, 2);
  for (const [name, text] of Object.entries({ 'shared.json': bad, 'cut.json': bad.slice(0, 90) })) {
    const { status, stderr } = snake(['boards', await openBoard(page, name, text)]);
    await untilText(page, 'notice', name);
    expect(status).toBe(2);
    const words = (text: string) => text.slice(text.indexOf(name)).trim().split(/\s+/);
    expect(words((await textOf(page, 'notice'))!)).toEqual(words(stderr));
  }

  const markup = '</text><img src=x onerror=alert(1)>&amp;';
  const labels = { a: '<b>WWWWWWWWWWWWWWWWW</b>' };
  const readyMade = { kind: 'pack', title: markup + markup, labels, unused: markup };
  const text = JSON.stringify({ name: `${markup}\u0001`, readyMade, ...ONE_BUTTON });
  await openBoard(page, 'over.json', text.padEnd(MAX_BOARD_FILE_BYTES + 1));
  await untilText(page, 'notice', 'too large for a board file, at over 65536 bytes');
  expect(await page.inputValue('#boards')).toBe('ws2812-16x16');
  const fullest = text.padEnd(MAX_BOARD_FILE_BYTES);
  await openBoard(page, '<i>pack.json', fullest);
  await untilText(page, 'boards', '<i>pack');

  await page.reload();
  await untilText(page, 'wiring', `${markup}^A: ${markup}`);
  expect(await page.locator('.facts p', { hasText: markup }).count()).toBe(1);
  expect(await page.locator('#side :is(img, b, i, parsererror)').count()).toBe(0);
  expect(await labelsOutOfPlace(page)).toEqual([]);
  expect(String(await downloaded(page, () => page.click('#save-board')))).toBe(fullest);

  await page.click('#forget-board');
  await type(page, 'Tab', 'Enter');
  await untilText(page, 'device-name', 'ws2812-16x16');
  expect(await page.evaluate(() => document.activeElement!.id)).toBe('boards');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('pack');
});

it('plays the real firmware with every kind of buttons, and stops it when it is left', async () => {
  const page = await visit('view=build&board=ws2812-8x8');
  await chooseProbe(page);
  await page.click('#emulate');
  const expectLit = (size: Size, ...cells: number[]) =>
    expect.poll(() => litCells(page, size), SOON).toEqual(cells);
  const play = async (name: string, size: Size, keys: Record<string, Button>) => {
    await untilText(page, 'device-name', name);
    await untilText(page, 'status', 'The real firmware');
    await expectLit(size, 0);
    await page.focus('#stage');
    for (const [key, button] of Object.entries(keys)) {
      await page.keyboard.down(key);
      await expectLit(size, button, HELD + button);
      await page.keyboard.up(key);
      await expectLit(size, button);
    }
  };
  const square = { width: 8, height: 8 };
  await play('ws2812-8x8', square, { ArrowLeft: Button.Left, Enter: Button.A, x: Button.B });
  // Choosing it again does not switch it off and on.
  const [worker] = page.workers();
  await page.click('#emulate');
  await type(page, 'ArrowUp');
  await expectLit(square, Button.Up);
  expect(page.workers()[0] === worker).toBe(true);
  await page.selectOption('#boards', 'pico-scroll');
  await play('pico-scroll', builtInBoard('pico-scroll')!.display, {
    ArrowLeft: Button.TurnLeft,
    ArrowRight: Button.TurnRight,
  });

  await openBoard(page, 'one.json', JSON.stringify(ONE_BUTTON));
  await play('one', square, { Enter: Button.B, ArrowUp: Button.Up, x: Button.B });
  // Both at once, since on a busy machine two calls could be a long press apart.
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup'])
      dispatchEvent(new KeyboardEvent(type, { key: 'Enter', code: 'Enter' }));
  });
  await expectLit(square, Button.A);

  await hideTab(page);
  await untilText(page, 'status', 'Its time stands still');
  await type(page, 'Enter', 'ArrowDown');
  await expectLit(square, Button.Down);
  await expect.poll(() => page.workers().length, SOON).toBe(1);
  await page.click('#show-handheld');
  await expect.poll(() => page.workers().length, SOON).toBe(0);
});

it('fits every screen, with the labels of every wiring picture in their places', async () => {
  for (const [screens, hasTouch] of [
    [TOUCH_SCREENS, true],
    [DESKTOPS, false],
  ] as const) {
    const page = await visit('view=build', { hasTouch });
    for (const { name } of hasTouch ? [] : BUILT_IN_BOARDS) {
      await page.selectOption('#boards', name);
      expect(await labelsOutOfPlace(page), name).toEqual([]);
    }
    for (const board of ['pico-scroll', 'pico-lcd-1.3']) {
      await page.selectOption('#boards', board, { force: true });
      for (const screen of screens) {
        await resize(page, screen);
        const isSmall = await page.isVisible('#show-side');
        if (!(await page.isVisible('#side'))) await page.dispatchEvent('#show-side', 'click');
        const spill = await page.$eval('#side', (side) => side.scrollWidth - side.clientWidth);
        const ofSide = await misfits(page, '#side :is(select, button), header button');
        if (isSmall) await page.dispatchEvent('#show-side', 'click');
        expect
          .soft([spill, ...ofSide, ...(await misfits(page))], `${board} at ${screen}`)
          .toEqual([0]);
      }
    }
  }
});

it('works by keyboard alone', async () => {
  const page = await visit('view=build');
  const focused = () => page.evaluate(() => document.activeElement!.id);
  const tabTo = async (id: string) => {
    for (let tabs = 0; tabs < 30 && (await focused()) !== id; tabs++) await type(page, 'Tab');
    expect(await focused()).toBe(id);
  };
  await tabTo('boards');
  await type(page, 'ArrowDown');
  await untilText(page, 'device-name', 'ws2812-16x16-tiled');
  await tabTo('uf2');
  await downloaded(page, () => type(page, 'Enter'));
  expect(await page.textContent('dialog')).toMatch(/BOOTSEL.*RPI-RP2.*snake-ws2812-16x16-tiled/);
  await type(page, 'Escape');
  expect(await focused()).toBe('uf2');
  for (const id of ['open', 'save-board', 'wiring', 'emulate']) await tabTo(id);
  await type(page, 'Enter');
  await untilText(page, 'status', 'The real firmware');
  expect(await focused()).toBe('stage');
});
