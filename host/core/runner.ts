// Plays a list or a stream of moves with no clock, here or on something that answers slowly.
import type { Move } from '../../assembly/abi/game.js';
import type { GameSetup } from './setup.js';
import type { GameState } from './state.js';

type Eventually<T> = T | Promise<T>;

export interface Playable {
  newGame(setup: GameSetup): Eventually<void>;
  move(move: Move): Eventually<void>;
  state(): Eventually<GameState>;
}

/** Moves come in batches, since waiting for each one costs more than playing it. */
export type MoveBatches = Iterable<Iterable<Move>> | AsyncIterable<Iterable<Move>>;

export interface RunReport {
  /** Every state, where otherwise only the last is printed. */
  trace: boolean;
  print(state: GameState): Eventually<void>;
}

export async function runMoves(
  game: Playable,
  setup: GameSetup,
  batches: MoveBatches,
  { trace, print }: RunReport,
): Promise<void> {
  await game.newGame(setup);
  if (trace) await print(await game.state());
  for await (const batch of batches) {
    for (const move of batch) {
      await game.move(move);
      if (trace) await print(await game.state());
    }
  }
  if (!trace) await print(await game.state());
}
