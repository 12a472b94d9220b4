// Text reaches the page only through these, and so only ever as text.
import { Failure, messageOf } from '../../../common/errors.js';
import { visible } from '../../../common/visible.js';
import type { Game } from '../../../console/game.js';
import { GameFault } from '../../../console/machine.js';
import { tellTerminal } from './log.js';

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

export function reveal(id: string, isShown: boolean): void {
  element(id).hidden = !isShown;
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

/** What goes wrong unforeseen in showing a game comes of what the game gave. */
export function blame(game: Game, error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new GameFault(game, `what it gave cannot be shown (${visible(messageOf(error))})`);
}

export function showFault(game: Game, error: unknown): void {
  const fault = blame(game, error);
  showError(fault);
  tellTerminal(fault.message);
  setText('status', 'The game has stopped.');
  reveal('card', false);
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
