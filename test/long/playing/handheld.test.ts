// The handheld view, and the case that stands round any engine.
import { h } from 'preact';
import { describe, expect, it, vi } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import type { Sight } from '../../../host/apps/web/page/handheld/engine.js';
import type { SwitchOn } from '../../../host/apps/web/page/handheld/handheld.js';
import { BUILT_IN_BOARDS } from '../../../host/hardware/boards/built-in.js';
import { loadGame } from '../../../host/node/assets.js';
import { Core } from '../../../host/snake/core.js';
import {
  $,
  domTab,
  drop,
  fire,
  keys,
  listener,
  select,
  settle,
  show,
  siteFile,
  text,
  texts,
  type,
  visit,
} from '../../apps/web/playing/dom-tab.js';

vi.mock('../../../host/apps/web/page/handheld/mirrored.js', () => ({
  mirrorHandheld: () => ({ press() {}, leave() {} }),
}));

describe('the handheld view', () => {
  const device = () => {
    const { display, shape } = $('#device').dataset;
    return [
      text('#device-name'),
      display,
      shape,
      texts('.key').length,
      text('#board-blurb')!.replace(/, running.*/, ''),
    ].join(' | ');
  };

  it('describes each kind of board, and lists every board under its kind', async () => {
    const { location } = await visit();
    const seen = [device()];
    for (const board of ['max7219-32x8', 'pico-scroll', 'thumby', 'sprig']) {
      await select('#boards', board);
      seen.push(device());
    }
    expect(seen).toEqual([
      'ws2812-16x16 | leds | case | 6 | 16 by 16 colour LEDs',
      'max7219-32x8 | leds | case | 6 | 32 by 8 red LEDs',
      'pico-scroll | leds | pack | 4 | 17 by 7 white LEDs',
      'thumby | oled | case | 6 | An OLED of 72 by 40 pixels',
      'sprig | lcd | case | 6 | A colour LCD of 160 by 128 pixels',
    ]);
    expect(location.hash).toBe('#view=handheld&board=sprig');
    const groups = [...document.querySelectorAll('optgroup')];
    const kindOf = (name: string) =>
      groups
        .filter((group) => group.textContent!.includes(name))
        .map((group) => group.getAttribute('label'));
    expect(['pico-scroll', 'thumby', 'sprig'].map(kindOf)).toEqual([
      ['LED matrices'],
      ['OLEDs'],
      ['Colour LCDs'],
    ]);
    expect(texts('#boards option').sort()).toEqual(BUILT_IN_BOARDS.map(({ name }) => name).sort());
  });

  it.each([
    ['board=connected', {}, 'ws2812-16x16', []],
    ['board=bare', {}, 'ws2812-16x16', []],
    ['game=duel&board=nonesuch', {}, 'bare', ['A bare display']],
    ['game=duel&board=thumby', {}, 'thumby', ['A bare display']],
    ['', { mirror: '' }, 'connected', ['The connected handheld']],
    ['board=thumby', { mirror: '' }, 'thumby', ['The connected handheld']],
    ['game=duel', { mirror: '' }, 'bare', ['The connected handheld', 'A bare display']],
    [
      'game=duel&board=connected',
      { mirror: '' },
      'connected',
      ['The connected handheld', 'A bare display'],
    ],
  ])('at #%s, in a page with %j, shows %s', async (hash, dataset, board, extras) => {
    await visit(hash, { dataset });
    const isMirror = board === 'connected';
    expect([$('#boards').value, text('#device-name'), texts('#boards > option')]).toEqual([
      board,
      isMirror ? '' : board,
      extras,
    ]);
    expect(text('#board-blurb')!.includes('mirrors')).toBe(isMirror);
  });

  it("offers a bare display for a mirror's own game that is no Snake", async () => {
    await visit('board=bare', {
      dataset: { mirror: '' },
      files: { 'snake.wasm': siteFile('duel.wasm') },
    });
    expect(text('#board-blurb')).toMatch(/^\d+ by \d+ colour pixels, on no board in particular\.$/);
  });

  it('says what the keys do at each moment', async () => {
    await visit();
    const seen = [keys()];
    for (const presses of [['Enter', 'ArrowUp'], [' ']]) {
      await type(...presses);
      seen.push(keys());
    }
    await drop('duel.wasm', siteFile('duel.wasm'));
    expect([...seen, keys()]).toEqual([
      ['Arrows WASD: menu, or change mode', 'Enter Space: play', 'X: open the menu'],
      [
        'Arrows WASD: steer',
        'Enter Space: pause',
        'X: tap: faster · hold: slower',
        '+ −: speed',
        'Esc: pause; twice: quit',
      ],
      ['Enter Space: resume', 'X: twice: end the game', 'Esc: pause; twice: quit'],
      [
        'WASD: player 1, or one alone',
        'Arrows: player 2, or one alone',
        'Enter Space: button A',
        'X: button B',
        'Esc: pause',
      ],
    ]);
  });
});

describe('a handheld', () => {
  const expected = { name: 'expected', width: 2, height: 1, surface: Surface.Grey, buttons: 0x7e };
  const turning = {
    ...expected,
    name: 'told',
    buttons: (1 << Button.TurnLeft) | (1 << Button.TurnRight),
  };
  const core = new Core(loadGame(), { width: 8, height: 8, surface: Surface.Grey });
  core.tick(0, Button.A);
  core.tick(0, Button.Up);
  const playing = { picture: core.picture(), report: core.reportBytes(), tone: 0 };

  async function open(game?: object) {
    const tab = domTab();
    const stage = await import('../../../host/apps/web/page/stage/stage.js');
    const { Handheld, HandheldKeys } =
      await import('../../../host/apps/web/page/handheld/handheld.js');
    (await import('../../../host/apps/web/page/sound.js')).listenForFirstGesture();
    fire('body', 'keydown');
    async function switchOn() {
      const engine = {
        ...listener(),
        leave: vi.fn(),
        show: (sight: Sight) => void sight,
        fail: (error: unknown) => void error,
      };
      const start: SwitchOn = (show, fail) => Object.assign(engine, { show, fail });
      await show([
        h(Handheld, { switchOn: start, expected, game: game as never }),
        h(HandheldKeys, null),
      ]);
      return engine;
    }
    const engine = await switchOn();
    const told = () => [stage.status.value, stage.progress.value];
    const see = async (sight: Partial<Sight>) => {
      engine.show({ tone: 0, ...sight });
      await settle();
      return told();
    };
    return { ...tab, ...stage, engine, switchOn, see, told };
  }
  const isLit = (lines: string[]) => lines.splice(0).some((line) => line.endsWith('lighter'));

  it('is dark and as expected until its engine tells, and again with another engine', async () => {
    const { engine, painted, see, told, switchOn, sound } = await open();
    const state = () => [text('#device-name'), painted.length > 0, isLit(painted), sound.tone];
    expect([state(), told()]).toEqual([
      ['expected', true, false, 0],
      ['', 'none'],
    ]);
    expect(keys()).toEqual(['Arrows WASD: steer', 'Enter Space: button A', 'X: button B']);
    await see({ ...playing, hardware: turning, tone: 440 });
    expect([state(), keys()[0]]).toEqual([['told', true, true, 440], '← → A D: turn']);
    await switchOn();
    expect([state(), told(), engine.leave.mock.calls]).toEqual([
      ['expected', true, false, 0],
      ['', 'none'],
      [[]],
    ]);
  });

  it('tells the state of a live game, and otherwise why there is none', async () => {
    const { see, painted } = await open();
    expect(await see(playing)).toEqual([expect.stringContaining('Score 0'), 'playing']);
    expect(await see({ ...playing, absence: 'Away.' })).toEqual(['Away.', 'unknown']);
    expect(await see({ absence: 'Away.' })).toEqual(['Away.', 'none']);
    painted.length = 0;
    const glass = {
      status: '{A} plays',
      light: { width: 2, height: 1, rgb: new Uint8Array(6).fill(9) },
    };
    expect([await see({ glass }), isLit(painted)]).toEqual([['Enter plays', 'none'], true]);
  });

  it.each([
    [undefined, 'on the handheld'],
    [{ source: 'mine' }, 'mine'],
  ])('stays stopped after a fault, and names the game %j', async (game, name) => {
    const { engine, fault, see } = await open(game);
    engine.fail(new Error('Oh'));
    expect(await see(playing)).toEqual(['The game has stopped.', 'none']);
    expect(fault.value?.message).toContain(`"${name}" was stopped`);
  });

  it('stops at a picture that cannot be painted', async () => {
    const { see } = await open();
    expect(await see({ picture: { ...playing.picture, palette: undefined as never } })).toEqual([
      'The game has stopped.',
      'none',
    ]);
  });

  it.each([
    [false, expected, ['Left', 'Up', 'Left']],
    [false, turning, ['TurnLeft', 'TurnLeft']],
    [true, turning, ['OneLeft', 'TwoUp', 'TurnLeft']],
  ])(
    'gives each player a pad only in a game for two (%s), and turns to a board that has them',
    async (isForTwo, hardware, heard) => {
      const { engine, presses, see } = await open({ source: 'mine', description: { isForTwo } });
      await see({ hardware });
      for (const [button, player] of [[Button.Left, 1], [Button.Up, 2], [Button.Left]] as const) {
        presses.down('key', button, player);
        presses.up('key');
      }
      expect(engine.take()).toEqual(heard.flatMap((name) => [`${name}[${name}]`, 'None[]']));
    },
  );
});
