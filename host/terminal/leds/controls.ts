// The keyboard as a handheld's buttons.
import { Button } from '../../../assembly/abi/console.js';
import type { Key } from '../keys.js';
import type { KeyHint } from '../view/panel.js';

/** Whether a handheld has four directions, or only turns to the left and right. */
export type Steering = 'pad' | 'turns';

type Keymap = [Button, ...Key[]][];

const STEERING_KEYS: Record<Steering, Keymap> = {
  pad: [
    [Button.Up, 'up', 'w'],
    [Button.Down, 'down', 's'],
    [Button.Left, 'left', 'a'],
    [Button.Right, 'right', 'd'],
  ],
  turns: [
    [Button.TurnLeft, 'left', 'a'],
    [Button.TurnRight, 'right', 'd'],
  ],
};

const OTHER_KEYS: Keymap = [
  [Button.A, 'enter', ' ', 'z'],
  [Button.B, 'x', 'b', 'tab'],
  [Button.Faster, '+', '='],
  [Button.Slower, '-', '_'],
];

export const LEAVE_KEY: Key = 'escape';
export const LEAVE_HINT: KeyHint = ['Esc', 'leave'];

export function steeringOf(buttons: { turnLeft?: number; turnRight?: number }): Steering {
  return (buttons.turnLeft ?? buttons.turnRight) === undefined ? 'pad' : 'turns';
}

export function handheldButton(key: Key, steering: Steering): Button {
  const keymap = [...STEERING_KEYS[steering], ...OTHER_KEYS];
  return keymap.find(([, ...keys]) => keys.includes(key.toLowerCase()))?.[0] ?? Button.None;
}

export function buttonHints(steering: Steering): KeyHint[] {
  return [
    steering === 'pad' ? ['Arrows, WASD', 'steer'] : ['Left, Right', 'turn'],
    ['Enter, Z', 'button A'],
    ['Tab, X', 'button B'],
  ];
}

/** For a console that takes any `Button`, and not only those that have a pin. */
export function handheldHints(steering: Steering): KeyHint[] {
  return [...buttonHints(steering), ['+ -', 'speed'], LEAVE_HINT];
}
