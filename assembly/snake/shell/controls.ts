// The screens with the board on them: what the buttons mean there, and what moves between steps.
import { Button } from '../../console/abi';
import { Clock, wakeIn } from '../../console/clock';
import { PAUSE_SIGN } from '../../console/font';
import { clearFrame } from '../../console/frame';
import { Gesture, watch } from '../../console/hold';
import { hasPixels } from '../../console/scene';
import { drawSign } from '../../console/text';
import { Ink, Move, Status } from '../abi';
import { blink } from '../display/palette';
import { drawBoard } from '../display/view';
import { isDirection } from '../rules/moves';
import { Game, isBetweenRounds } from '../rules/state';
import { intendedHeading } from '../rules/turns';
import { drawPanel } from './panel';
import { makeMove, setOff } from './play';
import { DEAF_MS, pilot, sideways, stageAge } from './stage';
import { showTitle } from './title';

const PAUSE_SIGN_MS = 800;
const SLOWER_REPEAT_MS = 450;

function isPaused(): bool {
  return Game.status == Status.Paused;
}

function moveFor(button: Button): Move {
  if (button <= Button.Left) return pilot ? Move.None : button - Button.Up + Move.Up;
  if (button == Button.TurnLeft || button == Button.TurnRight) {
    return pilot ? Move.None : Move.Up + ((intendedHeading() + sideways(button)) & 3);
  }
  if (button == Button.Faster) return Move.Faster;
  if (button == Button.Slower) return Move.Slower;
  if (button == Button.Suspend) return isPaused() ? Move.None : Move.Pause;
  if (button == Button.B) return Move.Action;
  return button == Button.Quit ? Move.Quit : Move.Pause;
}

export function pressInReady(button: Button): void {
  if (isBetweenRounds() && stageAge() < DEAF_MS) return;
  const move = moveFor(button);
  if (isDirection(move)) setOff();
  if (button == Button.B && !isBetweenRounds()) showTitle();
  else if (move && move != Move.Pause) makeMove(move);
}

export function pressInGame(button: Button): void {
  const move = moveFor(button);
  // Unless the mode wants it, B is the whole speed ladder: a tap is faster, a hold slower.
  if (move == Move.Action && (isPaused() || !Game.mode.onPress)) watch(button, SLOWER_REPEAT_MS);
  else if (move) makeMove(move);
}

export function holdInGame(button: Button, gesture: Gesture): void {
  if (button != Button.B) return;
  // B ends a paused game only once it is let go: until then it may be asking for another game.
  if (gesture == Gesture.Tap) makeMove(isPaused() ? Move.Quit : Move.Faster);
  else if (isPaused()) watch(button, SLOWER_REPEAT_MS);
  else makeMove(Move.Slower);
}

export function animateBoard(): void {
  if (hasPixels()) {
    drawPanel();
  } else if (isPaused()) {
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
