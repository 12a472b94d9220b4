import { Button } from '../../../../assembly/console/abi.js';
import { Stage } from '../../../../assembly/snake/abi.js';
import { buttonIn, DIRECTION_KEYS, type Keymap, SPEED_KEYS } from '../../../console/keymap.js';
import type { Core } from '../../../snake/core.js';
import type { ModeLook } from '../../../snake/description.js';
import type { Summary } from '../../../snake/state.js';
import type { Key } from '../keys.js';
import type { KeyHint } from '../view/panel.js';

const COMMON_KEYS: Keymap = [...DIRECTION_KEYS, ...SPEED_KEYS, [Button.Pause, ' ', 'p']];
/** With no button A to press, Z is free to be AZERTY's W. */
const KEYS: Keymap = [...COMMON_KEYS, [Button.Up, 'z'], [Button.Quit, 'escape']];
const ACTION_KEYS: Keymap = [[Button.B, 'x', 'b', 'tab']];
const SCRIPT_KEYS: Keymap = [...COMMON_KEYS, [Button.Quit, 'escape', 'q']];

export function buttonFor(key: Key): Button {
  return buttonIn(KEYS, key);
}

/** At any other time button B would end the game, or leave it for a title that is not drawn here. */
function actionFor(key: Key, { look, stage, status }: Summary): Button {
  const isWanted = look.hasAction && stage === Stage.Game && status === 'playing';
  return isWanted ? buttonIn(ACTION_KEYS, key) : Button.None;
}

export function buttonInScript(key: Key, summary: Summary): Button {
  return buttonIn(SCRIPT_KEYS, key) || actionFor(key, summary);
}

/** The keys during a game. Esc pauses and asks, so that one slip does not end it. */
export class GameKeys {
  asksToQuit = false;

  buttonFor(key: Key, summary: Summary): Button {
    const button = buttonFor(key) || actionFor(key, summary);
    const wasAsking = this.asksToQuit;
    this.asksToQuit = !wasAsking && button === Button.Quit;
    if (this.asksToQuit) return Button.Suspend;
    if (wasAsking && key === 'y') return Button.Quit;
    return wasAsking && key === 'n' ? Button.Pause : button;
  }
}

export function keyHints(core: Core, { name, hasAction }: ModeLook): KeyHint[] {
  const speed: KeyHint[] = core.modeFacts(name).hasLadder ? [['+ -', 'speed']] : [];
  const action: KeyHint[] = hasAction ? [['X', 'action']] : [];
  return [['Arrows, WASD', 'steer'], ...action, ...speed, ['Space', 'pause'], ['Esc', 'quit']];
}
