// On LEDs each thing on the board has its own rhythm, so that colour is never the only clue.
import { Change, Surface } from '../../console/abi';
import { Ink } from '../abi';
import { announce } from '../../console/port';
import { bonus } from '../rules/food';
import { surface } from '../../console/frame';
import { palette, steady } from './palette';

const BEAT_MS: u32 = 50;
// One bit for each beat, lowest first; 1 is lit. The body is always lit.
const FOOD_RHYTHM: u32 = 0x0f0f0f0f;
const BONUS_RHYTHM: u32 = 0x55555555;
const MARKER_RHYTHM: u32 = 0x03030303;
const HEAD_RHYTHM: u32 = 0xf7f7f7f7;
const WALL_RHYTHM: u32 = 0x0fffffff;

let beat: u32 = 0;
/** Bit n is set if something changes n beats from now. */
let changes: u32 = 0;

function pulse(ink: Ink, rhythm: u32): void {
  const ahead = rotr<u32>(rhythm, beat);
  let colour = steady[ink];
  // Where LEDs can dim, a thing never quite vanishes.
  if (!(ahead & 1)) colour = surface == Surface.OnOff ? 0 : (colour >>> 1) & 0x7f7f7f;
  if (palette[ink] != colour) announce(Change.Picture);
  palette[ink] = colour;
  changes |= ahead ^ rotl<u32>(ahead, 1);
}

/** Returns the milliseconds until the next change. */
export function blink(now: u32): i32 {
  beat = now / BEAT_MS;
  changes = 0;
  pulse(Ink.Food, FOOD_RHYTHM);
  if (bonus) pulse(Ink.Bonus, BONUS_RHYTHM);
  pulse(Ink.Marker, surface == Surface.OnOff ? MARKER_RHYTHM : FOOD_RHYTHM);
  if (surface == Surface.OnOff) {
    pulse(Ink.Head, HEAD_RHYTHM);
    pulse(Ink.Wall, WALL_RHYTHM);
  }
  return i32(ctz<u32>(changes & ~1) * BEAT_MS - (now % BEAT_MS));
}
