// The keyboard as a handheld's buttons.
import { Button } from '../../../../assembly/console/abi.js';
import {
  A_AND_B_KEYS,
  buttonIn,
  DIRECTION_KEYS,
  type Keymap,
  SPEED_KEYS,
} from '../../../console/keymap.js';
import { asTurn, hasTurnButtons } from '../../../hardware/boards/console.js';
import type { Key } from '../keys.js';
import type { KeyHint } from '../view/panel.js';

/** Whether a handheld has four directions, or only turns to the left and right. */
export type Steering = 'pad' | 'turns';

const OTHER_KEYS: Keymap = [...A_AND_B_KEYS, [Button.B, 'tab'], ...SPEED_KEYS];

export const LEAVE_KEY: Key = 'escape';
export const LEAVE_HINT: KeyHint = ['Esc', 'leave'];

/** `buttons` is a mask of those that the handheld has. */
export function steeringOf(buttons: number): Steering {
  return hasTurnButtons(buttons) ? 'turns' : 'pad';
}

export function handheldButton(key: Key, steering: Steering): Button {
  const button = buttonIn([...DIRECTION_KEYS, ...OTHER_KEYS], key);
  return steering === 'turns' ? asTurn(button) : button;
}

export function buttonHints(steering: Steering): KeyHint[] {
  return [
    steering === 'pad' ? ['Arrows, WASD', 'steer'] : ['Left, Right', 'turn'],
    ['Enter, Space', 'button A'],
    ['Tab, X', 'button B'],
  ];
}

/** For a console that takes any `Button`, and not only those that have a pin. */
export function handheldHints(steering: Steering): KeyHint[] {
  return [...buttonHints(steering), ['+ -', 'speed'], LEAVE_HINT];
}
