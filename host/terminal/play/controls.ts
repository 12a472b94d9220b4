import { Button } from '../../../assembly/abi/console.js';
import type { Key } from '../keys.js';
import type { KeyHint } from '../view/panel.js';

const KEYS_BY_BUTTON: [Button, ...Key[]][] = [
  [Button.Up, 'up', 'w'],
  [Button.Down, 'down', 's'],
  [Button.Left, 'left', 'a'],
  [Button.Right, 'right', 'd'],
  [Button.Pause, ' ', 'p'],
  // The same keys as + and -, with Shift the other way.
  [Button.Faster, '+', '='],
  [Button.Slower, '-', '_'],
  [Button.Quit, 'escape', 'q'],
];

export function buttonFor(key: Key): Button {
  return KEYS_BY_BUTTON.find(([, ...keys]) => keys.includes(key.toLowerCase()))?.[0] ?? Button.None;
}

export function keyHints(hasLadder: boolean): KeyHint[] {
  const speed: KeyHint[] = hasLadder ? [['+ -', 'speed']] : [];
  return [['Arrows, WASD', 'steer'], ...speed, ['Space', 'pause'], ['Esc', 'quit']];
}
