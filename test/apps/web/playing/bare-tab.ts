// The few globals that the page's modules need where they draw nothing.
import { afterEach, vi } from 'vitest';

const PREFIX = 'pocket-snake.';

export class FakeStorage {
  readonly items = new Map<string, string>();
  /** The names that the page has written, in order. */
  readonly written: string[] = [];
  isFull = false;

  get length() {
    return this.items.size;
  }

  key(index: number) {
    return [...this.items.keys()][index] ?? null;
  }

  getItem(key: string) {
    return this.items.get(key) ?? null;
  }

  setItem(key: string, text: string) {
    if (this.isFull) throw new DOMException('Full', 'QuotaExceededError');
    this.written.push(key.replace(PREFIX, ''));
    this.items.set(key, text);
  }

  removeItem(key: string) {
    this.items.delete(key);
  }

  /** As another tab would. */
  put(name: string, text?: string) {
    if (text === undefined) this.items.delete(PREFIX + name);
    else this.items.set(PREFIX + name, text);
    return this;
  }

  get all() {
    return Object.fromEntries(
      [...this.items].map(([key, text]) => [key.replace(PREFIX, ''), text]),
    );
  }
}

afterEach(() => {
  vi.restoreAllMocks();
  if (vi.isFakeTimers()) vi.clearAllTimers();
});

export function useFakeClock() {
  vi.useRealTimers();
  vi.useFakeTimers({
    now: Date.UTC(2026, 0, 15, 12),
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  });
}

/** Modules that are imported after this start afresh. */
export function bareTab(storage = new FakeStorage(), dataset = {}) {
  vi.resetModules();
  useFakeClock();
  const events = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false, body: { dataset } });
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('document', document);
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  const fire = (type: string, members = {}) =>
    events.dispatchEvent(Object.assign(new Event(type), members));
  return {
    storage,
    document,
    fire,
    /** Another tab writes or removes an item, and this one is told. */
    hear(name: string, text?: string) {
      fire('storage', { key: PREFIX + name, storageArea: storage.put(name, text) });
    },
  };
}
