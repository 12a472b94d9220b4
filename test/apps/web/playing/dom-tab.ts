// A tab in happy-dom, with stand-ins for its canvases, its sound and its site. It has no layout and no network.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Window } from 'happy-dom';
import { type ComponentChild, render } from 'preact';
import { vi } from 'vitest';
import { Button } from '../../../../assembly/console/abi.js';
import { DIST } from '../../../../host/node/assets.js';
import { bareTab, type FakeStorage } from './bare-tab.js';
import { recordingContext, stubCanvasGlobals } from './canvas.js';

export interface TabOptions {
  storage?: FakeStorage;
  dataset?: Record<string, string>;
  /** Words of the media queries that hold, such as `coarse` and `max-width`. */
  media?: string[];
  protocol?: string;
  /** In place of the built site's. One that is undefined is missing. */
  files?: Record<string, Uint8Array | Promise<Uint8Array> | undefined>;
}

export const siteFile = (name: string) => new Uint8Array(readFileSync(join(DIST, 'web', name)));
/** Lets promises settle, and Preact draw. */
export const settle = () => new Promise(setImmediate);

export const $ = (selector: string) => document.querySelector<HTMLInputElement>(selector)!;
export const text = (selector: string) => $(selector)?.textContent;
export const texts = (selector: string) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent);

/** The rows of the keys panel. */
export function keys() {
  return [...document.querySelectorAll('#keys dt')].map((term) => {
    const names = [...term.children].map((key) => key.textContent).join(' ');
    return `${names}: ${term.nextElementSibling!.textContent}`;
  });
}

/** Says whether the browser would go on to do what it usually does. */
export function fire(target: string | EventTarget, type: string, members: object = {}) {
  const event = new document.defaultView!.Event(type, { bubbles: true, cancelable: true });
  for (const [name, value] of Object.entries(members))
    Object.defineProperty(event, name, { value });
  return (typeof target === 'string' ? $(target) : target).dispatchEvent(event);
}

export function key(type: string, name: string, members = {}) {
  const code = /^[a-z]$/.test(name) ? `Key${name.toUpperCase()}` : name;
  return fire(document.activeElement ?? document.body, type, { key: name, code, ...members });
}

export async function type(...names: string[]) {
  for (const name of names) {
    key('keydown', name);
    key('keyup', name);
    await settle();
  }
}

export async function pass(ms: number) {
  vi.advanceTimersByTime(ms);
  await settle();
}

export function click(selector: string) {
  fire(selector, 'click');
  return settle();
}

export function select(selector: string, value: string) {
  $(selector).value = value;
  fire(selector, 'change');
  return settle();
}

/** Its contents come within one `settle`, which those of Node's own need not. */
export function fileOf(name: string, contents: string | Uint8Array, size?: number) {
  const bytes = Uint8Array.from(Buffer.from(contents));
  const slice = (from: number, to: number) => ({
    arrayBuffer: async () => bytes.slice(from, to).buffer,
  });
  return { name, size: size ?? bytes.length, slice };
}

export function drop(...file: Parameters<typeof fileOf>) {
  fire('body', 'drop', { dataTransfer: { types: ['Files'], files: [fileOf(...file)] } });
  return settle();
}

export function show(what: ComponentChild, parent = '#page') {
  render(what, $(parent));
  return settle();
}

/** Controls that list each press, with the buttons that are then down. */
export function listener() {
  const heard: string[] = [];
  const players: unknown[] = [];
  return {
    players,
    take: () => heard.splice(0),
    translate(button: Button, player?: number) {
      players.push(player);
      return button;
    },
    press(button: Button, held: number) {
      const down = Array.from({ length: 32 }, (_, at) => at).filter((at) => held & (1 << at));
      heard.push(`${Button[button]}[${down.map((at) => Button[at])}]`);
    },
  };
}

function stubSound() {
  const sound = { calls: [] as string[], state: 'running', tone: 0 };
  const note = (...words: unknown[]) => void sound.calls.push(words.join(' '));
  let hertz = 0;
  class Node {
    constructor(
      readonly name: string,
      options: object,
    ) {
      note(name, JSON.stringify(options));
    }
    connect = (next: Node) => note(this.name, 'to', next.name) ?? next;
    start = () => note('start');
    frequency = { setValueAtTime: (value: number) => note((hertz = value), 'Hz') };
    gain = {
      setTargetAtTime(value: number) {
        sound.tone = value && hertz;
        note('volume', value);
      },
    };
  }
  const named = (name: string) =>
    class extends Node {
      constructor(_: unknown, options: object) {
        super(name, options);
      }
    };
  vi.stubGlobal('OscillatorNode', named('wave'));
  vi.stubGlobal('GainNode', named('level'));
  vi.stubGlobal(
    'AudioContext',
    class {
      destination = { name: 'speaker' };
      resume = () => note('resume') ?? Promise.reject(new Error('Not yet.'));
      get state() {
        return sound.state;
      }
    },
  );
  return sound;
}

/** Modules that are imported after this start afresh. */
export function domTab(hash = '', options: TabOptions = {}) {
  const { dataset = {}, media = [], protocol = 'http:', files = {} } = options;
  const { storage } = bareTab(options.storage);
  const settings = {
    disableJavaScriptFileLoading: true,
    disableCSSFileLoading: true,
    disableErrorCapturing: true,
  };
  const window = new Window({ settings });
  const { document } = window;
  document.title = 'Pocket Snake';
  document.body.innerHTML = '<div id="page"></div>';
  Object.assign(document.body.dataset, dataset);

  const painted: string[] = [];
  const contexts = new WeakMap<object, object>();
  Object.assign(window.HTMLCanvasElement.prototype, {
    getContext() {
      if (!contexts.has(this)) contexts.set(this, recordingContext(this, painted));
      return contexts.get(this);
    },
  });
  const location = { hash: `#${hash}`, protocol, reload: vi.fn() };
  const observers = new Set<() => void>();
  const fetched: string[] = [];
  const globals = {
    window: globalThis,
    document,
    location,
    Element: window.Element,
    addEventListener: window.addEventListener.bind(window),
    history: { replaceState: (...given: string[]) => (location.hash = given[2]) },
    matchMedia: (query: string) =>
      Object.assign(new window.EventTarget(), {
        matches: media.some((word) => query.includes(word)),
      }),
    ResizeObserver: class {
      constructor(private readonly callback: () => void) {}
      observe = () => observers.add(this.callback);
      disconnect = () => observers.delete(this.callback);
    },
    OTHER_GAMES: [{ name: 'duel', title: 'Duel' }],
    async fetch(name: string) {
      fetched.push(name);
      const bytes = name in files ? await files[name] : siteFile(name);
      return {
        ok: !!bytes,
        status: bytes ? 200 : 404,
        arrayBuffer: async () => bytes?.slice().buffer,
      };
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  stubCanvasGlobals();
  return {
    window: window as unknown as EventTarget,
    storage,
    location,
    painted,
    fetched,
    observers,
    sound: stubSound(),
  };
}

/** Starts the whole page in the tab. */
export async function startPage() {
  await import('../../../../host/apps/web/page/main.js');
  const modules = {
    ...(await import('../../../../host/apps/web/page/stage/stage.js')),
    ...(await import('../../../../host/apps/web/page/shell/view.js')),
    ...(await import('../../../../host/apps/web/page/games.js')),
    ...(await import('../../../../host/apps/web/page/notices.js')),
    ...(await import('../../../../host/apps/web/page/input/presses.js')),
    ...(await import('../../../../host/snake/core.js')),
  };
  await settle();
  return modules;
}

export async function visit(hash = '', options?: TabOptions) {
  return { ...domTab(hash, options), ...(await startPage()) };
}
