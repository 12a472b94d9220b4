// The page as a whole: how it starts, its header, its notices and its changes of view.
import { h } from 'preact';
import { describe, expect, it, vi } from 'vitest';
import type { BuildListener } from '../../../host/apps/web/page/follow-builds.js';
import {
  $,
  click,
  domTab,
  fire,
  pass,
  settle,
  show,
  siteFile,
  startPage,
  text,
  texts,
  type,
  visit,
} from '../../apps/web/playing/dom-tab.js';
import { withoutExport } from '../../apps/web/playing/saves.js';

const dev = vi.hoisted(() => ({ listener: undefined as unknown as BuildListener }));
vi.mock('../../../host/apps/web/page/follow-builds.js', () => ({
  followBuilds: (listener: BuildListener) => (dev.listener = listener),
}));

const having = (attribute: string) =>
  [...document.querySelectorAll(`[${attribute}=true]`)].map(({ id }) => id);
const bench = { View: () => h('p', { id: 'bench' }) };

describe('the header', () => {
  it('offers no view until there is a game, and says why there is none', async () => {
    await visit('', { files: { 'snake.wasm': undefined } });
    expect([$('nav').hidden, document.body.dataset.view, $('#page').children.length]).toEqual([
      true,
      undefined,
      2,
    ]);
    expect(text('#notice')).toBe(
      'The game did not load: snake.wasm gave status 404. Check that the site is whole, and reload.',
    );
  });

  it('marks the view that is shown, which the address keeps', async () => {
    const { location } = await visit('view=toString');
    expect([$('nav').hidden, texts('nav button')]).toEqual([
      false,
      ['Handheld', 'Window', 'Code', 'Levels', 'Build', 'Connect'],
    ]);
    expect([having('aria-pressed'), having('aria-busy'), document.title]).toEqual([
      ['show-handheld'],
      [],
      'Pocket Snake',
    ]);
    $('#show-window').focus();
    await click('#show-window');
    expect([
      having('aria-pressed'),
      location.hash,
      document.body.dataset.view,
      document.activeElement!.id,
    ]).toEqual([['show-window'], '#view=window', 'window', 'stage']);
  });

  it('mutes, and on a small screen takes turns between the game and its options', async () => {
    await visit('', { media: ['max-width'] });
    const state = () => [
      text('#show-side'),
      $('main').hasAttribute('data-covered'),
      ...having('aria-expanded'),
    ];
    const icons = () => ['#mute', '#show-side'].map((id) => $(`${id} path`).getAttribute('d'));
    const before = icons();
    expect(state()).toEqual(['Options', false]);
    await click('#mute');
    await click('#show-side');
    expect([state(), having('aria-pressed')]).toEqual([
      ['Play', true, 'show-side'],
      ['show-handheld', 'mute'],
    ]);
    const { Icon } = await import('../../../host/apps/web/page/shell/icon.js');
    document.body.insertAdjacentHTML('beforeend', '<div id="icons"></div>');
    await show(
      (['sound', 'options', 'muted', 'play'] as const).map((name) => h(Icon, { name })),
      '#icons',
    );
    expect([...before, ...icons()]).toEqual(
      [...document.querySelectorAll('#icons path')].map((path) => path.getAttribute('d')),
    );
    await click('#show-side');
    expect(state()).toEqual(['Options', false]);
  });
});

describe('a view of the workshop', () => {
  it.each([
    [[], false],
    [['max-width'], true],
  ])(
    'is awaited, prepared and shown, and on a small screen %j comes first',
    async (media, isCovered) => {
      const page = await visit('', { media });
      let arrive = () => {};
      page.VIEWS.code.load = async () => ({
        ...bench,
        prepare: () => new Promise<void>((resolve) => (arrive = resolve)),
      });
      await click('#show-code');
      expect([having('aria-busy'), having('aria-pressed')]).toEqual([
        ['show-code'],
        ['show-handheld'],
      ]);
      arrive();
      await settle();
      expect([
        having('aria-busy'),
        !!$('#bench'),
        page.isCovered.value,
        text('#show-side'),
        text('#notice'),
      ]).toEqual([[], true, isCovered, isCovered ? 'Play' : 'Edit', '']);
      await click('#show-window');
      expect([!!$('#bench'), page.isCovered.value]).toEqual([false, false]);
    },
  );

  it('that comes late does not displace one that was chosen since', async () => {
    const { VIEWS, showView, view } = await visit();
    VIEWS.code.load = async () => bench;
    const late = showView('code');
    void showView('window');
    expect(view.value).toBe('window');
    await late;
    expect(view.value).toBe('window');
  });

  it('is shown though its link is bad, and says so', async () => {
    const { VIEWS } = await visit();
    VIEWS.code.load = async () => ({
      ...bench,
      prepare: () => Promise.reject(new Error('Try `snake new`.')),
    });
    await click('#show-code');
    expect([!!$('#bench'), text('#notice')]).toEqual([true, 'Try “New”.']);
  });

  it('that does not load leaves the view as it was, or at the start gives the handheld', async () => {
    domTab('view=build');
    const { VIEWS } = await import('../../../host/apps/web/page/shell/view.js');
    VIEWS.build.load = () => Promise.reject(new TypeError('Failed to fetch'));
    const { view } = await startPage();
    const message = expect.stringMatching(/^The Build view did not load\./);
    expect([view.value, text('#notice')]).toEqual(['handheld', message]);
    await click('#show-window');
    await click('#show-build');
    expect([view.value, text('#notice'), having('aria-busy')]).toEqual(['window', message, []]);
  });
});

it('notices stand in order, with code as code, and the Code view shows its own faults', async () => {
  const page = await visit();
  const { setStorageProblem } = await import('../../../host/apps/web/page/storage/items.js');
  page.VIEWS.code.load = async () => bench;
  const notices = () =>
    [...$('#notice').children].map((each) => `${each.className}: ${each.textContent}`);
  page.notice.value = 'Oh.';
  page.buildProblem.value = 'line\n^';
  page.fault.value = new Error('Stopped.');
  setStorageProblem('test', 'Full.');
  await settle();
  expect(notices()).toEqual([
    'notice: Oh.',
    'notice code: line\n^',
    'notice: Stopped.',
    'notice: Full.',
  ]);
  await click('.dismiss');
  expect(notices()).toHaveLength(3);
  await click('#show-code');
  page.fault.value = new Error('Stopped.');
  await settle();
  expect(notices()).toEqual(['notice code: line\n^', 'notice: Full.']);
});

it('the game pauses when the page is hidden or left, and a new address is a new start', async () => {
  const { window, location, progress } = await visit('view=window');
  const after = async (target: EventTarget, event: string) => {
    if (progress.value !== 'playing') await type(progress.value === 'none' ? 'ArrowUp' : ' ');
    fire(target, event);
    await settle();
    return [progress.value, $('#status').getAttribute('aria-live')];
  };
  expect(await after(document, 'visibilitychange')).toEqual(['playing', 'off']);
  expect(await after(window, 'pagehide')).toEqual(['paused', 'polite']);
  Object.defineProperty(document, 'hidden', { value: true });
  expect(await after(document, 'visibilitychange')).toEqual(['paused', 'polite']);
  fire(window, 'hashchange');
  expect(location.reload).toHaveBeenCalledOnce();
});

it('a bench comes before the stage and keeps its keys, and any other side comes after', async () => {
  domTab();
  const { Layout } = await import('../../../host/apps/web/page/shell/layout.js');
  const laidOut = async (isBench?: boolean) => {
    await show(h(Layout, { stage: 'stage ', below: 'below ', isBench, children: 'side ' }));
    return [text('main'), $('main').className, $('#side').hasAttribute('data-takes-keys')];
  };
  expect(await laidOut()).toEqual(['stage below side ', '', false]);
  expect(await laidOut(true)).toEqual(['side stage below ', 'bench', true]);
});

describe('under `snake dev`', () => {
  async function build(bytes: Uint8Array, name: string) {
    const { openGame } = await import('../../../host/console/game.js');
    dev.listener.play(openGame(bytes, name));
    await settle();
  }

  it('the page waits for a build, opens a Snake in the window, and keeps its view at the next', async () => {
    const { fetched, view, game } = await visit('', { dataset: { dev: '' } });
    dev.listener.status('Building…');
    dev.listener.problem('No good.');
    await settle();
    expect([text('#build-status'), text('#notice'), fetched]).toEqual([
      'Building…',
      'No good.',
      [],
    ]);
    await build(siteFile('snake.wasm'), 'first');
    expect([view.value, text('#side #build-status'), document.title]).toEqual([
      'window',
      'Building…',
      'Snake · Pocket Snake',
    ]);
    await build(siteFile('duel.wasm'), 'second');
    expect([view.value, game.value.source, document.title]).toEqual([
      'window',
      'second',
      'Duel · Pocket Snake',
    ]);
    expect(text('.empty-stage')).toMatch(/^"second" is not a Snake/);
  });

  it('any other game opens on a handheld, and a later build leaves the focus alone', async () => {
    const { view } = await visit('', { dataset: { dev: '' } });
    await build(withoutExport(siteFile('snake.wasm'), 'newGame'), 'first');
    $('#mute').focus();
    await build(siteFile('duel.wasm'), 'second');
    expect([view.value, document.activeElement!.id]).toEqual(['handheld', 'mute']);
  });

  it('the log follows its newest line, unless the reader is more than four pixels up', async () => {
    domTab('', { dataset: { dev: '' } });
    const { DevPanel } = await import('../../../host/apps/web/page/panels/dev.js');
    const { log } = await import('../../../host/apps/web/page/log.js');
    vi.spyOn(console, 'log').mockReturnValue();
    await show(h(DevPanel, null));
    Object.defineProperties($('#log'), {
      clientHeight: { value: 100 },
      scrollHeight: { value: 500 },
    });
    const after = async (scrollTop: number) => {
      $('#log').scrollTop = scrollTop;
      log(`at ${scrollTop}`);
      await pass(50);
      return $('#log').scrollTop;
    };
    expect([await after(396), await after(395), text('#log')]).toEqual([
      500,
      395,
      'at 396\nat 395',
    ]);
  });
});
