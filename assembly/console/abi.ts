// What a console must know to run the module, and nothing about Snake.
// This file is both AssemblyScript and TypeScript: the hosts import it, and
// the firmware's header is generated from it. Only ever append to an enum.

export const ABI_VERSION = 1;

export const MAX_SIDE = 128;
export const MAX_PIXELS = 4096;
/** Each entry is four bytes: red, green, blue, unused. */
export const PALETTE_SIZE = 64;
/** Saves and other bulk data cross through one buffer of this size. */
export const EXCHANGE_BYTES = 6144;
/** The longest wait that `tick` asks for. */
export const LONGEST_WAIT_MS = 60000;
export const MAX_GAME_BYTES = 0xf000;
/** A game has one page of WebAssembly memory. */
export const MEMORY_BYTES = 65536;
/** A call into the module that takes longer than this is taken for an endless loop. */
export const CALL_LIMIT_MS = 500;

/** In a mask of held buttons, button n is bit n. */
export enum Button {
  None,
  Up,
  Right,
  Down,
  Left,
  A,
  B,
  TurnLeft,
  TurnRight,
  Faster,
  Slower,
  Pause,
  Quit,
  /** Not a key: the console is about to be busy or gone, so stop and save. */
  Suspend,
  /** Each player's own pad, from a keyboard or a gamepad. Only a game with `Fact.Players` gets them. */
  OneUp,
  OneRight,
  OneDown,
  OneLeft,
  OneA,
  OneB,
  TwoUp,
  TwoRight,
  TwoDown,
  TwoLeft,
  TwoA,
  TwoB,
}
/** From `Up` to `B`. */
export const PAD_BUTTONS = 6;

/** What the frame is shown on. */
export enum Surface {
  /** A terminal or a canvas, whose host words the title and the ending itself. */
  Screen,
  OnOff,
  Grey,
  Colour,
}

/** The least green that lights a pixel of an `OnOff` surface. */
export const LIT_FROM = 128;

/** The 32-bit words of the block whose address `boot` returns. */
export enum Port {
  /** `Change` bits. The module sets them and the console clears them. */
  Changes,
  /** Address of the palette indices, row by row from the top left. */
  Frame,
  Palette,
  Exchange,
  /** 0 (off) to 255. */
  Brightness,
  /** In hertz; 0 is silence. */
  Tone,
  /** With `Change.Save`: how many bytes of the exchange buffer to keep. */
  SaveLength,
  /** Address of the words that `report` fills. A console passes them on unread. */
  Report,
  ReportLength,
  Count,
}

export enum Change {
  /** The frame, the palette or the brightness. */
  Picture = 1,
  Tone = 2,
  Save = 4,
  /** From a handheld's chooser alone: it has set `GameList.Chosen`. */
  Game = 8,
}

/** A handheld writes this in its chooser's exchange buffer before the first tick. Byte offsets. */
export enum GameList {
  /** 32-bit words, of which the first is `GAME_LIST_SIGN`. */
  Mark = 0,
  Count = 4,
  /** The place of the game that was being played, and then of the one to start. Any other goes back. */
  Chosen = 8,
  /** `GAME_NAME_BYTES` for each game: UTF-8, and a zero. */
  Names = 12,
}
export const GAME_LIST_SIGN = 0x5453494c;
export const GAME_NAME_BYTES = 132;

/**
 * What `describe` may say. It writes one fact after another in UTF-16: the fact's number as one
 * unit, its text, and a zero. Numbers are in decimal. A reader passes over facts that it does not know.
 * Those from 64 on belong to a kind of game, as `SnakeFact` does.
 */
export enum Fact {
  /** Always the first. Builds of a game that share it may start from each other's saves. */
  Identity = 1,
  Title,
  /** The size of picture that suits it, where there is no display to say. */
  Width,
  Height,
  /** 2 asks for each player's own buttons, where the console can tell them apart. */
  Players,
}

export const MAX_REPORT_BYTES = 256;
/**
 * A report may end with a status line: its UTF-16 text, its length in bytes as 16 bits, and this.
 * In the text, {A} and {B} stand for whatever the player presses for those buttons.
 */
export const STATUS_MARK = 0xf5a7;

/**
 * A game has no imports, so its log and its last words leave through its memory. A game that has
 * either keeps the words of `Logbook` at this address, from the moment that it first needs them.
 */
export const LOGBOOK_ADDRESS = 16;
export const LOGBOOK_SIGN = 0x474f4c53;
export enum Logbook {
  /** `LOGBOOK_SIGN`. With anything else here, the other words mean nothing. */
  Mark,
  /** Address and size of a ring of UTF-16 text, whose lines end in a line feed. */
  Log,
  LogBytes,
  /** How many bytes have ever been written to it. */
  Written,
  /** Address and bytes of UTF-16 that say why the game is about to trap. */
  Failure,
  FailureBytes,
  /** How many bytes the heap had left after the latest collection. */
  HeapLeft,
  Count,
}

/**
 * A display of pixels shows each of the frame's cells as a square. A game that exports
 * `scene(width, height)` is told the display's pixels after `boot`, and returns the address of a
 * block that says more: where the frame's cells go, what shape each has, and what text lies over them.
 * These are its byte offsets. Up to `Shapes` they hold signed 16-bit numbers.
 */
export enum Scene {
  /** How much of the frame is shown, from its top left. Ink 0 fills the rest of the display. */
  Columns = 0,
  Rows = 2,
  /** In pixels. */
  Left = 4,
  Top = 6,
  /** A cell is a tile of 1 to 8 dots a side, and a dot is `Zoom` pixels a side. */
  TileSide = 8,
  Zoom = 10,
  LabelCount = 12,
  /** For each ink, the number of its tile. With 0, or one that does not exist, it fills its cell. */
  Shapes = 16,
  /** For each tile, eight rows of one byte, whose lowest bit is the dot on the right. */
  Tiles = 80,
  Labels = 208,
  Bytes = 568,
}
export const MAX_TILE_SIDE = 8;
export const MAX_TILES = 16;
export const MAX_ZOOM = 16;
/** Added to a cell's ink, these light its tile's last column, or row, where the one before is lit. */
export const JOINS_RIGHT = 0x40;
export const JOINS_DOWN = 0x80;

/** A box with a line of text, which covers the cells and earlier labels. Byte offsets. */
export enum Label {
  /** Signed 16-bit numbers of pixels. */
  Left = 0,
  Top = 2,
  Width = 4,
  Height = 6,
  /** The inks of the text and of the box. */
  Ink = 8,
  Paper = 9,
  /** Pixels along the side of a dot of the console's font. */
  Zoom = 10,
  Length = 11,
  /** ASCII. It is centred, unless a tab parts it into a left and a right end. */
  Text = 12,
  Bytes = 36,
}
export const MAX_LABELS = 10;
export const MAX_LABEL_LENGTH = 24;
/** In dots, with the blank column and row that part it from the next. */
export const LETTER_WIDTH = 6;
export const LETTER_HEIGHT = 8;
