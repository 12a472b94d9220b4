// The switches, the only button and the gesture, to the microsecond.
import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { BoardFlag } from '../../../host/hardware/image/board-record.js';
import { boardIn, NO_PIN, upTo } from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(
  ['buttons', 'one_button', 'gesture', 'stick'].map((name) => `controls/${name}`),
);
const PINS = { up: 0, right: 3, down: 4, left: 5, a: 6, b: 7, secondA: 8, secondB: 9 };
const SECONDS = { flags: BoardFlag.SecondButtons };
const ONLY = { flags: BoardFlag.OneButton, buttonPins: [NO_PIN, 0, 3, 4, 5, 6] };
const STICK = { flags: BoardFlag.Stick, buttonPins: [...Array(5).fill(NO_PIN), 6] };
const A_TO_3V3 = { highPins: (1 << PINS.a) | (1 << 20) };
const NEVER = 1e9;

const namesIn = (mask: number) =>
  upTo(32)
    .filter((bit) => (mask >> bit) & 1)
    .map((bit) => Button[bit])
    .join(' ');

/** The tests' time begins at 10 s. */
function start(changes = {}, heldAtFirst: string[] = []) {
  const pico = powerOn(PINS);
  const fields = {
    ...{
      buttonPins: [NO_PIN, 0, 3, 4, 5, 6, 7],
      secondPins: [8, 9],
      stickPins: [26, 27],
      highPins: 0,
    },
    ...changes,
  };
  const close = (...names: string[]) => {
    for (const name of names) pico.drive(PINS[name], Boolean((fields.highPins >> PINS[name]) & 1));
  };
  close(...heldAtFirst);
  pico.adc.readings.fill(2048);
  const board = boardIn(pico, fields);
  const first = namesIn(pico.call('buttons_start', board));
  const setUp = pico.take();
  pico.run(20_000);
  pico.us = 10e6;
  const held = () => namesIn(pico.call('buttons_held'));
  function presses() {
    const taken: string[] = [];
    for (let press; (press = pico.call('buttons_take_press')) && taken.length < 99;)
      taken.push(Button[press]);
    return taken.join(' ');
  }
  /** After so long: the presses, what is held, and the milliseconds until it wants another look. */
  function settle(us: number) {
    pico.us += us;
    const now = Math.floor(pico.us / 1000);
    const next = pico.call('buttons_settle', now, NEVER);
    return [presses(), held(), next === NEVER ? 'never' : next - now];
  }
  const open = (...names: string[]) => names.forEach((name) => pico.drive(PINS[name]));
  return { pico, board, first, setUp, close, open, held, presses, settle };
}

describe('at power-on', () => {
  it('each switch is pulled away from its rail, and given time to get there', () => {
    const { setUp } = start({ ...A_TO_3V3, buttonPins: [NO_PIN, 0, NO_PIN, NO_PIN, NO_PIN, 6] });
    expect(setUp).toEqual([
      ...['up input', 'up input pulled up', 'wait 200 us'],
      ...['a input', 'a input pulled down', 'wait 200 us'],
    ]);
  });

  it('what is already down is held, and makes no press', () => {
    const { first, open, settle } = start({ ...SECONDS, ...A_TO_3V3 }, ['left', 'a', 'secondB']);
    expect([first, settle(0)]).toEqual(['Left A B', ['', 'Left A B', 4]]);
    open('left', 'a', 'secondB');
    expect(settle(20_000)).toEqual(['', '', 'never']);
  });

  it.each([
    [{}, 'Up Right Down Left A B'],
    [ONLY, 'Up Right Down Left A B'],
    [STICK, 'Up Right Down Left A'],
    [{ buttonPins: [...Array(7).fill(NO_PIN), 3, 4] }, 'TurnLeft TurnRight'],
    [{ ...SECONDS, buttonPins: [], secondPins: [NO_PIN, 9] }, 'B'],
    [{ ...SECONDS, buttonPins: [], secondPins: [8, NO_PIN] }, 'A'],
  ])('a board of %j can make %s', (changes, names) =>
    expect(namesIn(start(changes).pico.call('buttons_fitted'))).toBe(names),
  );
});

describe('a switch', () => {
  it('is pressed at its first edge, which wakes the main loop', () => {
    const { pico, close, held, presses, settle } = start();
    close('b', 'up');
    expect([presses(), held(), pico.take()]).toEqual([
      'B Up',
      'Up B',
      ['clock_wake', 'clock_wake'],
    ]);
    expect(settle(1e6)).toEqual(['', 'Up B', 'never']);
  });

  it('is released 20 ms after its last bounce', () => {
    const { pico, close, open, settle } = start();
    close('a');
    open('a');
    expect(settle(0)).toEqual(['A', 'A', 21]);
    pico.run(19_000);
    close('a');
    open('a');
    expect([settle(7500), settle(12_499), settle(1)]).toEqual([
      ['', 'A', 13],
      ['', 'A', 1],
      ['', '', 'never'],
    ]);
    close('a');
    expect(settle(0)).toEqual(['A', 'A', 'never']);
  });

  it('is timed apart from the others, and the soonest is asked for', () => {
    const { pico, close, open, settle } = start();
    close('up', 'down', 'b');
    open('down');
    pico.run(5000);
    open('b');
    expect([settle(0), settle(15_000), settle(9000)]).toEqual([
      ['Up Down B', 'Up Down B', 16],
      ['', 'Up B', 6],
      ['', 'Up', 'never'],
    ]);
  });

  it("makes nothing of a spike, or of another pin's edge", () => {
    const { pico, settle } = start();
    for (const pin of [PINS.a, 20]) pico.inInterrupt(pico.handlers.gpio, pin, 4);
    expect(settle(0)).toEqual(['', '', 'never']);
  });

  it('that is the second for A or B makes its own press, and holds with the first', () => {
    const { close, open, settle } = start(SECONDS);
    close('a', 'secondA', 'secondB');
    open('a');
    expect(settle(20_000)).toEqual(['A A B', 'A B', 'never']);
    open('secondA');
    expect(settle(20_000)).toEqual(['', 'B', 'never']);
  });

  it('to 3V3 has its input drained before it is believed, and is looked at every 4 ms', () => {
    const { pico, close, settle } = start(A_TO_3V3);
    expect(settle(0)).toEqual(['', '', 'never']);
    close('a');
    expect(pico.take()).toEqual([
      ...['a input pulled down deaf', 'wait 10 us', 'a input pulled down', 'wait 1 us'],
      ...['forget edges 6 12', 'clock_wake'],
    ]);
    expect(settle(0)).toEqual(['A', 'A', 4]);
  });

  it('to 3V3 that opens with no edge is released 20 ms after the draining shows it', () => {
    const { pico, close, settle } = start(A_TO_3V3);
    close('a');
    pico.sdk.gpio_set_input_enabled = () => void (pico.pins[PINS.a].driven = undefined);
    expect([settle(50_000), settle(19_999), settle(1)]).toEqual([
      ['A', 'A', 21],
      ['', 'A', 1],
      ['', '', 'never'],
    ]);
  });
});

it('sixteen presses wait in order, and any more are dropped', () => {
  const { pico, close, open, presses } = start();
  const names = upTo(18).map((at) => ['Up', 'Right', 'Down', 'Left', 'A'][at % 5]);
  for (const round of [1, 2]) {
    for (const name of names) {
      close(name.toLowerCase());
      open(name.toLowerCase());
      pico.run(20_000);
      pico.call('buttons_settle', 0, NEVER);
    }
    expect([presses(), pico.call('buttons_presses')]).toEqual([
      names.slice(0, 16).join(' '),
      16 * round,
    ]);
  }
});

it("a host's buttons are held and counted with the board's, and never queued", () => {
  const { pico, close, held, presses } = start();
  close('up');
  pico.call('buttons_hold_remotely', 1 << Button.B);
  pico.call('buttons_count_remote_press');
  pico.call('buttons_count_remote_press');
  expect([
    held(),
    namesIn(pico.call('buttons_held_remotely')),
    pico.call('buttons_presses'),
    presses(),
  ]).toEqual(['Up B', 'B', 3, 'Up']);
});

it("a joystick's direction is pressed and held like a switch, and wakes the main loop", () => {
  const { pico, close, held, presses } = start(STICK);
  close('a');
  pico.take();
  const at = (reading: number) => {
    pico.adc.readings[0] = reading;
    pico.run(1999);
    return [presses(), held(), ...pico.take()];
  };
  expect([at(4095), at(2048)]).toEqual([
    ['A Right', 'Right A', 'clock_wake'],
    ['', 'A', 'clock_wake'],
  ]);
});

describe('for sleep', () => {
  it('it tells which pins have switches, which go high, and which are down', () => {
    const { pico, close } = start({ ...SECONDS, ...A_TO_3V3, secondPins: [NO_PIN, 9] });
    close('up', 'secondB');
    const [low, high] = pico.callForWords('buttons_pins');
    const masks = [low, low >> 32n, high].map((mask) => BigInt.asUintN(32, mask).toString(2));
    expect(masks).toEqual(['1011111001', '1000000', '1000000001']);
  });

  it('a switch that closed while the clocks stood makes one press, and is timed from the waking', () => {
    const { pico, close, presses, settle } = start(SECONDS);
    close('up');
    presses();
    pico.call('buttons_sleep');
    pico.pins[PINS.secondB].driven = false;
    pico.pins[PINS.up].driven = undefined;
    pico.run(1e6);
    pico.call('buttons_wake');
    expect([settle(0), settle(20_000)]).toEqual([
      ['B', 'Up B', 21],
      ['', 'B', 'never'],
    ]);
  });

  it.each([
    [STICK, [0, 1]],
    [{}, [5, 5]],
  ])('the ADC of a board of %j is touched only if it has a joystick', (changes, states) => {
    const { pico } = start(changes);
    pico.setRegister('adc.cs', changes === STICK ? 1 : 5);
    const after = (name: string) => (pico.call(name), pico.registers['adc.cs']);
    expect([after('buttons_sleep'), after('buttons_wake')]).toEqual(states);
  });
});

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
