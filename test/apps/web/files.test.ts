import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../../host/node/assets.js';
import { completeSetup } from '../../../host/snake/choices.js';
import { Core } from '../../../host/snake/core.js';
import { MAX_LEVEL_FILE_BYTES } from '../../../host/snake/levels/parse.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { Recorder } from '../../../host/snake/recordings/recorder.js';
import { formatRecording, parseRecording } from '../../../host/snake/recordings/recording.js';
import { stepMoves, toward } from '../../support/steering.js';
import { drop, playCorridor, textOf, type, untilText, useBrowser } from './browser.js';

const { visit } = useBrowser();
const module = loadGame();

function playInNode(mode: string, steps: number) {
  const core = new Core(module);
  const recorder = new Recorder(module, core);
  core.newGame(completeSetup(core, { mode, seed: 11 }));
  recorder.observe();
  for (let step = 0; step < steps; step++) {
    const state = core.state();
    for (const move of stepMoves(state, toward(state, state.food))) {
      core.move(move);
      recorder.observe();
    }
  }
  return { text: formatRecording(recorder.recording()!), state: core.state() };
}

describe('a recording', () => {
  it('ends in the same state as in Node, in every mode', async () => {
    const page = await visit();
    for (const { name: mode } of new Core(module).snake.modes) {
      const { text, state } = playInNode(mode, 300);
      expect(state.score).toBeGreaterThan(0);
      await drop(page, `${mode}.json`, text);
      await untilText(page, 'replay-name', `${mode}.json`);
      await page.click('#replay-end');
      expect(JSON.parse((await textOf(page, 'replay-state'))!)).toEqual(state);
    }
  });

  it('plays with pause, speed and single steps', async () => {
    const page = await visit();
    await drop(page, 'game.json', playInNode('classic', 30).text);
    await untilText(page, 'status', 'Replaying');
    await page.clock.runFor(450);
    await type(page, 'Space');
    await page.clock.runFor(1000);
    expect(await textOf(page, 'status')).toBe('Paused at step 2 of 30');
    await type(page, 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect(await textOf(page, 'status')).toBe('Paused at step 3 of 30');
    await type(page, '+', 'Space');
    await page.clock.runFor(450);
    await type(page, 'Space');
    expect(await textOf(page, 'status')).toBe('Paused at step 7 of 30');
    await type(page, 'Space');
    await page.clock.runFor(3000);
    expect(await textOf(page, 'status')).toMatch(/^End of the recording/);
    await type(page, 'Escape');
    expect(await textOf(page, 'status')).toMatch(/^Ready/);
  });

  it('of the last game downloads, and plays out the same in Node', async () => {
    const page = await visit('view=window');
    await playCorridor(page);
    const score = Number(await textOf(page, 'score'));
    await type(page, 'Space');
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const recording = parseRecording(readFileSync(await download.path(), 'utf8'), 'download');
    const playback = new Playback(module, recording);
    playback.seek(Infinity);
    expect(playback.core.state()).toMatchObject({ status: 'wall', score });
  });
});

describe('a level', () => {
  it('named <script> stays text', async () => {
    const page = await visit();
    const name = '<script>alert(1)</script><img src=x>';
    await drop(page, '<script>.txt', '@...\n....\n....\n....');
    await untilText(page, 'mazes', '<script>');
    await drop(page, 'a.nsnake', `name=${name}\nstart\n@...\n....\n....\n....\nend\n`);
    await untilText(page, 'mazes', name);
    await drop(page, `${name}.txt`, 'no level');
    await untilText(page, 'notice', name);
    expect(await page.locator('main script, main img').count()).toBe(0);
  });

  it('with two readings says which was taken', async () => {
    const page = await visit();
    await drop(page, 'gap.txt', '```\n# #   # #\n#       #\n#   @   #\n# # # # #\n```');
    await untilText(page, 'mazes', 'gap');
    expect(await textOf(page, 'notice')).toContain('"gap.txt" was read as 5x4');
  });

  it('opens from the file button, in UTF-16 too', async () => {
    const page = await visit();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('#open')]);
    const buffer = Buffer.from('\ufeff@...\r\n....\r\n....\r\n....', 'utf16le');
    await chooser.setFiles({ name: 'wide.txt', mimeType: 'text/plain', buffer });
    await untilText(page, 'mazes', 'wide');
    expect(await textOf(page, 'length')).toBe('1');
  });
});

it.each(['handheld', 'levels', 'build'])(
  'game.ts.txt opens in Code from the %s view',
  async (view) => {
    const page = await visit(`view=${view}`);
    await drop(page, 'game.ts.txt', '// display: mine');
    await page.locator('.cm-content', { hasText: '// display: mine' }).waitFor();
    expect(page.url()).toContain('view=code');
  },
);

it('a bad file is explained, and the game goes on', async () => {
  const page = await visit('view=window');
  const { text } = playInNode('classic', 30);
  await type(page, 'ArrowUp');
  for (const [contents, words] of [
    ['@..\t.', 'line 1, column 4'],
    ['####\n#@##\n####\n####', 'walled in'],
    ['.'.repeat(MAX_LEVEL_FILE_BYTES + 1), 'too large for a level'],
    [text.slice(0, 60), 'cut off'],
    [text.replace('"seed":11', '"seed":12'), 'does not play out the same'],
    [`\`\`\`json\n${text.replace('"version":1', '"version":[]')}\`\`\``, 'line 2, column 46'],
    ['{"name":"other"}', 'not a Pocket Snake recording'],
  ]) {
    await page.setInputFiles('#file', {
      name: 'bad',
      mimeType: 'text/plain',
      buffer: Buffer.from(contents),
    });
    await untilText(page, 'notice', words);
    expect(await textOf(page, 'status')).toMatch(/^Score/);
  }
});
