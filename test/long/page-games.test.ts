import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { MAX_MODULE_BYTES } from '../../host/console/game.js';
import { ROOT } from '../../host/node/assets.js';
import { faultyGames, fifthModeGame, snakeWithMode, tinyGame } from '../support/modules.js';
import { ownGame } from '../support/own-games.js';
import { snake } from '../support/snake-command.js';
import {
  pixelAt,
  playCorridor,
  textOf,
  type,
  untilText,
  useBrowser,
  drop,
} from '../apps/web/browser.js';

const { visit } = useBrowser();
const MARKUP = '<img src=x onerror=alert(1)>';
const FIRST_MODES = ['classic', 'rainbow', 'rocks', 'wrap'];
const STOCK_MODES = [...FIRST_MODES, 'feast', 'portals', 'quest'];

async function play(page: Page, name: string, bytes: Uint8Array) {
  await drop(page, name, Buffer.from(bytes));
  await untilText(page, 'game', name);
}

const modesOf = (page: Page) => page.locator('#modes option').allTextContents();

describe('a Snake with a fifth mode', () => {
  it('is dropped, and shows its mode, thing, action and words until the way back is taken', async () => {
    const page = await visit('view=window&mode=wrap&seed=1');
    expect(await textOf(page, 'keys')).not.toContain('action');
    await play(page, 'orchard.wasm', (await fifthModeGame({ isUsual: true })).bytes);
    expect(await modesOf(page)).toEqual([...FIRST_MODES, 'orchard']);
    expect(await page.inputValue('#modes')).toBe('orchard');
    expect(await page.title()).toBe('orchard · Pocket Snake');
    expect(await textOf(page, 'mode-blurb')).toBe('Plums are worth seven.');
    expect(await textOf(page, 'legend')).toBe('plum');
    // Cells are 66 pixels, and this is the top corner of the diamond.
    expect(await pixelAt(page, 8 * 66 + 33, 4 * 66 + 8)).toEqual([0xa0, 0x40, 0xff]);

    await type(page, 'ArrowRight');
    await page.clock.runFor(650);
    expect(await textOf(page, 'status')).toMatch(/^Score \d+ · Plums picked$/);
    expect(await textOf(page, 'keys')).toContain('Xthe mode’s action');
    await type(page, 'x', 'x', 'x');
    expect(await textOf(page, 'card-title')).toMatch(/^The tree fell on you\./);

    await page.click('#game-back');
    expect(await modesOf(page)).toEqual(STOCK_MODES);
    expect([await page.title(), await textOf(page, 'legend')]).toEqual(['Pocket Snake', '']);
    expect(await page.isVisible('#game')).toBe(false);
  });

  it("is written as a site by --game, and leaves the stock game's save alone", async () => {
    const { source } = await fifthModeGame({ isUsual: true });
    const { stdout } = snake([
      'web',
      '--game',
      source,
      '--out',
      join(process.env.SNAKE_HOME!, 's'),
    ]);
    const page = await visit('', { url: pathToFileURL(stdout.trim()).href });
    expect(await textOf(page, 'game-source')).toBe(basename(source));
    expect(await page.isVisible('#game-back')).toBe(false);
    await type(page, 'Enter');
    expect(await textOf(page, 'status')).toBe('orchard · Steer to start');
    await type(page, 'ArrowUp', 'Enter');
    await page.clock.runFor(60_000);
    await page.click('#show-window');
    expect(await page.inputValue('#modes')).toBe('orchard');
    const items = await page.evaluate(() => Object.keys(localStorage));
    expect(new Set(items.map((name) => name.split('.')[1]))).toEqual(new Set(['games', 'choice']));
  });
});

it('the released module plays in both views', async () => {
  const page = await visit();
  await play(page, 'old.wasm', readFileSync(join(ROOT, 'test/released/snake.wasm')));
  await type(page, 'Enter');
  expect(await textOf(page, 'status')).toBe('classic · Steer to start');
  await playCorridor(page);
  expect(await modesOf(page)).toEqual(FIRST_MODES);
  expect(await textOf(page, 'status')).toContain('You hit a wall.');
});

it('a game that is no Snake has a bare display of its own size, and no window', async () => {
  const page = await visit('view=window');
  const extra = `import { bytesWritten, startDescription, tellNumber } from '../console/words';
    export function describe(): i32 {
      startDescription('dot', '${MARKUP}'); tellNumber(3, 64); tellNumber(4, 32); return bytesWritten();
    }`;
  const tick = 'if (button == 5) { frame[65] = 1; port[Port.Changes] = Change.Picture; }';
  await play(page, 'dot.wasm', await tinyGame({ extra, tick }));
  expect(await textOf(page, 'game-title')).toBe(MARKUP);
  expect(await textOf(page, 'board-blurb')).toMatch(/^64 by 32/);
  expect(await pixelAt(page, 1, 1, 'leds')).toEqual([0, 0, 0]);
  await type(page, 'Enter');
  expect(await pixelAt(page, 1, 1, 'leds')).toEqual([255, 255, 255]);
  await page.click('#show-window');
  expect(await page.innerText('#stage')).toContain('"dot.wasm" is not a Snake');
  expect(await page.locator('main img').count()).toBe(0);
});

describe("a stranger's module", () => {
  it('that goes wrong is stopped and named, and another game plays', async () => {
    const page = await visit();
    const faults = { ...faultyGames('button == 5'), 'fails at once': { boot: 'unreachable();' } };
    for (const [name, game] of Object.entries(faults)) {
      await play(page, `${name}.wasm`, await tinyGame(game));
      expect(await textOf(page, 'board-blurb')).toMatch(/^16 by 16/);
      await type(page, 'Enter', 'Enter');
      expect(await textOf(page, 'notice')).toContain(`"${name}.wasm" was stopped`);
    }
    await page.click('#game-back');
    expect([await textOf(page, 'notice'), await textOf(page, 'status')]).toEqual([
      '',
      'Enter plays, X opens the menu',
    ]);
  });

  it("has the keys named in a mode's words, in the window too", async () => {
    const page = await visit('view=window');
    const { bytes } = await ownGame(`import { addMode } from 'pocket-snake/mode';
      addMode({ name: 'dash', status: () => '{B} dashes' });`);
    await drop(page, 'dash.wasm', Buffer.from(bytes));
    await untilText(page, 'status', 'Ready · X dashes');
  });

  it('whose report makes no sense is stopped in both views, and its words stay text', async () => {
    const mode = `import { registerMode } from '../rules/mode';
      import { Game } from '../rules/state';
      registerMode({ name: '<img>', about: '${MARKUP}', onPress: (button) => { if (button == 6) Game.status = 99; } });`;
    const page = await visit();
    await play(page, 'odd.wasm', (await snakeWithMode(mode, { isUsual: true })).bytes);
    await type(page, 'Enter', 'ArrowUp', 'x');
    expect(await textOf(page, 'notice')).toContain('"odd.wasm" was stopped: its report makes no');
    await page.click('#show-window');
    await page.click('#new-game');
    expect([await textOf(page, 'notice'), await textOf(page, 'mode-blurb')]).toEqual(['', MARKUP]);
    await type(page, 'ArrowUp', 'x', 'x');
    expect(await textOf(page, 'notice')).toContain('"odd.wasm" was stopped: its report makes no');
    // Another hand changes the captions, which are no longer the game's to give.
    await page.dispatchEvent('#stage', 'pointerdown', { pointerType: 'touch' });
    expect(await textOf(page, 'status')).toBe('The game has stopped.');
    await page.selectOption('#modes', 'classic');
    expect(await textOf(page, 'status')).toMatch(/^Ready/);
    expect(await page.locator('main img').count()).toBe(0);
  });

  it('that is no game is refused, and the game goes on', async () => {
    const page = await visit('view=window');
    await type(page, 'ArrowUp');
    for (const [buffer, words] of [
      [Buffer.from('hello'), 'Cannot play "bad.wasm". The file is text'],
      [Buffer.from('\0asm\x01\0\0\0'), 'cut off after 8 bytes'],
      [Buffer.alloc(MAX_MODULE_BYTES + 1), 'too large for a game'],
    ] as const) {
      await page.setInputFiles('#file', { name: 'bad.wasm', mimeType: 'text/plain', buffer });
      await untilText(page, 'notice', words);
      expect(await textOf(page, 'status')).toMatch(/^Score/);
    }
  });
});
