// What a host must know to put words to a game of Snake. Only ever append to an enum.

export const MAX_CELLS = 4096;
export const MIN_STEP_MS = 20;
export const MAX_STEP_MS = 2000;
/** A ladder has this many rungs on each side of its mode's own step time. */
export const LADDER_REACH = 5;
export const LADDER_RUNG_MS = 30;
/** Scores kept for each mode, size and level. */
export const TABLE_PLACES = 5;
/** A handheld has room for 64 full tables. */
export const MAX_SCORES = 64 * TABLE_PLACES;

/**
 * Exports, reports, scores and saves know a mode by a number of one byte. These first ones are
 * numbered in order. Any other has a number made from its name, which it keeps in every build.
 */
export const FIRST_MODES = 4;

/** What Snake's `describe` says beyond `Fact`. Each that opens a record is followed by its facts. */
export enum SnakeFact {
  /** Opens a mode, with its name. The things that follow are how that mode shows them. */
  Mode = 64,
  Number,
  About,
  /** Bits of `ModeStyle`. */
  Style,
  /** Opens a thing on the board, with its `Ink`. */
  Thing,
  Name,
  /** `0xRRGGBB`, as it is on a screen. */
  Colour,
  /** One or two columns of a terminal. */
  Glyph,
  Shape,
  /** Opens an ending, with its `Status`. */
  Ending,
  Sentence,
  /** The number of the mode that is played unless another is asked for. */
  UsualMode,
}

export enum ModeStyle {
  /** The edges join. */
  Wraps = 1,
  /** Flat cells on a ruled floor, and a red banner for a loss. */
  Tiled = 2,
  /** A terminal asks for the size and the player's name. */
  AsksPlayer = 4,
  /** Button B is the mode's own, as `Move.Action`. */
  HasAction = 8,
  /** A terminal shows a welcome and the keys before the game. */
  HasIntroduction = 16,
}

/** How a thing is drawn where a cell has many pixels. */
export enum Shape {
  None,
  Block,
  Disc,
  Diamond,
  Head,
  Body,
}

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
  /** By a rule of the mode's own. */
  Lost,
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
  /** Button B, in a mode that answers presses. */
  Action,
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
  /** Between two rounds of a game, before it is `Ready` again. It is reported as `Ready`. */
  Round,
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
  /** The first of the `MAX_OWN_THINGS` that modes may add. */
  Own,
  /** This and every index above it. The body's inks cycle so that a palette can turn. */
  Body = 28,
}
export const BODY_INKS = 36;
export const MAX_OWN_THINGS = 13;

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
  /** Address of the level that a new game began with, or 0. For a game from a save, see `LevelId`. */
  Level,
  Pilot,
  /** Address and bytes of UTF-16: the mode's own status line or, once it has ended a game, its words. */
  Words,
  WordsLength,
  /** The step time that the game was started with, before its mode changed it. */
  FirstStepMs,
  /** Bits of `Offer`. */
  Offers,
  /**
   * In the menu, its item. At the initials, the letter that is being chosen. From the finale to the
   * record, the place in the table that waits for initials: 0 for none, or `NO_ROOM`.
   */
  Cursor,
  /** The `LevelField.Id` of the game's level, or 0. A save keeps only this of it. */
  LevelId,
  Count,
}
/** A module with no description reports only the words before this. */
export const FIRST_REPORT_WORDS = Report.Words;

/** What the buttons can do, beyond what the stage says. */
export enum Offer {
  /** The speed can be changed. */
  Ladder = 1,
  /** Button B is the mode's own. */
  Action = 2,
  /** Words between two rounds hide the board, until any button is pressed. */
  Skip = 4,
}
/** The menu's items are the settings, and from this one on the places of the score table. */
export const SCORES_ITEM = 6;
/** A score that earned a place, and for which no other may make way. */
export const NO_ROOM = -1;
/** A Snake's status line is its mode's name, this, and whatever words only the game can know. */
export const AFTER_NAME = ' · ';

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
