import { once } from 'node:events';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { TerminalStage } from '../../../host/apps/dev/terminal-stage.js';
import { Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { Footer } from '../../../host/apps/terminal/footer.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { BUILDS_PATH, type DevEvent } from '../../../host/apps/web/dev-messages.js';
import { readGame } from '../../../host/node/assets.js';
import { WarmCompiler } from '../../../host/node/compiling/warm-compiler.js';
import { followGame } from '../../../host/node/dev/follow-game.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { gameFolder, shippedGame } from '../../support/own-games.js';
import { openPageSocket } from '../../support/page-socket.js';
import { snake, startSnake } from '../../support/snake-command.js';

const at = (name: string) => join(process.env.SNAKE_HOME!, name);

it('follows a file that is broken, deleted, and saved by renaming into a new folder', async () => {
  mkdirSync(at('out'));
  const file = at('out/mine.wasm');
  writeFileSync(file, 'broken');
  const stage = { start: vi.fn(async () => {}), say: vi.fn(), warn: vi.fn(), fail: vi.fn() };
  onTestFinished(followGame(file, stage));
  const soon = (check: () => void) => vi.waitFor(check, 30_000);
  await soon(() => expect(stage.fail).toHaveBeenCalledWith(expect.stringContaining('is text')));
  stage.fail.mockClear();
  rmSync(at('out'), { recursive: true });
  await soon(() =>
    expect(stage.fail).toHaveBeenCalledWith(expect.stringContaining('no such file')),
  );
  mkdirSync(at('out'));
  writeFileSync(`${file}~`, readGame());
  renameSync(`${file}~`, file);
  await soon(() =>
    expect(stage.start.mock.lastCall).toMatchObject([
      { description: { title: 'Snake' } },
      undefined,
    ]),
  );
});

it.each([
  ['for (;;);', 0.2, 'it took over 0.2 s'],
  ['for (const all = []; ; ) all.push([all.length]);', 60, 'it ran out of memory'],
])('ends and names a compiler that does %s', async (code, seconds, reason) => {
  const script = at('compiler.mjs');
  writeFileSync(script, code);
  const compiler = new WarmCompiler({ script, seconds, megabytes: 16 });
  onTestFinished(() => compiler.close());
  for (let build = 0; build < 2; build++)
    await expect(compiler.compile(new Map())).rejects.toThrow(reason);
});

it('plays each good build in the terminal, and plays on after a bad one', async () => {
  const [mode, game] = [await shippedGame('templates/mode'), await shippedGame('templates/game')];
  const terminal = new FakeTerminal();
  await withSession(terminal, async (session) => {
    const stage = new TerminalStage(session);
    const done = stage.run();
    const shown = async () => (await terminal.wait(100), terminal.text());
    await stage.start(mode);
    expect(await shown()).toMatch(/poison/i);
    stage.warn('Beware\n    an excerpt');
    expect(await shown()).toMatch(/Beware/);
    stage.fail('game.ts:1:1: Not so');
    expect(await shown()).toMatch(/poison[^]*Not so/i);
    await stage.start(game);
    stage.say('Playing');
    expect(await shown()).toMatch(/catch/i);
    expect(await shown()).not.toMatch(/poison|Not so|Beware|speed/i);
    await terminal.pressEscape();
    await done;
  });
});

it('sends the page each build under --web, with the last good one beside a mistake, and prints its log', async () => {
  const file = at('mine.wasm');
  writeFileSync(file, readGame());
  const dev = startSnake(['dev', file, '--web', '--http-port', '0']);
  onTestFinished(() => void dev.kill('SIGKILL'));
  const address = String(await once(dev.stdout, 'data')).trim();
  let printed = '';
  dev.stderr.on('data', (text) => (printed += text));
  const page = openPageSocket<DevEvent>(address, BUILDS_PATH);
  const { build } = await page.until((event) => event.build);
  expect(build?.wasm).toBe(Buffer.from(readGame()).toString('base64'));
  writeFileSync(file, 'broken');
  expect((await page.until(({ problem }) => problem.includes('is text'))).build).toEqual(build);
  page.answer('one\n\x1btwo');
  await vi.waitFor(() => expect(printed).toContain('one\n^[two\n'), 30_000);
});

it('keeps the end of a long log under the picture, and for afterwards', () => {
  const footer = new Footer(() => {});
  for (let line = 1; line <= 300; line++) footer.log(`line ${line}`);
  const window = { width: 80, height: 24 };
  const canvas = footer.under((height) => new Canvas(80, height, ColourLevel.None), window);
  expect(canvas.lines().slice(21)).toEqual(['line 298', 'line 299', 'line 300']);
  expect(footer.transcript()).toMatch(/^\(100 earlier lines.*\nline 101\n[^]*line 300\n$/);
});

it('logs once under run, and has build meet a failure of the first steps', () => {
  const folder = gameFolder(`import { addMode, game } from 'pocket-snake/mode';
console.log('top');
addMode({ name: 'brief', onStep: () => { assert(game.steps < 3, 'Too far'); } });`);
  const ran = snake(['run', '--game', folder, '--moves', '.', '--record', at('game.json')]);
  expect([ran.stderr.match(/^top$/gm), JSON.parse(ran.stdout).mode]).toEqual([['top'], 'brief']);
  const built = snake(['build', folder]);
  expect([built.status, built.stderr]).toEqual([
    2,
    expect.stringMatching(/game.ts:3:\d+: Too far/),
  ]);
  expect(snake(['build', folder, '--out', join(folder, 'game.ts')]).status).toBe(2);
  expect(readFileSync(join(folder, 'game.ts'), 'utf8')).toContain('brief');
});
