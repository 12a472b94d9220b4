// Text reaches the page only through these, and so only ever as text.
import { messageOf } from '../../../common/errors.js';

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = '',
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Leaves equal text alone, so that a screen reader does not repeat it. */
export function setText(id: string, text: string | number): void {
  const target = element(id);
  if (target.textContent !== String(text)) target.textContent = String(text);
}

export function addOption(select: HTMLSelectElement, text: string, value = text): void {
  select.append(Object.assign(create('option', text), { value }));
}

export function onClick(id: string, action: () => void): void {
  element(id).addEventListener('click', action);
}

export function warn(message: string): void {
  setText('notice', message);
}

export function showError(error: unknown): void {
  warn(messageOf(error));
  element('notice').scrollIntoView({ block: 'nearest' });
}

export function focusGame(): void {
  element('stage').focus({ preventScroll: true });
}

export function contextOf(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  return canvas.getContext('2d')!;
}
