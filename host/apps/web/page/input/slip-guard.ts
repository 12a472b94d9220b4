// Keeps one slip of a finger from ending a game.
import { effect, signal } from '@preact/signals';
import { Button } from '../../../../../assembly/console/abi.js';
import { SECOND_PRESS_MS, SecondPress } from '../../../../common/second-press.js';
import { progress } from '../stage/stage.js';

export const pressAgain = signal('');

const secondPress = new SecondPress(performance);
let timer: number | undefined;

effect(() => {
  if (progress.value !== 'none') return;
  secondPress.forget();
  pressAgain.value = '';
});

/** Undefined if the button would end no game. */
function warningFor(button: Button): string | undefined {
  if (progress.value === 'none') return undefined;
  if (button === Button.Quit) return 'Press Esc again to quit.';
  const endsGame = button === Button.B && progress.value === 'paused';
  return endsGame ? 'Press it again to end the game.' : undefined;
}

/** The first press of a key that would end the game only pauses it. */
export function guard(button: Button): Button {
  const warning = warningFor(button);
  if (!warning) secondPress.forget();
  const isHeldBack = warning !== undefined && !secondPress.confirms(warning);
  pressAgain.value = isHeldBack ? warning : '';
  clearTimeout(timer);
  if (isHeldBack) timer = window.setTimeout(() => (pressAgain.value = ''), SECOND_PRESS_MS);
  return isHeldBack ? Button.Suspend : button;
}
