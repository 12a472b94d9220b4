// Plays a list or a stream of moves with no clock, here or on something that answers slowly.
import { Move } from '../../assembly/snake/abi.js';
import { hasEnded } from './names.js';
import type { GameSetup } from './setup.js';
import type { GameState, Summary } from './state.js';

type Eventually<T> = T | Promise<T>;

export interface Playable {
  newGame(setup: GameSetup): Eventually<void>;
  move(move: Move): Eventually<void>;
  state(): Eventually<GameState>;
  /** Cheaper than `state`. */
  summary(): Eventually<Summary>;
}

/** Moves come in batches, since waiting for each one costs more than playing it. */
export type MoveBatches = Iterable<Iterable<Move>> | AsyncIterable<Iterable<Move>>;

export interface RunReport {
  /** Every state, where otherwise only the last is printed. */
  trace: boolean;
  print(state: GameState): Eventually<void>;
}

const STEPS_BETWEEN_BREATHS = 4096;

/** The steps of an autopilot's game, up to its end. */
export async function* autopilotSteps(game: Playable, maxSteps = Infinity): AsyncGenerator<Move[]> {
  for (let steps = 0; steps < maxSteps && !hasEnded((await game.summary()).status); steps++) {
    // Lets timers and signals have their turn.
    if (steps % STEPS_BETWEEN_BREATHS === 0) await new Promise((resolve) => setTimeout(resolve));
    yield [Move.Step];
  }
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
