// An only button, and the gesture that asks for another game.
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { nativeControls, ONLY } from './bench/switches.js';

const start = nativeControls();

describe('an only button', () => {
  function clicked() {
    const buttons = start(ONLY);
    buttons.close('a');
    buttons.open('a');
    expect(buttons.settle(20_000)).toEqual(['A', '', 'never']);
    return buttons;
  }

  it('is A 6 ms after a click ends, and is never held', () => {
    const { close, open, settle } = start(ONLY);
    close('a');
    expect([settle(0), settle(100_000)]).toEqual([
      ['', '', 11],
      ['', '', 11],
    ]);
    open('a');
    expect([settle(5999), settle(1), settle(14_000)]).toEqual([
      ['', '', 1],
      ['A', '', 15],
      ['', '', 'never'],
    ]);
  });

  it('is B after 300 ms, which is then held', () => {
    const { close, open, settle } = start(ONLY);
    close('a');
    expect([settle(299_999), settle(1), settle(1e6)]).toEqual([
      ['', '', 11],
      ['B', 'B', 'never'],
      ['', 'B', 'never'],
    ]);
    open('a');
    expect([settle(19_999), settle(1)]).toEqual([
      ['', 'B', 1],
      ['', '', 'never'],
    ]);
    close('a');
    expect(settle(0)).toEqual(['', '', 11]);
  });

  it('is still A if it is let go just before that', () => {
    const { pico, close, open, settle } = start(ONLY);
    close('a');
    pico.run(299_000);
    open('a');
    expect([settle(2000), settle(4000)]).toEqual([
      ['', '', 1],
      ['A', '', 15],
    ]);
  });

  it.each([
    [499, ['A', 'A', 'never'], ['', 'A', 'never']],
    [500, ['', '', 11], ['B', 'B', 'never']],
  ])('that is kept down %i ms after a click gives %j', (ms, atOnce, later) => {
    const { pico, close, settle } = clicked();
    pico.run(1000 * ms);
    close('a');
    expect([settle(0), settle(300_000)]).toEqual([atOnce, later]);
  });

  it('is A at once while steering, and the other switches leave it alone', () => {
    const { close, open, settle } = start(ONLY);
    close('left', 'a');
    expect(settle(0)).toEqual(['Left A', 'Left A', 'never']);
    open('left');
    expect(settle(400_000)).toEqual(['', 'A', 'never']);
  });

  it('stays undecided while another switch comes and goes', () => {
    const { close, open, settle } = start(ONLY);
    close('a', 'up');
    open('up');
    expect([settle(0), settle(20_000)]).toEqual([
      ['Up', 'Up', 11],
      ['', '', 11],
    ]);
  });

  it('that is down at power-on is a held A, and no other switch is', () => {
    const { first, settle } = start(ONLY, ['a']);
    expect([first, settle(0)]).toEqual(['A', ['', 'A', 'never']]);
    expect(start(ONLY, ['up']).first).toBe('Up');
  });
});

describe('the gesture', () => {
  const [NONE, BEGUN, MADE] = [0, 1, 2];

  function watch(changes = {}, heldAtFirst: string[] = [], hasCrashed = false) {
    const buttons = start(changes, heldAtFirst);
    const { pico, board } = buttons;
    pico.call('gesture_start', board, hasCrashed);
    const polls = (...times: number[]) => times.map((ms) => pico.call('gesture_poll', 10_000 + ms));
    const hold = (...held: Button[]) =>
      pico.call(
        'buttons_hold_remotely',
        held.reduce((mask, button) => mask | (1 << button), 0),
      );
    return { ...buttons, polls, hold };
  }

  it.each([{}, ONLY])('is A and B for two seconds, once, on a board of %j', (changes) => {
    const { pico, hold, polls } = watch(changes);
    hold(Button.A, Button.B);
    expect(polls(100, 2099, 2100, 2101, 9000)).toEqual([BEGUN, BEGUN, MADE, NONE, NONE]);
    expect(pico.call('gesture_due_ms')).toBe(12_100);
  });

  it('is five seconds of an only button', () => {
    const { close, settle, polls } = watch(ONLY);
    close('a');
    settle(300_000);
    expect(polls(300, 4999, 5000)).toEqual([BEGUN, BEGUN, MADE]);
  });

  it.each([
    [{}, [Button.B]],
    [{}, [Button.A, Button.B, Button.Up]],
    [ONLY, [Button.A]],
    [ONLY, [Button.B, Button.Up]],
  ])('on a board of %j is not %j', (changes, held) => {
    const { hold, polls } = watch(changes);
    hold(...held);
    expect(polls(0, 9000)).toEqual([NONE, NONE]);
  });

  it('begins again at any press, and ends at a release', () => {
    const { pico, hold, polls } = watch();
    hold(Button.A, Button.B);
    polls(0);
    pico.call('buttons_count_remote_press');
    expect(polls(1000, 2999)).toEqual([BEGUN, BEGUN]);
    hold(Button.A);
    expect(polls(3000)).toEqual([NONE]);
  });

  it.each([
    [{}, ['a', 'b'], false, [NONE, NONE, NONE]],
    [{}, ['a', 'b'], true, [BEGUN, MADE, NONE]],
    [{}, ['a'], true, [NONE, NONE, NONE]],
    [ONLY, ['a'], false, [NONE, NONE, NONE]],
    [ONLY, ['a'], true, [BEGUN, BEGUN, MADE]],
  ])(
    'on a board of %j, with %j down at the start, counts only after a crash: %s',
    (changes, held, hasCrashed, expected) =>
      expect(watch(changes, held, hasCrashed).polls(1999, 2000, 4700)).toEqual(expected),
  );
});
