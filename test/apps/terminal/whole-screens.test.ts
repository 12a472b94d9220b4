// Each view as a terminal shows it. A screen's fingerprint covers the colours of all its cells.
// After a change that is meant, run this with `-u` and read the difference.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IBufferCell } from '@xterm/headless';
import { expect, onTestFinished, test } from 'vitest';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import { GlyphSet } from '../../../host/apps/terminal/glyphs.js';
import { consoleOfBoard } from '../../../host/apps/terminal/handheld/play-board.js';
import { FrontMenu } from '../../../host/apps/terminal/menu/front-menu.js';
import { playGame, type PlayRequest } from '../../../host/apps/terminal/play-game.js';
import { watchReplay } from '../../../host/apps/terminal/replay/loop.js';
import { Session } from '../../../host/apps/terminal/session.js';
import { builtInBoard } from '../../../host/hardware/boards/built-in.js';
import { loadGame } from '../../../host/node/assets.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import { dataFolder } from '../../../host/node/storage/data-folder.js';
import { Playback } from '../../../host/snake/recordings/playback.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { fingerprintOf, firstFew } from '../../support/film.js';
import { record } from '../../support/record.js';

const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
const [snake, duel] = [loadGame(), loadBuiltIn('duel')];

function styleOf(cell: IBufferCell) {
  const named = (isRgb: boolean, colour: number) =>
    isRgb ? colour.toString(16).padStart(6, '0') : colour < 0 ? '' : String(colour);
  const background = named(cell.isBgRGB(), cell.getBgColor());
  const ink = [
    named(cell.isFgRGB(), cell.getFgColor()),
    cell.isBold() && 'bold',
    cell.isDim() && 'dim',
  ];
  const isBlank = !cell.getChars().trim();
  return [...(isBlank ? [] : ink), background && `on ${background}`, cell.isInverse() && 'inverse']
    .filter(Boolean)
    .join(' ');
}

/** A half block is two pixels, of which only colour tells whether they are lit. */
function glyphOf({ glyph, colour, background }: ReturnType<FakeTerminal['cells']>[number]) {
  if (glyph !== '▀' || background < 0) return glyph;
  const isLit = (rgb: number) => Number((rgb & 0xc0c0c0) !== 0);
  return ' ▀▄█'[isLit(colour) + 2 * isLit(background)];
}

class Album extends FakeTerminal {
  private readonly pages: string[] = [];

  async open(view: (session: Session) => Promise<unknown>) {
    const session = new Session(this);
    onTestFinished(() => session.close());
    void view(session);
    await this.wait();
    return this;
  }

  play(choices: PlayRequest['choices'], boardName?: string, game = snake) {
    const board = boardName ? consoleOfBoard(builtInBoard(boardName)!) : undefined;
    const request = { choices: { seed: 1, ...choices }, board, warn: expect.unreachable };
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    return this.open((session) => playGame(session, game, request, stop.signal));
  }

  /** Types the keys, waits, and keeps the screen: as a line, or whole. */
  async note(caption: string, keys = '', ms = 0, isWhole = false) {
    if (keys) await this.type(keys);
    await this.wait(ms);
    const { active } = this.screen.buffer;
    const cells = this.cells();
    const styles = cells.map(({ x, y }) => styleOf(active.getLine(active.baseY + y)!.getCell(x)!));
    const key = [...new Set(styles)]
      .filter(Boolean)
      .map((style) => `${cells[styles.indexOf(style)].glyph} ${style}`.trim());
    const size = `${this.screen.cols}x${this.screen.rows}`;
    this.pages.push(`== ${caption}, ${size}: ${fingerprintOf(this.text() + styles.join())}`);
    if (!isWhole) return;
    const lines = this.lines().map((_, y) =>
      `|${cells
        .filter((cell) => cell.y === y)
        .map(glyphOf)
        .join('')}`.trimEnd(),
    );
    const text = lines.join('\n').replace(/^(\|\n)+|(\n\|)+$/g, '');
    this.pages.push(text, ...(key.length ? [firstFew(key, ', ')] : []));
  }

  shot(caption: string, keys = '', ms = 0) {
    return this.note(caption, keys, ms, true);
  }

  /** Layouts change at many sizes, so it takes a spread of them, and then the one it had. */
  async noteSizes(caption: string) {
    const { cols, rows } = this.screen;
    const page = this.pages.length;
    for (let step = 0; step < 14; step++) {
      await this.resize(14 + 7 * step, 6 + ((step * 11) % 35));
      await this.note(caption);
    }
    this.pages.push(`== ${caption} at 14 sizes: ${fingerprintOf(this.pages.splice(page).join())}`);
    await this.resize(cols, rows);
  }

  async expectAs(name: string) {
    await expect(`${this.pages.join('\n')}\n`).toMatchFileSnapshot(`whole-screens/${name}.txt`);
  }
}

test('the menu and its pages', async () => {
  const games = [
    { name: 'snake', game: snake },
    { name: 'duel', game: duel },
  ];
  const date = new Date(2024, 2, 9, 12).toISOString();
  const scores = [120, 45].map((score) => ({ score, name: 'Ada', date }));
  const tables = [{ mode: 'classic', width: 27, height: 25, entries: scores }];
  writeFileSync(join(dataFolder(), 'scores.json'), JSON.stringify({ version: 1, tables }));
  const album = new Album();
  await album.open((session) => new FrontMenu(session, games, expect.unreachable).run());
  await album.shot('menu');
  await album.noteSizes('menu');
  for (let row = 1; row <= 8; row++) {
    await album.note(`row ${row}`, DOWN);
    if (/> (Scores|How to play)/.test(album.text())) {
      await album.shot('its page', '\r');
      await album.pressEscape();
    }
    if (!/> .*[<‹◀]/.test(album.text())) continue;
    await album.note('its next choice', RIGHT);
    await album.note('its last choice', LEFT + LEFT);
    await album.type(RIGHT);
  }
  await album.expectAs('menu');
});

test('classic, from its welcome to its end', async () => {
  const album = await new Album().play({ mode: 'classic', name: 'Ada' });
  await album.shot('welcome');
  await album.shot('help', 'x');
  await album.noteSizes('help');
  await album.shot('ready', 'x');
  await album.noteSizes('ready');
  await album.shot('paused', `${UP}+ `, 400);
  await album.shot('over', ' ', 5000);
  await album.noteSizes('over');
  await album.expectAs('classic');
});

test('the chooser of modes, and the questions of rocks', async () => {
  const album = await new Album().play({});
  await album.shot('modes', DOWN + DOWN);
  await album.noteSizes('modes');
  await album.shot('a bad size', '\rbig\r');
  await album.note('a name', '12x9\rAd');
  await album.shot('rocks', `a\r${UP}`, 300);
  await album.expectAs('rocks');
});

test.each([
  ['true', ColourLevel.True, GlyphSet.Unicode],
  ['256', ColourLevel.Indexed, GlyphSet.Unambiguous],
  ['16', ColourLevel.Sixteen, GlyphSet.Unicode],
  ['none', ColourLevel.None, GlyphSet.Ascii],
])('rainbow and LEDs with colours: %s', async (name, colours, set) => {
  for (const board of [undefined, 'ws2812-8x8']) {
    const album = new Album(80, 24, colours);
    album.glyphs = { set, isGuess: false };
    await album.play({ mode: 'rainbow' }, board);
    await album.shot('playing', UP, 300);
    if (name === 'true' || name === 'none') await album.noteSizes('playing');
    await album.note('over', LEFT + DOWN, 3000);
    await album.expectAs(`${board ?? 'rainbow'}-colours-${name}`);
  }
});

test.each(['max7219-32x8', 'pico-scroll', 'thumby', 'sprig'])(
  'the display of %s',
  async (board) => {
    const album = await new Album().play({}, board);
    await album.shot('title', '', 300);
    await album.note('menu', 'x', 100);
    await album.shot('game', `\r${RIGHT}`, 300);
    await album.noteSizes('game');
    await album.note('over', '', 6000);
    await album.expectAs(board);
  },
);

test('a game that is no Snake', async () => {
  const album = await new Album().play({}, undefined, duel);
  await album.shot('choices', '', 100);
  await album.note('countdown', ' ', 300);
  await album.expectAs('duel');
});

test('a replay', async () => {
  const playback = new Playback(snake, record(snake, { mode: 'portals' }, '.'.repeat(8)));
  const album = await new Album().open((session) => watchReplay(session, playback));
  await album.shot('playing', '', 700);
  await album.note('paused, a step back', ` ${LEFT}`);
  await album.noteSizes('paused');
  await album.note('ended, at double speed', '+ ', 3000);
  await album.expectAs('replay');
});
