import { describe, expect, it } from 'vitest';
import { Button } from '../../../assembly/console/abi.js';
import { NO_PIN, upTo } from './bench/boards.js';
import {
  A_TO_3V3,
  namesIn,
  nativeControls,
  NEVER,
  ONLY,
  PINS,
  SECONDS,
  STICK,
} from './bench/switches.js';

const start = nativeControls();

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
