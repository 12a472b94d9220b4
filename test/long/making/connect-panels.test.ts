// The buttons and panels that give a handheld a job, with stand-ins for what goes down the cable.
import '../../apps/web/making/happy-dom.js';
import { signal } from '@preact/signals';
import { h } from 'preact';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { LevelField, MAX_SCORES } from '../../../assembly/snake/abi.js';
import { isBusy, withHandheld } from '../../../host/apps/web/page/connect/connection.js';
import { GamesPanel } from '../../../host/apps/web/page/connect/games-panel.js';
import { PushGame, PushLevel } from '../../../host/apps/web/page/connect/push-buttons.js';
import { ScoresPanel } from '../../../host/apps/web/page/connect/scores-panel.js';
import { download } from '../../../host/apps/web/page/dom.js';
import { replaceHome } from '../../../host/apps/web/page/games.js';
import { keepOwnGame, projects } from '../../../host/apps/web/page/workshop/own-game.js';
import { removeGame } from '../../../host/hardware/link/library.js';
import { loadBuiltIn } from '../../../host/node/built-in-games.js';
import { Core } from '../../../host/snake/core.js';
import { deliveryOfGame, deliveryOfLevel } from '../../../host/snake/deliveries.js';
import { formatBackup, FULL, MAX_BACKUP_BYTES } from '../../../host/snake/scores/backup.js';
import { restoreBackup } from '../../../host/snake/scores/restore.js';
import {
  click,
  find,
  fire,
  mount,
  outline,
  pending,
  settle,
  textOf,
  textsOf,
} from '../../apps/web/making/page.js';

const handheld = vi.hoisted(() => ({ scores: [] }));
vi.mock('../../../host/apps/web/page/dom.js', () => ({ download: vi.fn() }));
vi.mock('../../../host/apps/web/page/connect/connection.js', () => ({
  isBusy: signal(false),
  withHandheld: vi.fn((job) => job('the link')),
}));
vi.mock('../../../host/hardware/link/library.js', async (original) => ({
  ...(await original()),
  removeGame: vi.fn(),
}));
vi.mock('../../../host/snake/deliveries.js', () => ({
  deliveryOfGame: vi.fn(
    (_, name) =>
      async (link, { say }) =>
        say(`${name} to ${link}`),
  ),
  deliveryOfLevel: vi.fn(
    ({ name }) =>
      async (link, { say }) =>
        say(`${name} to ${link}`),
  ),
  useFlashed: async (_, { say }) => say('Flashed.'),
}));
vi.mock('../../../host/snake/remote-core.js', () => ({
  RemoteCore: class {
    game = async () => ({ identity: 'mine' });
    scores = async () => handheld.scores;
  },
}));
vi.mock('../../../host/snake/scores/restore.js', () => ({
  restoreBackup: vi.fn(async (_, scores, __, say) => ((handheld.scores = scores), say('Merged.'))),
}));

const [snake, duel] = ['snake', 'duel'].map(loadBuiltIn);

beforeEach(() => {
  vi.resetAllMocks();
  replaceHome(snake);
  isBusy.value = false;
});

describe('a push', () => {
  it("shows its progress, then what was said in the page's words, until the game changes", async () => {
    const sending = pending();
    let progress;
    vi.mocked(deliveryOfGame).mockReturnValue((_, given) => ((progress = given), sending.promise));
    const { redraw } = await mount(h(PushGame, { game: duel }));
    expect([textsOf('#push, #push-outcome'), find('progress')]).toEqual([
      ['Push to handheld', ''],
      null,
    ]);
    await click('#push');
    expect(find('progress').value).toBe(0);
    progress.say('One.');
    progress.show(0.5);
    await settle();
    expect([find('progress').value, textOf('#push-outcome')]).toEqual([0.5, '']);
    progress.say('Run `snake flash`.');
    sending.resolve();
    await settle();
    expect(textOf('#push-outcome.good')).toBe('One.\nGive it a new UF2 from the Build view.');
    expect(vi.mocked(deliveryOfGame).mock.calls).toEqual([[duel.bytes, 'Duel']]);
    await redraw(h(PushGame, {}));
    expect([textOf('#push-outcome'), find('#push').disabled]).toEqual(['', true]);
  });

  it('opens no port for what fails its checks, or while another job runs', async () => {
    vi.mocked(deliveryOfGame).mockImplementationOnce(() => {
      throw new Error('See `snake info`.');
    });
    await mount(h(PushGame, { game: duel }));
    await click('#push');
    isBusy.value = true;
    await click('#push');
    expect(textOf('#push-outcome.bad')).toBe('See The Connect view.');
    expect(withHandheld).not.toHaveBeenCalled();
  });

  it('of a level is told of until its picture changes', async () => {
    const level = { name: 'maze', rows: ['@.'] };
    const { redraw } = await mount(h(PushLevel, { level, snake }));
    await click('#push');
    await redraw(h(PushLevel, { level: { ...level }, snake }));
    expect(textOf('#push-outcome')).toBe('maze to the link');
    expect(vi.mocked(deliveryOfLevel).mock.calls).toEqual([[level, snake]]);
    await redraw(h(PushLevel, { snake }));
    expect([textOf('#push-outcome'), find('#push').disabled]).toEqual(['', true]);
  });
});

describe('the games', () => {
  const games = [
    { name: 'Snake', source: 'flashed', bytes: 100, current: false },
    { name: 'Mine', source: 'pushed', bytes: 200, current: true },
  ];

  it('are listed, and any but the flashed one is removed after asking', async () => {
    await mount(h(GamesPanel, { games }));
    expect(outline('section')).toMatchSnapshot();
    await click('Remove Mine');
    expect(textOf('dialog h2')).toBe('Remove "Mine"?');
    await click('Keep it');
    expect(find('dialog')).toBeNull();
    await click('Remove Mine', 'Remove');
    expect([find('dialog'), textOf('#games-outcome')]).toEqual([null, '"Mine" is removed.']);
    expect(vi.mocked(removeGame).mock.calls).toEqual([['the link', 'Mine']]);
  });

  it('have no list on an old firmware', async () => {
    await mount(h(GamesPanel, {}));
    expect(textsOf('h2, table, #old-firmware')).toEqual([
      'Games',
      expect.stringContaining('no list. Give it a new UF2'),
    ]);
  });

  it("can be joined by the project's game and the played one, or left for the flashed one", async () => {
    projects.add('mine', 'source');
    keepOwnGame(projects.current.value!, duel);
    await mount(h(GamesPanel, { games }));
    await click('Push "mine"', 'Push Snake', '#use-flashed');
    expect(textsOf('#push, .outcome')).toEqual([
      'Push "mine"',
      'Duel to the link',
      'Snake to the link',
      'Flashed.',
    ]);
    projects.edit('changed');
    await settle();
    expect(textOf('#push')).toBe('Push "mine", as last run');
  });
});

describe('the scores', () => {
  const SCORE = {
    mode: 'classic',
    width: 8,
    height: 8,
    levelId: 0,
    score: 5,
    initials: 'ABC',
    game: 1,
  };
  const said = () => textOf('#scores-outcome');

  function pick(...files: File[]) {
    Object.defineProperties(find('#backup-file'), {
      files: { value: files, configurable: true },
      value: { value: 'chosen', writable: true, configurable: true },
    });
    return fire('#backup-file', 'change');
  }

  it.each([
    [0, 'It has no scores yet.'],
    [MAX_SCORES - 1, ''],
    [MAX_SCORES, `${FULL} “Back up” keeps them all.`],
  ])(
    'when there are %i, come with the words %j, and are saved only on request',
    async (count, words) => {
      handheld.scores = Array(count).fill(SCORE);
      await mount(h(ScoresPanel, {}));
      await click('#read-scores');
      expect([said(), vi.mocked(download).mock.calls]).toEqual([words, []]);
      await click('#back-up');
      expect(said()).toBe(`${count ? '' : `${words}\n`}Saved as snake-scores.json.`);
      expect(vi.mocked(download).mock.calls).toEqual([
        ['snake-scores.json', formatBackup(handheld.scores, 'mine')],
      ]);
      expect(restoreBackup).not.toHaveBeenCalled();
    },
  );

  it("are shown in tables, with the names of mazes if the site's game is a Snake", async () => {
    const [{ name, bytes }] = new Core(snake).builtInLevels();
    const [levelId, width, height] = [LevelField.Id, LevelField.Width, LevelField.Height].map(
      (at) => bytes[at],
    );
    handheld.scores = [
      SCORE,
      { ...SCORE, score: 9, initials: 'XYZ' },
      { ...SCORE, levelId, width, height },
    ];
    const tables = (maze) => [
      'classic 8x8',
      '9 XYZ',
      '5 ABC',
      `classic ${width}x${height}, level ${maze}`,
      '5 ABC',
    ];
    await mount(h(ScoresPanel, {}));
    await click('#read-scores');
    expect(textsOf('.cards b, .cards li')).toEqual(tables(name));
    replaceHome(duel);
    await click('#read-scores');
    expect(textsOf('.cards b, .cards li')).toEqual(tables(levelId));
  });

  it('are restored from a file, which can then be chosen again', async () => {
    handheld.scores = [];
    await mount(h(ScoresPanel, {}));
    const openPicker = vi.spyOn(find('#backup-file'), 'click').mockReturnValue();
    await click('Restore…');
    expect(openPicker).toHaveBeenCalledOnce();
    await pick();
    expect(said()).toBe('');
    await pick(new File([' '.repeat(MAX_BACKUP_BYTES + 1)], 'big.json'));
    expect(said()).toMatch(/^"big.json" is too large for a backup/);
    expect(withHandheld).not.toHaveBeenCalled();
    await pick(new File([formatBackup([SCORE])], 'scores.json'));
    expect([said(), textsOf('li'), find('#backup-file').value]).toEqual(['Merged.', ['5 ABC'], '']);
  });
});
