// Setup's dialog and its session, with each test in the place of setup's own questions.
import './happy-dom.js';
import { h } from 'preact';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { disconnect } from '../../../../host/apps/web/page/connect/connection.js';
import { SetupDialog } from '../../../../host/apps/web/page/connect/setup-dialog.js';
import { askForPort } from '../../../../host/apps/web/page/connect/web-serial.js';
import { download } from '../../../../host/apps/web/page/dom.js';
import { notice } from '../../../../host/apps/web/page/notices.js';
import { showView } from '../../../../host/apps/web/page/shell/view.js';
import { fetchSupplies } from '../../../../host/apps/web/page/workshop/image.js';
import { keepBoard } from '../../../../host/apps/web/page/workshop/own-boards.js';
import { Failure } from '../../../../host/common/errors.js';
import { LinkLost } from '../../../../host/hardware/link/channel.js';
import { click, find, fire, mount, outline, settle, textOf, textsOf } from './page.js';

const bench = vi.hoisted(() => ({}));
vi.mock('../../../../host/hardware/setup/setup.js', () => ({
  Setup: class {
    constructor(session, _, keep) {
      Object.assign(bench, { setup: this, session, keep });
    }
    run = () => new Promise((finish, fail) => Object.assign(bench, { finish, fail }));
  },
}));
vi.mock('../../../../host/apps/web/page/dom.js', () => ({ download: vi.fn() }));
vi.mock('../../../../host/apps/web/page/shell/view.js', () => ({ showView: vi.fn() }));
vi.mock('../../../../host/apps/web/page/connect/connection.js', () => ({ disconnect: vi.fn() }));
vi.mock('../../../../host/apps/web/page/connect/web-serial.js', () => ({
  allowedPorts: async () => bench.ports,
  askForPort: vi.fn(),
  openLink: async (port) => ({ port, close: vi.fn() }),
}));
vi.mock('../../../../host/apps/web/page/workshop/flash-panel.js', () => ({
  DRIVES: 'RPI-RP2',
  chosenGame: () => 'Snake',
  wayToDrive: (board) => `Hold ${board}'s button.`,
}));
vi.mock('../../../../host/apps/web/page/workshop/image.js', () => ({
  fetchSupplies: vi.fn(),
  makeImage: async (board, game) => `${game} for ${board}`,
}));
vi.mock('../../../../host/apps/web/page/workshop/own-boards.js', () => ({
  keepBoard: vi.fn(() => ({ name: 'kept' })),
}));

const onClose = vi.fn();
const show = () => mount(h(SetupDialog, { onClose }));
const question = () => textsOf('#question, #answers b');
const YES = { text: 'Lit?', choices: [{ label: 'Yes', hint: 'All of it', value: 1 }] };
const UNPLAYABLE = expect.stringMatching(/^If you stop now, the handheld has no buttons/);

function answer(text: string) {
  find('#answer').value = text;
  return fire('form', 'submit');
}

beforeEach(() => {
  vi.resetAllMocks();
  Object.assign(bench, { ports: ['one'], finish: undefined });
  notice.value = '';
});

describe('a question', () => {
  it('has the focus and its sketch, and its answer folds away what was said before', async () => {
    await show();
    expect(disconnect).toHaveBeenCalledOnce();
    expect([find('details'), !!find('progress')]).toEqual([null, true]);
    const focus = vi.spyOn(HTMLElement.prototype, 'focus');
    const sketch = { width: 3, height: 2, isLit: [false, true, false, false, false, true] };
    const answered = bench.session.choose({ ...YES, sketch });
    await settle();
    expect(outline('.prompt')).toMatchSnapshot();
    expect([document.activeElement!.textContent, find('progress')]).toEqual([
      'Yes All of it',
      null,
    ]);
    expect(focus.mock.calls).toEqual([[{ preventScroll: true }]]);
    await click('Yes');
    for (const text of ['Run `snake flash`.', 'a  b\nc  d']) bench.session.tell(text);
    await settle();
    expect([
      await answered,
      question(),
      textsOf('details p'),
      textsOf('#told p'),
      textsOf('#told pre'),
    ]).toEqual([
      1,
      [],
      [expect.stringMatching(/^A few questions/)],
      ['Give it a new UF2 from the Build view.'],
      ['a  b\nc  d'],
    ]);
  });

  it('with a blank is asked until the answer will do', async () => {
    await show();
    const objection = (text: string) => (text === '7' ? undefined : `Not ${text}.`);
    const answered = bench.session.fillIn({ text: 'How many?', usual: '8', objection });
    await settle();
    expect([find('#answer').placeholder, document.activeElement!.id]).toEqual(['8', 'answer']);
    expect([await answer(' '), textOf('form .bad')]).toEqual([true, 'Not 8.']);
    await answer(' 7 ');
    expect(await answered).toBe('7');
  });

  it('gives the board its name', async () => {
    await show();
    const named = bench.keep('the text');
    await settle();
    await answer('');
    expect([await named, ...vi.mocked(keepBoard).mock.calls]).toEqual([
      'kept',
      ['the text', 'my-board.json'],
    ]);
  });
});

describe('the Pico', () => {
  it('is flashed by download and drag, with a new name for each file', async () => {
    await show();
    const asked = [];
    for (const [isRestarting, ...answers] of [
      [false, 'Download UF2', 'Download it again', 'The drive has gone'],
      [true, 'Download UF2', 'The drive has gone'],
    ]) {
      const flashed = bench.session.flash('a board', isRestarting);
      await settle();
      for (const each of answers) {
        asked.push(textOf('#question'));
        await click(each);
      }
      await flashed;
    }
    const drag = (n: number) => `Drag "snake-setup-${n}.uf2" from your downloads onto that drive.`;
    expect(asked).toEqual([
      "Hold a board's button. A drive called RPI-RP2 appears.",
      drag(1),
      drag(1),
      'The Pico has restarted. A drive called RPI-RP2 appears.',
      drag(2),
    ]);
    expect(vi.mocked(download).mock.calls).toEqual(
      [1, 1, 2].map((n) => [`snake-setup-${n}.uf2`, 'Snake for a board']),
    );
  });

  it('has its port asked for until one is allowed', async () => {
    await show();
    bench.ports = [];
    vi.mocked(askForPort)
      .mockRejectedValueOnce(new Error('None was chosen.'))
      .mockImplementation(async () => bench.ports.push('one'));
    const flashed = bench.session.flash('a board', true);
    await settle();
    await click('Download UF2', 'The drive has gone', 'Choose its port');
    expect(textOf('#told')).toBe('None was chosen.');
    await click('Choose its port');
    await flashed;
  });

  it('is connected to only if it is alone', async () => {
    await show();
    expect(await bench.session.connect()).toMatchObject({ port: 'one' });
    bench.ports = ['one', 'two'];
    await expect(bench.session.connect()).rejects.toThrow('Several Picos are plugged in.');
    bench.ports = [];
    await expect(bench.session.connect()).rejects.toThrow(LinkLost);
  });

  it('is let go when the dialog goes, and nothing more is asked, told or opened', async () => {
    const { unmount } = await show();
    const { session } = bench;
    const link = await session.connect();
    const unanswered = session.choose(YES).catch((error) => error);
    await unmount();
    expect(await unanswered).toSatisfy(
      (error) => error instanceof Error && !(error instanceof Failure),
    );
    expect(link.close).toHaveBeenCalledOnce();
    expect(() => session.tell('More')).toThrow();
    await expect(session.choose(YES)).rejects.toThrow();
    await expect(session.connect()).rejects.toThrow(LinkLost);
  });
});

describe('the end', () => {
  it('is a board, with the way to its file', async () => {
    await show();
    bench.finish({ name: 'mine' });
    await settle();
    expect(textsOf('#setup-ending.good, progress, button')).toEqual([
      'The handheld is ready. Press A on it to play. Its board is kept as "mine".',
      'See its board file',
      'Close',
    ]);
    await click('See its board file', 'Close');
    expect([vi.mocked(showView).mock.calls, onClose.mock.calls, notice.value]).toEqual([
      [['build']],
      [[]],
      '',
    ]);
    expect(keepBoard).not.toHaveBeenCalled();
  });

  it('comes before any question if the firmware cannot be had', async () => {
    vi.mocked(fetchSupplies).mockRejectedValue(new Error('See `snake info`.'));
    await show();
    expect(textsOf('#setup-ending.bad, progress, button')).toEqual([
      'See The Connect view.',
      'Close',
    ]);
    expect([bench.finish, vi.mocked(disconnect).mock.calls]).toEqual([undefined, []]);
  });

  it('can be had at once while the handheld is as it was', async () => {
    await show();
    await click('Stop…');
    expect(onClose).toHaveBeenCalledOnce();
  });

  it('is asked about if it would leave the handheld unplayable, and keeps what was found', async () => {
    await show();
    Object.assign(bench.setup, { leavesUnplayable: true, unkept: 'so far' });
    void bench.session.choose(YES).catch(() => {});
    await fire('dialog', 'cancel');
    expect(question()).toEqual([UNPLAYABLE, 'Go on with setup', 'Stop']);
    await fire('dialog', 'cancel');
    expect(question()).toEqual(['Lit?', 'Yes']);
    await click('Stop…', 'Go on');
    expect([question(), onClose.mock.calls]).toEqual([['Lit?', 'Yes'], []]);
    await click('Stop…', 'Stop ');
    expect(onClose).toHaveBeenCalledOnce();
    expect(vi.mocked(keepBoard).mock.calls).toEqual([['so far', 'unfinished.json']]);
    expect(notice.value).toBe(
      'What was found so far is kept as the board "kept". The handheld keeps its scores, but has no buttons until you give it a UF2 or set it up again.',
    );
  });

  it('is not asked about once setup has failed', async () => {
    await show();
    bench.setup.leavesUnplayable = true;
    bench.fail(new Error('It went wrong.'));
    await settle();
    await click('Close');
    expect(notice.value).toMatch(/^The handheld keeps its scores/);
  });
});
