import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { readSite, SCRIPT_PART, writeSite } from '../../host/apps/web/site.js';
import { GAME_FILE } from '../../host/node/assets.js';
import { hasFirmware } from '../../host/node/firmware.js';
import { missingTools } from '../../host/node/system/tools.js';
import { snake } from '../support/snake-command.js';
import { playCorridor, textOf, untilText, useBrowser } from '../apps/web/browser.js';
import { downloadUf2, flashed } from '../apps/web/building.js';
import { servePlainly } from '../apps/web/plain-server.js';

vi.mock('../../host/node/firmware.js', { spy: true });
vi.mock('../../host/node/system/tools.js', { spy: true });

const { visit, blank } = useBrowser();
const newFolder = () => join(process.env.SNAKE_HOME!, 'site');

describe('the static site', () => {
  it('holds the same game, and from disk with no network does what it can and says what it cannot', async () => {
    const folder = newFolder();
    const { status, stdout } = snake(['web', '--out', folder]);
    expect(status).toBe(0);
    expect(readFileSync(join(folder, 'snake.wasm')).equals(readFileSync(GAME_FILE))).toBe(true);
    const page = await visit('', { url: pathToFileURL(stdout.trim()).href, offline: true });
    await playCorridor(page);
    expect(await textOf(page, 'status')).toContain('A new best score!');

    await page.click('#show-build');
    expect((await downloadUf2(page)).equals(flashed('--board', 'ws2812-16x16'))).toBe(true);
    await page.click('#emulate');
    await untilText(page, 'notice', 'The emulator needs this page to come from a web server');
    await page.click('#simulate');
    await untilText(page, 'status', 'Enter');
    expect(await textOf(page, 'notice')).toBe('');
    await page.click('#show-code');
    await page.getByText('your code needs this page to come from a web server').waitFor();
  });

  it('plays from a subfolder of a plain server', async () => {
    const folder = newFolder();
    writeSite(readSite(), folder);
    const page = await visit('', { url: await servePlainly(folder) });
    await playCorridor(page);
    expect(await textOf(page, 'status')).toContain('A new best score!');
  });

  it('compiles a game and emulates it from there, asking for nothing outside its folder', async () => {
    const folder = newFolder();
    writeSite(readSite(), folder);
    const url = await servePlainly(folder);
    const page = await blank();
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto(url);
    for (const view of ['levels', 'connect', 'code']) {
      await page.click(`#show-${view}`);
      await page.waitForSelector(`body[data-view=${view}]`);
    }
    await page.waitForFunction(() => localStorage.getItem('pocket-snake.own-game'));
    await page.click('#show-build');
    await page.selectOption('#flashed', 'own');
    await page.click('#emulate');
    await untilText(page, 'status', 'The real firmware');
    expect(await textOf(page, 'notice')).toBe('');
    const folders = asked.filter((each) => !each.startsWith('blob:')).map(posix.dirname);
    expect(new Set(folders)).toEqual(new Set([posix.dirname(url)]));
  });

  it('says that it has no firmware or only half, and recovers without a reload', async () => {
    const folder = newFolder();
    const script = join(folder, 'snake-firmware.js');
    const whole = readSite().get('snake-firmware.js')!.bytes;
    vi.mocked(hasFirmware).mockReturnValue(false);
    vi.mocked(missingTools).mockImplementation((tools) => [...tools]);
    try {
      writeSite(readSite(), folder);
    } finally {
      vi.resetAllMocks();
    }
    const page = await visit('view=build', {
      url: await servePlainly(folder),
      // Half a script is a syntax error.
      prepare: () =>
        addEventListener('error', (event) => {
          if (event.filename.includes('snake-firmware.js')) event.preventDefault();
        }),
    });
    await page.click('#uf2');
    await untilText(page, 'notice', 'This site was made without the firmware');

    writeFileSync(script, whole.subarray(0, whole.length / 2));
    await page.click('#uf2');
    await untilText(page, 'notice', 'that the site has a whole snake-firmware.js');
    await page.click('[aria-label=Dismiss]');
    await page.click('#emulate');
    await untilText(page, 'notice', 'that the site has a whole snake-firmware.js');

    writeFileSync(script, whole);
    await page.click('#emulate');
    await untilText(page, 'status', 'The real firmware');
    expect(await textOf(page, 'notice')).toBe('');
  });

  it("removes an earlier copy's script parts, and no file that only looks like one", () => {
    const folder = newFolder();
    const others = ['snake-notes-20260115.js', 'snake-main-MYBACKUP.js', 'snake-old-ABCDEFGH.js'];
    mkdirSync(join(folder, others[2]), { recursive: true });
    for (const name of others.slice(0, 2)) writeFileSync(join(folder, name), 'mine');
    const file = (text: string) => ({ type: '', bytes: Buffer.from(text) });
    const site = new Map([...readSite()].filter(([name]) => name !== 'snake-compiler.js'));
    const earlier = new Map([
      ['index.html', site.get('index.html')!],
      ['snake.js', file('["snake-main-AAAAAAAA.js"]')],
      ['snake-main-AAAAAAAA.js', file('import("./snake-code-view-BBBBBBBB.js")')],
      ['snake-code-view-BBBBBBBB.js', file('import "./snake-main-AAAAAAAA.js"')],
    ]);
    for (const copy of [earlier, site]) writeSite(copy, folder);
    expect(readdirSync(folder).sort()).toEqual([...site.keys(), ...others].sort());

    writeSite(earlier, folder);
    expect(
      readdirSync(folder)
        .filter((name) => SCRIPT_PART.test(name))
        .sort(),
    ).toEqual([...[...earlier.keys()].slice(2), ...others].sort());
  });

  it("replaces its own files, and nobody else's", () => {
    const folder = newFolder();
    mkdirSync(folder);
    writeFileSync(join(folder, 'notes.txt'), 'mine');
    expect(snake(['web', '--out', folder]).status).toBe(0);
    expect(snake(['web', '--out', folder]).status).toBe(0);
    expect(readdirSync(folder).sort()).toEqual([...readSite().keys(), 'notes.txt'].sort());

    writeFileSync(join(folder, 'index.html'), 'mine');
    expect(snake(['web', '--out', folder])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would replace index.html'),
    });
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('mine');
    expect(snake(['web', '--out', join(folder, 'notes.txt')]).status).toBe(2);
  });
});
