// A handheld of which only the library is used, and tests that are told as stories about it.
import { expect, it } from 'vitest';
import { gameOf } from './flash.js';
import { Handheld, range } from './handheld.js';

export const BUILT_IN = ['snake', ...range(7, 1).map((number) => `built${number}`)];
export const own = (count: number) => range(count, 1).map((number) => `own${number}`);

export class Library extends Handheld {
  constructor(...modules: string[]) {
    super(...(modules.length ? modules : ['snake', 'duel', 'flap']));
    this.c.library_open();
  }

  restart() {
    this.powerOn().c.library_open();
    return this;
  }

  reflash(...modules: string[]) {
    this.flash.putGames(...modules);
    return this.restart();
  }

  choose(module: string, slot: number) {
    this.c.library_choose(gameOf(module, slot), this.c.library_chosen());
    return this;
  }

  push(...modules: string[]) {
    for (const module of modules) this.choose(module, this.shelve(module).slot);
    return this;
  }

  remove(name: string) {
    expect(this.c.library_remove(name)).toBe(true);
    return this;
  }

  fail() {
    this.c.library_blame(this.c.library_chosen(), 'it trapped');
    return this;
  }

  /** The list and then the chosen game, which must be the same after a power cut. */
  state() {
    const tell = () => `${this.list().join(', ')}: ${this.moduleOf(this.c.library_chosen())}`;
    const before = tell();
    this.restart();
    expect(tell()).toBe(before);
    return before;
  }
}

type Story = [name: string, act: (library: Library) => Library, state: string];

/** Each is a test, which acts on a library of snake, duel and flap. */
export const tell = (stories: Story[]) =>
  it.each(stories)('%s', (_, act, state) => expect(act(new Library()).state()).toBe(state));
