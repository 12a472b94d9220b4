// The stage: who has it, how a picture is fitted to it, and its sound.
import { h } from 'preact';
import { describe, expect, it, vi } from 'vitest';
import { Button } from '../../../../assembly/console/abi.js';
import { FakeStorage } from './bare-tab.js';
import { $, domTab, fire, listener, pass, settle, show, type TabOptions } from './dom-tab.js';

async function open(options?: TabOptions) {
  const tab = domTab('', options);
  document.body.insertAdjacentHTML(
    'beforeend',
    '<div id="stage" tabindex="0"></div><aside><input /></aside>',
  );
  const page = {
    ...(await import('../../../../host/apps/web/page/stage/stage.js')),
    ...(await import('../../../../host/apps/web/page/stage/fitted.js')),
    ...(await import('../../../../host/apps/web/page/sound.js')),
    ...(await import('../../../../host/apps/web/page/notices.js')),
    ...(await import('../../../../host/apps/web/page/log.js')),
    ...(await import('../../../../host/common/errors.js')),
  };
  page.listenForFirstGesture();
  return { ...tab, ...page };
}

describe('the stage', () => {
  async function inPlay(options?: TabOptions) {
    const page = await open(options);
    const game = listener();
    const leave = page.takeStage(game);
    fire('body', 'keydown');
    page.playTone(440);
    page.tell('Score 0', 'playing');
    page.presses.down('key', Button.B);
    game.take();
    const state = () => [
      page.status.value,
      page.progress.value,
      page.sound.tone,
      page.presses.mask.value,
    ];
    return { ...page, ...game, leave, state };
  }

  it('is left silent and blank, with no press for the game that has gone', async () => {
    const page = await inPlay();
    page.fault.value = new page.Failure('Oh.');
    page.leave();
    page.presses.tap(Button.A);
    page.suspend();
    expect([page.state(), page.fault.value, page.take()]).toEqual([
      ['', 'none', 0, 0],
      undefined,
      [],
    ]);
  });

  it.each([
    [[], false],
    [['max-width'], true],
  ])(
    'pauses for its options, which cover it only on a small screen %j',
    async (media, isCovered) => {
      const page = await inPlay({ media });
      expect(page.isCovered.value).toBe(false);
      page.cover();
      expect([page.take(), page.sound.tone, page.isCovered.value]).toEqual([
        ['Suspend[]', 'None[]'],
        0,
        isCovered,
      ]);
    },
  );

  it('that is covered comes back at a press, which goes no further', async () => {
    const page = await inPlay();
    const focus = vi.spyOn($('#stage'), 'focus');
    page.isCovered.value = true;
    page.presses.tap(Button.A);
    await settle();
    expect([page.take(), page.isCovered.value, focus.mock.calls]).toEqual([
      [],
      false,
      [[{ preventScroll: true }]],
    ]);
  });

  it('is covered, as the screen becomes small, only if the side has the keys', async () => {
    const { SMALL_SCREEN, isCovered } = await open();
    const after = (focused: string, matches: boolean) => {
      $(focused).focus();
      fire(SMALL_SCREEN, 'change', { matches });
      return isCovered.value;
    };
    expect([after('#stage', true), after('input', true), after('input', false)]).toEqual([
      false,
      true,
      false,
    ]);
  });

  it('clears the notice only as play begins', async () => {
    const { tell, notice } = await inPlay();
    notice.value = 'Oh.';
    const after = (['playing', 'paused', 'playing'] as const).map(
      (progress) => (tell('', progress), notice.value),
    );
    expect(after).toEqual(['Oh.', 'Oh.', '']);
  });

  it('blames the game for what was not foreseen, here and in the terminal', async () => {
    const page = await inPlay();
    const sent: string[] = [];
    page.connectTerminal((line) => sent.push(line));
    const known = new page.Failure('Oh.');
    expect(page.blame({ source: 'mine' }, known)).toBe(known);
    page.showFault({ source: 'mine' }, new RangeError('too far'));
    await pass(50);
    const message =
      'The game "mine" was stopped: what it gave cannot be shown (too far). Mend it, or play another.';
    expect([page.fault.value?.message, sent]).toEqual([message, [message]]);
    expect(page.state().slice(0, 3)).toEqual(['The game has stopped.', 'none', 0]);
  });
});

describe('a fitted picture', () => {
  /** A case has 20 pixels round its picture, and buttons that take 6 keys by 3. */
  async function fitting(media: string[] = []) {
    const page = await open({ media });
    const room = { width: 0, height: 0 };
    vi.spyOn(Element.prototype, 'getBoundingClientRect').mockImplementation(function (
      this: HTMLElement,
    ) {
      if (this.id === 'stage') return room as DOMRect;
      const [key, width, height] = ['--key', '--picture-width', '--picture-height'].map((name) =>
        parseFloat(this.style.getPropertyValue(name)),
      );
      return (
        this.dataset.arrangement === 'upright'
          ? { width: Math.max(width + 20, 6 * key), height: height + 20 + 3 * key }
          : { width: width + 20 + 6 * key, height: Math.max(height + 20, 3 * key) }
      ) as DOMRect;
    });
    return {
      ...page,
      put: (width: number, height: number, more = {}) =>
        show(h(page.Fitted, { picture: { width, height }, ...more }), '#stage'),
      inRoom(width: number, height: number) {
        Object.assign(room, { width, height });
        page.observers.forEach((refit) => refit());
        const { style, dataset } = $('.fitted');
        const [key, across, down] = ['--key', '--picture-width', '--picture-height'].map((name) =>
          parseFloat(style.getPropertyValue(name)),
        );
        return `${dataset.arrangement} ${across}x${down}, keys ${key}`;
      },
    };
  }

  it('is as large as the room allows, and turns only to be over 1.4 times as large', async () => {
    const { put, inRoom } = await fitting();
    await put(1, 1);
    const rooms = {
      '500x500': 'upright 360x360, keys 40',
      '750x500': 'upright 330x330, keys 50',
      '1000x608': 'upright 420x420, keys 56',
      '1000x607': 'sideways 587x587, keys 56',
      '220x500': 'upright 200x200, keys 30',
      '500x150': 'sideways 130x130, keys 35',
      '300x240': 'upright 100x100, keys 40',
      '300x239': 'upright 141x141, keys 26',
      '156x500': 'upright 136x136, keys 26',
      '155x500': 'upright 0x0, keys 26',
      '500x78': 'sideways 58x58, keys 26',
      '500x77': 'upright 0x0, keys 26',
    };
    const found = Object.keys(rooms).map((room) => [
      room,
      inRoom(parseInt(room), +room.split('x')[1]),
    ]);
    expect(Object.fromEntries(found)).toEqual(rooms);
  });

  it('keeps its shape, has larger keys for a finger, and stays as it is while out of sight', async () => {
    const { put, inRoom } = await fitting(['coarse']);
    await put(2, 4);
    expect([inRoom(500, 500), inRoom(0, 0)]).toEqual(Array(2).fill('upright 174x348, keys 44'));
  });

  it('with a size of its own shrinks at need, and grows only by a quarter or more', async () => {
    const { put, inRoom } = await fitting();
    await put(200, 100, { hasOwnSize: true });
    expect([170, 269, 270].map((width) => inRoom(width, 500))).toEqual([
      'upright 150x75, keys 26',
      'upright 200x100, keys 37',
      'upright 250x125, keys 37',
    ]);
    await put(200, 100);
    expect(inRoom(260, 500)).toBe('upright 240x120, keys 36');
  });

  it('tells its latest owner of each fitting, until it is gone', async () => {
    const { put, inRoom, observers } = await fitting();
    const [first, second] = [vi.fn(), vi.fn()];
    await put(1, 1, { onFitted: first });
    await put(1, 1, { onFitted: second });
    inRoom(500, 500);
    await show(null, '#stage');
    expect([first.mock.calls.length, second.mock.calls.length, observers.size]).toEqual([1, 1, 0]);
  });
});

describe('sound', () => {
  it.each(['keydown', 'pointerup', 'gamepadconnected'])(
    'is one square wave, made at the first %s',
    async (type) => {
      const { sound, playTone } = await open();
      playTone(440);
      $('input').addEventListener(type, (event) => event.stopPropagation());
      fire('input', type);
      fire('input', type);
      expect(sound.calls.splice(0)).toEqual([
        'wave {"type":"square"}',
        'level {"gain":0}',
        'wave to level',
        'level to speaker',
        'start',
      ]);
      [440, 440, 880, 0, 0].forEach((hertz) => playTone(hertz));
      sound.state = 'suspended';
      fire('input', type);
      expect(sound.calls).toEqual([
        '440 Hz',
        'volume 0.04',
        '880 Hz',
        'volume 0.04',
        'volume 0',
        'resume',
      ]);
    },
  );

  it('is cut by mute, which is remembered, and by a hidden tab', async () => {
    const { sound, playTone, toggleMute, storage } = await open({
      storage: new FakeStorage().put('muted', 'true'),
    });
    fire('body', 'keydown');
    expect(sound.calls).toEqual([]);
    toggleMute();
    fire('body', 'keydown');
    playTone(440);
    expect([sound.tone, storage.all]).toEqual([440, { muted: 'false' }]);
    toggleMute();
    expect([sound.tone, storage.all]).toEqual([0, { muted: 'true' }]);
    playTone(880);
    expect(sound.tone).toBe(0);
    toggleMute();
    Object.defineProperty(document, 'hidden', { value: true });
    playTone(880);
    expect(sound.tone).toBe(0);
  });

  it('is done without in a browser that has none', async () => {
    const { sound, playTone } = await open();
    vi.stubGlobal('AudioContext', undefined);
    fire('body', 'keydown');
    playTone(440);
    expect(sound.calls).toEqual([]);
  });
});
