// Keys, gamepads, swipes and the buttons on the screen, as presses for whatever has the stage.
import { h } from 'preact';
import { describe, expect, it, vi } from 'vitest';
import { Button } from '../../../../assembly/console/abi.js';
import { $, domTab, fire, key, listener, pass, settle, show, texts, type } from './dom-tab.js';

const BODY = `
  <div id="stage" tabindex="0"><canvas></canvas></div>
  <button id="button"></button><select id="list"></select><input id="field" />
  <dialog><button id="in-dialog"></button></dialog>
  <aside data-takes-keys><button id="on-bench"></button></aside>`;
const tap = (name: string) => [`${name}[${name}]`, 'None[]'];
const PAUSE = 'Suspend[]';

async function open(media: string[] = []) {
  const tab = domTab('', { media });
  document.body.insertAdjacentHTML('beforeend', BODY);
  const page = {
    ...(await import('../../../../host/apps/web/page/stage/stage.js')),
    ...(await import('../../../../host/apps/web/page/input/gamepad.js')),
    ...(await import('../../../../host/apps/web/page/input/keyboard.js')),
    ...(await import('../../../../host/apps/web/page/input/pad.js')),
    ...(await import('../../../../host/apps/web/page/input/presses.js')),
    ...(await import('../../../../host/apps/web/page/input/slip-guard.js')),
    ...(await import('../../../../host/apps/web/page/input/swipes.js')),
  };
  const game = listener();
  page.takeStage(game);
  page.listenToKeyboard();
  page.listenForSwipes();
  page.listenToGamepads(page.presses);
  return { ...tab, ...page, ...game };
}

describe('the keyboard', () => {
  it('has a key for each button, and each key has its player', async () => {
    const { take, players } = await open();
    await type('w', 'ArrowLeft', 'Enter', 'x', '+', '-', 'p', 'Escape');
    expect(take()).toEqual(
      ['Up', 'Left', 'A', 'B', 'Faster', 'Slower', 'Pause', 'Quit'].flatMap(tap),
    );
    expect(players).toEqual([1, 2, 2, 1, 1, 1, 1, 1]);
  });

  it("goes by a letter's place, and failing that by what it types", async () => {
    const { take } = await open();
    key('keydown', 'z', { code: 'KeyW' });
    key('keydown', 'a', { code: 'KeyQ' });
    expect(take()).toEqual(['Up[Up]', 'Left[Up,Left]']);
  });

  it('holds a button until its last key is up, and does not repeat', async () => {
    const { take } = await open();
    const isLeftToBrowser = [key('keydown', 'w'), key('keydown', 'w', { repeat: true })];
    key('keydown', 'ArrowUp');
    for (const name of ['w', 'q', 'ArrowUp']) key('keyup', name);
    expect([take(), isLeftToBrowser]).toEqual([
      ['Up[Up]', 'Up[Up]', 'None[Up]', 'None[]'],
      [false, false],
    ]);
  });

  it('leaves alone shortcuts, other keys, and whatever is meant for a dialog', async () => {
    const { take } = await open();
    const held = ['ctrlKey', 'metaKey', 'altKey', 'defaultPrevented'];
    for (const name of held) key('keydown', 'w', { [name]: true });
    expect([key('keydown', 'q'), document.body.className]).toEqual([true, '']);
    $('dialog').setAttribute('open', '');
    await type('w', 'Tab');
    expect([take(), document.body.className]).toEqual([[], 'tabbing']);
  });

  it.each([
    ['#button', tap('Up')],
    ['#list', [PAUSE]],
    ['#on-bench', [PAUSE]],
  ])('leaves %s the keys that it has a use for', async (control, heard) => {
    const { take } = await open();
    $(control).focus();
    await type('Enter', ' ', 'ArrowUp');
    expect(take()).toEqual(heard);
  });

  it('pauses when another window has the keys, before it lets go', async () => {
    const { take, window } = await open();
    key('keydown', 'x');
    fire(window, 'blur');
    expect(take()).toEqual(['B[B]', PAUSE, 'None[]']);
  });

  it('goes back to the game at Esc, which quits only after three seconds of rest or another key', async () => {
    const { take, isCovered } = await open();
    $('#button').focus();
    await type('Escape');
    expect(document.activeElement!.id).toBe('stage');
    await pass(2999);
    await type('Escape');
    await pass(3000);
    await type('Escape');
    expect(take()).toEqual([PAUSE, PAUSE, ...tap('Quit')]);
    isCovered.value = true;
    await type('Escape', 'q', 'Escape');
    expect([take(), isCovered.value]).toEqual([[PAUSE, ...tap('Quit')], false]);
  });

  it.each([
    ['a button that is clicked', '#button', 'click', '', 'stage'],
    ['a list that is chosen from', '#list', 'change', '', 'stage'],
    ['a list that is only opened', '#list', 'click', '', 'list'],
    ['a button that is pressed by key', '#button', 'click', 'key', 'button'],
    ['a button that is pressed by a screen reader', '#button', 'click', 'reader', 'button'],
    ['a button that passes it on', '#button', 'click', 'moves', 'field'],
    ['a button in front of the game', '#button', 'click', 'covered', 'button'],
    ['a click on nothing', 'body', 'click', '', ''],
  ])('gives the focus, after %s, to the right place', async (_, control, type, twist, focused) => {
    const { isCovered } = await open();
    if (twist !== 'reader') fire(control, 'pointerdown', { pointerType: 'mouse' });
    if (twist === 'key') key('keydown', 'q');
    isCovered.value = twist === 'covered';
    $(twist === 'moves' ? '#field' : control).focus();
    fire(control, type);
    await settle();
    expect(document.activeElement!.id).toBe(focused);
  });

  it('sees a pointer or a key that a control keeps to itself', async () => {
    const { hand } = await open();
    for (const type of ['pointerdown', 'keydown'])
      $('#button').addEventListener(type, (event) => event.stopPropagation());
    const focusAfter = async (type: string) => {
      $('#button').focus();
      fire('#button', type, { pointerType: 'touch' });
      fire('#button', 'click');
      await settle();
      return document.activeElement!.id;
    };
    expect([await focusAfter('pointerdown'), await focusAfter('keydown'), hand.value]).toEqual([
      'stage',
      'button',
      'touch',
    ]);
  });
});

it('the buttons are named for what the player last played with', async () => {
  const { hand, keyNames, presses } = await open(['coarse']);
  expect([hand.value, keyNames.value]).toEqual(['touch', { A: 'A', B: 'B' }]);
  await type('w');
  fire('body', 'pointerdown', { pointerType: 'mouse' });
  expect([hand.value, keyNames.value]).toEqual(['keyboard', { A: 'Enter', B: 'X' }]);
  presses.down('gamepad 0', Button.A);
  expect(hand.value).toBe('gamepad');
});

describe('a key that would end a game', () => {
  it.each([
    ['playing', 'Escape', 'Quit', 'Press Esc again to quit.'],
    ['unknown', 'Escape', 'Quit', 'Press Esc again to quit.'],
    ['paused', 'x', 'B', 'Press it again to end the game.'],
  ] as const)(
    'that is %s, as %s would, only pauses at first',
    async (progress, name, button, warning) => {
      const { take, tell, pressAgain } = await open();
      tell('', progress);
      await type(name);
      expect([take(), pressAgain.value]).toEqual([tap('Suspend'), warning]);
      await type(name);
      expect([take(), pressAgain.value, vi.getTimerCount()]).toEqual([tap(button), '', 0]);
    },
  );

  it('must come twice running, within three seconds, in the same game', async () => {
    const { guard, tell, pressAgain } = await open();
    tell('', 'playing');
    const { A, B, Quit, Suspend } = Button;
    expect([Quit, B, Quit].map(guard)).toEqual([Suspend, B, Suspend]);
    tell('', 'paused');
    await pass(2999);
    expect(pressAgain.value).not.toBe('');
    await pass(1);
    expect([pressAgain.value, guard(A), guard(Quit)]).toEqual(['', A, Suspend]);
    tell('', 'none');
    expect(pressAgain.value).toBe('');
    tell('', 'playing');
    expect(guard(Quit)).toBe(Suspend);
  });
});

describe('a finger on the picture', () => {
  function stroke(moves: number[][], { target = 'canvas', pointerType = 'touch' } = {}) {
    fire(target, 'pointerdown', { pointerId: 1, pointerType, x: 100, y: 200 });
    for (const [x, y, pointerId = 1] of moves)
      fire(target, 'pointermove', { pointerId, x: 100 + x, y: 200 + y });
    for (const pointerId of [1, 1]) fire(target, 'pointerup', { pointerId });
  }

  it('steers from 24 pixels on, once for each turn, and otherwise taps', async () => {
    const { take } = await open();
    const strokes: [number[][], string[]][] = [
      [[[23, 0]], ['A']],
      [[[24, 0]], ['Right']],
      [[[-30, 29]], ['Left']],
      [[[30, 30]], ['Down']],
      [
        [
          [0, -24],
          [0, -48],
          [10, -48],
          [24, -48],
        ],
        ['Up', 'Right'],
      ],
      [[[50, 0, 2]], ['A']],
    ];
    for (const [moves, buttons] of strokes) {
      stroke(moves);
      expect(take()).toEqual(buttons.flatMap(tap));
    }
  });

  it('is not a mouse, a finger elsewhere, or another finger that lifts', async () => {
    const { take } = await open();
    stroke([[50, 0]], { pointerType: 'mouse' });
    stroke([[50, 0]], { target: '#stage' });
    fire('canvas', 'pointerdown', { pointerId: 1, pointerType: 'touch', x: 0, y: 0 });
    fire('canvas', 'pointerup', { pointerId: 2 });
    expect(take()).toEqual([]);
  });
});

describe('the buttons on the screen', () => {
  async function withPad() {
    const page = await open();
    await show(h(page.Pad, null));
    const captured = vi.fn();
    for (const part of document.querySelectorAll('.cross, .single'))
      Object.assign(part, {
        setPointerCapture: captured,
        getBoundingClientRect: () => ({ x: 300, y: 500, width: 100, height: 80 }),
      });
    const point = (type: string, x = 0, y = 0, target = '.cross', more = {}) =>
      fire(target, `pointer${type}`, { pointerId: 1, button: 0, x: 350 + x, y: 540 + y, ...more });
    return { ...page, point, captured };
  }

  it('follow a thumb that slides over the cross, but not at its centre or along a diagonal', async () => {
    const { point, take, captured } = await withPad();
    point('move', 30, 0);
    point('down', 11, 0);
    expect([take(), captured.mock.calls]).toEqual([[], [[1]]]);
    point('move', 12, 0);
    point('move', 0, 0);
    point('move', 20, 24);
    await settle();
    expect([take(), texts('.down'), document.activeElement!.id]).toEqual([
      ['Right[Right]'],
      ['▶\ufe0e'],
      'stage',
    ]);
    for (const [x, y] of [
      [20, 25],
      [-30, 0],
      [0, -30],
    ])
      point('move', x, y);
    point('cancel');
    point('move', 30, 0);
    expect(take()).toEqual(['None[]', ...['Down', 'Left', 'Up'].flatMap(tap)]);
  });

  it('are held by the main button of a mouse, and let go when they are taken away', async () => {
    const { point, take } = await withPad();
    point('down', 0, 0, '.b', { button: 2 });
    point('down', 0, 0, '.a');
    expect([fire('.a', 'mousedown'), fire('.a', 'contextmenu')]).toEqual([false, false]);
    await show(null);
    expect(take()).toEqual(tap('A'));
  });

  it('are tapped by a click that no pointer made', async () => {
    const { point, take } = await withPad();
    const clicks = () => fire('[data-name=b]', 'click') && take();
    const touch = () => point('down', 0, 0, '.b') && point('up', 0, 0, '.b') && take();
    fire('.cross', 'click');
    expect([clicks(), touch(), clicks(), clicks()]).toEqual([tap('B'), tap('B'), [], tap('B')]);
    touch();
    fire('.b', 'keydown', { key: 'q' });
    expect(clicks()).toEqual(tap('B'));
  });

  it('are named for a screen reader, on a pad and at the corners', async () => {
    const { Corners } = await withPad();
    const names = () =>
      [...document.querySelectorAll('.key')].map(
        (key) => `${key.parentElement!.className}: ${key.getAttribute('aria-label')}`,
      );
    expect(names()).toEqual([
      'cross: Up',
      'cross: Left',
      'cross: Right',
      'cross: Down',
      'single b: Button B',
      'single a: Button A',
    ]);
    await show(h(Corners, null));
    expect(names()).toEqual([
      'single a: Button A',
      'single b: Button B',
      'single turnLeft: Turn left',
      'single turnRight: Turn right',
    ]);
  });
});
