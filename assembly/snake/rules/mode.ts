// What a mode is, and the list of them. Each file in ../modes adds one.
import {
  FIRST_MODES,
  Ink,
  LADDER_REACH,
  LADDER_RUNG_MS,
  MAX_STEP_MS,
  MIN_STEP_MS,
  ModeStyle,
} from '../abi';

/** Only a build with a user's mode in it collects garbage. */
export const IS_USERS_BUILD = ASC_RUNTIME != 0;

export const USUAL_WIDTH = 20;
export const USUAL_HEIGHT = 15;
export const USUAL_STEP_MS = 200;
export const USUAL_FOOD_VALUE = 1;

const MAX_MODES = 16;
const MODE_NUMBERS = 256;
const UNCHANGED = -1;

/** How one mode shows a thing differently. */
export class Look {
  thing: Ink = Ink.Floor;
  glyph: string = '';
  /** `0xRRGGBB`. */
  colour: i32 = UNCHANGED;
  /** In a terminal or a window, but not on LEDs. */
  screenColour: i32 = UNCHANGED;
}

/** A mode states only what differs from these. */
export class Mode {
  name: string = '';
  /** One line for a menu. */
  about: string = '';
  /** The board on a desktop. A handheld's fills its display, unless its menu says otherwise. */
  width: i32 = USUAL_WIDTH;
  height: i32 = USUAL_HEIGHT;
  smallestSide: i32 = 4;
  stepMs: i32 = USUAL_STEP_MS;
  foodValue: i32 = USUAL_FOOD_VALUE;
  /** The player can change speed, and each rung faster adds 1 to the food's value. */
  hasLadder: bool = false;
  /** The edges join. */
  wraps: bool = false;
  /** A direction press steps at once. */
  dashes: bool = false;
  /** The head may not enter the cell that the tail is leaving. */
  tailKills: bool = false;

  looks: StaticArray<Partial<Look>> = [];
  /** Each segment has a hue of its own. */
  hasRainbow: bool = false;
  /** These three are for a terminal or a window: see `ModeStyle`. */
  isTiled: bool = false;
  asksPlayer: bool = false;
  hasIntroduction: bool = false;

  /** On the empty board, before the snake is there. A level takes its place. */
  onLayOut: (() => void) | null = null;
  /** Once the snake and its food are there. */
  onStart: (() => void) | null = null;
  /** A direction or B, as a `Button`. */
  onPress: ((button: i32) => void) | null = null;
  /** The head is where the thing was. Food has already added to the length and the score. */
  onEat: ((thing: Ink) => void) | null = null;
  /** After each step, and whatever it ate. */
  onStep: (() => void) | null = null;
  /** The head has met a wall or the body. */
  onCrash: (() => void) | null = null;
  /** The board has no food. If this places none, one falls at random. */
  onServe: (() => void) | null = null;
  /** Words to show beside the score. */
  status: (() => string) | null = null;

  /** See `FIRST_MODES`. `registerMode` sets it. */
  number: i32 = 0;
  /** Bits of `ModeStyle`, which it also sets. */
  style: i32 = 0;
}

export const modes = new StaticArray<Mode>(MAX_MODES);
export let modeCount: i32 = 0;
/** Of the mode that is played unless another is chosen. */
export let usualModeIndex: i32 = 0;

export function modeNumbered(number: i32): Mode | null {
  for (let index = 0; index < modeCount; index++) {
    if (modes[index].number == number) return modes[index];
  }
  return null;
}

function numberFor(name: string): i32 {
  if (modeCount < FIRST_MODES) return modeCount;
  let hash: u32 = 0;
  for (let index = 0; index < name.length; index++)
    hash = hash * 31 + (name.charCodeAt(index) | 32);
  while (modeNumbered(hash % MODE_NUMBERS)) hash++;
  return hash % MODE_NUMBERS;
}

export function registerMode(facts: Partial<Mode>): void {
  const mode = facts as Mode;
  assert(modeCount < MAX_MODES, 'A game can have at most 16 modes');
  mode.number = numberFor(mode.name);
  mode.style =
    (mode.wraps ? ModeStyle.Wraps : 0) |
    (mode.isTiled ? ModeStyle.Tiled : 0) |
    (mode.asksPlayer ? ModeStyle.AsksPlayer : 0) |
    (mode.hasIntroduction ? ModeStyle.HasIntroduction : 0) |
    (mode.onPress ? ModeStyle.HasAction : 0);
  modes[modeCount++] = mode;
}

/** Unless an earlier one has been. */
export function makeNextModeUsual(): void {
  if (!usualModeIndex) usualModeIndex = modeCount;
}

export function allowsStepMs(mode: Mode, stepMs: i32): bool {
  if (stepMs < MIN_STEP_MS || stepMs > MAX_STEP_MS) return false;
  const change = abs(stepMs - mode.stepMs);
  return (
    !mode.hasLadder || (change <= LADDER_REACH * LADDER_RUNG_MS && change % LADDER_RUNG_MS == 0)
  );
}
