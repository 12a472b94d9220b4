// The Connect view, with stand-ins for the connection, the link and the panels.
import './happy-dom.js';
import { signal } from '@preact/signals';
import { h } from 'preact';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Button } from '../../../../assembly/console/abi.js';
import { View } from '../../../../host/apps/web/page/connect/connect-view.js';
import * as connection from '../../../../host/apps/web/page/connect/connection.js';
import { whyNoSerial } from '../../../../host/apps/web/page/connect/web-serial.js';
import { notice } from '../../../../host/apps/web/page/notices.js';
import { showSights } from '../../../../host/apps/web/sights.js';
import { Role } from '../../../../host/hardware/link/messages.js';
import { RemoteButtons } from '../../../../host/hardware/link/remote-buttons.js';
import { click, find, mount, outline, pending, settle, textOf, textsOf } from './page.js';

const given = vi.hoisted(() => ({}));
vi.mock('../../../../host/apps/web/page/connect/connection.js', () => ({
  link: signal(),
  absence: signal(),
  isWanted: signal(),
  handheldLog: signal(['one', 'two']),
  jobsDone: signal(0),
  connect: vi.fn(async () => {}),
  connectQuietly: vi.fn(),
  disconnect: vi.fn(async () => {}),
  withHandheld: (job) => job(link.value),
}));
vi.mock('../../../../host/apps/web/page/connect/web-serial.js', () => ({ whyNoSerial: vi.fn() }));
vi.mock('../../../../host/apps/web/page/connect/games-panel.js', () => ({
  GamesPanel: ({ games }) => h('p', { id: 'games' }, games.join()),
}));
vi.mock('../../../../host/apps/web/page/connect/scores-panel.js', () => ({
  ScoresPanel: () => h('p', { id: 'scores' }),
}));
vi.mock('../../../../host/apps/web/page/connect/setup-dialog.js', () => ({
  SetupDialog: ({ onClose }) => h('button', { id: 'leave-setup', onClick: onClose }),
}));
vi.mock('../../../../host/apps/web/page/handheld/handheld.js', () => ({
  Handheld: (props) => void Object.assign(given, props),
}));
vi.mock('../../../../host/apps/web/page/workshop/flash-panel.js', () => ({
  BoardChoice: () => null,
  GameChoice: () => null,
  Uf2Button: () => h('button', { id: 'uf2' }),
  DRIVES: 'RPI-RP2',
}));
vi.mock('../../../../host/apps/web/sights.js', () => ({ showSights: vi.fn(async () => {}) }));
vi.mock('../../../../host/hardware/link/library.js', () => ({
  listGames: async ({ games }) => games,
}));

const { link, absence, isWanted, jobsDone, connect, connectQuietly, disconnect } = connection;
const show = () => mount(h(View, {}));
const buttons = () => [...document.querySelectorAll('button')].map(({ id }) => id).join(' ');

function plugIn(facts = {}) {
  link.value = {
    info: vi.fn(async () => ({ board: 'mine', firmware: '1.0', ...facts })),
    ask: vi.fn(async () => {}),
    attach: vi.fn(async () => {}),
    games: ['Snake'],
  };
  isWanted.value = true;
  return link.value;
}
async function pass(ms: number) {
  vi.advanceTimersByTime(ms);
  await settle();
}
function switchOn() {
  const sights = [];
  return { sights, ...given.switchOn((sight) => sights.push(sight)) };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.resetAllMocks();
  [link.value, absence.value, isWanted.value, notice.value] = [undefined, 'Away.', false, ''];
});
afterEach(() => void vi.useRealTimers());

describe('with no handheld', () => {
  it('it looks for one, says why there is none, and shows a dark one without a name', async () => {
    await show();
    expect(outline('#side')).toMatchSnapshot();
    expect([find('#log'), find('main').className]).toEqual([null, 'bench']);
    expect(connectQuietly).toHaveBeenCalledOnce();
    expect(given.expected).toMatchObject({ name: '', width: 16, height: 16 });
    const { sights, press, leave } = switchOn();
    press(Button.A, 0);
    leave();
    expect(sights).toEqual([{ tone: 0, absence: 'Away.' }]);
    isWanted.value = true;
    await settle();
    expect(buttons()).toBe('connect disconnect set-up uf2');
  });

  it('a browser with no Web Serial is offered only the UF2', async () => {
    vi.mocked(whyNoSerial).mockReturnValue('No serial.');
    await show();
    expect([textsOf('#side p'), buttons()]).toEqual([['No serial.'], 'uf2']);
    expect(switchOn().sights).toEqual([{ tone: 0, absence: 'No handheld is connected.' }]);
  });

  it.each([
    [false, 'See The Connect view.'],
    [true, 'Away.'],
  ])('Connect asks for a port, and if that fails (trying on: %s) says %j', async (tries, words) => {
    vi.mocked(connect).mockRejectedValue(new Error('See `snake info`.'));
    [isWanted.value, notice.value] = [tries, 'Old news'];
    await show();
    await click('#connect');
    expect([textOf('#connection'), notice.value]).toEqual([words, '']);
    expect(vi.mocked(connect).mock.calls).toEqual([[true]]);
  });

  it('setup can be opened and left', async () => {
    await show();
    await click('#set-up', '#leave-setup');
    expect(find('#leave-setup')).toBeNull();
  });
});

describe('with a handheld', () => {
  it.each([
    [{}, ''],
    [{ fault: 'a trap\x1b' }, ' A game failed on it: a trap^[.'],
  ])('it tells what is connected: %j', async (facts, more) => {
    plugIn(facts);
    await show();
    expect(textsOf('#connection.good, #side .hint, #games, #scores, #log')).toEqual([
      `Connected to mine, with firmware 1.0.${more}`,
      'Snake',
      '',
      'one\ntwo',
    ]);
    expect(buttons()).toBe('disconnect set-up uf2 boot-drive');
  });

  it('it looks at the games every two seconds and after each job, until it is left', async () => {
    const handheld = plugIn();
    const { unmount } = await show();
    handheld.games = ['Duel'];
    await pass(1999);
    expect(textOf('#games')).toBe('Snake');
    await pass(1);
    expect(textOf('#games')).toBe('Duel');
    handheld.games = ['Mine'];
    jobsDone.value++;
    await settle();
    expect(textOf('#games')).toBe('Mine');
    await unmount();
    await pass(10_000);
    expect(handheld.info).toHaveBeenCalledTimes(3);
  });

  it('it shows nothing of the handheld before, however late that answers', async () => {
    const first = plugIn();
    await show();
    const late = pending();
    first.info.mockReturnValue(late.promise);
    await pass(2000);
    plugIn().info.mockRejectedValue(new Error('Silent.'));
    await settle();
    late.resolve({});
    await settle();
    await pass(10_000);
    expect(textsOf('#connection, #games, #scores')).toEqual(['Connected.']);
    expect(first.info).toHaveBeenCalledTimes(2);
  });

  it('it is mirrored until the view is left, and then given back', async () => {
    const handheld = plugIn();
    await show();
    const { sights, leave } = switchOn();
    const [[mirrored, showSight]] = vi.mocked(showSights).mock.calls;
    showSight('before');
    vi.spyOn(RemoteButtons.prototype, 'press').mockReturnValue();
    leave();
    showSight('after');
    expect([mirrored, sights, ...handheld.attach.mock.calls]).toEqual([
      handheld,
      ['before'],
      [Role.None],
    ]);
  });

  const { A, None, Suspend } = Button;
  it.each([
    [[None, Suspend], [None]],
    [
      [A, None],
      [A, None, Suspend],
    ],
    [
      [A, Suspend, Suspend],
      [A, Suspend],
    ],
  ])(
    'it is paused only if it is being played from here: %j, then leaving',
    async (pressed, sent) => {
      const remote = vi.spyOn(RemoteButtons.prototype, 'press').mockReturnValue();
      plugIn();
      await show();
      const { press, leave } = switchOn();
      for (const button of pressed) press(button, button === A ? 32 : 0);
      leave();
      expect(remote.mock.calls).toEqual(sent.map((button) => [button, button === A ? 32 : 0]));
    },
  );

  it('it is let go at a click, or once it has gone to its boot drive', async () => {
    const { ask } = plugIn();
    await show();
    ask.mockRejectedValueOnce(new Error('Refused.'));
    await click('#boot-drive');
    expect(notice.value).toBe('Refused.');
    await click('#boot-drive', '#disconnect');
    expect(ask).toHaveBeenLastCalledWith('BootDrive', {});
    expect(vi.mocked(disconnect).mock.calls).toEqual([
      [expect.stringMatching(/^The handheld is in its boot drive, RPI-RP2\./)],
      [],
    ]);
  });
});
