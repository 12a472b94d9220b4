import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { readSite, writeSite } from '../../host/apps/web/site.js';
import { loadBuiltIn } from '../../host/node/built-in-games.js';
import { started, textOf, type, untilText, useBrowser } from '../apps/web/browser.js';

const { visit } = useBrowser();

async function statusAfter(page: Page, ms: number, ...keys: string[]) {
  await type(page, ...keys);
  await page.clock.runFor(ms);
  return textOf(page, 'status');
}

async function startForTwo() {
  const page = await visit('game=duel&seed=1');
  await statusAfter(page, 50, 'ArrowLeft');
  expect(await statusAfter(page, 50, 'Space')).toContain('Blue: WASD · Orange: arrows');
  return page;
}

describe('the list of games', () => {
  it('fetches duel when it is chosen, keeps it over a reload, and leads back to Snake', async () => {
    const page = await visit();
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(...(request.url().match(/\w+\.wasm.*/) ?? [])));
    await page.selectOption('#games', { label: 'Duel' });
    await untilText(page, 'status', 'the computer');
    expect([fetched, await page.title()]).toEqual([['duel.wasm'], 'Duel · Pocket Snake']);
    expect(await textOf(page, 'keys')).toContain('player 2');
    await page.reload();
    await started(page);
    expect(await page.inputValue('#games')).toBe('duel');
    await page.selectOption('#games', { label: 'Snake' });
    expect(await statusAfter(page, 50, 'Enter', 'w')).toMatch(/Score 0/);
    expect(await textOf(page, 'keys')).not.toContain('player 2');
  });

  it('works from disk, and plays Snake if the other game is missing', async () => {
    const folder = join(process.env.SNAKE_HOME!, 'site');
    const url = pathToFileURL(writeSite(readSite(), folder)).href;
    expect(await textOf(await visit('game=duel', { url }), 'status')).toContain('the computer');
    rmSync(join(folder, 'duel.wasm.js'));
    const page = await visit('game=duel', { url });
    expect(await textOf(page, 'notice')).toContain('duel.wasm.js is missing');
    expect([await page.inputValue('#games'), await page.title()]).toEqual(['', 'Pocket Snake']);
  });

  it('is left out of a site that was made for one game', async () => {
    const folder = join(process.env.SNAKE_HOME!, 'site');
    const url = pathToFileURL(writeSite(readSite(loadBuiltIn('duel')), folder)).href;
    expect(await (await visit('', { url })).locator('#games').count()).toBe(0);
  });
});

describe('two players', () => {
  it('share a keyboard, by the places of its keys', async () => {
    const page = await startForTwo();
    await page.dispatchEvent('#stage', 'keydown', { code: 'KeyW', key: 'z', bubbles: true });
    expect(await statusAfter(page, 3000)).toBe('0-1 · Orange takes the round');
    await page.clock.runFor(2500);
    expect(await statusAfter(page, 3000, 'ArrowDown')).toBe('1-1 · Blue takes the round');
  });
});
