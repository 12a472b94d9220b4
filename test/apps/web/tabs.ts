// Tabs in Node: each has its own copy of the page's modules and its own clock, and all share one storage.
import { vi } from 'vitest';
import { Button, Surface } from '../../../assembly/console/abi.js';
import { Report } from '../../../assembly/snake/abi.js';
import type { Engine, Sight } from '../../../host/apps/web/page/handheld/engine.js';
import type { Game } from '../../../host/console/game.js';

const HARDWARE = { name: 'test', width: 8, height: 8, surface: Surface.Colour, buttons: 0x7e };

export class SharedStorage {
  readonly writes: { key: string; text?: string; by?: Tab }[] = [];
  /** As in Chromium, a tab reads another's write only once it has been told of it. */
  lags = false;
  isFull = false;
  isForbidden = false;
  seeds = 0;

  /** By a hand that is no tab's. */
  put(name: string, text?: string) {
    this.writes.push({ key: `pocket-snake.${name}`, text });
  }

  get(name: string) {
    return this.writes.findLast(({ key }) => key === `pocket-snake.${name}`)?.text;
  }
}

async function loadModules() {
  return {
    ...(await import('../../../host/apps/web/page/storage/items.js')),
    ...(await import('../../../host/apps/web/page/storage/scores.js')),
    ...(await import('../../../host/apps/web/page/handheld/simulated.js')),
  };
}

export class Tab {
  page!: Awaited<ReturnType<typeof loadModules>>;
  private engine?: Engine;
  private sight?: Sight;
  private heard: number;
  private time = 0;
  private readonly timers = new Set<{ at: number; callback: () => void }>();
  private readonly events = Object.assign(new EventTarget(), { hidden: false });
  private readonly storage;

  private constructor(private readonly shared: SharedStorage) {
    this.heard = shared.writes.length;
    const items = () => {
      const seen = shared.writes.filter(
        ({ by }, at) => !shared.lags || at < this.heard || by === this,
      );
      const latest = new Map(seen.map(({ key, text }) => [key, text]));
      return new Map([...latest].filter(([, text]) => text !== undefined));
    };
    const write = (key: string, text?: string) => {
      if (items().get(key) !== text) shared.writes.push({ key, text, by: this });
    };
    this.storage = {
      get length() {
        return items().size;
      },
      key: (index: number) => [...items().keys()][index],
      getItem: (key: string) => items().get(key) ?? null,
      removeItem: write,
      setItem(key: string, text: string) {
        if (shared.isFull) throw new DOMException('Full', 'QuotaExceededError');
        write(key, text);
      },
    };
  }

  static async open(shared: SharedStorage) {
    const tab = new Tab(shared);
    vi.resetModules();
    vi.doMock('../../../host/common/clock.js', () => ({
      systemClock: {
        now: () => tab.time,
        after(ms: number, callback: () => void) {
          const timer = { at: tab.time + ms, callback };
          tab.timers.add(timer);
          return () => tab.timers.delete(timer);
        },
      },
    }));
    vi.doMock('../../../host/snake/choices.js', () => ({ randomSeed: () => ++shared.seeds * 997 }));
    vi.doMock('../../../host/apps/web/page/log.js', () => ({ log() {} }));
    tab.focus().page = await loadModules();
    return tab;
  }

  /** Makes the globals this tab's. */
  focus() {
    vi.stubGlobal('localStorage', this.shared.isForbidden ? undefined : this.storage);
    vi.stubGlobal('document', this.events);
    vi.stubGlobal('addEventListener', this.events.addEventListener.bind(this.events));
    return this;
  }

  get problems() {
    return this.page.storageProblems.value.join(' ');
  }

  /** Delivers the events of others' writes. Says whether there were any writes. */
  hear() {
    const from = this.focus().heard;
    while (this.heard < this.shared.writes.length) {
      const { key, by } = this.shared.writes[this.heard++];
      const event = Object.assign(new Event('storage'), { key, storageArea: this.storage });
      if (by !== this) this.events.dispatchEvent(event);
    }
    return this.heard > from;
  }

  run(ms: number) {
    const end = this.focus().time + ms;
    for (;;) {
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!timer) break;
      this.timers.delete(timer);
      this.time = timer.at;
      timer.callback();
    }
    this.time = end;
    return this;
  }

  switchOn(game: Game) {
    const fail = (error: unknown) => {
      throw error;
    };
    this.switchOff();
    this.engine = this.page.simulate(game, HARDWARE, (sight) => (this.sight = sight), fail);
    return this;
  }

  switchOff() {
    this.focus().engine?.leave();
    return this;
  }

  press(...buttons: Button[]) {
    for (const button of buttons) this.focus().engine!.press(button, 0);
    return this;
  }

  get report() {
    return this.sight!.report!;
  }

  /** Of a Snake's report. */
  word(which: Report) {
    return new DataView(this.report.buffer, this.report.byteOffset).getInt32(4 * which, true);
  }
}

/** Until no tab has anything more to write. */
export function settle(...tabs: Tab[]) {
  for (let round = 0; tabs.filter((tab) => tab.hear()).length; round++)
    if (round > 20) throw new Error('The tabs answer each other for ever.');
}
