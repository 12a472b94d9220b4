// The keys that a focused control has no use for belong to the game.
import { Button } from '../../../../../assembly/console/abi.js';
import { SECOND_PRESS_MS } from '../../../../common/second-press.js';
import {
  A_AND_B_KEYS,
  buttonIn,
  DIRECTION_KEYS,
  type Keymap,
  playerWith,
  SPEED_KEYS,
} from '../../../../console/keymap.js';
import { focusGame, isCovered, presses, suspend } from '../stage/stage.js';
import { hand } from './presses.js';
import { guard } from './slip-guard.js';

const KEYS: Keymap = [
  ...DIRECTION_KEYS,
  ...A_AND_B_KEYS,
  ...SPEED_KEYS,
  [Button.Pause, 'p'],
  [Button.Quit, 'escape'],
];

/** A letter key counts by its place, on any layout, and failing that by what it types. */
function nameOf({ code, key }: KeyboardEvent): string {
  const place = /^Key([A-Z])$/.exec(code)?.[1] ?? '';
  return buttonIn(KEYS, place) ? place : key.replace(/^Arrow/, '');
}

/** What has a use of its own for arrows and letters. */
const TAKES_KEYS = 'select, input, textarea, pre, dialog, [contenteditable], [data-takes-keys]';
const TAKES_ENTER = 'button, summary, a';

function isIn(selector: string, { target }: Event): boolean {
  return target instanceof Element && !!target.closest(selector);
}

function belongsToControl(event: KeyboardEvent): boolean {
  const activates = event.key === 'Enter' || event.key === ' ';
  return isIn(TAKES_KEYS, event) || (activates && isIn(TAKES_ENTER, event));
}

/** After a click, Space would press that control again instead of pausing the game. */
function returnFocusAfterPointer(): void {
  let isPointing = false;
  const handBack = (selector: string) => (event: Event) => {
    // What was clicked may have given the focus to something else on purpose.
    const hasMovedOn = !document.activeElement?.matches(`${selector}, body`);
    if (isPointing && isIn(selector, event) && !hasMovedOn && !isCovered.value) focusGame();
  };
  addEventListener('pointerdown', () => (isPointing = true), true);
  addEventListener('keydown', () => (isPointing = false), true);
  addEventListener('click', handBack('button:not(dialog *, [data-takes-keys] *)'));
  addEventListener('change', handBack('select:not(dialog *, [data-takes-keys] *)'));
}

export function listenToKeyboard(): void {
  /** Somebody who hammers Esc to get out of a list does not mean to quit. */
  let escapedAt = -Infinity;
  const escapes = (event: KeyboardEvent): boolean => {
    const isAway = event.target instanceof Element && !event.target.matches('#stage, body');
    const isLeaving = isAway || isCovered.value || performance.now() - escapedAt < SECOND_PRESS_MS;
    escapedAt = event.key === 'Escape' && isLeaving ? performance.now() : -Infinity;
    return escapedAt > -Infinity;
  };
  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') document.body.classList.add('tabbing');
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
    if (escapes(event)) {
      suspend();
      return focusGame();
    }
    const name = nameOf(event);
    const button = buttonIn(KEYS, name);
    if (!button || belongsToControl(event)) return;
    event.preventDefault();
    hand.value = 'keyboard';
    // The core decides what holding a button means.
    if (!event.repeat) presses.down(event.code, guard(button), playerWith(name));
  });
  addEventListener('keyup', (event) => presses.up(event.code));
  addEventListener(
    'pointerdown',
    ({ pointerType }) => {
      if (pointerType !== 'mouse') hand.value = 'touch';
    },
    true,
  );
  // A game that the keys cannot reach must not run on: behind a file picker, say, or a list.
  addEventListener('blur', suspend);
  addEventListener('focusin', (event) => isIn(TAKES_KEYS, event) && suspend());
  returnFocusAfterPointer();
}
