import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { GlyphSet } from '../../../host/apps/terminal/glyphs.js';
import { FrontMenu } from '../../../host/apps/terminal/menu/front-menu.js';
import { playGame } from '../../../host/apps/terminal/play-game.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { Failure } from '../../../host/common/errors.js';
import { openGame } from '../../../host/console/game.js';
import { loadGame } from '../../../host/node/assets.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import { BoardSave } from '../../../host/node/storage/board-save.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { ScoreFile } from '../../../host/node/storage/score-file.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { MODE_NAMES } from '../../support/modes.js';
import { tinyGame } from '../../support/modules.js';

const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
const GAMES = [
  { name: 'snake', game: loadGame() },
  { name: 'tiny', game: openGame(await tinyGame({}), 'tiny.wasm') },
  { name: 'duel', game: loadBuiltIn('duel') },
];
const menuPath = () => join(dataFolder(), 'menu.json');
const stored = () => readFileSync(menuPath(), 'utf8');
const store = (choices: object) =>
  writeFileSync(menuPath(), JSON.stringify({ version: 1, ...choices }));

async function open(terminal = new FakeTerminal()) {
  const warnings: string[] = [];
  const parting = withSession(terminal, (session) =>
    new FrontMenu(session, GAMES, (message) => warnings.push(message)).run(),
  );
  await terminal.wait();
  const goTo = async (label: string) => {
    for (let row = 0; row < 12 && !terminal.text().includes(`> ${label}`); row++)
      await terminal.type(DOWN);
    expect(terminal.text()).toContain(`> ${label}`);
  };
  const leave = async () => {
    await terminal.pressEscape();
    return parting;
  };
  return { terminal, warnings, goTo, leave };
}

describe('the menu', () => {
  test('plays what was chosen, and remembers it', async () => {
    const { terminal, goTo, leave } = await open();
    await goTo('Mode');
    await terminal.type(RIGHT.repeat(3) + DOWN + RIGHT + DOWN + DOWN + RIGHT + DOWN);
    await terminal.type('\rAda\r\r');
    expect(terminal.text()).toMatch(/wrap.*Ada.*Step +170 ms.*Level +posts.*to start/s);
    await terminal.pressEscape(2);
    expect(await leave()).toBe('You quit. Ada scored 0.');
    expect(JSON.parse(stored())).toEqual({
      version: 1,
      mode: 'wrap',
      maze: 'posts',
      speed: 7,
      name: 'Ada',
    });

    const next = await open();
    expect(next.terminal.text()).toMatch(/> Play.*wrap.*posts.*8x8.*7 \(170 ms\).*Ada/s);
    expect(next.terminal.text()).toMatch(/· +□ +□ +·/);
  });

  test.each(MODE_NAMES)('plays %s at one Enter, at either end of the speeds', async (mode) => {
    for (const speed of [1, 11]) {
      store({ mode, speed, introduced: MODE_NAMES });
      const { terminal } = await open();
      await terminal.type('\r');
      expect(terminal.text()).toContain('to start');
    }
  });

  test.each(['n', '\x1b'])('comes back at %j after a game, with its result', async (key) => {
    store({ mode: 'rainbow' });
    const { terminal } = await open();
    await terminal.type(`\r${UP}${LEFT}${DOWN}`);
    await terminal.wait(1000);
    await terminal.type(key);
    await terminal.wait(1000);
    expect(terminal.text()).toMatch(/> Play.*You bit yourself/s);
  });

  test('offers another game no Snake settings, and comes back from it', async () => {
    const { terminal, goTo } = await open();
    await goTo('Game');
    await terminal.type(RIGHT);
    expect(terminal.text()).toContain(' TINY ');
    expect(terminal.text()).not.toContain('Maze');
    await terminal.type('\r');
    expect(terminal.text()).toContain('button A');
    await terminal.pressEscape();
    expect(terminal.text()).toMatch(/> Game +‹ tiny ›/);
  });

  test("shows another game's first picture", async () => {
    store({ game: 'duel' });
    const { terminal } = await open();
    const pixels = terminal.cells().filter(({ glyph, x }) => glyph === '▀' && x > 40);
    expect(new Set(pixels.map(({ colour }) => colour)).size).toBeGreaterThan(2);
  });

  test('takes a typed size, which gives way in a mode that refuses it', async () => {
    store({ mode: 'rocks' });
    const { terminal, goTo } = await open();
    await goTo('Size');
    await terminal.type('1x1\r');
    expect(terminal.text()).toContain('too small');
    await terminal.type('3 by 2\r');
    expect(terminal.text()).toContain('‹ 3x2 ›');
    await terminal.type(UP + UP + RIGHT);
    expect(terminal.text()).toContain('27x25 (usual)');
  });

  test('has a size that follows the window', async () => {
    store({ size: 'window' });
    const { terminal } = await open();
    expect(terminal.text()).toContain('27x22');
    await terminal.resize(400, 100);
    expect(terminal.text()).toContain('64x64');
  });

  test('shows the top five of its choice, and every table on a page that scrolls', async () => {
    const scores = new ScoreFile(dataFolder(), () => {});
    for (let width = 20; width < 30; width++)
      scores.add({ mode: 'classic', width, height: 25 }, { score: width, name: `No${width}` });
    const { terminal, goTo } = await open();
    await goTo('Scores');
    expect(terminal.text()).toContain('best 27');
    expect(terminal.text().match(/No\d+/g)).toEqual(['No27']);
    await terminal.type('\r');
    expect(terminal.text()).not.toContain('No29');
    await terminal.type(RIGHT);
    expect(terminal.text()).toContain('No29');
    await terminal.pressEscape();
    expect(terminal.text()).toContain('> Scores');
  });

  test('keeps the current row in sight in any window, in ASCII with no colour', async () => {
    const terminal = new FakeTerminal(80, 24, ColourLevel.None);
    terminal.glyphs = { set: GlyphSet.Ascii, isGuess: false };
    const { goTo, leave } = await open(terminal);
    for (const [columns, rows] of [
      [52, 8],
      [30, 14],
      [16, 1],
      [300, 3],
      [20, 90],
    ]) {
      await terminal.resize(columns, rows);
      for (const label of ['Scores', 'Play']) await goTo(label);
    }
    await terminal.resize(1, 1);
    await terminal.type(DOWN.repeat(12));
    expect(await leave()).toBeUndefined();
    expect(terminal.written).not.toMatch(/\P{ASCII}/u);
  });

  test('takes Tab, plus, minus and Space too, and stops at either end of the speeds', async () => {
    store({ mode: 'wrap' });
    const { terminal } = await open();
    await terminal.type(`${'\t'.repeat(5)}${'+'.repeat(7)}-k`);
    expect(terminal.text()).toMatch(/> Speed +‹ 10 /);
    await terminal.type(`${'-'.repeat(12)}+7 `);
    expect(terminal.text()).toMatch(/Step +320 ms/);
    expect(JSON.parse(stored())).toMatchObject({ speed: 2 });
  });

  test('leaves a size and a name alone at Esc, and offers the old name to edit', async () => {
    store({ size: '12x12', name: 'Ada' });
    const { terminal, goTo, leave } = await open();
    await goTo('Size');
    await terminal.type('9');
    expect(terminal.text()).toMatch(/Enter for 12x12\)\s+> 9█/);
    await terminal.pressEscape();
    await goTo('Name');
    await terminal.type('\rm');
    expect(terminal.text()).toMatch(/Your name\s+> Adam█/);
    await terminal.pressEscape();
    expect(terminal.text()).toMatch(/12x12.*> Name +Ada /s);
    await leave();
    expect(JSON.parse(stored())).toEqual({ version: 1, size: '12x12', name: 'Ada' });
  });

  test("asks for no size in a maze, and does not undo another window's later choice", async () => {
    store({ mode: 'wrap', maze: 'posts' });
    const { terminal, goTo, leave } = await open();
    await goTo('Size');
    await terminal.type('9');
    expect(terminal.text()).toContain('A maze has its own size.');
    await terminal.type(`${DOWN}+\r`);
    store({ speed: 1 });
    await terminal.pressEscape(2);
    expect(terminal.text()).toContain('You quit.');
    await terminal.type(UP);
    expect(terminal.text()).not.toContain('You quit.');
    await leave();
    expect(JSON.parse(stored())).toEqual({ version: 1, speed: 1 });
  });

  test('outlasts scores that cannot be read, and a game that cannot be played', async () => {
    onTestFinished(() => void vi.restoreAllMocks());
    const refuse = (message: string) => () => {
      throw new Failure(message);
    };
    vi.spyOn(ScoreFile.prototype, 'read').mockImplementationOnce(refuse('No scores.'));
    vi.spyOn(BoardSave.prototype, 'claim').mockImplementation(refuse('It is in use.'));
    store({ game: 'tiny' });
    const { terminal, warnings } = await open();
    await terminal.type('\r');
    expect(terminal.text()).toMatch(/> Play.*It is in use/s);
    expect(warnings).toEqual(['No scores.', 'It is in use.']);
  });

  test.each([
    ['the scores', () => vi.spyOn(ScoreFile.prototype, 'read')],
    ['a game', () => vi.spyOn(BoardSave.prototype, 'claim')],
  ])('does not hide a bug in opening %s', async (_, spy) => {
    onTestFinished(() => void vi.restoreAllMocks());
    spy().mockImplementation(() => expect.unreachable('bug'));
    store({ game: 'tiny' });
    const terminal = new FakeTerminal();
    const menu = withSession(terminal, (session) => new FrontMenu(session, GAMES, () => {}).run());
    const ending = menu.catch(String);
    await terminal.type('\r');
    await terminal.pressEscape();
    expect(await ending).toContain('bug');
  });

  test('remembers a choice after Ctrl-C', async () => {
    const { terminal, goTo } = await open();
    await goTo('Speed');
    await terminal.type(LEFT);
    await terminal.type('\x03');
    expect(JSON.parse(stored())).toEqual({ version: 1, speed: 5 });
  });
});

test('an introduction is shown once, however the game is started, and again on request', async () => {
  const first = await open();
  await first.terminal.type('\r');
  expect(first.terminal.text()).toContain('Welcome');
  await first.terminal.type('xx');
  expect(first.terminal.text()).toContain('to start');

  const flagged = new FakeTerminal();
  const request = { choices: { mode: 'classic' }, warn() {} };
  void withSession(flagged, (session) => playGame(session, loadGame(), request));
  await flagged.wait();
  expect(flagged.text()).toContain('to start');

  const { terminal, goTo } = await open();
  await goTo('How to play');
  await terminal.type('\rx');
  expect(terminal.text()).toContain('Speed earns more');
  await terminal.type(`x${DOWN}\r`);
  expect(terminal.text()).toContain('to start');
});

describe('menu.json', () => {
  async function changeSpeedAndPlay() {
    const { terminal, warnings, goTo, leave } = await open();
    const menu = terminal.text();
    await goTo('Speed');
    await terminal.type(`${RIGHT}\rxx`);
    expect(terminal.text()).toMatch(/170 ms.*to start/s);
    await terminal.pressEscape(2);
    await terminal.type('\r');
    expect(terminal.text()).toMatch(/170 ms.*to start/s);
    await terminal.pressEscape(2);
    await leave();
    return { menu, warnings };
  }

  test('falls back quietly from what does not exist, and leaves that in the file', async () => {
    const odd = { game: 'gone', mode: 'gone', maze: 7, size: '9999x1', name: ['x'], more: true };
    store({ ...odd, speed: 99 });
    const { menu, warnings } = await changeSpeedAndPlay();
    expect(menu).toMatch(/snake.*classic.*none.*27x25.*200 ms/s);
    expect(warnings).toEqual([]);
    expect(JSON.parse(stored())).toMatchObject({ ...odd, speed: 7 });
  });

  test("reads as people write it, and keeps its owner's comments", async () => {
    const text = '{\r\n  // Mine\r\n  "mode": " Wrap", "size": "12 X 9", "speed": "6",\r\n}';
    writeFileSync(menuPath(), `\ufeff${text}`, 'utf16le');
    expect((await changeSpeedAndPlay()).menu).toMatch(/wrap.*12x9/s);
    expect(stored()).toMatch(/\/\/ Mine.*"speed": 7/s);
  });

  test.each(['{"version": 1, "mo', '', '[]'])('is set aside if it is %j', async (text) => {
    writeFileSync(menuPath(), text);
    const { warnings } = await changeSpeedAndPlay();
    expect(warnings).toEqual([expect.stringContaining('menu.json.damaged-1')]);
    expect(readFileSync(`${menuPath()}.damaged-1`, 'utf8')).toBe(text);
    expect(JSON.parse(stored())).toMatchObject({ version: 1, speed: 7 });
  });

  test.each([
    ['newer', '{"version": 2, "mode": "wrap"}', 0o644],
    ['newer', '{"version": 2, "mode": <new>}', 0o644],
    ['read-only', '{"version": 1}', 0o444],
  ])('is left as it is if it is %s: %s', async (word, text, mode) => {
    writeFileSync(menuPath(), text);
    chmodSync(menuPath(), mode);
    expect((await changeSpeedAndPlay()).warnings).toEqual([expect.stringContaining(word)]);
    expect(stored()).toBe(text);
    expect(readdirSync(dataFolder())).toEqual(['menu.json']);
  });

  test('may be a folder', async () => {
    mkdirSync(menuPath());
    expect((await changeSpeedAndPlay()).warnings).toEqual([expect.stringContaining('Move it')]);
  });

  test('takes the changes of two windows', async () => {
    const [one, two] = [await open(), await open()];
    await one.goTo('Mode');
    await two.goTo('Speed');
    for (const { terminal, leave } of [one, two]) {
      await terminal.type(RIGHT);
      await leave();
    }
    expect(JSON.parse(stored())).toEqual({ version: 1, mode: 'rainbow', speed: 7 });
  });
});

test.each(MODE_NAMES.flatMap((mode) => [14, 40].map((rows) => [mode, rows] as const)))(
  'with no colour, the head of %s has a glyph of its own in %i rows',
  async (mode, rows) => {
    store({ mode, size: '16x16', introduced: MODE_NAMES });
    const { terminal } = await open(new FakeTerminal(60, rows, ColourLevel.None));
    await terminal.type('\r');
    expect(terminal.text().match(/@|▓▓/g)).toHaveLength(1);
  },
);
