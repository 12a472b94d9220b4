// The browser's storage, which all tabs share and which may be full or forbidden. Play goes on either way.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { systemClock } from '../../../../common/clock.js';

const PREFIX = 'pocket-snake.';
export const RETRY_MS = 3000;
const FORBIDDEN =
  'This browser will not store anything, so scores and saved games last only until you leave. Allow site data to keep them.';
const FULL =
  "This browser's storage is full, so new scores and saved games last only until you leave. Free some space to keep them.";

/** What storage would not take, and the stored text that it was to replace. */
const unsaved = new Map<string, { text: string; replaces?: string }>();
const listeners = new Set<(name: string) => void>();
/** An emptied storage does not say what it held. */
const namesRead = new Set<string>();
const toLookAt = new Set<string>();
const problems = signal<ReadonlyMap<string, string>>(new Map());
let cancelRetry: (() => void) | undefined;

/** Each sentence is there as long as its cause. */
export const storageProblems: ReadonlySignal<string[]> = computed(() => [
  ...new Set(problems.value.values()),
]);

/** An empty sentence says that the cause has gone. */
export function setStorageProblem(cause: string, sentence: string): void {
  const next = new Map(problems.peek());
  if ((next.get(cause) ?? '') === sentence) return;
  if (sentence) next.set(cause, sentence);
  else next.delete(cause);
  problems.value = next;
}

/** Undefined where it is forbidden. */
function storage(): Storage | undefined {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}

function stored(name: string): string | undefined {
  return storage()?.getItem(PREFIX + name) ?? undefined;
}

function store(name: string, text: string): boolean {
  try {
    storage()!.setItem(PREFIX + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    return false;
  }
}

function review(): void {
  setStorageProblem('storage', !storage() ? FORBIDDEN : unsaved.size ? FULL : '');
  if (unsaved.size || toLookAt.size) cancelRetry ??= systemClock.after(RETRY_MS, retry);
}

function announce(name: string): void {
  for (const listener of [...listeners]) listener(name);
}

/** An item that another tab has written since gives way, as it would have if it had been stored. */
function retry(): void {
  cancelRetry?.();
  cancelRetry = undefined;
  const waiting = [...unsaved];
  for (const [name, { text, replaces }] of waiting) {
    if ((stored(name) ?? replaces) === replaces) store(name, text);
    else unsaved.delete(name);
  }
  const settled = waiting.map(([name]) => name).filter((name) => !unsaved.has(name));
  const news = new Set([...settled, ...toLookAt]);
  toLookAt.clear();
  review();
  news.forEach(announce);
}

export function readItem(name: string): string | undefined {
  namesRead.add(name);
  const waiting = unsaved.get(name);
  const text = stored(name);
  return waiting && (text ?? waiting.replaces) === waiting.replaces ? waiting.text : text;
}

/** Says whether it was stored. If not, it lasts as long as the page, and is tried again. */
export function writeItem(name: string, text: string): boolean {
  const isStored = store(name, text);
  if (!isStored) unsaved.set(name, { text, replaces: stored(name) });
  review();
  return isStored;
}

export function removeItem(name: string): void {
  unsaved.delete(name);
  storage()?.removeItem(PREFIX + name);
  review();
}

/** Whether what was last written under this name will outlive the page. */
export function isItemKept(name: string): boolean {
  return !!storage() && !unsaved.has(name);
}

/** The whole names that begin with `prefix`, in order. */
export function listItems(prefix: string): string[] {
  const items = storage();
  const names = Array.from({ length: items?.length ?? 0 }, (_, index) => items?.key(index) ?? '')
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...unsaved.keys()])]
    .filter((name) => name.startsWith(prefix))
    .sort();
}

/** Tells of each item that another tab may have changed, or that was stored late. Gives the way to stop. */
export function watchItems(listener: (name: string) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Tells the watchers of that item at the next retry, when there may be room. */
export function lookAgainSoon(name: string): void {
  toLookAt.add(name);
  review();
}

function announceAll(): void {
  new Set([...namesRead, ...listItems('')]).forEach(announce);
}

addEventListener('storage', ({ key, storageArea }) => {
  if (storageArea !== storage()) return;
  retry();
  if (key === null) announceAll();
  else if (key.startsWith(PREFIX)) announce(key.slice(PREFIX.length));
});
// A page that the browser has put by for its Back button hears nothing meanwhile.
addEventListener('pageshow', ({ persisted }) => persisted && announceAll());
addEventListener('pagehide', retry);
review();
