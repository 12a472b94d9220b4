// What a host must know to put words to a game of Snake. Only ever append to an enum.

export const MAX_CELLS = 4096;
export const MIN_STEP_MS = 20;
export const MAX_STEP_MS = 2000;
export const LADDER_FASTEST_MS = 50;
export const LADDER_SLOWEST_MS = 350;
export const LADDER_RUNG_MS = 30;
/** Scores kept for each mode, size and level. */
export const TABLE_PLACES = 5;
/** A handheld has room for 64 full tables. */
export const MAX_SCORES = 64 * TABLE_PLACES;

export enum Mode {
  Classic,
  Rainbow,
  Rocks,
  Wrap,
}
export const MODE_COUNT = 4;

/** The questions that `modeFact` answers. */
export enum ModeFact {
  Width,
  Height,
  SmallestSide,
  StepMs,
  FoodValue,
  HasLadder,
  /** A direction press steps at once. */
  Dashes,
}

export enum Status {
  Playing,
  Paused,
  Wall,
  Self,
  Quit,
  Won,
}

/** Everything that can change a game. A seed and a list of these is a whole game. */
export enum Move {
  None,
  Up,
  Right,
  Down,
  Left,
  Step,
  Faster,
  Slower,
  Pause,
  Quit,
}

/** Where the player is. A `Surface.Screen` only visits the first four. */
export enum Stage {
  Title,
  /** The board is shown and waits for a direction. */
  Ready,
  Game,
  Result,
  Menu,
  Finale,
  Record,
  Initials,
  SelfTest,
}

/** Who steers. Only a player's games make records or are saved. */
export enum Pilot {
  Player,
  /** The host asked for it. */
  Autopilot,
  /** The attract mode: silent, and ended by any button. */
  Demo,
}

/** Why `newGame` started no game. */
export enum Refusal {
  None,
  Mode,
  Size,
  StepMs,
  Level,
  StartWalledIn,
  FoodOutOfReach,
}

/** Palette indices. The grid holds the same numbers, so drawing a cell is copying it. */
export enum Ink {
  Floor,
  Food,
  Bonus,
  Wall,
  /** A border that leads to the opposite side. */
  Edge,
  Head,
  /** On the rim of the view, toward food that lies beyond it. */
  Marker,
  Text,
  Faint,
  Accent,
  Red,
  Green,
  Blue,
  /** This and every index above it. The body's inks cycle so that a palette can turn. */
  Body = 28,
}
export const BODY_INKS = 36;

/**
 * The 32-bit words that `report` fills. A cell is an index into the grid, which has
 * a border: (y + 1) * (width + 2) + x + 1. Cell 0 means none.
 */
export enum Report {
  Stage,
  Mode,
  Width,
  Height,
  Status,
  Score,
  FoodValue,
  StepMs,
  Steps,
  Length,
  Food,
  Bonus,
  BonusStepsLeft,
  Seed,
  /** Address of one ink for each cell. */
  Grid,
  /** Address of the 16-bit cells. The snake runs back from `HeadSlot`, modulo `RingSize`. */
  Ring,
  RingSize,
  HeadSlot,
  /** The latest moves, four bits each, with the newest lowest. */
  Journal,
  /** How many moves this game has had, so that a host can tell which of those are new. */
  MoveCount,
  /** Address of `ScoreCount` entries of `ScoreWord.Count` words, oldest first. */
  Scores,
  ScoreCount,
  Head,
  /** Address of the level that the game began with, or 0. */
  Level,
  Pilot,
  Count,
}

export const INITIAL_BITS = 5;

export enum ScoreWord {
  /** From the lowest byte: mode, width, height, level id. */
  Table,
  Points,
  /** Three letters of `INITIAL_BITS`, the first lowest; the top half tells equal scores apart. */
  Player,
  Count,
}

/** Byte offsets in a level. Its places are 16-bit, y * width + x. */
export enum LevelField {
  /** Names the level in score tables. */
  Id = 0,
  Width = 1,
  Height = 2,
  Start = 4,
  Food = 6,
  /** One bit for each place, lowest first. */
  Walls = 8,
}
export const NO_PLACE = 0xffff;
