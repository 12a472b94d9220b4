// Keeps one slip of a finger from ending a handheld's game.
import { Button } from '../../../../assembly/console/abi.js';
import { Stage } from '../../../../assembly/snake/abi.js';
import { SecondPress } from '../../../common/second-press.js';
import type { Summary } from '../../../snake/state.js';
import type { Key } from '../keys.js';
import { handheldButton, LEAVE_KEY, type Steering } from './controls.js';

const WARNINGS: Record<Key, string> = {
  [LEAVE_KEY]: 'Press Esc again to leave',
  b: 'Press B again to end the game',
  r: 'Press R again to cycle the power',
  t: 'Press T again to restart into the test pattern',
};

export class SlipGuard extends SecondPress {
  /** For the status line. */
  get warning(): string | undefined {
    return this.awaited && WARNINGS[this.awaited];
  }

  /** Esc pauses a moving game before it leaves one. A user's own game may have no summary. */
  actionFor(key: Key, steering: Steering, summary?: Summary): Button | 'leave' {
    const status = summary?.stage === Stage.Game ? summary.status : undefined;
    if (key === LEAVE_KEY)
      return status !== 'playing' || this.confirms(key) ? 'leave' : Button.Suspend;
    const button = handheldButton(key, steering);
    if (button === Button.B && status === 'paused')
      return this.confirms('b') ? button : Button.None;
    this.forget();
    return button;
  }

  /** For an emulated Pico, which loses whatever is not in its flash when the power goes. */
  lets(key: Key): boolean {
    if (key !== 'b' && Object.hasOwn(WARNINGS, key)) return this.confirms(key);
    this.forget();
    return true;
  }
}
