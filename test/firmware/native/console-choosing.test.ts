// How game/console.c and chooser.c change from one game to another.
import { describe, expect, it } from 'vitest';
import { Button, Change } from '../../../assembly/console/abi.js';
import { AT, MEMORY, setting, trap, words } from './bridge/cartridge.js';
import { bank, CHOOSER, crcOf, gameOf } from './bridge/flash.js';
import { Gesture, Handheld, NEVER } from './bridge/handheld.js';

const DUEL = gameOf('duel', 10);
const STEPS = /^(load|tick\(\d+, 13|display_show_fault)/;
const SUSPEND = 'tick(1000, 13, 0)';
const CROSS = 'display_show_fault()';

/** The list is snake, duel and mine, which is running. */
function playing() {
  const pico = new Handheld('snake', 'duel').startConsole();
  pico.c.console_change_game(pico.shelve('mine'));
  return pico;
}

function poll(pico: Handheld, gesture = Gesture.None) {
  pico.gesture = gesture;
  return pico.during(() => pico.c.console_poll(pico.now, NEVER), STEPS);
}

function choosing(pico = playing()) {
  poll(pico, Gesture.Made);
  return pico;
}

function choose(pico: Handheld, index: number) {
  pico.game.write(AT.exchange + 8, words(index));
  pico.game.set({ Changes: Change.Game });
  pico.presses = [Button.A];
  return poll(pico);
}

function afterCross(pico: Handheld) {
  pico.now += 1000;
  return poll(pico);
}

/** What runs, what the chooser would go back to, and what would run after a power cut. */
const state = (pico: Handheld) =>
  [pico.c.console_game(), pico.c.console_current_game(), pico.c.library_chosen()].map((game) =>
    pico.moduleOf(game),
  );

describe('the gesture', () => {
  it('suspends the game and opens the chooser, which it does not open twice', () => {
    const pico = playing();
    expect(poll(pico, Gesture.Made)).toEqual([SUSPEND, 'load chooser']);
    expect([poll(pico, Gesture.Made), state(pico)]).toEqual([[], ['chooser', 'mine', 'mine']]);
  });

  it('does nothing if there is no chooser', () => {
    const pico = playing();
    pico.flash.spoil(CHOOSER + 16);
    expect([poll(pico, Gesture.Made), state(pico)]).toEqual([[], ['mine', 'mine', 'mine']]);
  });

  it('once begun, has the console called when it will be made, while the game plays on', () => {
    const pico = playing();
    pico.gesture = Gesture.Begun;
    pico.standIns.gesture_due_ms = () => 1050;
    pico.presses = [Button.A];
    const trace = pico.during(() => expect(pico.c.console_poll(1000, NEVER)).toBe(1050), /^tick/);
    expect(trace).toEqual(['tick(1000, 5, 0)']);
  });

  it('once begun, keeps a broken game from starting again', () => {
    const pico = playing();
    pico.games.mine = { tick: trap };
    pico.c.console_press(Button.A);
    pico.standIns.gesture_due_ms = () => 3000;
    pico.now = 2500;
    expect([poll(pico, Gesture.Begun), pico.c.console_poll(2500, NEVER)]).toEqual([[], 3000]);
    expect(poll(pico, Gesture.Made)).toEqual(['load chooser']);
  });
});

describe('the chooser', () => {
  it('is given the names and the place of the current game, and no save', () => {
    const pico = playing();
    pico.flash.putSave(bank(0), { crc: crcOf('chooser') }, 'odd');
    const { game } = choosing(pico);
    const names = ['snake', 'duel', 'mine', ''].map((name) => name.padEnd(132, '\0')).join('');
    const list = Buffer.concat([Buffer.from('LIST'), words(3, 2), Buffer.from(names)]);
    expect([game.read(AT.exchange, list.length), game.offers]).toEqual([list, []]);
  });

  it('cannot save', () => {
    const pico = choosing();
    pico.game.save('odd');
    expect(pico.writesDuring(() => pico.c.console_press(Button.A))).toEqual([]);
    expect(pico.c.console_keep_save()).toBe(false);
  });

  it('stays until it has chosen', () => {
    const pico = choosing();
    pico.game.set({ Changes: Change.Picture });
    pico.presses = [Button.Down];
    expect(poll(pico)).toEqual([]);
  });

  it.each([
    [0, 'snake'],
    [1, 'duel'],
    [2, 'mine'],
  ])('starts game %d, %s, which is then the chosen one', (index, module) => {
    const pico = choosing();
    expect([choose(pico, index), poll(pico)]).toEqual([[`load ${module}`], []]);
    expect(state(pico)).toEqual([module, module, module]);
  });

  it.each([3, 0xffffffff])('goes back for %d, with nothing written', (index) => {
    const pico = choosing();
    expect(choose(pico, index)).toEqual(['load mine']);
    expect(pico.trace.filter((line) => line.startsWith('program'))).toEqual([]);
    expect(state(pico)).toEqual(['mine', 'mine', 'mine']);
  });

  it('comes back after the cross of a game that cannot start', () => {
    const pico = choosing();
    pico.games.duel = { boot: trap };
    expect([choose(pico, 1), afterCross(pico)]).toEqual([['load duel', CROSS], ['load chooser']]);
    expect(state(pico)).toEqual(['chooser', 'mine', 'mine']);
  });

  it('would go back to the game before, if the current one no longer starts', () => {
    const pico = choosing();
    pico.games.mine = { boot: trap };
    choose(pico, 2);
    expect(state(pico)).toEqual(['chooser', 'snake', 'snake']);
  });

  it.each([
    ['traps', { tick: trap }],
    ['has its buffer outside its memory', { boot: setting({ Exchange: MEMORY }, AT.port) }],
    ['chooses, and then cannot be compiled', { tick: setting({ Changes: 8 }), compile: trap }],
  ])('gives way to the game if it %s', (_, exports) => {
    const pico = playing();
    pico.games.chooser = exports;
    expect(poll(pico, Gesture.Made)).toEqual([SUSPEND, 'load chooser', CROSS]);
    expect(pico.faultOf('chooser')).toMatch(/^chooser: it /);
    expect([afterCross(pico), state(pico)]).toEqual([['load mine'], ['mine', 'mine', 'mine']]);
  });

  it('goes back if its answer lies outside its memory', () => {
    const pico = choosing();
    pico.game.set({ Exchange: MEMORY });
    expect(choose(pico, 1)).toEqual(['load mine']);
  });
});

describe("a host's change of game", () => {
  const change = (pico: Handheld, isDone: boolean) =>
    pico.during(() => expect(pico.c.console_change_game(DUEL)).toBe(isDone), STEPS);

  it.each([
    ['a game', playing],
    ['the chooser', choosing],
  ])('suspends %s, and records the new game once it has started', (_, running) => {
    const pico = running();
    expect(change(pico, true)).toEqual([SUSPEND, 'load duel']);
    expect(state(pico)).toEqual(['duel', 'duel', 'duel']);
  });

  it.each([
    ['the chosen one', 0, 'mine'],
    ['one that a held button asked for', 2, 'snake'],
  ])('goes back at once, if the game fails, to %s', (_, held, module) => {
    const pico = playing().powerOn().startConsole({}, held);
    pico.games.duel = { compile: trap };
    expect(change(pico, false)).toEqual([SUSPEND, 'load duel', CROSS, `load ${module}`]);
    expect(state(pico)).toEqual([module, module, 'mine']);
  });
});

describe('the removal of', () => {
  it.each([
    ['an unknown game changes nothing', playing, 'nothing', false, [], 'mine'],
    ['another game leaves this one playing', playing, 'duel', true, [], 'mine'],
    ['the running game starts the first', playing, 'mine', true, [SUSPEND, 'load snake'], 'snake'],
    ['another game renews the chooser', choosing, 'duel', true, [SUSPEND, 'load chooser'], 'mine'],
    [
      'the current game renews the chooser',
      choosing,
      'mine',
      true,
      [SUSPEND, 'load chooser'],
      'snake',
    ],
  ])('%s', (_, running, name, isRemoved, steps, current) => {
    const pico = running();
    const remove = () => {
      expect(pico.c.console_remove_game(name)).toBe(isRemoved);
      pico.c.console_take_back();
    };
    expect([pico.during(remove, STEPS), state(pico)[1]]).toEqual([steps, current]);
  });

  it('a game leaves the flashed one playing, though another stands in its place', () => {
    const pico = playing();
    pico.c.console_change_game(pico.shelve('snake 2'));
    pico.powerOn().startConsole({}, 2);
    expect(pico.during(() => pico.c.console_remove_game('duel'), STEPS)).toEqual([]);
    expect(state(pico)).toEqual(['snake', 'snake', 'snake 2']);
  });
});
