// The words that users and scripts know the core's numbers by.
import { Move } from '../../assembly/snake/abi.js';

/** Only a game knows its modes: see `SnakeDescription`. */
export type ModeName = string;

/** Indexed by `Status`. */
export const STATUS_NAMES = ['playing', 'paused', 'wall', 'self', 'quit', 'won', 'lost'] as const;
export type StatusName = (typeof STATUS_NAMES)[number];

export const MOVES_BY_LETTER: ReadonlyMap<string, Move> = new Map([
  ['U', Move.Up],
  ['D', Move.Down],
  ['L', Move.Left],
  ['R', Move.Right],
  ['.', Move.Step],
  ['+', Move.Faster],
  ['-', Move.Slower],
  ['P', Move.Pause],
  ['Q', Move.Quit],
  ['B', Move.Action],
]);

export function hasEnded(status: StatusName): boolean {
  return status !== 'playing' && status !== 'paused';
}
