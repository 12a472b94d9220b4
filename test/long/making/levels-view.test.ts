// The Levels view, with stand-ins for the game on its stage and for its grid.
import '../../apps/web/making/happy-dom.js';
import { h } from 'preact';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { download } from '../../../host/apps/web/page/dom.js';
import { game, home, replaceHome } from '../../../host/apps/web/page/games.js';
import { change as draw, drawings } from '../../../host/apps/web/page/levels/drawings.js';
import { openFile, prepare, View } from '../../../host/apps/web/page/levels/levels-view.js';
import { notice } from '../../../host/apps/web/page/notices.js';
import { view } from '../../../host/apps/web/page/shell/view.js';
import { ownLevels } from '../../../host/apps/web/page/storage/levels.js';
import { newGame } from '../../../host/apps/web/page/window/game-window.js';
import { makeLink, takeFromLink } from '../../../host/apps/web/page/workshop/links.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import { Core } from '../../../host/snake/core.js';
import {
  button,
  change,
  click,
  emptyStorage,
  find,
  fire,
  mount,
  outline,
} from '../../apps/web/making/page.js';
import { settle, textOf, textsOf } from '../../apps/web/making/page.js';

const given = vi.hoisted(() => ({}));
vi.mock('../../../host/apps/web/page/dom.js', () => ({ download: vi.fn() }));
vi.mock('../../../host/apps/web/page/workshop/links.js', () => ({
  makeLink: vi.fn(),
  takeFromLink: vi.fn(),
}));
vi.mock('../../../host/apps/web/page/window/game-window.js', () => ({
  GameWindow: (props) => void (given.window = props),
  newGame: vi.fn(),
}));
vi.mock('../../../host/apps/web/page/connect/push-buttons.js', () => ({
  PushLevel: (props) => void (given.push = props),
}));
vi.mock('../../../host/apps/web/page/levels/grid.js', async (original) => ({
  ...(await original()),
  Grid: (props) => void (given.grid = props),
}));

const [snake, duel] = ['snake', 'duel'].map(loadBuiltIn);
const FIELD = ['......', '.@....', '......', '......'];
const rows = () => drawings.current.value!.text.split('\n');
const key = (key: string, more = {}, target = '#undo') => fire(target, 'keydown', { key, ...more });

async function show(picture = FIELD, name = 'field') {
  drawings.add(name, picture.join('\n'));
  await mount(h(View, {}));
}

beforeEach(() => {
  emptyStorage();
  replaceHome(snake);
  notice.value = '';
  vi.resetAllMocks();
});

describe('the view', () => {
  it('opens on an empty field, and offers the blank sizes and the built-in mazes', async () => {
    await mount(h(View, {}));
    expect(outline('#side')).toMatchSnapshot();
    const level = { name: 'my 16x16', rows: rows() };
    expect([level.rows.length, level.rows.indexOf('.@'.padEnd(16, '.'))]).toEqual([16, 8]);
    expect(given).toEqual({
      window: { game: snake, mode: 'classic', level, isTrial: true },
      push: { level, snake },
      grid: { rows: level.rows, mark: '#', mirrors: false, isZoomed: false, onChange: draw },
    });
    await click('New…');
    expect(textsOf('.cards button')).toMatchSnapshot();
    await click('my 17x7');
    expect([find('#width').value, find('#height').value]).toEqual(['17', '7']);
  });

  it('plays in the chosen mode for as long as that can play the level', async () => {
    await show();
    await change('#modes', 'rainbow');
    expect(given.window.mode).toBe('rainbow');
    draw(['$.#...', '..#.@.', '..#...', '..#...']);
    await settle();
    expect([given.window.mode, textsOf('#modes option')]).toEqual(['wrap', ['wrap']]);
    await click('#undo', '#try');
    expect([given.window.mode, find('#modes').value]).toEqual(['rainbow', 'rainbow']);
    expect(newGame).toHaveBeenCalledOnce();
  });

  it('offers no mode that would take its walls away', async () => {
    await show(['#'.padEnd(16, '.'), '.@'.padEnd(16, '.'), ...Array(14).fill('.'.repeat(16))]);
    expect(textsOf('#modes option').join(' ')).toBe('classic rainbow rocks wrap feast portals');
  });

  it('says why no mode can play a level, and offers nothing that would need one', async () => {
    await show(['@']);
    expect(textOf('#verdict.bad')).toMatch(/level/);
    expect(textOf('#stage')).toBe(textOf('#verdict'));
    expect([...document.querySelectorAll('[disabled]')].map(({ id }) => id)).toEqual([
      'add-maze',
      'try',
      'modes',
    ]);
    expect(given.push.level).toBeUndefined();
  });

  it('still has blank fields for a Snake that fails to give its mazes', async () => {
    vi.spyOn(Core.prototype, 'builtInLevels').mockImplementationOnce(() => {
      throw new Error('It trapped.');
    });
    await show();
    await click('New…');
    expect(textsOf('.cards b')).toEqual(['my 16x16', 'my 8x8', 'my 32x8', 'my 17x7']);
  });

  it('says so on a site whose game is no Snake', async () => {
    replaceHome(duel);
    await show();
    expect(textsOf('#stage, #side')).toEqual(
      Array(2).fill(expect.stringMatching(/^"duel" is not/)),
    );
  });

  it('resizes, or puts the old number back and says why', async () => {
    await show();
    await change('#width', '0');
    expect([find('#width').value, notice.value]).toEqual(['6', expect.stringContaining('be 0x4')]);
    await change('#width', '3');
    await change('#height', '2');
    expect([rows(), notice.value]).toEqual([['...', '.@.'], '']);
  });

  it('saves the level as a file, and shares it with its name on one line', async () => {
    await show(['@.'], 'a\nb');
    await click('#save-level', '#share');
    expect(vi.mocked(download).mock.calls).toEqual([
      ['a\nb.txt', expect.stringMatching(/\n@\.\n$/)],
    ]);
    expect(vi.mocked(makeLink).mock.calls).toEqual([['levels', 'level', 'a b\n@.']]);
  });

  it.each([
    ['Snake', snake, snake],
    ['another game', duel, snake],
    ['a Snake of your own', ...Array(2).fill({ ...snake, source: 'mine' })],
  ])('adds the level to the mazes while %s is played', async (_, played, then) => {
    game.value = played;
    view.value = 'levels';
    await show();
    await click('#add-maze');
    expect(ownLevels.value).toMatchObject([{ name: 'field', rows: FIELD }]);
    expect([game.value === then, home.value === snake, view.value]).toEqual([true, true, 'window']);
  });
});

describe('the tools', () => {
  const pressed = () => textsOf('[aria-pressed=true]');

  it('are chosen by click and by digit, and scroll only while zoomed', async () => {
    await show();
    await click('Food', '#mirror');
    expect([pressed(), given.grid.mark, given.grid.mirrors]).toEqual([
      ['Food', 'Mirror'],
      '$',
      true,
    ]);
    const marks = [];
    for (const name of ['1', '2', '3', '5', '0', 'z']) {
      expect(await key(name)).toBe(false);
      marks.push(given.grid.mark);
    }
    expect(marks.join('')).toBe('#.@@@@');
    await click('#mirror', '#zoom');
    expect(pressed()).toEqual(['Start', 'Zoom']);
    await click('Scroll');
    expect([pressed(), given.grid.mark, given.grid.isZoomed]).toEqual([
      ['Scroll', 'Zoom'],
      undefined,
      true,
    ]);
    await click('#zoom');
    expect([pressed(), button('Scroll')]).toEqual([['Wall'], undefined]);
  });

  it.each([
    ['z', { ctrlKey: true }, '#undo', '@..'],
    ['z', { metaKey: true }, '#undo', '@..'],
    ['Z', { ctrlKey: true, shiftKey: true }, '#undo', '@##'],
    ['y', { ctrlKey: true }, '#undo', '@##'],
    ['c', { ctrlKey: true }, '#undo', '@.#'],
    ['z', {}, '#undo', '@.#'],
    ['z', { ctrlKey: true }, '#width', '@.#'],
  ])('take %s with %j, on %s, to %s', async (name, held, target, row) => {
    await show(['@..']);
    for (const each of ['@.#', '@##']) draw([each]);
    await click('#undo');
    expect([await key(name, held, target), rows()]).toEqual([row !== '@.#', [row]]);
    expect(textsOf('[aria-disabled=true]')).toEqual(
      { '@..': ['Undo'], '@##': ['Redo'] }[row] ?? [],
    );
    expect(newGame).not.toHaveBeenCalled();
  });

  it('redo at a click, and play at Ctrl+Enter', async () => {
    await show(['@..']);
    draw(['@.#']);
    await click('#undo', '#redo');
    expect([await key('Enter', { ctrlKey: true }), rows()]).toEqual([true, ['@.#']]);
    expect(newGame).toHaveBeenCalledOnce();
  });
});

describe('what arrives', () => {
  const all = () => drawings.all.value.map(({ name, text }) => [name, text]);

  it('by link is a name and then rows', async () => {
    await prepare();
    expect(all()).toEqual([]);
    vi.mocked(takeFromLink).mockResolvedValue('mine\n@.\n.#');
    notice.value = 'Old news';
    await prepare();
    expect([all(), notice.value]).toEqual([[['mine', '@.\n.#']], '']);
    expect(takeFromLink).toHaveBeenLastCalledWith('level', 262_144);
  });

  it('as a file is a level, of up to 256 KiB, with any doubts about it', async () => {
    expect(await openFile(new File(['####\n#@ .\n####'], 'maze.txt'))).toBe(true);
    expect(all()).toEqual([['maze', '####\n#@..\n####']]);
    expect(notice.value).toMatch(/^The level "maze.txt" was read as 4x3\./);
    await expect(openFile(new File(['@'.padEnd(262_145)], 'big.txt'))).rejects.toThrow(
      '"big.txt" is too large for a level',
    );
  });

  it.each([
    ['game.ts', '@.'],
    ['board.JSON', '@.'],
    ['board.jsonc', '@.'],
    ['game.WASM', '@.'],
    ['game.wasm (1)', '\0asm\x01\0\0\0'],
  ])('as %s is left to others', async (name, text) => {
    expect([await openFile(new File([text], name)), all()]).toEqual([false, []]);
  });
});
