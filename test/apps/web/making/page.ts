// Draws a view in happy-dom, works it as a user would, and reads it back.
import { setImmediate } from 'node:timers/promises';
import { type ComponentChild, render } from 'preact';
import { onTestFinished } from 'vitest';

/** Lets promises, and the drawing that follows them, come to rest. */
export async function settle() {
  for (let turns = 0; turns < 2; turns++) await setImmediate();
}

export async function mount(view: ComponentChild) {
  const root = document.body.appendChild(document.createElement('div'));
  const redraw = (next: ComponentChild) => (render(next, root), settle());
  onTestFinished(() => (render(null, root), root.remove()));
  await redraw(view);
  return { root, redraw, unmount: () => redraw(null) };
}

export const find = (selector: string) => document.querySelector<HTMLInputElement>(selector)!;
export const textOf = (selector: string) => find(selector)?.textContent;
export const textsOf = (selector: string) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent!.trim());

/** By its id, or by the words that it begins with. One in a dialog comes first. */
export function button(name: string) {
  if (name.startsWith('#')) return find(name);
  return [...document.querySelectorAll<HTMLInputElement>('button')].findLast((each) =>
    (each.getAttribute('aria-label') ?? each.textContent!).startsWith(name),
  )!;
}

export async function click(...names: string[]) {
  for (const name of names) {
    button(name).click();
    await settle();
  }
}

/** Says whether the page kept the browser from doing what it usually does. */
export async function fire(target: string | EventTarget, type: string, facts = {}) {
  const event = new Event(type, { bubbles: true, cancelable: true });
  (typeof target === 'string' ? find(target) : target).dispatchEvent(Object.assign(event, facts));
  await settle();
  return event.defaultPrevented;
}

export function change(selector: string, value: string) {
  find(selector).value = value;
  return fire(selector, 'change');
}

/** A promise that the test settles. */
export function pending<T = void>() {
  let resolve!: (value: T) => void;
  let reject!: (error: unknown) => void;
  const promise = new Promise<T>((...ways) => ([resolve, reject] = ways));
  return { promise, resolve, reject };
}

/** As a browser tells a page that another tab has written, or removed, a record. */
export function writeInOtherTab(item: string, record?: object) {
  const key = `pocket-snake.${item}`;
  if (record) localStorage.setItem(key, JSON.stringify({ version: 1, ...record }));
  else localStorage.removeItem(key);
  dispatchEvent(Object.assign(new Event('storage'), { key, storageArea: localStorage }));
}

export function emptyStorage() {
  localStorage.clear();
  dispatchEvent(Object.assign(new Event('storage'), { key: null, storageArea: localStorage }));
}

/** One line for each element, with its attributes and its words. */
export function outline(from: string | Element, indent = ''): string {
  const element = typeof from === 'string' ? find(from) : from;
  const { localName, id, children } = element;
  const attributes = [...element.attributes]
    .filter(({ name }) => name !== 'id' && name !== 'value')
    .map(({ name, value }) => (value ? `${name}=${value}` : name))
    .sort();
  const label = `${indent}${localName}${id && `#${id}`}`;
  const head = attributes.length ? `${label} [${attributes.join(', ')}]` : label;
  const join = (selector: string) =>
    [...element.querySelectorAll(selector)].map((each) => each.textContent).join(' | ');
  if (localName === 'select') return `${head} ${join(':scope > option')}`.trimEnd();
  if (localName === 'tr' && !element.querySelector('button'))
    return `${head} ${children[0].localName}: ${join('th, td')}`;
  if (id === 'editor' || id === 'wiring') return head;
  const hasWords = [...element.childNodes].some((each) => each.nodeType === each.TEXT_NODE);
  if (hasWords && !element.querySelector('select, input'))
    return `${head} ${element.textContent}`.trimEnd();
  return [head, ...[...children].map((child) => outline(child, `${indent}  `))].join('\n');
}
