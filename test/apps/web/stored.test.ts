import { expect, it } from 'vitest';
import { releasedFile } from '../../released/files.js';
import { playCorridor, started, textOf, useBrowser } from './browser.js';

const { visit } = useBrowser();

async function visitWithReleasedItems(choices: string) {
  const page = await visit(choices);
  const items: Record<string, string> = JSON.parse(String(releasedFile('browser-items.json')));
  await page.evaluate((items) => void Object.assign(localStorage, items), items);
  await page.reload();
  await started(page);
  return page;
}

it("adds to the first release's scores, in its format", async () => {
  const page = await visitWithReleasedItems('view=window');
  await playCorridor(page);
  const stored = await page.evaluate(() => localStorage.getItem('pocket-snake.scores'));
  expect(JSON.parse(stored!)).toMatchObject({ version: 1, tables: [{ entries: [{}, {}] }] });
});

it("opens the first release's save", async () => {
  const page = await visitWithReleasedItems('view=handheld&board=max7219-8x8');
  expect(await textOf(page, 'status')).toMatch(/Paused/);
});
