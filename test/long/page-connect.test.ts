// The Connect view and the push buttons, on the real firmware. No real port is tried.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import CRC32 from 'crc-32';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { encodeBoard } from '../../host/hardware/boards/encode.js';
import { parseBoard } from '../../host/hardware/boards/file/parse.js';
import { boardSchema } from '../../host/hardware/boards/schema.js';
import { copyToBootDrive } from '../../host/hardware/emulator/boot-drive.js';
import { REGIONS } from '../../host/hardware/image/layout.js';
import { readBackup } from '../../host/snake/scores/backup.js';
import { verdictOn } from '../hardware/setup/sight.js';
import { releasedFile } from '../released/files.js';
import { ownGame } from '../support/own-games.js';
import { Rig } from '../support/rig.js';
import { started, textOf, type, untilText, useBrowser } from '../apps/web/browser.js';
import { installSerial, SerialCable } from '../apps/web/fake-serial.js';
import { DESKTOPS, misfits, resize, TOUCH_SCREENS } from '../apps/web/screens.js';

const { visit } = useBrowser();
const MARKUP = '<img src=x>';

async function plugIn(rig: Rig, choices = 'view=connect') {
  const page = await visit(choices, { prepare: installSerial });
  const cable = new SerialCable(page, rig);
  rig.powerOn();
  await cable.wait(250);
  return { page, cable };
}

async function downloadBy(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return readFileSync(await download.path());
}

async function keepAsOwnGame(page: Page, source: string) {
  const wasm = Buffer.from((await ownGame(source)).bytes).toString('base64');
  const items = {
    'project.a': { name: 'mine', text: source },
    'own-game': { project: 'project.a', name: 'mine', sourceCrc: CRC32.str(source), wasm },
  };
  await page.evaluate((items) => {
    for (const [name, members] of Object.entries(items))
      localStorage[`pocket-snake.${name}`] = JSON.stringify({ version: 1, ...members });
  }, items);
  await page.reload();
  await started(page);
}

it('mirrors a handheld, keeps its scores and games, and recovers from whatever is in the way', async () => {
  const { page, cable } = await plugIn(new Rig('max7219-8x8'));
  await keepAsOwnGame(
    page,
    `import { screen } from 'pocket-snake/kit';
    export const title = '${MARKUP}';
    console.log('hello ${MARKUP}');
    export function update(): void { screen.set(0, 0); }`,
  );
  await cable.wait(20);
  for (const [circumstances, words] of [
    [{ picker: 'cancels' }, 'No port was chosen'],
    [{ picker: 'forbids' }, 'The browser refused'],
    [{ picker: 'chooses', isBusy: true }, 'Close any other tab or program'],
  ] as const) {
    await cable.arrange(circumstances);
    await page.click('#connect');
    await cable.untilText('connection', words);
  }
  await cable.arrange({ isBusy: false });
  await cable.untilText('connection', 'Connected to max7219-8x8');
  await cable.untilText('status', 'Enter plays');

  // A backup goes in and comes out, and the mirror is back afterwards.
  const buffer = releasedFile('desktop/backup.json');
  await page.setInputFiles('#backup-file', { name: 'old.json', mimeType: 'text/plain', buffer });
  await cable.untilText('scores-outcome', 'Merged');
  expect(await textOf(page, 'handheld-scores')).toContain('70 ADA');
  const backup = await downloadBy(page, async () => {
    await page.click('#back-up');
    await cable.untilText('scores-outcome', 'Saved as');
  });
  expect(readBackup(backup, 'new')).toEqual(readBackup(buffer, 'old'));
  await cable.arrange({ overruns: true });
  await page.focus('#stage');
  await type(page, 'Enter');
  await cable.untilText('status', 'Steer to start');
  await type(page, 'ArrowUp');
  await page.keyboard.down('x');
  await cable.untilText('status', '230 ms');
  await page.keyboard.up('x');

  // The cable is pulled in the middle of a push.
  const before = cable.sent;
  await page.click('#push');
  await cable.until(() => cable.sent > before + 2000);
  cable.setPluggedIn(false);
  await cable.untilText('status', 'unplugged');
  expect(await textOf(page, 'connection')).toContain('unplugged');
  cable.setPluggedIn(true);
  await cable.untilText('stored-games', 'flashed playing');
  await page.click('#push');
  await cable.untilText('push-outcome', `The handheld is playing "${MARKUP}"`);
  await cable.untilText('log', `hello ${MARKUP}`);
  await cable.untilText('stored-games', `${MARKUP} playing`);
  expect(await page.locator('main img').count()).toBe(0);
  for (const screen of [...TOUCH_SCREENS, ...DESKTOPS]) {
    await page.focus('#stage');
    await resize(page, screen);
    expect(await misfits(page), `${screen}`).toEqual([]);
  }
  await resize(page, DESKTOPS[0]);

  await page.getByRole('button', { name: `Remove ${MARKUP}` }).press('Enter');
  await type(page, 'Tab', 'Enter');
  await cable.untilText('games-outcome', 'is removed');
  await cable.untilText('stored-games', /^flashed playing\D+\d+ bytes$/);

  await page.click('#disconnect');
  await cable.until(async () => !(await cable.isOpen()));
  await page.click('#connect');
  await cable.untilText('connection', 'Connected to');
  await page.click('#boot-drive');
  await cable.untilText('connection', 'in its boot drive');
  await cable.wait(500);
  expect([cable.rig.state, await cable.isOpen()]).toEqual(['boot drive', false]);
  expect(await textOf(page, 'connection')).toContain('in its boot drive');
});

it('pushes a level from its own view, only at a click, and tells what an old firmware lacks', async () => {
  const rig = new Rig('max7219-8x8', { game: releasedFile('snake.wasm') });
  rig.flash.bytes.set(gunzipSync(releasedFile('firmware.bin.gz')));
  rig.flash.bytes.set(releasedFile('max7219-8x8.record'), REGIONS.board.offset);
  const { page, cable } = await plugIn(rig, 'view=levels');
  expect(cable.sent).toBe(0);
  await page.click('#push');
  await cable.untilText('push-outcome', 'The level "my 16x16" is stored');
  await page.click('#show-connect');
  await cable.untilText('old-firmware', 'Give it a new UF2 from the Build view');
  await cable.untilText('status', 'Enter plays');
});

it('leaves a device that is no handheld alone, and says so', async () => {
  const { page, cable } = await plugIn(new Rig('max7219-8x8'));
  cable.isDeaf = true;
  await page.click('#connect');
  await cable.untilText('connection', /does not answer as a Pocket Snake.*Build view/);
  const { sent } = cable;
  await cable.wait(1500);
  expect([cable.sent, await cable.isOpen()]).toEqual([sent, false]);
});

it('tells a browser with no Web Serial so, and offers the UF2', async () => {
  const page = await visit('view=connect', {
    prepare: () => void delete Object(Navigator.prototype).serial,
  });
  expect(await textOf(page, 'connection')).toContain('This browser has no Web Serial');
  expect(await page.locator('#connect').count()).toBe(0);
  const file = await downloadBy(page, () => page.getByText('Download UF2').click());
  expect(String(file.subarray(0, 4))).toBe('UF2\n');
  await type(page, 'Escape');
  await page.click('#show-levels');
  await page.click('#push');
  await untilText(page, 'push-outcome', 'no Web Serial');
});

it('sets up parts by questions, from a blank Pico to a board file and a handheld that plays', async () => {
  const size = { width: 8, height: 8 };
  const truth = boardSchema.parse({
    name: 'my-board',
    display: { driver: 'max7219', ...size, pins: { cs: 17, clk: 18, din: 19 }, module: 'parola' },
    buttons: { up: 2, down: 3, left: 4, right: 5, a: 7, b: 6 },
  });
  const rig = new Rig(truth);
  const { page, cable } = await plugIn(rig);
  // BOOTSEL was held.
  rig.flash.bytes.fill(0xff);
  rig.state = 'boot drive';
  await page.click('#set-up');
  await cable.arrange({ picker: 'cancels' });

  let [flashes, obeyed] = [0, ''];
  const choose = (label: string) => page.locator('#answers b', { hasText: label }).first().click();
  const nextDemand = async () => {
    const told = (await page.locator('#told p').allTextContents()).at(-1) ?? '';
    const [question] = await page.locator('#question, #setup-ending').allTextContents();
    return question ?? (told !== obeyed && told.startsWith('Press') ? told : undefined);
  };
  for (let turn = 0; !(await page.locator('#setup-ending').count()); turn++) {
    expect(turn).toBeLessThan(60);
    await cable.until(nextDemand);
    const text = (await nextDemand())!;
    const labels = await page.locator('#answers b').allTextContents();
    if (text.startsWith('Press')) {
      const name = /(up|down|left|right|\b[ab]\b)/i.exec((obeyed = text))![1].toLowerCase();
      for (const isDown of [true, false]) {
        await cable.wait(100);
        rig.buttons.get(name as 'a')!.set(isDown);
      }
    } else if (labels[0] === 'Download UF2') {
      const file = await downloadBy(page, () => choose('Download UF2'));
      await cable.until(() => rig.state === 'boot drive');
      expect(copyToBootDrive(rig.flash, file)).toBe(true);
      flashes++;
      rig.powerOn();
      await cable.wait(250);
    } else if (labels[0] === 'Choose its port') {
      await choose('Choose its port');
      await untilText(page, 'told', 'No port was chosen');
      await cable.arrange({ picker: 'chooses' });
      await choose('Choose its port');
      await page
        .locator('#question', { hasText: 'let this page talk' })
        .waitFor({ state: 'detached' });
    } else if (labels.at(-1) === 'Nothing is lit') {
      await cable.wait(200);
      const isLit = (await page.locator('.sketch').count()) > 0;
      const fits = isLit
        ? () => true
        : verdictOn({ text, choices: [] }, { ...size, duties: rig.display.duties() }, size);
      await page.locator('#answers b').nth(labels.findIndex(fits)).click();
    } else if (labels.length) await choose(text.startsWith('Which display') ? 'MAX7219' : '');
    else if (await page.locator('#answer').count()) {
      await page.keyboard.type(text.startsWith('How many LEDs') ? '8x8\n' : '\n');
    }
  }
  expect([await textOf(page, 'setup-ending'), flashes]).toEqual([
    expect.stringContaining('is ready'),
    2,
  ]);
  await page.getByText('See its board file').click();
  const file = await downloadBy(page, () => page.click('#save-board'));
  const found = parseBoard(String(file), { source: 'the file', defaultName: 'my-board' });
  expect(encodeBoard(found)).toEqual(encodeBoard(truth));
  rig.runUntil(() => rig.isLit());
});
