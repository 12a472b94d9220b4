// The kinds of thing that a cell can hold: how each looks, and what happens when the head meets it.
// A cell holds its thing's ink, so drawing a cell is copying it.
import { PALETTE_SIZE } from '../../console/abi';
import { Fixed } from '../../console/arrays';
import { Ink, MAX_OWN_THINGS, Shape } from '../abi';

export enum Touch {
  Nothing,
  Eaten,
  Solid,
  /** The snake itself. */
  Bitten,
  /** The head comes out on the opposite side of the board. */
  Crossed,
}

/** On LEDs each thing has a rhythm, so that colour is never the only clue. A bit is lit for 50 ms. */
export enum Blink {
  Never = -1,
  Slow = 0x0f0f0f0f,
  Fast = 0x55555555,
  Twice = 0x00330033,
  Briefly = 0x03030303,
  /** These two are lit but for a moment. */
  Wink = 0xf7f7f7f7,
  RareWink = 0x0fffffff,
}

export class Kind {
  name: string = '';
  /** `0xRRGGBB`. */
  colour: u32 = 0;
  /** One or two columns of a terminal. */
  glyph: string = '';
  shape: Shape = Shape.None;
  touch: Touch = Touch.Nothing;
  /** How bright it is on LEDs of one colour, from 0 to 255. */
  grey: u32 = 255;
  blink: Blink = Blink.Never;
  /** Takes the place of `blink` on LEDs that cannot dim. */
  onOffBlink: Blink = Blink.Never;
}

/** By ink, up to the first of the body's. Inks that are never on the board have none. */
export const kinds = new StaticArray<Kind | null>(Ink.Body + 1);
/** By ink: its kind's `touch`, where a step can reach it quickly. */
export const touchOf = changetype<Fixed<u8>>(memory.data(PALETTE_SIZE));
/** The inks from `Ink.Own` up to this are things that modes have added. */
export let ownInksEnd: i32 = Ink.Own;

export class Things {
  /** While one of these is on the board, it matters more than food. */
  static goal: Ink = Ink.Food;
}

function define(ink: Ink, facts: Partial<Kind>): void {
  const kind = facts as Kind;
  if (kind.onOffBlink == Blink.Never) kind.onOffBlink = kind.blink;
  kinds[ink] = kind;
  touchOf[ink] = kind.touch;
}

/** Returns its ink. */
export function addKind(kind: Partial<Kind>): Ink {
  assert(ownInksEnd < Ink.Own + MAX_OWN_THINGS, 'A game can add at most 13 kinds of thing');
  define(ownInksEnd, kind);
  return ownInksEnd++;
}

// Food, bonus, head, body and wall differ in lightness as well as in hue.
define(Ink.Floor, { name: 'floor', grey: 0 });
define(Ink.Food, {
  name: 'food',
  colour: 0xff4830,
  glyph: '★',
  shape: Shape.Disc,
  touch: Touch.Eaten,
  blink: Blink.Slow,
});
define(Ink.Bonus, {
  name: 'bonus',
  colour: 0xffd800,
  glyph: '◆',
  shape: Shape.Diamond,
  touch: Touch.Eaten,
  blink: Blink.Fast,
});
define(Ink.Wall, {
  name: 'wall',
  colour: 0x3048b0,
  glyph: '□',
  shape: Shape.Block,
  touch: Touch.Solid,
  grey: 80,
  onOffBlink: Blink.RareWink,
});
define(Ink.Edge, { name: 'edge', colour: 0x283040, glyph: '·', touch: Touch.Crossed, grey: 0 });
define(Ink.Head, {
  name: 'head',
  colour: 0xffffff,
  glyph: '●',
  shape: Shape.Head,
  touch: Touch.Bitten,
  onOffBlink: Blink.Wink,
});
define(Ink.Marker, {
  name: 'marker',
  colour: 0xff4830,
  glyph: '☆',
  grey: 150,
  blink: Blink.Slow,
  onOffBlink: Blink.Briefly,
});
define(Ink.Body, { name: 'body', colour: 0x10c890, glyph: '●', shape: Shape.Body, grey: 150 });
memory.fill(changetype<usize>(touchOf) + Ink.Body, u8(Touch.Bitten), PALETTE_SIZE - Ink.Body);
