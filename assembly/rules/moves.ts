// The one way into a running game, for players, bots and recordings alike.
import { Mode, Move, Status } from '../abi/game';
import { climb } from './ladder';
import { Game, isOver } from './state';
import { endGame, Outcome, step } from './step';
import { face, heading, queueTurn, reverses } from './turns';

export function applyMove(move: Move): Outcome {
  if (isOver()) return Outcome.Nothing;
  Game.journal = (Game.journal << 4) | move;
  Game.moveCount++;

  if (move != Move.Step) {
    if (move == Move.Quit) return endGame(Status.Quit);
    if (move == Move.Pause) return togglePause();
    if (Game.status == Status.Paused) return Outcome.Nothing;
    if (move == Move.Faster || move == Move.Slower) {
      return climb(move == Move.Faster ? 1 : -1) ? Outcome.ChangedSpeed : Outcome.Nothing;
    }
    const direction = move - Move.Up;
    if (u32(direction) > 3) return Outcome.Nothing;
    if (Game.mode != Mode.Rainbow) {
      queueTurn(direction);
      return Outcome.Nothing;
    }
    if (reverses(direction, heading)) return Outcome.Nothing;
    face(direction);
  }
  return Game.status == Status.Paused ? Outcome.Nothing : step();
}

function togglePause(): Outcome {
  face(heading);
  const resumes = Game.status == Status.Paused;
  Game.status = resumes ? Status.Playing : Status.Paused;
  return resumes ? Outcome.Resumed : Outcome.Paused;
}
