import { Button } from '../../../assembly/abi/console.js';
import { buttonIn, DIRECTION_KEYS, type Keymap, SPEED_KEYS } from '../../text/keymap.js';
import type { Key } from '../keys.js';
import type { KeyHint } from '../view/panel.js';

const KEYS: Keymap = [
  ...DIRECTION_KEYS,
  ...SPEED_KEYS,
  [Button.Pause, ' ', 'p'],
  [Button.Quit, 'escape', 'q'],
];

export function buttonFor(key: Key): Button {
  return buttonIn(KEYS, key);
}

export function keyHints(hasLadder: boolean): KeyHint[] {
  const speed: KeyHint[] = hasLadder ? [['+ -', 'speed']] : [];
  return [['Arrows, WASD', 'steer'], ...speed, ['Space', 'pause'], ['Esc', 'quit']];
}
