// What a player has is still there after a slip, a change of mind or a return.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../host/node/assets.js';
import { Playback } from '../../host/snake/recordings/playback.js';
import { parseRecording } from '../../host/snake/recordings/recording.js';
import { releasedFile } from '../released/files.js';
import {
  drop,
  playCorridor,
  started,
  textOf,
  type,
  untilText,
  useBrowser,
} from '../apps/web/browser.js';

const { visit } = useBrowser();

/** As by a bookmark, which has nothing after the #. */
async function comeBack(page: Page) {
  const [address] = page.url().split('#');
  // A busy browser may open the next page before the last one has heard of its going.
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await page.goto('about:blank');
  await page.goto(address);
  await started(page);
}

async function savedReplay(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
  return parseRecording(readFileSync(await download.path(), 'utf8'), 'download');
}

const unfinished = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((name) => name.includes('.unfinished.')));

describe('on return', () => {
  it('the board is the chosen one, with its paused game', async () => {
    const page = await visit();
    await page.selectOption('#boards', 'max7219-32x8');
    await page.focus('#stage');
    await type(page, 'Enter', 'ArrowRight');
    await comeBack(page);
    expect(await page.inputValue('#boards')).toBe('max7219-32x8');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
  });

  it('an opened level is there with its game, until it is taken off the list', async () => {
    const page = await visit();
    await playCorridor(page, 250);
    await comeBack(page);
    expect(await page.locator('#mazes :checked').textContent()).toBe('corridor');
    expect(await textOf(page, 'status')).toMatch(/^Paused at 10/);
    expect(await page.isVisible('#forget-level')).toBe(false);
    await page.click('#new-game');
    await page.click('#forget-level');
    await comeBack(page);
    expect(await textOf(page, 'mazes')).not.toContain('corridor');
  });

  it('so is an opened game', async () => {
    const page = await visit();
    await drop(page, 'old.wasm', releasedFile('snake.wasm'));
    await untilText(page, 'game', 'old.wasm');
    await type(page, 'Enter', 'ArrowUp');
    await comeBack(page);
    expect(await textOf(page, 'game-title')).toBe('old.wasm');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
  });

  it('a game goes on to a whole replay, even in a mode that dashes', async () => {
    const page = await visit('view=window&mode=rainbow&seed=7');
    await type(page, 'ArrowUp', 'ArrowLeft');
    await comeBack(page);
    await type(page, 'Space', 'ArrowUp');
    await page.clock.runFor(5000);
    const recording = await savedReplay(page);
    const playback = new Playback(loadGame(), recording);
    playback.seek(Infinity);
    expect([playback.core.state().snake[0], recording.dashMs?.length]).toEqual([[19, 0], 3]);
    expect(await unfinished(page)).toEqual([]);
  });

  it('a quest has the lives that it was left with, and is offered no maze', async () => {
    const page = await visit('view=window&mode=quest&maze=box');
    expect(await page.locator('#mazes option').count()).toBe(1);
    const fresh = await textOf(page, 'status');
    await type(page, 'ArrowUp');
    await page.clock.runFor(3000);
    const left = await textOf(page, 'status');
    await comeBack(page);
    expect([left === fresh, await textOf(page, 'status')]).toEqual([false, left]);
  });

  it('what is damaged in storage is passed over', async () => {
    const page = await visit();
    await playCorridor(page, 250);
    await type(page, 'Space');
    await page.evaluate(() => {
      for (const name of Object.keys(localStorage).filter((name) => /level|unfinished/.test(name)))
        localStorage[name] = localStorage[name].replace('@', '?');
    });
    await comeBack(page);
    expect(await textOf(page, 'status')).toMatch(/^Ready/);
  });
});

describe('a game in the window', () => {
  it('outlasts a walk through the list of modes, and any number of Escs out of it', async () => {
    const page = await visit('view=window');
    await type(page, 'ArrowUp');
    await page.focus('#modes');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    await type(page, 'ArrowDown');
    expect(await textOf(page, 'status')).toMatch(/^Ready/);
    await type(page, 'ArrowUp', 'Escape', 'Escape', 'Escape');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
  });

  it('waits behind the file picker, and while another window has the keys', async () => {
    const page = await visit('view=window');
    await type(page, 'ArrowUp');
    await Promise.all([page.waitForEvent('filechooser'), page.click('#open')]);
    await page.clock.runFor(60_000);
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    await type(page, 'Space');
    expect(await textOf(page, 'status')).toMatch(/^Score/);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
  });

  it('that is given up leaves the replay of the one that was finished', async () => {
    const page = await visit();
    await playCorridor(page);
    await type(page, 'Space', 'ArrowRight');
    await page.clock.runFor(250);
    await page.click('#new-game');
    expect(await page.locator('#best li').count()).toBe(2);
    await comeBack(page);
    expect(await textOf(page, 'status')).toMatch(/^Ready/);
    expect((await savedReplay(page)).result.status).toBe('wall');
  });

  it('that another tab has played on from is not ended with its older copy', async () => {
    const first = await visit('view=window');
    await type(first, 'ArrowRight', 'Space');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await untilText(second, 'status', /^Paused/);
    await type(second, 'Space', 'ArrowUp', 'Space');
    await second.close();
    await first.click('#new-game');
    await comeBack(first);
    expect(await textOf(first, 'status')).toMatch(/^Paused/);
  });

  it('that another tab has ended its copy of is still kept', async () => {
    const first = await visit('view=window');
    await type(first, 'ArrowRight', 'Space');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await second.click('#new-game');
    await expect.poll(() => unfinished(first), { timeout: 60_000 }).toEqual([]);
    await comeBack(first);
    expect(await textOf(first, 'status')).toMatch(/^Paused/);
  });

  it('is paused by Esc wherever the focus is, and outlasts one tap of B', async () => {
    const page = await visit('view=window', { hasTouch: true });
    await page.focus('#mute');
    await type(page, 'ArrowUp', 'Escape');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    await page.tap('[data-name=b]');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
    await page.click('#show-handheld');
    expect(await textOf(page, 'press-again')).toBe('');
    await page.click('[data-name=a]');
    await page.click('[data-name=up]');
    await type(page, 'Space');
    expect(await textOf(page, 'status')).toMatch(/^Paused/);
  });

  it('is one of at most 24 that are kept', async () => {
    const page = await visit('view=window');
    await type(page, 'ArrowRight', 'Space');
    await page.evaluate(() => {
      const [kept] = Object.keys(localStorage).filter((name) => name.includes('.unfinished.'));
      for (let age = 1; age <= 24; age++) {
        const older = { ...JSON.parse(localStorage[kept]), keptAt: -age };
        localStorage[`pocket-snake.unfinished.${age}`] = JSON.stringify(older);
      }
    });
    await type(page, 'Space', 'Space');
    const names = await unfinished(page);
    expect(names).toHaveLength(24);
    expect(names).not.toContain('pocket-snake.unfinished.24');
  });
});
