// The words that users and scripts know the core's numbers by.
import { Move } from '../../assembly/snake/abi.js';

/** Indexed by `Mode`. */
export const MODE_NAMES = ['classic', 'rainbow', 'rocks', 'wrap'] as const;
/** The stock game's modes have these names, and another Snake's may have any. */
export type ModeName = (typeof MODE_NAMES)[number] | (string & {});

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
