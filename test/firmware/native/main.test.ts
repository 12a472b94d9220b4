// main.c: the order in which the parts start, and the loop that gives each its turn.
import { describe, expect, it } from 'vitest';
import { BoardFlag } from '../../../host/hardware/image/board-record.js';
import { Kind } from '../../../host/hardware/image/layout.js';
import { Role } from '../../../host/hardware/link/messages.js';
import { BOARD, crcOf } from './bridge/flash.js';
import { boardHeader } from './bridge/handheld.js';
import { Plugged } from './bridge/plugged.js';

class Booting extends Plugged {
  /** When the buttons and the display each want their next turn. */
  wants = { buttons: Infinity, display: Infinity };
  isAtRest = false;
  isConnected = false;

  constructor(flags = 0) {
    super();
    this.flash.putRecord(BOARD, Kind.Board, boardHeader({ flags }));
    this.games.snake = { tick: () => 60_000 };
    const turn = (part: keyof typeof this.wants) => (now: number, latest: number) =>
      this.note(`${part} at ${now}`, Math.min(latest, this.wants[part]));
    Object.assign(this.standIns, {
      guard_run: (body: number) => this.c.run_body(body),
      max7219_accepts: (board: number) => (this.board = board) > 0,
      buttons_start: () => this.note('buttons_start', 32),
      buttons_settle: turn('buttons'),
      display_poll: turn('display'),
      display_is_at_rest: () => this.isAtRest,
      buttons_pins: () => ({ all: 0, pressedHigh: 0, down: 0 }),
      gpio_get_all: () => 0,
    });
  }

  /** Each step is taken in one of the loop's sleeps. Returns the moment that the last is to end. */
  run(...steps: (() => unknown)[]) {
    let until;
    this.standIns.clock_sleep_until = (moment) => {
      until = moment;
      if (!steps.length) throw new Error('switched off');
      steps.shift()!();
    };
    expect(this.c.firmware_main).toThrow('switched off');
    return until;
  }
}

it.each([
  [0, true],
  [BoardFlag.NoPico, false],
])(
  'with flags %d, the guard starts first and the game last; GP24 tells of 5 V: %s',
  (flags, isPico) => {
    const pico = new Booting(flags);
    expect(pico.during(() => pico.run(), /_(start|init)|^boot/)).toEqual([
      'guard_start()',
      'clock_init()',
      'cartridge_init()',
      'display_start(board)',
      'piezo_start(board)',
      'tud_init',
      'buttons_start',
      'gesture_start(board, false)',
      'boot(1000, 8, 4, 2, 77, 32)',
      `vbus_start(${isPico})`,
    ]);
  },
);

it('with no board, it starts nothing and offers the boot drive', () => {
  const pico = new Booting();
  pico.flash.spoil(BOARD);
  pico.standIns.reset_usb_boot = (...values) => {
    throw new Error(`boot drive ${values}`);
  };
  expect(pico.during(() => expect(pico.c.firmware_main).toThrow('boot drive 0,0'))).toEqual([]);
});

describe('each round of the loop', () => {
  it('feeds the watchdog, and shows what the buttons and the link have led to', () => {
    const pico = new Booting();
    pico.run(() =>
      Object.assign(
        pico.happen(() => {}),
        { now: 1200, presses: [5], trace: [] },
      ),
    );
    expect(pico.trace).toEqual([
      'guard_feed()',
      'buttons at 1200',
      'tud_task',
      'clock_wake()',
      'tick(1200, 5, 0)',
      'display at 1200',
    ]);
  });

  it.each<[string, (pico: Booting) => unknown, number]>([
    ['the watchdog', () => {}, 3000],
    ['the buttons', (pico) => (pico.wants.buttons = 1020), 1020],
    ['the link', (pico) => pico.send(pico.request('Attach', { role: Role.Borrow })), 2500],
    ['the game', (pico) => ((pico.games.snake.tick = () => 70), pico.presses.push(5)), 1070],
    ['the display', (pico) => (pico.wants.display = 1001), 1001],
  ])('sleeps until %s must next be seen to', (_, prepare, until) => {
    const pico = new Booting();
    expect(pico.run(() => prepare(pico))).toBe(until);
  });

  it('sleeps until a waiting save is due', () => {
    const pico = new Booting();
    pico.games.snake.tick = (game, now) => (now > 1000 && game.save('scores'), 60_000);
    const until = pico.run(() => {
      pico.c.saves_distrust(crcOf('snake'));
      pico.now = 80_500;
    });
    expect(until).toBe(81_000);
  });

  it('sleeps until the clocks may stop', () => {
    const pico = Object.assign(new Booting(), { isAtRest: true });
    expect(pico.run(() => (pico.now = 5500))).toBe(6000);
  });
});
