// What game/console.c does about a game that goes wrong.
import { describe, expect, it } from 'vitest';
import { Button, Change } from '../../../assembly/console/abi.js';
import { AT, describing, type Exports, MEMORY, setting, trap } from './bridge/cartridge.js';
import { bank, crcOf, gameOf, SLOTS } from './bridge/flash.js';
import { Handheld, NEVER } from './bridge/handheld.js';

const OUTSIDE = 'it gave an address outside its memory';
const OLED = { pixelWidth: 128, pixelHeight: 64 };
const STOP = ['piezo_tone(0)', 'display_show_fault()'];
const LOADS = /^load/;

function playing(exports: Exports = {}) {
  const pico = new Handheld('snake', 'duel');
  pico.games.snake = exports;
  return pico.startConsole(OLED);
}

/** What it loads at the first poll after a cross. */
const nextStart = (pico: Handheld) =>
  pico.during(() => pico.c.console_poll((pico.now += 1000), NEVER), LOADS);

function portAt(address: number): Exports {
  return {
    boot(game) {
      const port = game.read(AT.port, 36);
      if (address + 36 <= MEMORY) game.write((game.portAt = address), port);
      return address;
    },
  };
}

describe('a game that fails to start', () => {
  it.each([
    ['another version', { abiVersion: () => 2 }, 'it has another interface version', 'abiVersion'],
    ['a trap in boot', { boot: trap }, 'it trapped', 'boot'],
    ['a port that is not aligned', portAt(130), OUTSIDE, 'boot'],
    ['a trap in scene', { scene: trap }, 'it trapped', 'scene'],
  ])('for %s gets no further', (_, exports, reason, lastCall) => {
    const pico = new Handheld('snake');
    pico.games.snake = exports;
    const [call, ...rest] = pico.during(() => pico.startConsole(OLED)).slice(-3);
    expect([call.split('(')[0], ...rest]).toEqual([lastCall, ...STOP]);
    expect(pico.faultOf('snake')).toBe(`snake: ${reason}`);
  });

  it.each([
    ['a trap in describe', { describe: trap }, 'it trapped'],
    ['a trap in its first tick', { tick: trap }, 'it trapped'],
    ['too little RAM to compile it', { compile: trap }, 'it trapped'],
    [
      'too long a description',
      describing(Buffer.of(), 6145),
      'its description is longer than the exchange buffer',
    ],
  ])('for %s is stopped', (_, exports, reason) => {
    const pico = playing(exports);
    expect([pico.trace.slice(-2), pico.faultOf('snake')]).toEqual([STOP, `snake: ${reason}`]);
  });

  it.each([
    ['port', 36, 4, portAt],
    ['frame', 32, 1, (Frame) => ({ boot: setting({ Frame }, AT.port) })],
    ['palette', 256, 1, (Palette) => ({ boot: setting({ Palette }, AT.port) })],
    ['exchange buffer', 6144, 1, (Exchange) => ({ boot: setting({ Exchange }, AT.port) })],
    ['scene', 568, 1, (address) => ({ scene: () => address })],
  ])('may have its %s in the last %d bytes of its memory, and no later', (_, bytes, step, at) => {
    expect(playing(at(MEMORY - bytes)).faultOf('snake')).toBe('0: ');
    const pico = playing(at(MEMORY - bytes + step));
    expect(pico.faultOf('snake')).toBe(`snake: ${OUTSIDE}`);
    expect(pico.trace).not.toContain('show');
  });

  it('for damaged bytes is never handed to the engine', () => {
    const pico = playing();
    pico.c.console_change_game(pico.shelve('mine'));
    pico.flash.spoil(SLOTS[0]);
    const loads = pico.during(() => pico.powerOn().startConsole(), LOADS);
    expect([loads, nextStart(pico)]).toEqual([['load nothing, of 0 bytes'], ['load snake']]);
  });
});

describe('a game that traps', () => {
  function trapped() {
    const pico = playing({ tick: setting({ Tone: 440 }, 60_000) });
    pico.games.snake.tick = (game) => {
      game.set({ Changes: Change.Picture | Change.Tone | Change.Save });
      trap(game);
    };
    const changes = pico.c.console_changes();
    const trace = pico.during(() => pico.c.console_press(Button.A), /^(?!guard_feed)/);
    pico.games.snake = {};
    return { pico, trace, changes: pico.c.console_changes() - changes };
  }

  it('is silenced and shows a cross, and nothing that it asked for is done', () => {
    expect(trapped()).toMatchObject({ trace: ['tick(1000, 5, 0)', ...STOP], changes: 1 });
  });

  it('starts again after a second, and takes no presses until then', () => {
    const { pico } = trapped();
    pico.presses = [Button.A];
    const trace = pico.during(() => expect(pico.c.console_poll(1999, NEVER)).toBe(2000));
    expect([trace, nextStart(pico)]).toEqual([['clock_wake()'], ['load snake']]);
  });

  it('has nothing to tell or keep while the cross shows', () => {
    const { c, bridge } = trapped().pico;
    const length = bridge.copy(Buffer.of(9, 9, 9, 9));
    expect([c.console_report(length), ...bridge.read(length, 4)]).toEqual([null, 0, 0, 0, 0]);
    expect([c.console_describe(length), c.console_keep_save()]).toEqual([null, false]);
    expect([c.console_exchange(), c.console_tone(), c.console_is_idle()]).toEqual([0, 0, false]);
  });

  it.each([
    ['report', { report: trap }, 'it trapped'],
    ['report', { report: setting({ Report: MEMORY - 9, ReportLength: 10 }) }, OUTSIDE],
    ['describe', { describe: trap }, 'it trapped'],
    ['describe', { describe: setting({ Exchange: MEMORY - 6143 }, 0) }, OUTSIDE],
  ])('in %s, which a host asked for, is stopped', (name, exports, reason) => {
    const pico = playing();
    pico.games.snake = exports;
    const length = pico.c.ram_take(4);
    const trace = pico.during(() => expect(pico.c[`console_${name}`](length)).toBeNull());
    expect([trace, pico.faultOf('snake')]).toEqual([[`${name}()`, ...STOP], `snake: ${reason}`]);
    expect(pico.bridge.read(length, 4).readUInt32LE()).toBe(0);
  });

  it('or that moves its exchange buffer out of its memory, saves nothing', () => {
    const pico = playing();
    pico.game.set({ Changes: Change.Save, SaveLength: 4, Exchange: MEMORY - 6143 });
    expect(pico.writesDuring(() => pico.c.console_press(Button.A))).toEqual([]);
    expect(pico.faultOf('snake')).toBe(`snake: ${OUTSIDE}`);
  });

  it('gives way to the game before it', () => {
    const pico = playing();
    pico.c.console_change_game(gameOf('duel', 10));
    pico.c.console_change_game(pico.shelve('mine'));
    pico.games.mine = { tick: trap };
    pico.c.console_press(Button.A);
    expect([pico.faultOf('mine'), nextStart(pico)]).toEqual(['mine: it trapped', ['load duel']]);
  });

  it('starts again if it is the flashed one, which a held button asked for', () => {
    const pico = playing();
    pico.c.console_change_game(gameOf('duel', 10));
    pico.games.snake = { tick: trap };
    expect(nextStart(pico.powerOn().startConsole({}, 2))).toEqual(['load snake']);
  });
});

describe('after a crash', () => {
  /** `duel` was chosen, and then `mine`, in slot 1. */
  function crashed(slot: number) {
    const pico = playing();
    pico.c.console_change_game(gameOf('duel', 10));
    pico.c.console_change_game(pico.shelve('mine'));
    pico.crash = { reason: 'it crashed', slot };
    return { pico, trace: pico.during(() => pico.powerOn().startConsole()) };
  }

  it.each([
    ['the chosen game', 1, 'mine', 'duel'],
    ['the flashed game, which a held button asked for', 0, 'snake', 'snake'],
    ['a game on trial', 2, '0', 'mine'],
    ['the chooser', 17, '0', 'mine'],
  ])('of %s, a cross shows for a second', (_, slot, blamed, next) => {
    const { pico, trace } = crashed(slot);
    expect(trace).toEqual(['gesture_start(board, true)', ...STOP]);
    expect(pico.faultOf(blamed)).toBe(`${blamed}: it crashed`);
    expect([pico.c.console_poll(1999, NEVER), nextStart(pico)]).toEqual([2000, [`load ${next}`]]);
  });

  it.each([
    ['the flashed game must wait to save', 0, 'snake', undefined],
    ['a pushed game, the next one saves at once', 1, 'duel', 'scores'],
  ])('of %s', (_, slot, next, save) => {
    const { pico } = crashed(slot);
    pico.games[next] = { tick: (game) => game.save('scores') };
    nextStart(pico);
    expect(pico.flash.saveAt(bank(0))?.save).toBe(save);
  });

  it('of a chosen game that falls back on the same build, flashed, that one saves at once', () => {
    const pico = playing();
    pico.c.console_change_game(pico.shelve('snake', 'copy'));
    pico.crash = { reason: 'it crashed', slot: 1 };
    pico.games.snake = { tick: (game) => game.save('scores') };
    nextStart(pico.powerOn().startConsole());
    expect(pico.flash.saveAt(bank(0))).toMatchObject({ crc: crcOf('snake'), save: 'scores' });
  });
});
