// The serial protocol, declared once: the firmware's header is generated from this file.
// docs/protocol.md explains it. Only ever append to an enum or to the end of a record.
import { GAME_NAME_BYTES } from '../../../assembly/console/abi.js';
import type { Fields } from '../image/record.js';

export const PROTOCOL_VERSION = 1;

/** Raspberry Pi's ids for a Pico with a serial port. The serial number tells ours from others. */
export const USB_VENDOR = 0x2e8a;
export const USB_PRODUCT = 0x000a;
export const USB_SERIAL_PREFIX = 'SNAKE';

/** The most bulk data in one frame. */
export const MAX_CHUNK = 1024;
/** The most that may follow a frame's header, not counting its CRC. */
export const MAX_PAYLOAD = MAX_CHUNK + 16;
/** A handheld that hears nothing valid for this long goes back to its own game. */
export const SESSION_TIMEOUT_MS = 1500;

export const FRAME_HEADER = {
  message: 'u8',
  verdict: 'u8',
  sequence: 'u16',
} as const satisfies Fields;

export enum Message {
  Hello = 1,
  Ping,
  Info,
  Attach,
  Press,
  Show,
  Report,
  Read,
  Write,
  Call,
  Keep,
  PushBegin,
  PushData,
  PushEnd,
  UseFlashed,
  BootDrive,
  Describe,
  Sense,
  Knock,
  List,
  Remove,
  /** The two that a handheld sends unasked. */
  Picture = 0x80,
  Buttons,
}

export enum Verdict {
  /** In a frame that is not a reply. */
  None,
  Done,
  UnknownMessage,
  Malformed,
  /** The message needs another `Role`. */
  WrongRole,
  /** No game is running, or it faulted. `Info` says why. */
  GameFailed,
  /** What reached the flash does not match its CRC. */
  Corrupt,
  /** The library has no room for a game of a new name. */
  Full,
}

export enum Role {
  None,
  /** The handheld plays, and sends its pictures. */
  Mirror,
  /** The host plays. The handheld shows its pictures and sends it the buttons. */
  Tether,
  /** The game stands still for `Write` and `Call`, and is then started again from its save. */
  Borrow,
  /** Between `PushBegin` and `PushEnd`. */
  Push,
}

/** Of a chip at some address on the display's I2C bus. */
export enum Presence {
  Silent,
  Answers,
  /** The display is lit, or still being written to. */
  Busy,
}

/** How a game came to be in the library. */
export enum Source {
  Flashed,
  /** It was flashed beside that one. */
  Bundled,
  Pushed,
}

const NAME = ['text', GAME_NAME_BYTES] as const;
const PART = { picture: 'u32', offset: 'u32' } as const;

/** Presses are counted and the last eight repeated, four bits each, so that a lost frame loses none. */
const BUTTONS = { count: 'u32', presses: 'u32', held: 'u32' } as const;

/** What follows the header of a request or of an unasked frame. Some have bulk data after that. */
export const REQUESTS = {
  Hello: {},
  Ping: {},
  Info: {},
  Attach: { role: 'u32' },
  Press: { button: 'u32' },
  Show: PART,
  Report: {},
  Read: { address: 'u32', length: 'u32' },
  Write: { address: 'u32' },
  Call: { name: ['text', 32] },
  Keep: {},
  PushBegin: { length: 'u32', crc: 'u32' },
  PushData: { offset: 'u32' },
  PushEnd: {},
  UseFlashed: {},
  BootDrive: {},
  Describe: { offset: 'u32' },
  Sense: { pullsUp: 'u32' },
  Knock: { address: 'u32' },
  List: { index: 'u32' },
  Remove: { name: NAME },
  Picture: PART,
  Buttons: BUTTONS,
} as const satisfies Record<keyof typeof Message, Fields>;

export const REPLIES = {
  /** The same in every version of the protocol. */
  Hello: { protocol: 'u16', maxPayload: 'u16' },
  Ping: { role: 'u32' },
  Info: {
    firmware: ['text', 16],
    board: ['text', 48],
    width: 'u8',
    height: 'u8',
    surface: 'u8',
    abi: 'u8',
    /** A mask of the buttons that the board has. */
    buttons: 'u32',
    isPushed: 'u32',
    gameLength: 'u32',
    gameCrc: 'u32',
    /** Where `Port.Exchange` points. */
    exchange: 'u32',
    freeRam: 'u32',
    uptimeMs: 'u32',
    faultCrc: 'u32',
    fault: ['text', 80],
    /** The first firmware's reply ends before these, which then read as zeros. */
    runsFloats: 'u32',
    /** How often a game has been started since power-on. */
    starts: 'u32',
    wholeFault: ['text', 240],
    /** Of a display of pixels. Both are 0 for an LED matrix. */
    pixelWidth: 'u16',
    pixelHeight: 'u16',
    /** What was free before any game was loaded. */
    gameRam: 'u32',
  },
  Call: { result: 'u32' },
  Sense: { free: 'u32', high: 'u32', adc0: 'u32', adc1: 'u32', adc2: 'u32' },
  Knock: { presence: 'u32' },
  List: { count: 'u32', source: 'u32', isCurrent: 'u32', length: 'u32', crc: 'u32', name: NAME },
} as const satisfies Partial<Record<keyof typeof Message, Fields>>;

/** A byte of these bits may follow the fields of `Attach`. */
export enum Wish {
  /** Pictures have a scene, if the display is one of pixels. */
  Scenes = 1,
}

/** This may follow the fields of `Press`: a mask of the buttons that the host holds from then on. */
export const PRESS_TAIL = { held: 'u32' } as const satisfies Fields;

/** A picture is this, the palette, an ink for each cell, perhaps a scene, and the game's report. */
export const PICTURE_HEADER = {
  brightness: 'u16',
  tone: 'u16',
  reportLength: 'u32',
} as const satisfies Fields;
