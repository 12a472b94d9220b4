import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { gameFolder } from '../support/own-games.js';
import { snake } from '../support/snake-command.js';
import { textOf, type, untilText, useBrowser } from '../apps/web/browser.js';
import { kept, MARKUP, misfitsOn, open, saved, tabTo } from '../apps/web/desk.js';
import { DESKTOPS, misfits, resize, TOUCH_SCREENS } from '../apps/web/screens.js';

const { visit } = useBrowser();
const COMPILER = '**/snake-compiler.js';
const BUILT = 'The game is this code.';

async function write(page: Page, source: string) {
  await page.locator('.cm-content').focus();
  await type(page, 'Control+a', 'Backspace');
  await page.keyboard.insertText(source);
}

async function run(page: Page, source: string) {
  await write(page, source);
  await type(page, 'Control+Enter');
  await untilText(page, 'build-status', /is this code|did not build/);
}

const markedLine = (page: Page) => page.locator('.cm-line:has(.cm-lintRange-error)').textContent();

async function expectTheCommandsBytes(page: Page) {
  await untilText(page, 'build-status', BUILT);
  const folder = gameFolder((await saved(page, '#save-source')).bytes.toString());
  const file = join(folder, 'built.wasm');
  expect(snake(['build', folder, '--out', file]).status).toBe(0);
  expect((await saved(page, '#save-wasm')).bytes.equals(readFileSync(file))).toBe(true);
}

describe('the Code view', () => {
  it('fetches the compiler through every mishap, and downloads what `snake build` makes', async () => {
    const page = await visit('view=levels');
    const fetched = () => performance.getEntriesByType('resource').map(({ name }) => name);
    expect((await page.evaluate(fetched)).join()).not.toContain('snake-compiler');

    await resize(page, [320, 480]);
    await page.route(COMPILER, () => {}, { times: 1 });
    await Promise.all([page.waitForRequest(COMPILER), page.click('#show-code')]);
    await untilText(page, 'build-status', 'Fetching the compiler');
    expect(await page.locator('.building progress').getAttribute('value')).toBe('0');
    expect(await misfits(page, '.building progress, #build-status, #run')).toEqual([]);
    await page.clock.fastForward(30_000);
    await untilText(page, 'problems', 'did not load: nothing came for 30 s');

    await resize(page, [1280, 760]);
    const whole = await (await fetch(new URL('snake-compiler.js', page.url()))).arrayBuffer();
    for (const [answer, words] of [
      [{ status: 404 }, 'gave status 404'],
      [{ body: Buffer.from(whole, 0, 1000) }, 'is cut off'],
      [{ body: Buffer.alloc(whole.byteLength, ')') }, /did not load: .*(SyntaxError|not start)/],
    ] as const) {
      await page.route(COMPILER, (route) => route.fulfill(answer), { times: 1 });
      await page.click('#run');
      await untilText(page, 'problems', words);
    }
    await page.click('#run');
    await expectTheCommandsBytes(page);
    expect(await textOf(page, 'problems')).toBe('');
    const mode = await saved(page, '#save-wasm');

    // The first project keeps the stage when it is chosen again during the second's build.
    await page.click('#new');
    await page.click('dialog button:has-text("my game")');
    await page.selectOption('#documents', { label: 'my mode' });
    await untilText(page, 'build-status', BUILT);
    await untilText(page, 'status', 'Ready');
    await page.selectOption('#documents', { label: 'my game' });
    await expectTheCommandsBytes(page);

    await open(page, mode.name, mode.bytes);
    await page.waitForSelector('body[data-view=handheld]');
    expect(await page.title()).toMatch(/poison|my mode/i);
  });

  it('marks the line of an error, a trap and an endless loop, and shows the log as text', async () => {
    const page = await visit('view=code');
    await untilText(page, 'build-status', BUILT);
    for (const screen of [...TOUCH_SCREENS, ...DESKTOPS])
      expect(await misfitsOn(page, screen, '#editor', '#run, #build-status')).toEqual([]);
    await resize(page, [1280, 760]);

    const game = (top: string, body: string) =>
      `import { random, time } from 'pocket-snake/kit';\n${top}\nexport function update(): void {\n${body}\n}`;
    await run(page, game('', 'nowhere();'));
    expect(await textOf(page, 'problems')).toMatch(/^Line 4: .*nowhere/);
    expect(await markedLine(page)).toBe('nowhere();');
    expect(await textOf(page, 'build-status')).toContain('your last good run');
    expect(await page.isDisabled('#save-wasm')).toBe(true);
    await run(page, 'let alone = 1;');
    expect(await textOf(page, 'problems')).toMatch(/^A game imports .* neither\. “New”/);

    const loop = 'while (random(2) < 2) {}';
    const mode = `import { addMode, random } from 'pocket-snake/mode';\naddMode({ name: 'stuck', onStart: () => {\n${loop}\n} });`;
    for (const source of [game(loop, ''), mode]) {
      await run(page, source);
      await page.clock.runFor(100);
      await untilText(page, 'problems', 'endless loop');
      expect(await markedLine(page)).toBe(loop);
    }

    const trap = 'if (time.frames > 2) few[0] = few[time.frames];';
    await run(page, game(`const few = [1]; console.log('${MARKUP}');`, trap));
    await page.clock.runFor(500);
    await untilText(page, 'problems', 'Line 4: ');
    expect(await markedLine(page)).toBe(trap);
    expect(await textOf(page, 'log')).toBe(MARKUP);
    expect(await page.locator('main img[src=x]').count()).toBe(0);

    // A phone shows the game or the editor, and the trap leads from one to the other.
    await resize(page, [375, 553]);
    await page.click('#stopped button');
    await page.waitForSelector('.cm-content:focus');
    expect(await page.locator('.cm-activeLine').textContent()).toBe(trap);
  });

  it('completes, imports and explains, by keyboard alone', async () => {
    const page = await visit();
    await page.route(COMPILER, () => {});
    await page.clock.resume();
    await tabTo(page, '#show-code', 'Shift+Tab');
    await type(page, 'Enter');
    await page.waitForSelector('#editor');
    await tabTo(page, '.cm-content', 'Shift+Tab');

    const take = async (typed: string, label: string) => {
      await page.keyboard.type(typed);
      const hasText = new RegExp(`^${label}$`);
      await page.locator('li[aria-selected] .cm-completionLabel', { hasText }).waitFor();
      // A list takes no key in its first moment.
      await page.clock.runFor(100);
      await type(page, 'Enter');
    };
    await write(page, "import { addMode } from 'pocket-snake/mode';\n");
    await take('addM', 'addMode');
    await take('({ wrap', 'wraps');
    await take(': true, onStart: () => { boa', 'board');
    await page.keyboard.type('.mov');
    await page.waitForSelector('.cm-completionInfo');
    const spills = await page.locator('.cm-tooltip-autocomplete').evaluate((list) => {
      const { right, top } = list.getBoundingClientRect();
      const isOnTop = list.contains(document.elementFromPoint(right - 10, top + 10));
      return isOnTop && right > document.querySelector('#side')!.getBoundingClientRect().right;
    });
    expect(spills).toBe(true);
    expect(await misfits(page, '.cm-tooltip')).toEqual([]);
    await take('e', 'move');
    await type(page, 'Control+Home', 'Enter', 'ArrowUp');
    await take('rando', 'random');
    expect(await kept(page)).toBe(
      "random\nimport { addMode, board, random } from 'pocket-snake/mode';\naddMode({ wraps: true, onStart: () => { board.move}})",
    );
    await page.locator('.cm-line span:text-is("move")').hover();
    expect(await page.textContent('.help')).toMatch(/^move\(x: number, .*\): bool[A-Z].+\.$/);

    await type(page, 'Escape');
    await page.waitForSelector('#stage:focus');
    await page.locator('#show-code').focus();
    for (const stop of ['#documents', '#save-source', '#share', '#run', '#screens', '.cm-content'])
      await tabTo(page, stop);
  });
});
