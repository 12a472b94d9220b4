// A UF2 from the Build view, and one from the command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { snake } from '../../support/snake-command.js';

export async function downloaded(page: Page, ask: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
  return readFileSync(await download.path());
}

export async function downloadUf2(page: Page) {
  const bytes = await downloaded(page, () => page.click('#uf2'));
  await page.click('dialog >> text=Done');
  return bytes;
}

export function flashed(...args: string[]) {
  const file = join(process.env.SNAKE_HOME!, 'flashed.uf2');
  expect(snake(['flash', ...args, '--out', file])).toMatchObject({ status: 0 });
  return readFileSync(file);
}
