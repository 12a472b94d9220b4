// sleep.c, against docs/power.md.
import { describe, expect, it } from 'vitest';
import { bank, crcOf } from './bridge/flash.js';
import { NEVER } from './bridge/handheld.js';
import { Plugged } from './bridge/plugged.js';

const SWITCHES = 0b1100;

/** It has had nothing to do since 1000 ms. */
class Idle extends Plugged {
  isAtRest = true;
  levels = SWITCHES;
  pins = { all: SWITCHES, pressedHigh: 0, down: 0 };
  isConnected = false;

  constructor() {
    super();
    Object.assign(this.standIns, {
      display_is_at_rest: () => this.isAtRest,
      gpio_get_all: () => this.levels,
      buttons_pins: () => this.pins,
    });
    this.start({}, { tick: () => 60_000 });
    expect(this.due(1000)).toBe(6000);
  }

  due(now: number, latest = NEVER) {
    return this.c.sleep_poll(now, latest);
  }
}

describe('after five quiet seconds', () => {
  it('the clocks stop, with USB detached and interrupts off, and all is put back on waking', () => {
    const pico = new Idle();
    expect(
      pico.during(() => expect([pico.due(5999), pico.due(5000, 5500)]).toEqual([6000, 5500])),
    ).toEqual([]);
    expect(pico.during(() => expect(pico.due(6000)).toBe(6000), /./)).toEqual([
      'interrupts off',
      'vbus_set_waking(true)',
      'irq_set_enabled(5, false)',
      'tud_disconnect',
      'buttons_sleep()',
      `dormant_until_edge(${SWITCHES})`,
      'interrupts back to 7',
      'dormant_recover()',
      'buttons_wake()',
      'tud_connect',
      'irq_set_enabled(5, true)',
      'vbus_set_waking(false)',
    ]);
    expect(pico.due(6010)).toBe(11_010);
  });

  it('a save that was waiting is written first', () => {
    const pico = new Idle();
    pico.c.saves_distrust(crcOf('snake'));
    pico.c.saves_keep(Buffer.from('scores'), 6);
    expect(pico.during(() => pico.due(6000), /^(program|dormant_until)/)).toHaveLength(2);
    expect([pico.trace.at(-1), pico.flash.saveAt(bank(0))?.save]).toEqual([
      'vbus_set_waking(false)',
      'scores',
    ]);
  });

  it('a press at the last moment keeps it awake', () => {
    const pico = new Idle();
    pico.standIns.save_and_disable_interrupts = () => ((pico.levels = 0b0100), 7);
    expect(pico.during(() => pico.due(6000), /./)).toEqual(['interrupts back to 7']);
  });
});

it.each([
  ['a switch that moves starts the five seconds again', { levels: 0b1000 }, 8000],
  ['so does 5 V that comes', { hasVbus: true }, 8000],
  ['a held button is given thirty', { held: 32 }, 33_000],
  ['other pins do not count', { levels: SWITCHES | 0b10011 }, 6000],
  ['nor does an open switch to 3V3', { pins: { all: SWITCHES, pressedHigh: 4, down: 8 } }, 6000],
])('%s', (_, change, due) => {
  const pico = Object.assign(new Idle(), change);
  expect([pico.due(3000), pico.due(4000)]).toEqual([due, due]);
});

it.each([
  ['a computer is there', { isConnected: true }, { isConnected: false }],
  ['the display is not at rest', { isAtRest: false }, { isAtRest: true }],
  [
    'a switch to 3V3 is closed',
    { pins: { all: SWITCHES, pressedHigh: 4, down: 4 } },
    { pins: { all: SWITCHES, pressedHigh: 4, down: 0 } },
  ],
])('it stays awake while %s, and for five seconds more', (_, change, changeBack) => {
  const pico = new Idle();
  expect(Object.assign(pico, change).due(7000)).toBe(NEVER);
  expect(Object.assign(pico, changeBack).due(8000)).toBe(13_000);
});

it('it stays awake while the game wants time', () => {
  const pico = new Idle();
  pico.games.snake.tick = () => 59_999;
  pico.c.console_press(0);
  expect(pico.due(7000)).toBe(NEVER);
});
