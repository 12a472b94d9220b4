import { expect, it } from 'vitest';
import { parseSave } from '../../../host/apps/web/page/storage/snake-save.js';
import { started, textOf, type, untilText, useBrowser } from './browser.js';

const { visit } = useBrowser();

it("keeps a second tab's score and paused game through a crash in the first", async () => {
  const first = await visit('view=handheld&board=max7219-8x8&seed=997');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await started(second);
  // With this seed, the first food lies one to the left at the top.
  await type(second, 'Enter', 'ArrowUp');
  await second.clock.runFor(850);
  await type(second, 'ArrowLeft');
  await second.clock.runFor(1500);
  await untilText(second, 'status', 'Score: 10');
  await second.reload();
  await started(second);
  await type(second, 'Enter', 'ArrowUp', 'Enter');
  await untilText(second, 'status', 'Paused');

  await type(first, 'Enter', 'ArrowUp');
  await first.clock.runFor(1500);
  await untilText(first, 'status', 'Score: 0');
  await second.close();
  await first.reload();
  await started(first);
  expect(await textOf(first, 'status')).toMatch(/Paused/);
  const text = await first.evaluate(() => localStorage.getItem('pocket-snake.save.max7219-8x8'));
  expect(parseSave(Uint8Array.from(Buffer.from(text!, 'base64')))).toMatchObject({
    scores: [[expect.any(Number), 10, expect.any(Number)]],
  });
});
