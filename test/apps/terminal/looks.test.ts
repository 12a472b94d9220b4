import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel, luminanceOf, styleCode } from '../../../host/apps/terminal/colour.js';
import {
  GlyphSet,
  glyphSetAt,
  glyphSupport,
  showable,
} from '../../../host/apps/terminal/glyphs.js';
import { playOnScreen } from '../../../host/apps/terminal/play/flow.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { wrapMessage } from '../../../host/common/wrap-message.js';
import { loadGame } from '../../../host/node/assets.js';
import { Core } from '../../../host/snake/core.js';
import { FakeTerminal } from '../../support/fake-terminal.js';
import { MODE_NAMES } from '../../support/modes.js';

const colours = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255));

test.each([
  [{ TERM: 'linux', LANG: 'en_GB.UTF-8' }, GlyphSet.Ascii, false],
  [{ TERM: 'linux', SNAKE_ASCII: '0' }, GlyphSet.Unicode, false],
  [{ SNAKE_ASCII: '1' }, GlyphSet.Ascii, false],
  [{ LANG: 'de_DE.ISO-8859-1' }, GlyphSet.Ascii, true],
  [{ LANG: 'ja_JP.UTF-8' }, GlyphSet.Unambiguous, true],
  [{ LANG: 'en_US.utf8' }, GlyphSet.Unicode, true],
  [{}, GlyphSet.Unicode, true],
  [{ LC_ALL: 'C', LC_CTYPE: 'en_US.UTF-8', LANG: 'en_US.UTF-8' }, GlyphSet.Ascii, true],
  [{ LC_CTYPE: 'ko_KR.UTF-8', LANG: 'C' }, GlyphSet.Unambiguous, true],
])('%j suggests glyph set %i', (env, set, isGuess) => {
  expect(glyphSupport(env, true)).toEqual({ set, isGuess });
});

test.each([
  [4, /李é.*● ●/s],
  [7, /李e.*O O/s],
  [10, /\?\?e.*O O/s],
])('a cursor in column %i chooses the look, and no key is lost', async (column, look) => {
  const terminal = new FakeTerminal(100, 36);
  const core = new Core(loadGame());
  void withSession(terminal, (session) =>
    playOnScreen(session, core, { mode: 'wrap', name: '李é' }),
  );
  await terminal.type(`w\x1b[2;${column}R `);
  expect(terminal.written).toContain('\x1b[6n');
  expect(terminal.text()).toMatch(look);
  expect(core.summary().status).toBe('paused');
});

test.each(MODE_NAMES.flatMap((mode) => [24, 40].map((rows) => [mode, rows] as const)))(
  '%s in %i rows can be all ASCII',
  async (mode, rows) => {
    const terminal = new FakeTerminal(110, rows, ColourLevel.Sixteen);
    terminal.glyphs = { set: GlyphSet.Ascii, isGuess: false };
    void withSession(terminal, (session) => playOnScreen(session, new Core(loadGame()), { mode }));
    for (const key of '\r\r') await terminal.type(key);
    await terminal.pressEscape(2);
    expect(terminal.text()).toContain('GAME OVER');
    expect(terminal.written).not.toMatch(/\P{ASCII}/u);
  },
);

test('any text has an ASCII stand-in', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      const canvas = new Canvas(20, 1, ColourLevel.None, GlyphSet.Ascii);
      canvas.text(0, 0, text);
      expect(canvas.lines()[0]).toMatch(/^[ -~]{0,20}$/);
    }),
  );
});

test("any colour reads on the terminal's own background, light or dark", () => {
  fc.assert(
    fc.property(colours, (colour) => {
      expect(styleCode({ colour, bold: true }, ColourLevel.Sixteen)).toMatch(/\[0;3[1259]m$/);
      const [red, green, blue] = styleCode({ colour }, ColourLevel.True).match(/\d+/g)!.slice(-3);
      const luminance = luminanceOf([+red, +green, +blue]) + 0.05;
      expect(Math.min(1.05 / luminance, luminance / 0.05)).toBeGreaterThan(3);
    }),
  );
});

test('sixteen colours never put a glyph on a background of its own colour', () => {
  fc.assert(
    fc.property(colours, colours, fc.boolean(), (colour, background, isBright) => {
      const code = styleCode({ colour, background }, ColourLevel.Sixteen, isBright);
      const [, fore, back] = code.match(/\d+/g)!.map(Number);
      expect(back).not.toBe(fore + 10);
    }),
  );
});

test('a message breaks at words, and paths and excerpts stay whole', () => {
  const message = 'error: Cannot read "/a long/path". Try again.\n  an excerpt that is long';
  expect(wrapMessage(message, 14)).toBe(
    'error: Cannot\nread\n"/a long/path".\nTry again.\n  an excerpt that is long',
  );
  expect(wrapMessage(message)).toBe(message);
});

test('a pipe gets Unicode whatever the locale, and is asked nothing', () => {
  expect(glyphSupport({ TERM: 'linux', LANG: 'C' }, false)).toEqual({
    set: GlyphSet.Unicode,
    isGuess: false,
  });
});

test('three symbols are narrow in three columns, wide in up to six, and bytes in more', () => {
  expect([4, 5, 7, 8].map((column) => GlyphSet[glyphSetAt(column)])).toEqual([
    'Unicode',
    'Unambiguous',
    'Unambiguous',
    'Ascii',
  ]);
});

test.each([
  ['a', 1, 'a', 'a'],
  ['●', 1, 'O', 'O'],
  ['◽', 2, '# ', '# '],
  ['李', 2, '李', '??'],
  ['ñ', 1, 'ñ', 'n'],
  ['é', 1, 'e', 'e'],
  ['Ａ', 2, 'Ａ', 'A '],
  ['ж', 1, '?', '?'],
])('%s keeps its %i columns in every set of glyphs', (glyph, columns, unambiguous, ascii) => {
  const sets = [GlyphSet.Unicode, GlyphSet.Unambiguous, GlyphSet.Ascii];
  expect(sets.map((set) => showable(glyph, columns, set))).toEqual([glyph, unambiguous, ascii]);
});
