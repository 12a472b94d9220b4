// The window view: its game, its words, and what it keeps.
import { h } from 'preact';
import { describe, expect, it, vi } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { loadGame } from '../../../host/node/assets.js';
import { formatRecording } from '../../../host/snake/recordings/recording.js';
import { record } from '../../support/record.js';
import { FakeStorage } from '../../apps/web/playing/bare-tab.js';
import {
  $,
  click,
  domTab,
  drop,
  fire,
  keys,
  pass,
  select,
  settle,
  show,
  siteFile,
  text,
  texts,
  type,
  type TabOptions,
  visit,
} from '../../apps/web/playing/dom-tab.js';
import { withoutExport } from '../../apps/web/playing/saves.js';

/** To the right there is one meal, a cell that the seed leaves free, and then a wall. */
const CORRIDOR = '#######\n#@$.###\n#.#####\n#.#####\n#.#####\n#.#####\n#######\n';
const card = () => $('#card') && `${text('#card-title')} | ${text('#card-text')}`;
const best = () =>
  [...$('#best').children].map((item) => `${parseInt(item.textContent!)}${item.className && '*'}`);
const unfinished = ({ all }: FakeStorage) =>
  Object.entries(all).flatMap(([name, text]) =>
    name.startsWith('unfinished.') ? [{ name, ...JSON.parse(text) }] : [],
  );

async function inCorridor(options?: TabOptions) {
  const page = await visit('view=window&seed=1', options);
  await drop('corridor.txt', CORRIDOR);
  return page;
}
async function eat() {
  await type('ArrowRight');
  await pass(250);
}

describe('a game', () => {
  it('has a status line, a card, keys and figures for each of its stages', async () => {
    const { progress } = await inCorridor();
    const seen = () => ({
      status: text('#status'),
      progress: progress.value,
      card: card(),
      keys: keys(),
      figures: texts('.figures dd').join(),
      best: best(),
    });
    const stages = [seen()];
    for (const act of [eat, () => type(' '), () => type(' ').then(() => pass(1000))]) {
      await act();
      stages.push(seen());
    }
    expect(stages).toMatchSnapshot();
  });

  it('names the way to go on for each hand, and has a pad for a finger', async () => {
    const { hand } = await visit('view=window');
    await type('ArrowUp', ' ');
    const seen = [];
    for (const next of ['keyboard', 'touch', 'gamepad'] as const) {
      hand.value = next;
      await settle();
      seen.push([text('#card-text'), $('#window').dataset.shape, texts('.key').length]);
    }
    expect(seen).toEqual([
      ['Press Space to go on.', 'plain', 0],
      ['Tap the board to go on.', 'padded', 6],
      ['Press A to go on.', 'plain', 0],
    ]);
    await visit('view=window', { media: ['any-pointer'] });
    expect(texts('.key')).toHaveLength(6);
  });

  it('is painted only when it changes, and sounds until the game says otherwise', async () => {
    const { painted, sound } = await inCorridor();
    await type('ArrowRight');
    await pass(200);
    const { tone } = sound;
    painted.length = 0;
    await type('ArrowRight');
    expect([painted, tone > 0, sound.tone]).toEqual([[], true, tone]);
    await pass(200);
    expect(painted).not.toEqual([]);
  });

  it('takes no key for half a second after a crash, but any at once after a quit', async () => {
    await inCorridor();
    await type('ArrowLeft');
    while (!card()) await pass(10);
    await pass(499);
    await type(' ');
    expect(card()).toMatch(/^You hit a wall/);
    await pass(1);
    await type('x');
    expect(card()).toMatch(/^You hit a wall/);
    await type(' ', 'x');
    expect(card()).toBe('Steer to start | ');
    await type('ArrowRight', 'Escape', 'Escape', ' ');
    expect(card()).toBe('Steer to start | ');
  });

  it.each(['keyboard', 'touch'] as const)(
    'that is paused ends at the second B by %s',
    async (by) => {
      const { hand, presses, progress } = await visit('view=window');
      await type('ArrowUp', ' ');
      hand.value = by;
      const after = async () => {
        if (by === 'touch') presses.tap(Button.B);
        await (by === 'touch' ? settle() : type('x'));
        return progress.value;
      };
      expect([await after(), await after()]).toEqual(['paused', 'none']);
    },
  );

  it("offers a mode's action, and no speed where the mode has none", async () => {
    const { game } = await visit('view=window&mode=rainbow');
    const { snakeOf } = await import('../../../host/snake/description.js');
    await type('ArrowUp');
    expect(keys()).toEqual(['Arrows WASD: steer', 'Space: pause', 'Esc: pause; twice: quit']);
    snakeOf(game.value)!.modes.forEach((mode) => (mode.hasAction = true));
    await pass(200);
    expect(keys()[2]).toBe('X: the mode’s action');
  });

  it('that goes wrong is stopped with no card, and one that cannot start is wiped', async () => {
    const { Core, painted, fault } = await visit('view=window');
    const broken = vi.spyOn(Core.prototype, 'summary').mockImplementation(() => JSON.parse('{'));
    await type('ArrowUp');
    expect([text('#status'), card()]).toEqual(['The game has stopped.', null]);
    fault.value = undefined;
    await click('#new-game');
    await type('ArrowUp');
    expect([text('#status'), painted.at(-1), texts('.figures dd')]).toEqual([
      'The game has stopped.',
      'reset',
      ['0', '0', '0'],
    ]);
    await select('#modes', 'wrap');
    vi.spyOn(Core.prototype, 'builtInLevels').mockImplementation(() => JSON.parse('{'));
    await select('#modes', 'classic');
    expect(texts('#mazes option')).toEqual(['its own']);
    broken.mockRestore();
    await click('#new-game');
    expect([text('#notice'), card()]).toEqual(['', 'Steer to start | ']);
  });
});

describe('what is kept', () => {
  it('is one score and one replay for a game, however often it was paused', async () => {
    const { storage } = await inCorridor();
    expect($('#download').disabled).toBe(true);
    await eat();
    expect([best(), unfinished(storage)]).toEqual([[], []]);
    await type(' ');
    expect(unfinished(storage)).toMatchObject([
      { build: '', table: expect.stringMatching(/^classic [0-9a-f]+$/) },
    ]);
    expect($('#download').disabled).toBe(true);
    await type(' ');
    await pass(2000);
    await type('+');
    expect([best(), unfinished(storage), $('#download').disabled]).toEqual([['10*'], [], false]);
    const day = new Date('2026-01-15T12:00Z').toLocaleDateString([], { dateStyle: 'medium' });
    expect(text('#best time')).toBe(day);
    await click('#new-game');
    await eat();
    await type(' ', ' ');
    await pass(2000);
    expect([best(), card()]).toEqual([
      ['10', '10*'],
      expect.stringContaining('Number 2 in the top five!'),
    ]);
    const link = { click: vi.fn() };
    vi.spyOn(document, 'createElement').mockReturnValueOnce(link as never);
    await click('#download');
    expect(link).toMatchObject({ download: 'snake-classic-10.json' });
  });

  it('gives no place to a game that ends below what it had at a pause', async () => {
    const { storage } = await inCorridor();
    await eat();
    await type(' ');
    storage.put('scores', storage.all.scores.replace(/("score": ?)10/, '$150'));
    await type(' ');
    await pass(2000);
    expect([best(), text('#card-text')]).toEqual([['50'], 'Press Space to play again.']);
  });

  it.each([
    ['crashes with no score', false, () => pass(2000), [], true],
    ['is quit with no score', false, () => type('Escape', 'Escape'), [], false],
    ['is quit with a score', true, () => type('Escape', 'Escape'), ['10*'], true],
    ['gives way to a new one', true, () => click('#new-game'), ['10'], false],
  ])('of a game that %s', async (_, eats, end, scores, hasReplay) => {
    const { storage } = await inCorridor();
    await (eats ? eat() : type('ArrowLeft'));
    await end();
    expect([best(), 'last-replay' in storage.all, unfinished(storage)]).toEqual([
      scores,
      hasReplay,
      [],
    ]);
  });

  it('of a game that is left brings it back paused, and nothing of it runs meanwhile', async () => {
    const { storage, view } = await inCorridor();
    await eat();
    view.value = undefined;
    await settle();
    expect(vi.getTimerCount()).toBe(0);
    await visit('', { storage });
    expect(text('#status')).toMatch(/^Paused at 10/);
  });

  it('of a game that was not paused brings it back paused, and a new game passes it over', async () => {
    const recording = formatRecording(record(loadGame(), { mode: 'classic' }, 'U.'));
    const item = {
      version: 1,
      build: '',
      table: 'classic ',
      date: new Date(0).toISOString(),
      keptAt: 0,
      recording,
    };
    const storage = new FakeStorage()
      .put('unfinished.a', JSON.stringify(item))
      .put('unfinished.b', JSON.stringify(item));
    const { notice } = await visit('view=window', { storage });
    expect(card()).toMatch(/^Paused/);
    notice.value = 'Oh.';
    $('#new-game').focus();
    await click('#new-game');
    expect([card(), unfinished(storage).length, notice.value, document.activeElement!.id]).toEqual([
      'Steer to start | ',
      1,
      '',
      'stage',
    ]);
    await click('#new-game');
    await click('#show-handheld');
    expect(vi.getTimerCount()).toBe(1);
  });

  it('of a paused game that another tab has ended is put back when this one is left, and not before', async () => {
    const { storage, window } = await visit('view=window');
    await type('ArrowUp', ' ');
    const after = async (act: () => unknown) => {
      unfinished(storage).forEach(({ name }) => storage.put(name));
      await act();
      return unfinished(storage).length;
    };
    expect(await after(() => type('+'))).toBe(0);
    expect(await after(() => fire(window, 'blur'))).toBe(1);
    expect(await after(() => click('#show-handheld'))).toBe(1);
  });

  it('of a quest between its rounds is there on return, until it is given up, however soon', async () => {
    const { storage } = await visit('view=window&mode=quest&seed=1');
    await type('Enter', 'ArrowUp');
    for (let steps = 0; steps < 100 && !unfinished(storage).length; steps++) await pass(100);
    const { progress } = await visit('', { storage });
    expect([text('#status'), progress.value, texts('#mazes option')]).toEqual([
      'Ready · Stage 1 Lives 2',
      'unknown',
      ['its own'],
    ]);
    await click('#new-game');
    expect([text('#status'), unfinished(storage)]).toEqual(['Ready · Stage 1 Lives 3', []]);
  });

  it("of another Snake goes by that build's CRC", async () => {
    const { storage, game } = await visit('view=window', {
      files: { 'snake.wasm': withoutExport(siteFile('snake.wasm'), 'addScore') },
    });
    await type('ArrowUp', ' ');
    expect(unfinished(storage).map(({ build }) => parseInt(build, 16))).toEqual([game.value.crc]);
  });

  it('of a trial is nothing', async () => {
    const { storage, game, view } = await visit('seed=1');
    const { GameWindow, newGame, WindowFigures } =
      await import('../../../host/apps/web/page/window/game-window.js');
    view.value = undefined;
    await settle();
    storage.written.length = 0;
    const level = { name: 'draft', rows: CORRIDOR.trim().split('\n') };
    await show([
      h(GameWindow, { game: game.value, mode: 'classic', level, isTrial: true }),
      h(WindowFigures, null),
    ]);
    await eat();
    await type(' ', ' ');
    await pass(2000);
    expect([card(), storage.written]).toEqual([expect.stringMatching(/Score: 10\. \| Press/), []]);
    await show(h(WindowFigures, null));
    newGame();
    await settle();
    expect([text('#score'), text('#length'), vi.getTimerCount()]).toEqual(['0', '0', 0]);
  });
});

it("the frame has the board's border, a card that keeps clear of the head, and a legend", async () => {
  domTab();
  const { Figures, Frame } = await import('../../../host/apps/web/page/window/frame.js');
  const picture = document.createElement('canvas');
  for (const isHeadLow of [true, false]) {
    const painted = {
      width: 8,
      height: 8,
      border: '3px dashed red',
      isHeadLow,
      legend: [{ name: 'plum', picture }],
    };
    await show([
      h(Frame, { canvas: null, painted, card: { title: 'Paused' } }),
      h(Figures, { painted }),
    ]);
    expect([$('.frame').style.border, $('#card').className]).toEqual([
      '3px dashed red',
      isHeadLow ? 'high' : '',
    ]);
    expect([texts('#legend li'), $('#legend canvas') === (picture as Element)]).toEqual([
      ['plum'],
      true,
    ]);
  }
});
