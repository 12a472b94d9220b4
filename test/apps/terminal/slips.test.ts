import { describe, expect, test } from 'vitest';
import { findLayout } from '../../../host/apps/terminal/find-layout.js';
import { KeyboardLayout, type LayoutName } from '../../../host/apps/terminal/keyboard-layout.js';
import { SlipGuard } from '../../../host/apps/terminal/handheld/controls.js';
import { type PlayChoices, playOnScreen } from '../../../host/apps/terminal/play/flow.js';
import { withSession } from '../../../host/apps/terminal/session.js';
import { SECOND_PRESS_MS } from '../../../host/common/second-press.js';
import { DEAF_MS } from '../../../host/console/keymap.js';
import { loadGame } from '../../../host/node/assets.js';
import { Core } from '../../../host/snake/core.js';
import { FakeTerminal } from '../../support/fake-terminal.js';

async function play(choices: PlayChoices, layout: LayoutName = 'qwerty') {
  const terminal = Object.assign(new FakeTerminal(100, 36), { layout });
  const core = new Core(loadGame());
  void withSession(terminal, (session) => playOnScreen(session, core, { seed: 1, ...choices }));
  await terminal.wait();
  return { terminal, core };
}

describe('layouts', () => {
  test.each<[string, LayoutName?]>([
    ['zqsd'],
    ['цфыв'],
    ['ЦФІВ'],
    ['њасд'],
    ['ςασδ'],
    ["'שדג"],
    ['صشسي'],
    ['صشسی'],
    ['ㅈㅁㄴㅇ'],
    ['ไฟหก'],
    [',aoe', 'dvorak'],
    ['wars', 'colemak'],
    ['уьяа', 'bulgarian'],
  ])('%s steers', async ([up, left, down, right], layout) => {
    const { terminal, core } = await play({ mode: 'rainbow' }, layout);
    await terminal.type(up + up + up + left + left + down + right);
    expect(core.state().snake[0]).toEqual([19, 13]);
  });

  test('Z is button A until Q or the system says that the keyboard is AZERTY', () => {
    const layout = new KeyboardLayout();
    expect([...'zqzaz'].map((key) => layout.keyFor(key)).join('')).toBe('zawaz');
    expect(new KeyboardLayout('azerty').keyFor('z')).toBe('w');
  });

  test.each([
    [{}, 'XKBLAYOUT="fr,us"\nXKBVARIANT=""', 'azerty'],
    [{}, 'XKBLAYOUT=us\nXKBVARIANT=colemak', 'colemak'],
    [{}, 'KEYMAP=fr-bepo', 'bepo'],
    [{ LANG: 'fr_FR.UTF-8' }, 'KEYMAP=fr_CH', 'qwerty'],
    [{ LANG: 'fr_BE.UTF-8' }, '', 'azerty'],
    [{ SSH_CONNECTION: 'a' }, 'KEYMAP=dvorak', 'qwerty'],
    [{ XKB_DEFAULT_LAYOUT: 'us', XKB_DEFAULT_VARIANT: 'dvorak' }, '', 'dvorak'],
    [{ SNAKE_KEYBOARD: 'QWERTY' }, 'KEYMAP=fr', 'qwerty'],
  ])('%j with %j is %s', (env, settings, layout) => {
    expect(findLayout(env, () => settings)).toBe(layout);
  });

  test('an unknown layout is explained', () => {
    expect(() => findLayout({ SNAKE_KEYBOARD: 'x' })).toThrow(/SNAKE_KEYBOARD.*dvorak/);
  });

  test('a name is taken as it is typed', async () => {
    const { terminal } = await play({ mode: 'rocks' });
    await terminal.type('\rQцz\r');
    expect(terminal.text()).toContain('Qцz');
  });
});

describe('slips', () => {
  test.each(['q', '\x1ba', '\x1by', '\x1b[99~', '\x1b]0;a\x07'])('%j ends nothing', async (key) => {
    const { terminal, core } = await play({ mode: 'wrap' });
    await terminal.type(`w${key}`);
    await terminal.wait(1100);
    expect(core.summary().status).toBe('playing');
  });

  test.each([
    ['n', 'playing'],
    [' ', 'playing'],
    ['wy', 'paused'],
    ['н', 'quit'],
  ])('Esc asks, and after %j the game is %s', async (answer, status) => {
    const { terminal, core } = await play({ mode: 'wrap' });
    await terminal.type('w');
    await terminal.pressEscape();
    expect(terminal.text()).toContain('Quit this game?');
    await terminal.type(answer);
    expect(core.summary().status).toBe(status);
  });

  test('the end screen outlasts the keys that follow a crash', async () => {
    const { terminal } = await play({ mode: 'rainbow' });
    await terminal.type('was\rn');
    expect(terminal.text()).toContain('GAME OVER');
    await terminal.wait(DEAF_MS);
    await terminal.type('т');
    expect(terminal.isRaw).toBe(false);
  });

  test("the emulator's power keys count when they are pressed twice running", async () => {
    const { clock } = new FakeTerminal();
    const guard = new SlipGuard(clock);
    expect([...'rwrrt'].map((key) => guard.lets(key))).toEqual([false, true, false, true, false]);
    await clock.advance(SECOND_PRESS_MS);
    expect(guard.lets('t')).toBe(false);
  });
});

describe('pastes', () => {
  test.each([[['\x1b[200~was', 'd\x1b[201~']], [['wasd \r'.repeat(2000), 'was']]])(
    'paste %# plays no moves, and typing goes on',
    async (reads) => {
      const { terminal, core } = await play({ mode: 'rainbow' });
      terminal.written = '';
      for (const read of reads) await terminal.type(read);
      await terminal.wait(100);
      expect(terminal.written).toBe('');
      await terminal.type('w');
      expect(core.summary().steps).toBe(1);
    },
  );

  test('Ctrl-C works in a paste that never ends', async () => {
    const { terminal } = await play({ mode: 'wrap' });
    await terminal.type(`\x1b[200~${'a'.repeat(10_000)}\x03`);
    expect(terminal.diedOf).toBe('SIGINT');
  });

  test('a question takes the first line, and keys that come together share a frame', async () => {
    const { terminal } = await play({ mode: 'rocks' });
    terminal.written = '';
    await terminal.type('\rAda \x1b[200~Lovelace\rmore\x1b[201~');
    expect(terminal.text()).toContain('> Ada Lovelace█');
    expect(terminal.written.split('?2026h')).toHaveLength(2);
  });
});
