// The stage shows one thing at a time, which has the player's presses, the sound and the status line.
import { batch, signal } from '@preact/signals';
import { Button } from '../../../../../assembly/console/abi.js';
import { Failure, messageOf } from '../../../../common/errors.js';
import { visible } from '../../../../common/visible.js';
import type { Game } from '../../../../console/game.js';
import { GameFault } from '../../../../console/machine.js';
import { type Controls, Presses } from '../input/presses.js';
import { tellTerminal } from '../log.js';
import { notice } from '../notices.js';
import { playTone } from '../sound.js';

/** Of the player's own game. A game that does not tell is `unknown`. */
export type Progress = 'none' | 'playing' | 'paused' | 'unknown';

export const status = signal('');
export const progress = signal<Progress>('none');
/** Why what is on the stage has stopped. */
export const fault = signal<Failure | undefined>(undefined);
/** As in style/layout.css. */
export const SMALL_SCREEN = matchMedia(
  '(max-width: 860px), (max-height: 440px) and (max-width: 1000px)',
);
/** On a small screen, a view's side takes the place of the stage. */
export const isCovered = signal(false);

SMALL_SCREEN.addEventListener('change', ({ matches }) => {
  // Whatever has the keys stays in view.
  isCovered.value = matches && !!document.activeElement?.closest('aside');
});

let controls: Controls | undefined;

export const presses = new Presses(() => (isCovered.peek() ? UNCOVER : controls));

/** No press reaches a game that cannot be seen. The first brings it back. */
const UNCOVER: Controls = {
  translate() {
    focusGame();
    return Button.None;
  },
  press() {},
};

/** Returns the way to leave it. */
export function takeStage(next: Controls): () => void {
  controls = next;
  return () => {
    controls = undefined;
    presses.releaseAll();
    playTone(0);
    batch(() => {
      tell('', 'none');
      fault.value = undefined;
    });
  };
}

export function tell(line: string, next: Progress): void {
  batch(() => {
    if (next === 'playing' && progress.peek() !== next) notice.value = '';
    status.value = line;
    progress.value = next;
  });
}

/** For whenever the player's eyes or keys go elsewhere. */
export function suspend(): void {
  // The pause comes first, or a button that is let go would count as tapped.
  controls?.press(Button.Suspend, 0);
  presses.releaseAll();
  playTone(0);
}

export function cover(): void {
  suspend();
  isCovered.value = SMALL_SCREEN.matches;
}

export function focusGame(): void {
  isCovered.value = false;
  // Once the view has been drawn.
  queueMicrotask(() => document.getElementById('stage')?.focus({ preventScroll: true }));
}

/** What goes wrong unforeseen in showing a game comes of what the game gave. */
export function blame(game: Pick<Game, 'source'>, error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new GameFault(game, `what it gave cannot be shown (${visible(messageOf(error))})`);
}

export function showFault(game: Pick<Game, 'source'>, error: unknown): void {
  const failure = blame(game, error);
  playTone(0);
  tellTerminal(failure.message);
  batch(() => {
    fault.value = failure;
    tell('The game has stopped.', 'none');
  });
}
