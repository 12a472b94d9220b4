import { randomBytes } from 'node:crypto';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { MAX_SOURCE_BYTES } from '../../host/console/compiler/sources.js';
import { started, textOf, type, untilText, useBrowser } from '../apps/web/browser.js';
import {
  follow,
  kept,
  MARKUP,
  names,
  open,
  packed,
  saved,
  sharedLink,
  tabTo,
} from '../apps/web/desk.js';

const { visit } = useBrowser();

/** These tests build nothing, so they are spared the compiler. */
async function visitCode() {
  const page = await visit('view=window');
  await page.context().route('**/snake-compiler.js', (route) => route.fulfill({ status: 404 }));
  await page.click('#show-code');
  await page.waitForSelector('#editor');
  return page;
}

async function typeAtTop(page: Page, text: string) {
  await page.locator('.cm-content').focus();
  await type(page, 'Control+Home');
  await page.keyboard.insertText(text);
}

describe('projects', () => {
  it('outlast a reload, a second tab and a full storage', async () => {
    const page = await visitCode();
    await typeAtTop(page, '// one ');
    await page.locator('#manage').press('Enter');
    await page.fill('#name', MARKUP);
    await type(page, 'Enter');
    await page.waitForSelector('#manage:focus');
    await page.reload();
    await untilText(page, 'editor', '// one // A Snake mode');
    expect(await names(page)).toEqual([MARKUP]);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await started(other);
    await typeAtTop(other, '// two ');
    await untilText(page, 'editor', '// two // one');

    // Storage refuses the first tab, while the second writes on.
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
      addEventListener('room', () => (Storage.prototype.setItem = setItem));
    });
    await typeAtTop(page, '// mine ');
    await untilText(page, 'unkept', 'not being kept');
    expect((await saved(page, '#save-source')).bytes.toString()).toMatch(/^\/\/ mine \/\/ two/);
    await page.locator('.cm-content').focus();
    await typeAtTop(other, '// theirs ');
    await untilText(page, 'notice', 'Another tab has changed');
    await page.keyboard.insertText('still ');
    await page.evaluate(() => dispatchEvent(new Event('room')));
    await page.clock.runFor(3000);
    await page.waitForSelector('#unkept', { state: 'detached' });
    expect(await kept(page)).toMatch(/^\/\/ mine still \/\/ two/);
    expect(await kept(other)).toMatch(/^\/\/ theirs \/\/ two/);
    expect(await names(page)).toEqual([MARKUP, `${MARKUP} 2`]);

    for (const left of [[MARKUP], ['my mode']]) {
      await page.locator('#manage').press('Enter');
      await tabTo(page, 'dialog button:nth-child(3)');
      await type(page, 'Enter');
      expect(await page.textContent('dialog h2')).toContain(MARKUP);
      await type(page, 'Tab', 'Enter');
      await page.waitForSelector('#manage:focus');
      expect(await names(page)).toEqual(left);
    }
  });

  it('come from files as people save them, and from links, and overwrite nothing', async () => {
    const page = await visitCode();
    const first = await kept(page);
    const source = (title: string) => `// Café ${MARKUP}\nexport const title = '${title}';\n`;
    const windows = (title: string) => source(title).replaceAll('\n', '\r\n');
    for (const [file, title, name, bytes] of [
      ['game.ts', 'marked', 'marked', Buffer.from(`\ufeff${windows('marked')}`)],
      ['game (1).ts', 'wide', 'wide', Buffer.from(`\ufeff${windows('wide')}`, 'utf16le')],
      ['GAME.v2.TS', 'old', 'GAME.v2', Buffer.from(windows('old'), 'latin1')],
      ['game.ts.txt', 'mac', 'mac', Buffer.from(source('mac').replaceAll('\n', '\r'))],
    ] as const) {
      await open(page, file, bytes);
      await untilText(page, 'documents', name);
      expect(await kept(page)).toBe(source(title));
    }
    await open(page, 'film.ts', Buffer.from([0x47, 0, 0, 0x10, 1, 2, 3, 4]));
    await untilText(page, 'notice', 'is not text');
    await open(page, 'long.ts', 'x'.repeat(MAX_SOURCE_BYTES + 1));
    await untilText(page, 'notice', 'too large for a source file');
    await typeAtTop(page, 'é'.repeat(MAX_SOURCE_BYTES / 2));
    await untilText(page, 'notice', 'so it was left out');
    expect(await kept(page)).toBe(source('mac'));

    const link = await sharedLink(page);
    await typeAtTop(page, '// later\n');
    await follow(page, `${link}.`);
    expect(await kept(page)).toBe(source('mac'));
    expect(page.url()).not.toContain('source=');
    const all = ['GAME.v2', 'mac', 'mac 2', 'marked', 'my mode', 'wide'];
    expect(await names(page)).toEqual(all);

    const start = link.slice(0, link.indexOf('source=') + 'source='.length);
    for (const [bad, words] of [
      [link.slice(0, -3), 'cut off or damaged'],
      [link.replace('source=1.', 'source=2.'), 'a newer Pocket Snake'],
      [`${start}1.${'A'.repeat(65_536)}`, 'too long, at over 65536'],
      [start + packed('x'.repeat(MAX_SOURCE_BYTES + 1)), `over ${MAX_SOURCE_BYTES} bytes`],
    ]) {
      await follow(page, bad);
      await untilText(page, 'notice', words);
      expect(await names(page)).toEqual(all);
    }
    await page.selectOption('#documents', { label: 'mac' });
    expect(await kept(page)).toBe(`// later\n${source('mac')}`);
    await page.selectOption('#documents', { label: 'my mode' });
    expect(await kept(page)).toBe(first);

    await open(
      page,
      'noise.ts',
      randomBytes(70_000).toString('base64').replace(/.{80}/g, '//$&\n'),
    );
    await untilText(page, 'documents', 'noise');
    await page.click('#share');
    await untilText(page, 'notice', 'too long for a link');
    expect(await textOf(page, 'notice')).toContain('Save it as a file');
  });
});
