import { Button } from '../../../../assembly/console/abi.js';
import { buttonIn, DIRECTION_KEYS, type Keymap, SPEED_KEYS } from '../../../console/keymap.js';
import type { Key } from '../keys.js';
import type { KeyHint } from '../view/panel.js';

const COMMON_KEYS: Keymap = [...DIRECTION_KEYS, ...SPEED_KEYS, [Button.Pause, ' ', 'p']];
/** With no button A to press, Z is free to be AZERTY's W. */
const KEYS: Keymap = [...COMMON_KEYS, [Button.Up, 'z'], [Button.Quit, 'escape']];
const SCRIPT_KEYS: Keymap = [...COMMON_KEYS, [Button.Quit, 'escape', 'q']];

export function buttonFor(key: Key): Button {
  return buttonIn(KEYS, key);
}

export function buttonInScript(key: Key): Button {
  return buttonIn(SCRIPT_KEYS, key);
}

/** The keys during a game. Esc pauses and asks, so that one slip does not end it. */
export class GameKeys {
  asksToQuit = false;

  buttonFor(key: Key): Button {
    const button = buttonFor(key);
    const wasAsking = this.asksToQuit;
    this.asksToQuit = !wasAsking && button === Button.Quit;
    if (this.asksToQuit) return Button.Suspend;
    if (wasAsking && key === 'y') return Button.Quit;
    return wasAsking && key === 'n' ? Button.Pause : button;
  }
}

export function keyHints(hasLadder: boolean): KeyHint[] {
  const speed: KeyHint[] = hasLadder ? [['+ -', 'speed']] : [];
  return [['Arrows, WASD', 'steer'], ...speed, ['Space', 'pause'], ['Esc', 'quit']];
}
