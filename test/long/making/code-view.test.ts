// The Code view and its runs, with stand-ins for the compiler, the editor and what plays on the stage.
import '../../apps/web/making/happy-dom.js';
import { h } from 'preact';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { arrival, remember } from '../../../host/apps/web/page/address.js';
import { goTo } from '../../../host/apps/web/page/code/editor.js';
import { outcome, run, running } from '../../../host/apps/web/page/code/runs.js';
import { download } from '../../../host/apps/web/page/dom.js';
import { logLines } from '../../../host/apps/web/page/log.js';
import { notice } from '../../../host/apps/web/page/notices.js';
import { fault } from '../../../host/apps/web/page/stage/stage.js';
import { makeLink, takeFromLink } from '../../../host/apps/web/page/workshop/links.js';
import { ownGame, projects } from '../../../host/apps/web/page/workshop/own-game.js';
import { UsageError } from '../../../host/common/errors.js';
import { describeRoom } from '../../../host/console/fit.js';
import { GameFault } from '../../../host/console/machine.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import {
  change,
  click,
  emptyStorage,
  find,
  fire,
  mount,
  outline,
} from '../../apps/web/making/page.js';
import { settle, textOf, textsOf } from '../../apps/web/making/page.js';

const [builds, given] = vi.hoisted(() => [[], {}]);
vi.mock('../../../host/apps/web/page/dom.js', () => ({ download: vi.fn() }));
vi.mock('../../../host/apps/web/page/workshop/links.js', () => ({
  makeLink: vi.fn(),
  takeFromLink: vi.fn(),
}));
vi.mock('../../../host/apps/web/page/code/compiler.js', () => ({
  compileInWorker: (sources, show) =>
    new Promise((resolve, reject) => builds.push({ sources, show, resolve, reject })),
}));
vi.mock('../../../host/apps/web/page/code/editor.js', () => ({
  Editor: (props) => ((given.editor = props), h('div', { id: 'editor' })),
  goTo: vi.fn(),
}));
vi.mock('../../../host/apps/web/page/connect/push-buttons.js', () => ({
  PushGame: ({ game }) => void (given.push = game),
}));
vi.mock('../../../host/apps/web/page/window/game-window.js', () => ({
  GameWindow: ({ game, mode, isTrial }) => `${game.source} in a window, ${mode}, trial: ${isTrial}`,
}));
vi.mock('../../../host/apps/web/page/handheld/simulated-handheld.js', () => ({
  Simulated: ({ game, hardware }) => `${game.source} on ${hardware.name}`,
}));
vi.mock('../../../host/console/fit.js', () => ({
  describeRoom: vi.fn(() => ['Its size.', 'Its room.']),
}));

const TEMPLATE = '// A mode. Run `snake dev` here, change something, and save.';
vi.stubGlobal(
  'STARTERS',
  JSON.stringify([
    ['my mode', TEMPLATE],
    ['plain', 'no comment'],
  ]),
);
const { openFile, prepare, View } = await import('../../../host/apps/web/page/code/code-view.js');

const [snake, duel] = ['snake', 'duel'].map((name) => loadBuiltIn(name).bytes);
const problem = (message: string, line?: number) => ({
  message,
  place: line && { line, column: 1 },
});
const status = () => textsOf('#build-status, #room, #stage');
const focused = () => document.activeElement!.id;

function finish(build: object = { wasm: duel }) {
  builds.shift().resolve({ errors: [], warnings: [], places: [], ...build });
  return settle();
}
async function show(build?: object) {
  projects.add('mine', 'source');
  const shown = await mount(h(View, {}));
  await finish(build);
  return shown;
}
function type(text: string) {
  projects.edit(text);
  return settle();
}

beforeEach(() => {
  emptyStorage();
  remember('screen');
  running.value = outcome.value = fault.value = undefined;
  notice.value = '';
  vi.resetAllMocks();
});
afterEach(async () => {
  while (builds.length) await finish({});
});

describe('the view', () => {
  it('builds a first project unasked, and shows how far that is', async () => {
    await mount(h(View, {}));
    expect([...builds[0].sources]).toEqual([
      ['game.ts', '// A mode. Change something, and press Run.'],
    ]);
    expect(status()).toEqual(['Compiling…', '', 'Compiling…']);
    builds[0].show('Fetching', 0.5);
    await settle();
    const bar = find('progress');
    expect([bar.value, textOf('#build-status')]).toEqual([0.5, 'Fetching…']);
    builds[0].show('Fetching', 0.75);
    await settle();
    expect(find('progress')).toBe(bar);
    // Only a new bar goes back to having no value.
    builds[0].show('Starting');
    await settle();
    expect(find('progress')).not.toBe(bar);
    await finish({ wasm: snake });
    expect(outline('main')).toMatchSnapshot();
    await click('New…');
    expect(textsOf('.cards button')).toEqual(['my mode A mode.', 'plain']);
  });

  it('offers the game for saving and pushing only while it is this code', async () => {
    await show();
    expect([given.push.bytes, ownGame.value!.game.bytes]).toEqual([duel, duel]);
    await click('#save-wasm');
    await type('changed');
    await click('#save-wasm', '#save-source', '#share');
    expect([status(), given.push]).toEqual([
      ['Changed since the last run.', '', 'mine on bare'],
      undefined,
    ]);
    expect(vi.mocked(download).mock.calls).toEqual([
      ['mine.wasm', duel],
      ['game.ts', 'changed'],
    ]);
    expect(vi.mocked(makeLink).mock.calls).toEqual([['code', 'source', 'changed']]);
  });

  it('plays on the chosen screen, and remembers it', async () => {
    await show({ wasm: snake });
    await change('#screens', 'thumby');
    expect([textOf('#stage'), location.hash]).toEqual(['mine on thumby', '#screen=thumby']);
  });

  it.each([
    ['code', 'sprig', '', 'sprig'],
    ['code', 'sprig', 'thumby', 'thumby'],
    ['build', 'sprig', '', 'own'],
    ['code', 'unknown', '', 'own'],
  ])(
    'after a link to %s on %s, and the choice "%s", plays on %s',
    async (view, board, chosen, screen) => {
      arrival.set('view', view);
      arrival.set('board', board);
      remember('screen', chosen);
      await mount(h(View, {}));
      arrival.delete('board');
      expect(find('#screens').value).toBe(screen);
    },
  );

  it('builds nothing on a return, unless another project is being built', async () => {
    const { redraw, unmount } = await show();
    const { id } = projects.current.value!;
    await unmount();
    await redraw(h(View, {}));
    expect(builds).toEqual([]);
    await click('#run');
    await finish({ wasm: duel, warnings: [problem('Odd.')] });
    projects.add('other', 'other source');
    await settle();
    expect([textOf('#stage'), textOf('#problems')]).toEqual(['Compiling…', '']);
    projects.choose(id);
    await settle();
    await finish();
    await finish();
    expect(status()).toEqual(['The game is this code.', 'Its room.', 'mine on bare']);
  });
});

describe('a run', () => {
  it('clears the notice and the log, and gives the game the keys', async () => {
    await show();
    [notice.value, logLines.value] = ['Old news', ['old line']];
    await click('#run');
    expect([notice.value, status()]).toEqual(['', ['Compiling…', '', 'mine on bare']]);
    await finish({ wasm: duel, warnings: [problem('Odd.', 1)] });
    expect([focused(), logLines.value, textOf('#build-status')]).toEqual([
      'stage',
      [],
      'The game is this code.',
    ]);
    expect(goTo).not.toHaveBeenCalled();
  });

  it.each([
    ['has typed on', () => type('changed')],
    ['has gone to another view', ({ redraw }) => redraw(h('div', { id: 'stage', tabIndex: 0 }))],
  ])('leaves the keys to whoever %s', async (_, act) => {
    const shown = await show();
    await click('#run');
    await act(shown);
    await finish();
    expect(focused()).toBe('');
  });

  it("lists what is wrong in the page's words, goes to the first, and keeps the last good game", async () => {
    await show();
    logLines.value = ['kept'];
    await click('#run');
    await finish({
      errors: [
        problem('It has the kit, and files in its own folder. More.', 3),
        problem('See `snake new`.'),
      ],
      warnings: [problem('Odd.', 1)],
    });
    expect(outline('#problems').split('\n')).toEqual([
      'div#problems [class=problems, role=alert]',
      '  button [class=error] Line 3: It has the kit. On this page a game is one file.',
      '  button [class=error] See “New”.',
      '  button [class=warning] Line 1: Odd.',
    ]);
    expect([textOf('#build-status'), textOf('#stage'), textOf('#log'), focused()]).toEqual([
      'It did not build. The game is from your last good run.',
      'mine on bare',
      'kept',
      '',
    ]);
    await click('Line 1');
    expect(vi.mocked(goTo).mock.calls.map(([{ place }]) => place.line)).toEqual([3, 1]);
    expect(given.editor.outcome).toBe(outcome.value);
  });

  it('has no game if the compiler fails, or makes what cannot be played', async () => {
    await show({ wasm: Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0) });
    expect(status()).toEqual(['It did not build.', '', 'Your game plays here once it builds.']);
    expect(textOf('#problems')).toMatch(/^The module is cut off after 8 bytes/);
    await click('#run');
    builds.shift().reject(new Error('It did not load.'));
    await settle();
    expect(textsOf('#problems .error')).toEqual(['It did not load.']);
  });

  it('plays a game that no handheld could, with a warning', async () => {
    vi.mocked(describeRoom).mockImplementation(() => {
      throw new UsageError('Too large.');
    });
    await show();
    expect([textsOf('#problems .warning'), status()]).toEqual([
      ['Too large.'],
      ['The game is this code.', '', 'mine on bare'],
    ]);
  });

  it('shows where the game has stopped, until a build has errors of its own', async () => {
    await show({ wasm: duel, warnings: [problem('Odd.')] });
    const explanation = { place: { line: 7 }, text: 'game.ts:7:2: It divided by 0.\n  7 | a / b' };
    fault.value = new GameFault({ source: 'mine' }, 'a trap', explanation);
    await settle();
    expect(textsOf('#problems, #stopped')).toEqual(Array(2).fill('Line 7: It divided by 0.'));
    await click('#run');
    await finish({ errors: [problem('Wrong.')] });
    expect(textsOf('#problems, #stopped')).toEqual(['Wrong.', 'Line 7: It divided by 0.']);
  });

  it('takes the place of those that have not finished', async () => {
    await show({ errors: [problem('Wrong.', 1)] });
    await click('#run', '#run', '#run');
    await finish();
    expect([builds.length, running.value, vi.mocked(goTo).mock.calls]).toEqual([1, undefined, []]);
    await finish();
    expect([builds.length, focused()]).toEqual([0, 'stage']);
  });

  it('says whether its game has started, and keeps the progress of the one before', async () => {
    await show();
    const runs = [run(projects.current.value!)];
    await settle();
    builds[0].show('Fetching');
    runs.push(run(projects.current.value!), run(projects.current.value!));
    await settle();
    expect(textOf('#build-status')).toBe('Fetching…');
    await finish();
    await finish();
    expect(await Promise.all(runs)).toEqual([false, false, true]);
  });
});

describe('a shortcut', () => {
  const press = async (facts: object) => [
    await fire(window, 'keydown', facts),
    builds.length,
    vi.mocked(download).mock.calls.length,
  ];

  it.each([
    [{ key: 'Enter', ctrlKey: true }, [true, 1, 0]],
    [{ key: 'S', metaKey: true }, [true, 0, 1]],
    [{ key: 'Enter' }, [false, 0, 0]],
    [{ key: 'c', ctrlKey: true }, [false, 0, 0]],
  ])('%j is taken, runs and saves: %j', async (facts, effects) => {
    await show();
    expect(await press(facts)).toEqual(effects);
  });

  it('does nothing under a dialog, or in another view', async () => {
    const { unmount } = await show();
    await click('New…');
    expect(await press({ key: 's', ctrlKey: true })).toEqual([false, 0, 0]);
    await unmount();
    expect(await press({ key: 's', ctrlKey: true })).toEqual([false, 0, 0]);
  });
});

describe('a source', () => {
  const all = () => projects.all.value.map(({ name, text }) => [name, text]);

  it.each([
    [undefined, []],
    ['', [['shared', '']]],
    ["addMode({\r\n name: 'mice'\r", [['mice', "addMode({\n name: 'mice'\n"]]],
  ])('%j in a link makes the projects %j', async (text, made) => {
    vi.mocked(takeFromLink).mockResolvedValue(text);
    await prepare();
    expect([all(), ...vi.mocked(takeFromLink).mock.calls]).toEqual([made, ['source', 262_144]]);
  });

  it.each([
    ['game (1).ts', 'title = "Flap"', [['Flap', 'title = "Flap"']]],
    ['game.ts.txt', 'a\r\nb', [['game', 'a\nb']]],
    ['gamer.ts', 'title = "Flap"', [['gamer', 'title = "Flap"']]],
    ['maze.txt', '@.', []],
  ])('in %s, %j, makes %j', async (name, text, made) => {
    expect([await openFile(new File([text], name)), all()]).toEqual([made.length > 0, made]);
  });

  it.each([
    ['G\0\0\x10\x01\x02\x03\x04', '"a.ts" is not text'],
    ['x'.repeat(262_145), '"a.ts" is too large for a source file'],
  ])('is refused if it is no source: %#', async (text, words) => {
    await expect(openFile(new File([text], 'a.ts'))).rejects.toThrow(words);
  });
});
