// What each button means during a game.
import { Button } from '../../console/abi';
import { Move, Status } from '../abi';
import { Game } from '../rules/state';
import { intendedHeading } from '../rules/turns';
import { sideways } from './stage';

export function moveFor(button: Button): Move {
  if (button <= Button.Left) return button - Button.Up + Move.Up;
  if (button == Button.TurnLeft || button == Button.TurnRight) {
    return Move.Up + ((intendedHeading() + sideways(button)) & 3);
  }
  if (button == Button.Faster) return Move.Faster;
  if (button == Button.Slower) return Move.Slower;
  const paused = Game.status == Status.Paused;
  if (button == Button.Suspend) return paused ? Move.None : Move.Pause;
  if (button == Button.B) return paused ? Move.Quit : Move.None;
  return button == Button.Quit ? Move.Quit : Move.Pause;
}
