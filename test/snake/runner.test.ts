// Reading moves, and playing them with no clock.
import { describe, expect, test, vi } from 'vitest';
import { Move } from '../../assembly/snake/abi.js';
import { parseMoves, streamMoves } from '../../host/snake/moves.js';
import { hasEnded, STATUS_NAMES } from '../../host/snake/names.js';
import { autopilotSteps, type Playable, runMoves } from '../../host/snake/runner.js';
import type { GameSetup } from '../../host/snake/setup.js';

/** Its state is all that it has been told, and it is won after so many moves. */
function notebook(length = Infinity) {
  const told: string[] = [];
  return {
    newGame: async () => void told.push('new'),
    move: async (move: Move) => void told.push(Move[move]),
    state: async () => told.join(' '),
    summary: async () => ({ status: told.length > length ? 'won' : 'playing' }),
  } as unknown as Playable;
}

async function run(game: Playable, batches: Parameters<typeof runMoves>[2], trace = false) {
  const printed: unknown[] = [];
  const print = (state: unknown) => void printed.push(state);
  await runMoves(game, {} as GameSetup, batches, { trace, print }).catch(({ message }) =>
    print(message),
  );
  return printed;
}

test('moves are letters in either case, and blanks are none', () => {
  expect(
    parseMoves('uDlR .\n+-bPq')
      .map((move) => Move[move])
      .join(' '),
  ).toBe('Up Down Left Right Step Faster Slower Action Pause Quit');
  expect(STATUS_NAMES.filter(hasEnded)).toEqual(['wall', 'self', 'quit', 'won', 'lost']);
});

describe('a run', () => {
  test('prints its last state or, with a trace, every one', async () => {
    const batches = [[Move.Up, Move.Step], [], [Move.Quit]];
    expect(await run(notebook(), batches)).toEqual(['new Up Step Quit']);
    expect(await run(notebook(), batches, true)).toEqual([
      'new',
      'new Up',
      'new Up Step',
      'new Up Step Quit',
    ]);
  });

  test('plays the moves before a bad one, whose position counts through every piece', async () => {
    async function* pieces() {
      yield* ['u ', 'l🐍d'];
    }
    expect(await run(notebook(), streamMoves(pieces()), true)).toEqual([
      'new',
      'new Up',
      'new Up Left',
      expect.stringMatching(/^"🐍" at position 4 is not a move\. Moves are U, D/),
    ]);
  });

  test.each([
    [2, undefined, 'new Step Step'],
    [9, 3, 'new Step Step Step'],
    [9, 0, 'new'],
  ])('by the autopilot of a game of %i steps, with at most %s', async (length, most, told) => {
    const game = notebook(length);
    expect(await run(game, autopilotSteps(game, most))).toEqual([told]);
  });

  test('by the autopilot lets timers have their turn every 4,096 steps', async () => {
    const steps = autopilotSteps(notebook(), 4098);
    const breaths: number[] = [];
    for (let step = 0; step < 4098; step++) {
      const timer = vi.fn();
      const handle = setTimeout(timer);
      await steps.next();
      clearTimeout(handle);
      if (timer.mock.calls.length) breaths.push(step);
    }
    expect(breaths).toEqual([0, 4096]);
  });
});
