// Which game the page plays, and the files that are opened in it.
import { describe, expect, it, vi } from 'vitest';
import { FakeStorage } from '../../apps/web/playing/bare-tab.js';
import {
  $,
  click,
  domTab,
  drop,
  fileOf,
  fire,
  pass,
  select,
  settle,
  siteFile,
  startPage,
  text,
  texts,
  type,
  visit,
} from '../../apps/web/playing/dom-tab.js';
import { base64, withoutExport } from '../../apps/web/playing/saves.js';

const [SNAKE, DUEL] = ['snake.wasm', 'duel.wasm'].map(siteFile);
const OTHER_SNAKE = withoutExport(SNAKE, 'addScore');
const LEVEL = '@...\n....\n....\n....';
const panel = () => [texts('#games option'), $('#games')?.value, text('#game'), text('#game-back')];
const STOCK = [['Snake', 'Duel'], '', undefined, undefined];

describe('the list of games', () => {
  it('fetches another once, when it is chosen, and shows it as chosen meanwhile', async () => {
    let arrive = (bytes: Uint8Array) => void bytes;
    const files = { 'duel.wasm': new Promise<Uint8Array>((resolve) => (arrive = resolve)) };
    const page = await visit('', { files });
    expect([panel(), $('#log')]).toEqual([STOCK, null]);
    await select('#games', 'duel');
    page.isCovered.value = true;
    await settle();
    expect([$('#games').value, page.gameName.value]).toEqual(['duel', '']);
    arrive(DUEL);
    await settle();
    expect([page.location.hash, document.title, text('#game')]).toEqual([
      '#view=handheld&game=duel',
      'Duel · Pocket Snake',
      undefined,
    ]);
    await select('#games', '');
    await select('#games', 'duel');
    expect(page.fetched).toEqual(['snake.wasm', 'duel.wasm']);
  });

  it.each(['chosen', 'opened'])(
    'does not let a slow game displace one that was %s since',
    async (how) => {
      const page = await visit();
      page.notice.value = 'Oh.';
      const slow = page.chooseGame('duel');
      expect(page.notice.value).toBe('');
      if (how === 'chosen') void page.chooseGame('');
      else page.openGameFile(OTHER_SNAKE, 'mine.wasm');
      await slow;
      expect(page.gameName.value).toBe(how === 'chosen' ? '' : 'opened');
    },
  );

  it('goes back to the game in play if another does not load, and says so at the start too', async () => {
    await visit('game=duel', { files: { 'duel.wasm': undefined } });
    const refusal = expect.stringContaining('duel.wasm gave status 404');
    expect([panel(), text('#notice')]).toEqual([STOCK, refusal]);
    await select('#games', 'duel');
    expect([panel(), text('#notice')]).toEqual([STOCK, refusal]);
  });

  it.each(['game=other', 'game=opened'])(
    'asks for no game that it does not list, as %s would',
    async (hash) => {
      const { fetched } = await visit(hash);
      expect([fetched, text('#notice')]).toEqual([['snake.wasm'], '']);
    },
  );

  it("is left out of a site for somebody's own game, which is named", async () => {
    await visit('', { files: { 'snake.wasm': OTHER_SNAKE }, dataset: { game: 'my%20game' } });
    expect([panel(), text('#side h2')]).toEqual([
      [[], undefined, 'Snake my game', undefined],
      'Game',
    ]);
  });

  it('has an opened game, with the way back, and has it again on return', async () => {
    const { storage } = await visit();
    await drop('mine.wasm', DUEL);
    const opened = [['Snake', 'Duel', 'mine.wasm'], 'opened', 'Duel mine.wasm', 'Back to Snake'];
    expect(panel()).toEqual(opened);
    await visit('', { storage });
    expect(panel()).toEqual(opened);
    await select('#games', 'duel');
    expect(text('#board-blurb')).toMatch(/no board in particular/);
    await select('#games', 'opened');
    await click('#game-back');
    expect(panel()).toEqual([opened[0], '', undefined, undefined]);
  });

  it('does not take the kept game for one of its own', async () => {
    const storage = new FakeStorage().put(
      'opened-game',
      JSON.stringify({ version: 1, name: 'kept', wasm: base64(OTHER_SNAKE) }),
    );
    const { game } = await visit('game=duel', { storage });
    expect(game.value.source).toBe('duel');
  });

  it("knows the site's own game when it is dropped, and names one with no description by its file", async () => {
    const { storage } = await visit('game=duel');
    await drop('copy', SNAKE);
    expect([panel(), storage.all['opened-game']]).toEqual([STOCK, undefined]);
    await drop('old.wasm', withoutExport(DUEL, 'describe'));
    expect(text('#game')).toBe('old.wasm ');
  });

  it.each([
    ['onload', ''],
    [
      'onerror',
      'The game did not load: snake.wasm.js is missing. Check that the site is whole, and reload.',
    ],
  ])('comes from scripts in a page that is opened from disk: %s', async (event, notice) => {
    const { fetched } = domTab('', { protocol: 'file:' });
    vi.stubGlobal('snakeWasm', base64(SNAKE));
    const append = vi
      .spyOn(document.head, 'append')
      .mockImplementation((script) => Reflect.get(script as Node, event)());
    await startPage();
    expect([fetched, append.mock.calls.length, text('#notice'), !!$('#leds')]).toEqual([
      [],
      1,
      notice,
      !notice,
    ]);
  });
});

describe('a file', () => {
  it.each([
    ['window', 'a Snake', OTHER_SNAKE, 'window'],
    ['window', 'another game', DUEL, 'handheld'],
    ['handheld', 'a Snake', OTHER_SNAKE, 'handheld'],
  ])(
    'that is dropped on the %s view, and is %s, plays where it can',
    async (from, _, bytes, to) => {
      const { view, gameName } = await visit(`view=${from}`);
      await drop('mine', bytes);
      expect([view.value, gameName.value]).toEqual([to, 'opened']);
    },
  );

  it('is refused beyond the size of its kind, and taken at it', async () => {
    const { notice } = await visit();
    const kinds = [
      ['a.wasm', SNAKE, 2 ** 20],
      ['a.json', '{', 2 ** 24],
      ['a.txt', LEVEL, 2 ** 18],
    ] as const;
    const said = [];
    for (const [name, contents, size] of kinds)
      for (const over of [1, 0]) {
        await drop(name, contents, size + over);
        said.push(/too large for (.*), at over (\d+)/.exec(notice.value)?.slice(1).join(': '));
      }
    expect(said).toEqual([
      'a game: 1048576',
      undefined,
      'a level or a recording: 16777216',
      undefined,
      'a level: 262144',
      undefined,
    ]);
  });

  it('goes to the view of the workshop that is shown, or else to the one that it belongs to', async () => {
    const { VIEWS, view, notice } = await visit();
    const taken: string[] = [];
    for (const name of ['code', 'build'] as const) {
      const openFile = async (file: File) => file.name.startsWith(name) && !!taken.push(file.name);
      VIEWS[name].load = async () => ({ View: () => null as never, openFile });
    }
    const after = async (name: string, contents: string) => {
      await drop(name, contents);
      return [view.value, !!notice.value];
    };
    expect(await after('code.TS.txt', 'display: 1')).toEqual(['code', false]);
    expect(await after('build.json', '{"display": {}}')).toEqual(['build', false]);
    expect(await after('other.ts', '?')).toEqual(['build', true]);
    expect(await after('build.txt', LEVEL)).toEqual(['build', false]);
    expect(await after('level.txt', LEVEL)).toEqual(['window', false]);
    expect(await after('build.rec', '{"format":"pocket-snake-recording","display":1}')).toEqual([
      'window',
      true,
    ]);
    expect(await after('build.level', LEVEL)).toEqual(['window', false]);
    expect(taken).toEqual(['code.TS.txt', 'build.json', 'build.txt']);
  });

  it('is explained if it is a folder, or a level for a game that has none', async () => {
    const { notice } = await visit('game=duel');
    const folder = {
      name: 'folder',
      size: 0,
      slice: () => ({ arrayBuffer: () => Promise.reject(new Error()) }),
    };
    fire('body', 'drop', { dataTransfer: { types: ['Files'], files: [folder] } });
    await settle();
    expect(notice.value).toBe('"folder" cannot be read. Choose a file, not a folder.');
    await drop('level.txt', LEVEL);
    expect(notice.value).toMatch(/^"duel" is not a Snake, so it has no whole board/);
  });

  it('that is held over the page pauses the game, and dragged text is left to the browser', async () => {
    const { progress } = await visit('view=window');
    await type('ArrowUp');
    const after = async (event: string, kind = 'Files') => {
      const isLeftAlone = fire('body', event, {
        dataTransfer: { types: [kind], files: event === 'drop' ? [] : [fileOf('bad', '?')] },
      });
      await settle();
      return [isLeftAlone, document.body.className, progress.value, text('#notice')];
    };
    expect(await after('dragover', 'text/plain')).toEqual([true, '', 'playing', '']);
    expect(await after('dragleave')).toEqual([false, '', 'playing', '']);
    expect(await after('dragover')).toEqual([false, 'dropping', 'paused', '']);
    expect(await after('drop')).toEqual([false, '', 'paused', '']);
  });

  it('is picked with the game paused, and can be picked again', async () => {
    const { progress } = await visit('view=window');
    await type('ArrowUp');
    const opened = vi.spyOn($('#file'), 'click').mockReturnValue();
    await click('#open');
    expect([progress.value, opened.mock.calls.length]).toEqual(['paused', 1]);
    Object.defineProperties($('#file'), {
      files: { value: [fileOf('bad', '?')] },
      value: { value: 'bad', writable: true },
    });
    fire('#file', 'change');
    await settle();
    expect([text('#notice'), $('#file').value]).toEqual([expect.stringContaining('"bad"'), '']);
  });

  it.each(['text', Uint8Array.of(116, 101, 120, 116)])(
    'is downloaded as it is, and let go after a minute',
    async (contents) => {
      domTab();
      const { download } = await import('../../../host/apps/web/page/dom.js');
      const made = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:made');
      const revoked = vi.spyOn(URL, 'revokeObjectURL').mockReturnValue();
      const link = { click: vi.fn() };
      vi.spyOn(document, 'createElement').mockReturnValue(link as never);
      download('a.txt', contents);
      await pass(59_999);
      expect([link, link.click.mock.calls, revoked.mock.calls]).toMatchObject([
        { href: 'blob:made', download: 'a.txt' },
        [[]],
        [],
      ]);
      await pass(1);
      expect([await (made.mock.calls[0][0] as Blob).text(), revoked.mock.calls]).toEqual([
        'text',
        [['blob:made']],
      ]);
    },
  );
});
