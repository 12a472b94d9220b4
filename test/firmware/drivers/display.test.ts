// display.c, over a driver that is busy whenever a test says so.
import { describe, expect, it } from 'vitest';
import { Surface } from '../../../assembly/console/abi.js';
import { rowsOf } from '../../support/rig.js';
import { boardIn, pictureIn } from './bench/boards.js';
import { nativeBuild } from './bench/native.js';

const powerOn = nativeBuild(['display/display', 'display/canvas', 'display/scene'], {
  code: `#include "display/driver.h"
    static void start(const board_t *board) { ASK(start, board); }
    static bool show(const picture_t *picture, show_t how) { return ASK(show, picture, how); }
    static bool is_still(void) { return ASK(is_still); }
    #define DEFINE(id, name) const display_driver_t name##_driver = {start, show, is_still};
    EACH_DRIVER(DEFINE)`,
});
const HOW = ['changes', 'at once', 'afresh'];
const PIXELS = { pixelWidth: 32, pixelHeight: 32 };
const LATE = 99_000;

/** It starts at 1000 ms. */
function start(changes = {}) {
  const pico = powerOn();
  const fields = { width: 4, height: 4, surface: Surface.Colour, ...changes };
  const driver = { isBusy: false, isStill: true, boards: [] as number[] };
  Object.assign(pico.sdk, {
    start: (board) => driver.boards.push(board),
    show: (_, how) => (pico.note(HOW[how]), !driver.isBusy),
    is_still: () => driver.isStill,
  });
  pico.us = 1e6;
  const board = boardIn(pico, fields);
  pico.call('display_start', board);
  expect([driver.boards, pico.take()]).toEqual([[board], []]);
  return {
    pico,
    driver,
    show({ brightness = 9, answersButton = false, inks = Array(16).fill(0) } = {}) {
      pico.call('display_show', pictureIn(pico, inks, [0, 0xffffff], brightness), answersButton);
      return pico.take();
    },
    /** When it wants the next call, and then what it sent. */
    poll: (now: number, latest = LATE) => [pico.call('display_poll', now, latest), ...pico.take()],
    picture() {
      const at = pico.pointer('display_picture');
      const inks = pico.read(pico.readPointer(at), fields.width * fields.height);
      return {
        rows: rowsOf(fields.width, fields.height, (cell) => inks[cell] === 1),
        colours: pico.read(pico.readPointer(at, 1), 8).toString('hex'),
        brightness: pico.read(at + 16, 1)[0],
      };
    },
    patches() {
      const [patch, found] = [pico.copy(Array(8).fill(0)), [] as number[][]];
      while (pico.is('canvas_next_patch', patch))
        found.push([...new Uint16Array(Uint8Array.from(pico.read(patch, 8)).buffer)]);
      return found;
    },
  };
}

it('sends the first picture afresh, and the answer to a button at once', () => {
  const { show } = start();
  expect([show(), show(), show({ answersButton: true }), show()].flat()).toEqual([
    ...['afresh', 'changes', 'at once', 'changes'],
  ]);
});

it('takes only a byte of the heap for each cell of an LED matrix', () => {
  const pico = powerOn();
  pico.sdk['start'] = () => 0;
  const board = boardIn(pico, { width: 7, height: 5 });
  const used = () => pico.call('__sanitizer_get_current_allocated_bytes');
  const before = used();
  pico.call('display_start', board);
  expect(used() - before).toBe(35);
});

it('tries a busy driver every millisecond, and keeps the most pressing reason', () => {
  const { driver, show, poll } = start();
  show();
  driver.isBusy = true;
  expect([show({ answersButton: true }), show()].flat()).toEqual(['at once', 'at once']);
  expect(poll(1010)).toEqual([1011, 'at once']);
  driver.isBusy = false;
  expect([poll(1011), poll(1012), poll(1012, 1500)]).toEqual([[3000, 'at once'], [3000], [1500]]);
});

it('sends a lit picture afresh every two seconds, and a dark one never', () => {
  const { show, poll } = start();
  show();
  expect([poll(2999), poll(3000), poll(4999), poll(5007)]).toEqual([
    [3000],
    [5000, 'afresh'],
    [5000],
    [7007, 'afresh'],
  ]);
  show({ brightness: 0 });
  expect(poll(7007)).toEqual([9007]);
});

it('is at rest only when it is dark, has nothing to send and the bus is still', () => {
  const { pico, driver, show } = start();
  const rests = (brightness: number, isBusy: boolean, isStill: boolean) => {
    Object.assign(driver, { isBusy, isStill });
    show({ brightness });
    return pico.is('display_is_at_rest');
  };
  const others = [rests(1, false, true), rests(0, true, true), rests(0, false, false)];
  expect([rests(0, false, true), others]).toEqual([true, [false, false, false]]);
});

it('never again touches a picture that it is told to forget', () => {
  const { pico, driver, show, poll, picture } = start();
  driver.isBusy = true;
  show({ inks: Array(16).fill(1) });
  pico.call('display_forget');
  expect([poll(1001), poll(3000)]).toEqual([[3000], [5000]]);
  expect(picture()).toMatchObject({ rows: Array(4).fill('....'), brightness: 0 });
});

describe('before long work', () => {
  function finish(changes: object, busyTries: number) {
    const { pico, driver, show } = start(changes);
    driver.isBusy = busyTries > 0;
    show();
    pico.sdk['show'] = () => {
      pico.note('try');
      // Nothing else moves the clock for an LED matrix, which is tried without a pause.
      if (changes !== PIXELS) pico.us += 1000;
      return --busyTries <= 0;
    };
    pico.call('display_finish');
    return pico.take();
  }
  const tries = (count: number, ...each: string[]) => [
    ...Array(count).fill(each).flat(),
    'clock_wake',
  ];

  it.each([
    [0, 0],
    [3, 3],
    [Infinity, 40],
  ])('an LED matrix that is busy for %d ms is tried for %i', (busy, count) =>
    expect(finish({}, busy)).toEqual(tries(count, 'try')),
  );

  it.each([
    [3, 3],
    [Infinity, 300],
  ])('a display of pixels that is busy for %d ms is slept on for %i', (busy, count) =>
    expect(finish(PIXELS, busy)).toEqual(tries(count, 'wait 1000 us', 'try')),
  );
});

describe('a fault', () => {
  it.each([
    [4, 4, '#..# .##. .##. #..#'],
    [7, 3, '..#.#.. ...#... ..#.#..'],
    [3, 7, '... ... #.# .#. #.# ... ...'],
  ])('is a cross in the middle of %i by %i cells', (width, height, rows) => {
    const { pico, picture } = start({ width, height });
    pico.call('display_show_fault');
    expect(picture()).toEqual({
      rows: rows.split(' '),
      colours: '00000000ff000000',
      brightness: 48,
    });
    expect(pico.take()).toEqual(['afresh']);
  });

  it.each([Surface.OnOff, Surface.Grey])(
    'is lit on a display of one colour, of surface %i',
    (surface) => {
      const { pico, show, picture } = start({ surface });
      show();
      pico.call('display_show_fault');
      expect([picture().colours, pico.take()]).toEqual(['0000000000ff0000', ['changes']]);
    },
  );

  it('takes the place of all that a display of pixels showed', () => {
    const { pico, show, picture, patches } = start(PIXELS);
    patches();
    show({ inks: [0, 1, ...Array(14).fill(0)] });
    expect(patches()).toEqual([[8, 0, 16, 8]]);
    pico.call('display_show_fault');
    expect([picture().rows.join(' '), patches()]).toEqual([
      '#..# .##. .##. #..#',
      [[0, 0, 32, 32]],
    ]);
  });
});
