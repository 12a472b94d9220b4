// The one way into a running game, for players, bots and recordings alike.
import { ModeFact, Move, Status } from '../abi';
import { climb } from './ladder';
import { modeFact } from './modes';
import { Game, isOver } from './state';
import { endGame, Outcome, step } from './step';
import { face, heading, queueTurn, reverses } from './turns';

function note(move: Move): void {
  Game.journal = (Game.journal << 4) | move;
  Game.moveCount++;
}

/** `Move.Step` in a game that is known to be playing. */
export function applyStep(): Outcome {
  inline.always(note(Move.Step));
  return step();
}

export function applyMove(move: Move): Outcome {
  if (isOver()) return Outcome.Nothing;
  note(move);
  if (move == Move.Quit) return endGame(Status.Quit);
  if (move == Move.Pause) return togglePause();
  if (Game.status == Status.Paused) return Outcome.Nothing;
  if (move == Move.Step) return step();
  if (move == Move.Faster || move == Move.Slower) {
    return climb(move == Move.Faster ? 1 : -1) ? Outcome.ChangedSpeed : Outcome.Nothing;
  }

  const direction = move - Move.Up;
  if (u32(direction) > 3) return Outcome.Nothing;
  if (!modeFact(Game.mode, ModeFact.Dashes)) {
    queueTurn(direction);
    return Outcome.Nothing;
  }
  if (reverses(direction, heading)) return Outcome.Nothing;
  face(direction);
  return step();
}

function togglePause(): Outcome {
  face(heading);
  const resumes = Game.status == Status.Paused;
  Game.status = resumes ? Status.Playing : Status.Paused;
  return resumes ? Outcome.Resumed : Outcome.Paused;
}
