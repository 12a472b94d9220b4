import { Ink, Status } from '../abi';
import { blink } from '../display/blink';
import { PAUSE_SIGN } from '../../console/font';
import { clearFrame } from '../../console/frame';
import { drawSign } from '../../console/text';
import { drawBoard } from '../display/view';
import { Game } from '../rules/state';
import { Clock, wakeIn } from '../../console/clock';
import { stageAge } from './stage';

const PAUSE_SIGN_MS = 800;

/** What moves on the LEDs between steps. */
export function animateBoard(): void {
  if (Game.status == Status.Paused) {
    const age = stageAge() % (3 * PAUSE_SIGN_MS);
    wakeIn(PAUSE_SIGN_MS - (age % PAUSE_SIGN_MS));
    if (age < PAUSE_SIGN_MS) {
      clearFrame();
      drawSign(PAUSE_SIGN, Ink.Accent);
      return;
    }
    drawBoard();
  }
  wakeIn(blink(Clock.now));
}
