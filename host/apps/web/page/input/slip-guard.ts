// Keeps one slip of a finger from ending a game.
import { Button } from '../../../../../assembly/console/abi.js';
import { SECOND_PRESS_MS, SecondPress } from '../../../../common/second-press.js';
import { element } from '../dom.js';

/** Undefined if the button would end no game. Every view's status line tells of a pause. */
function warningFor(button: Button): string | undefined {
  if (document.body.dataset.view === 'replay') return undefined;
  if (button === Button.Quit) return 'Press Esc again to quit.';
  const isPaused = element('status').textContent.startsWith('Paused');
  return button === Button.B && isPaused ? 'Press it again to end the game.' : undefined;
}

export class SlipGuard {
  private readonly secondPress = new SecondPress(performance);
  private timer?: number;

  /** The first press of a key that would end the game only pauses it. */
  pass(button: Button): Button {
    const warning = warningFor(button);
    if (!warning) this.secondPress.forget();
    const isHeldBack = warning !== undefined && !this.secondPress.confirms(warning);
    this.show(isHeldBack ? warning : '');
    return isHeldBack ? Button.Suspend : button;
  }

  private show(warning: string): void {
    Object.assign(element('press-again'), { textContent: warning, hidden: !warning });
    clearTimeout(this.timer);
    if (warning) this.timer = window.setTimeout(() => this.show(''), SECOND_PRESS_MS);
  }
}
