// The keyboard as a handheld's buttons, where one slip of a finger ends no game.
import { Button } from '../../../../assembly/console/abi.js';
import { Stage } from '../../../../assembly/snake/abi.js';
import { SecondPress } from '../../../common/second-press.js';
import {
  A_AND_B_KEYS,
  buttonIn,
  DIRECTION_KEYS,
  type Keymap,
  ownButtonOf,
  playerWith,
  SPEED_KEYS,
} from '../../../console/keymap.js';
import { asTurn, hasTurnButtons } from '../../../hardware/boards/console.js';
import type { Summary } from '../../../snake/state.js';
import type { Key } from '../keys.js';
import type { KeyHint } from '../view/panel.js';
import { HeldB } from './held-b.js';

/** Four directions, only turns to the left and right, or four directions for each of two players. */
export type Steering = 'pad' | 'turns' | 'two pads';

const OTHER_KEYS: Keymap = [...A_AND_B_KEYS, [Button.B, 'tab'], ...SPEED_KEYS];

/** Z is where AZERTY has W. With the arrows in use as well, the layout cannot be guessed. */
const TWO_PLAYERS_KEYS: Keymap = [[Button.Up, 'z'], ...DIRECTION_KEYS, ...OTHER_KEYS];

export const LEAVE_KEY: Key = 'escape';
export const LEAVE_HINT: KeyHint = ['Esc', 'leave'];

/** `buttons` is a mask of those that the handheld has. */
export function steeringOf(buttons: number): Steering {
  return hasTurnButtons(buttons) ? 'turns' : 'pad';
}

export function handheldButton(key: Key, steering: Steering): Button {
  if (steering === 'two pads') return ownButtonOf(playerWith(key), buttonIn(TWO_PLAYERS_KEYS, key));
  const button = buttonIn([...DIRECTION_KEYS, ...OTHER_KEYS], key);
  return steering === 'turns' ? asTurn(button) : button;
}

const STEERING_HINTS: Record<Steering, KeyHint[]> = {
  pad: [['Arrows, WASD', 'steer']],
  turns: [['Left, Right', 'turn']],
  'two pads': [
    ['WASD', 'player 1'],
    ['Arrows', 'player 2'],
  ],
};

export function buttonHints(steering: Steering): KeyHint[] {
  return [...STEERING_HINTS[steering], ['Enter, Space', 'button A'], ['Tab, X', 'button B']];
}

/** For a console that takes any `Button`, and not only those that have a pin. */
export function handheldHints(
  steering: Steering,
  hasSpeed = true,
  more: KeyHint[] = [],
): KeyHint[] {
  const speed: KeyHint[] = hasSpeed ? [['+ -', 'speed']] : [];
  return [...buttonHints(steering), ...speed, ...more, LEAVE_HINT];
}

/** For a handheld at a distance, since a terminal cannot tell how long a key is down. */
export const HOLD_A_KEY: Key = 'h';
export const CHANGE_GAME_KEY: Key = 'g';
export const HOLD_HINTS: KeyHint[] = [
  ['H', 'hold A'],
  ['G', 'change game'],
];

const WARNINGS: Record<Key, string> = {
  [LEAVE_KEY]: 'Press Esc again to leave',
  b: 'Press X again to end the game',
  r: 'Press R again to cycle the power',
  t: 'Press T again to restart into the test pattern',
};

export class SlipGuard extends SecondPress {
  private readonly heldB: HeldB;

  constructor(clock: { now(): number }) {
    super(clock);
    this.heldB = new HeldB(clock);
  }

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
    return this.heldB.translate(button, status === 'playing' && !summary?.look.hasAction);
  }

  /** For an emulated Pico, which loses whatever is not in its flash when the power goes. */
  lets(key: Key): boolean {
    if (key !== 'b' && Object.hasOwn(WARNINGS, key)) return this.confirms(key);
    this.forget();
    return true;
  }
}
