// The types that modes and games of a user's own have in common.

/** Any number. A fraction is rounded down. */
export type Rounded = isize;

export enum Button {
  Up = 1,
  Right,
  Down,
  Left,
  A,
  B,
}
