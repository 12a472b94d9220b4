// The keys that mean the same in a terminal and in a browser.
import { Button } from '../../assembly/console/abi.js';

/** A key is a character or a name such as `up`, in lower case. */
export type Keymap = [Button, ...string[]][];

export const DIRECTION_KEYS: Keymap = [
  [Button.Up, 'up', 'w'],
  [Button.Down, 'down', 's'],
  [Button.Left, 'left', 'a'],
  [Button.Right, 'right', 'd'],
];

/** The same keys as + and -, with Shift either way. */
export const SPEED_KEYS: Keymap = [
  [Button.Faster, '+', '='],
  [Button.Slower, '-', '_'],
];

export const A_AND_B_KEYS: Keymap = [
  [Button.A, 'enter', ' ', 'z'],
  [Button.B, 'x', 'b'],
];

export function buttonIn(keymap: Keymap, key: string): Button {
  return keymap.find(([, ...keys]) => keys.includes(key.toLowerCase()))?.[0] ?? Button.None;
}

/** A key this soon after a crash was meant for the game. */
export const DEAF_MS = 500;
