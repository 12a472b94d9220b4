// How game/console.c starts a game, gives it time and buttons, and carries out what it asks for.
import { describe, expect, it } from 'vitest';
import { Button, Change } from '../../../assembly/console/abi.js';
import { crc32 } from '../../../host/hardware/link/framing.js';
import { AT, describing, type Exports, setting, utf16 } from './bridge/cartridge.js';
import { bank, crcOf, gameOf } from './bridge/flash.js';
import { type Board, Handheld, NEVER, SEED } from './bridge/handheld.js';

const EVERY_CHANGE = Change.Picture | Change.Tone | Change.Save | Change.Game;
const OLED = { pixelWidth: 128, pixelHeight: 64 };
const TICKS = /^tick/;

function playing(exports: Exports = {}, board?: Board) {
  const pico = new Handheld('snake', 'duel');
  pico.games.snake = exports;
  return pico.startConsole(board);
}

function picture({ shown, game }: Handheld) {
  const [inks, palette, scene] = [shown.inks, shown.palette, shown.scene].map((pointer) =>
    game.addressOf(pointer),
  );
  return { inks, palette, scene, brightness: shown.brightness };
}

describe('at power-on', () => {
  it('the game boots, is offered its save, ticks and is shown before it is compiled', () => {
    const pico = new Handheld('snake');
    pico.flash.putSave(bank(0), { crc: crcOf('snake') }, 'scores');
    pico.presses = [Button.A, Button.B];
    pico.held = 4;
    expect(pico.during(() => pico.startConsole({}, 32))).toEqual([
      'gesture_start(board, false)',
      'guard_note(0)',
      'piezo_tone(0)',
      'display_forget()',
      'load snake',
      'abiVersion()',
      `boot(1000, 8, 4, 2, ${SEED}, 32)`,
      'restore(6)',
      'tick(1000, 0, 4)',
      'show',
      'display_finish()',
      'compile()',
    ]);
    expect([pico.game.offers, pico.presses]).toEqual([['scores'], []]);
    expect([pico.c.console_starts(), pico.c.console_exchange()]).toEqual([1, AT.exchange]);
  });

  it("boot's picture is shown before the save is restored, and its other changes are dropped", () => {
    const pico = new Handheld('snake');
    pico.flash.putSave(bank(0), { crc: crcOf('snake') }, 'scores');
    pico.games.snake = { boot: setting({ Changes: EVERY_CHANGE, Tone: 440 }, AT.port) };
    const trace = pico.during(() => pico.startConsole(), /^(show|restore|tick|piezo|program)/);
    expect(trace).toEqual(['piezo_tone(0)', 'show', 'restore(6)', 'tick(1000, 0, 0)', 'show']);
  });

  it("the game's RAM is what lies above the heap, and what is unused at its top", () => {
    const pico = new Handheld('snake');
    expect(pico.during(() => pico.startConsole(), /^heap/)).toEqual(['heap_give_back(0x8000)']);
    expect(pico.c.console_game_ram()).toBe(153_000);
  });

  it.each([
    ['no button', 0, 'duel', 10],
    ['a button', 2, 'snake', 0],
  ])('with %s held, mask %d, %s runs from slot %d', (_, held, module, slot) => {
    const pico = playing();
    pico.c.console_change_game(gameOf('duel', 10));
    const trace = pico.during(() => pico.powerOn().startConsole({}, held), /^(load|guard_note)/);
    expect(trace).toEqual([`guard_note(${slot})`, `load ${module}`]);
  });

  it.each([
    ['is asked for on a display of pixels', OLED, true, ['scene(128, 64)'], AT.scene],
    ['is not asked for on an LED matrix', {}, true, [], null],
    ['is not needed', OLED, false, [], null],
  ])('a scene %s', (_, board, hasScene, calls, scene) => {
    const pico = new Handheld('snake');
    pico.games.snake = { tick: setting({ Brightness: 200 }) };
    if (hasScene) pico.games.snake.scene = () => AT.scene;
    expect(pico.during(() => pico.startConsole(board), /^scene/)).toEqual(calls);
    expect(picture(pico)).toEqual({ inks: AT.frame, palette: AT.palette, brightness: 200, scene });
  });
});

describe("a save's identity", () => {
  const named = utf16('\x01Snake\0\x02Title\0');
  it.each([
    ['the first fact', describing(named), named.subarray(0, 12)],
    ['a fact with no text', describing(utf16('\x01\0')), utf16('\x01')],
    ['a fact that ends at its number', describing(named, 2), utf16('\x01')],
    ['letters with a zero byte', describing(utf16('\x01ĀaĀ\0b')), utf16('\x01ĀaĀ')],
    ['a fact that is cut short', describing(named, 8), utf16('\x01Sna')],
    ['a fact that is cut within a letter', describing(named, 7), utf16('\x01Sn')],
    ['a description that fills the buffer', describing(named, 6144), utf16('\x01Snake')],
  ])('is the CRC of %s', (_, exports, hashed) => {
    const pico = playing({ ...exports, tick: (game) => game.save('scores') });
    const owner = { crc: crcOf('snake'), identity: crc32(hashed), isFlashed: 1 };
    expect(pico.flash.saveAt(bank(0))).toEqual({ ...owner, sequence: 0, save: 'scores' });
  });

  it.each([
    ['no description', {}],
    ['an empty description', describing(named, 0)],
    ['half a fact', describing(named, 1)],
    ['another fact first', describing(utf16('\x02Title\0\x01Snake\0'))],
    ['fact 257 first', describing(utf16('\u0101Snake\0'))],
  ])('is 0 for %s', (_, exports) => {
    const pico = playing({ ...exports, tick: (game) => game.save('scores') });
    expect(pico.flash.saveAt(bank(0))?.identity).toBe(0);
  });

  it('comes with a note that any other game was not the flashed one', () => {
    const pico = playing();
    pico.games.duel = { tick: (game) => game.save('wins') };
    pico.c.console_change_game(gameOf('duel', 10));
    expect(pico.flash.saveAt(bank(0))).toMatchObject({ crc: crcOf('duel'), isFlashed: 0 });
  });
});

describe('a running game', () => {
  it('is ticked when its wait is over, and not before', () => {
    const pico = playing();
    const poll = (now: number, latest = NEVER) => pico.c.console_poll((pico.now = now), latest);
    expect(pico.during(() => expect([poll(1099), poll(1050, 1060)]).toEqual([1100, 1060]))).toEqual(
      [],
    );
    expect(pico.during(() => expect(poll(1100)).toBe(1200))).toEqual(['tick(1100, 0, 0)']);
  });

  it('gets one press at each poll, which keeps the loop awake for the next', () => {
    const pico = playing();
    pico.presses = [Button.Up, Button.A];
    const poll = () => pico.during(() => pico.c.console_poll(1000, NEVER));
    expect([poll(), poll(), poll()]).toEqual([
      ['clock_wake()', 'tick(1000, 1, 0)'],
      ['clock_wake()', 'tick(1000, 5, 0)'],
      [],
    ]);
  });

  it('is told once of each change in what is held', () => {
    const pico = playing();
    const ticks = [64, 64, 0, 0].map((held) => {
      pico.held = held;
      return pico.during(() => pico.c.console_poll(1000, NEVER));
    });
    expect(ticks).toEqual([['tick(1000, 0, 64)'], [], ['tick(1000, 0, 0)'], []]);
  });

  it.each([
    [0, 0, 1000, false],
    [59_999, 0, 60_999, false],
    [60_000, 0, 61_000, true],
    [60_001, 0, 61_000, true],
    [-1, 0, 61_000, true],
    [60_000, 440, 61_000, false],
  ])('that waits %d ms at %d Hz is due at %d; idle: %s', (wait, Tone, due, isIdle) => {
    const { c } = playing({ tick: setting({ Tone }, wait) });
    expect([c.console_poll(1000, NEVER), c.console_is_idle(), c.console_tone()]).toEqual([
      due,
      isIdle,
      Tone,
    ]);
  });

  it.each([
    ['nothing', 0, [], 0, undefined],
    ['a picture', Change.Picture, ['show at once'], 1, undefined],
    ['a tone', Change.Tone, ['piezo_tone(440)'], 1, undefined],
    ['a save', Change.Save, [], 1, 'sco'],
    ['another game, which only the chooser may', Change.Game, [], 1, undefined],
    ['everything', EVERY_CHANGE, ['show at once', 'piezo_tone(440)'], 1, 'sco'],
  ])('that asks for %s has just that done, once', (_, Changes, done, count, save) => {
    const pico = playing();
    const before = pico.c.console_changes();
    pico.game.write(AT.exchange, Buffer.from('scores'));
    pico.game.set({ Changes, Tone: 440, SaveLength: 3 });
    const trace = pico.during(() => {
      expect([pico.c.console_press(Button.A), pico.c.console_press(Button.B)]).toEqual([
        true,
        true,
      ]);
      pico.c.console_poll(1000, NEVER);
    });
    expect(trace).toEqual(['tick(1000, 5, 0)', ...done, 'tick(1000, 6, 0)']);
    expect(pico.c.console_changes() - before).toBe(count);
    expect(pico.flash.saveAt(bank(0))?.save).toBe(save);
  });

  it.each([
    [6144, true],
    [6145, false],
  ])('that saves %d bytes has them kept: %s', (SaveLength, isKept) => {
    const pico = playing({ tick: setting({ Changes: Change.Save, SaveLength }) });
    expect(pico.flash.saveAt(bank(0))?.save.length).toBe(isKept ? SaveLength : undefined);
    expect([pico.c.console_keep_save(), pico.game.fault]).toEqual([isKept, null]);
  });

  it.each([
    [0, 0],
    [255, 255],
    [256, 256],
    [257, 256],
  ])('with a report of %d bytes gives %d', (ReportLength, expected) => {
    const { c, game, bridge } = playing({ report: setting({ ReportLength }) });
    const length = bridge.copy(Buffer.of(9, 9, 9, 9));
    expect(game.addressOf(c.console_report(length))).toBe(AT.report);
    expect(bridge.read(length, 4).readUInt32LE()).toBe(expected);
  });
});

describe('a lent game', () => {
  it('is suspended once, and silenced', () => {
    const pico = playing();
    const lend = () => pico.during(pico.c.console_lend);
    expect([lend(), lend()]).toEqual([['tick(1000, 13, 0)', 'piezo_tone(0)'], ['piezo_tone(0)']]);
  });

  it('has a save written at once that was waiting for its turn', () => {
    const pico = playing();
    pico.c.saves_distrust(crcOf('snake'));
    pico.games.snake.tick = (game) => game.save('paused');
    pico.c.console_press(Button.A);
    expect(pico.flash.saveAt(bank(0))).toBeUndefined();
    pico.c.console_lend();
    expect(pico.flash.saveAt(bank(0))?.save).toBe('paused');
  });

  it('gets neither time nor buttons, and is not idle', () => {
    const pico = playing({ tick: () => 60_000 });
    const { c } = pico;
    c.console_lend();
    pico.presses = [Button.A];
    const results: unknown[] = [];
    const trace = pico.during(() =>
      results.push(c.console_poll(70_000, NEVER), c.console_press(Button.B), c.console_is_idle()),
    );
    expect([trace, results, pico.presses]).toEqual([[], [NEVER, false, false], [Button.A]]);
  });

  it('shows what a call draws, but sounds nothing, and saves only when it is told to', () => {
    const pico = playing({ score: setting({ Changes: EVERY_CHANGE, Tone: 9, SaveLength: 2 }, 42) });
    const { c, bridge, flash } = pico;
    c.console_lend();
    c.saves_distrust(crcOf('snake'));
    pico.game.write(AT.exchange, Buffer.from('ok'));
    const result = c.ram_take(4);
    const call = () => expect(c.console_call('score', 1, Buffer.of(7, 0, 0, 0), result)).toBe(true);
    expect(pico.during(call)).toEqual(['score(7)', 'show']);
    expect([bridge.read(result, 4).readUInt32LE(), c.saves_flush()]).toEqual([42, false]);
    expect([c.console_keep_save(), flash.saveAt(bank(0))?.save]).toEqual([true, 'ok']);
  });

  it('tells when the flash does not take its save', () => {
    const pico = playing();
    pico.isWorn = () => true;
    expect(pico.c.console_keep_save()).toBe(false);
  });

  it('starts afresh when it is taken back, and a game that was not lent plays on', () => {
    const pico = playing();
    const takeBack = () => pico.during(pico.c.console_take_back, /^load/);
    expect(takeBack()).toEqual([]);
    pico.c.console_lend();
    expect([takeBack(), takeBack(), pico.c.console_starts()]).toEqual([['load snake'], [], 2]);
    expect(pico.during(() => pico.c.console_press(Button.A), TICKS)).toEqual(['tick(1000, 5, 0)']);
  });
});
