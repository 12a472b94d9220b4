// The colour of each ink, on each kind of surface.
import { Change, PALETTE_SIZE, Surface } from '../../console/abi';
import { BODY_INKS, Ink, Mode } from '../abi';
import { Fixed } from '../../console/arrays';
import { announce } from '../../console/port';
import { hasLeds, surface } from '../../console/frame';

const HUE_STEP = 360 / BODY_INKS;
/** The lowest channel at saturation 0.9 and value 1. */
const HUE_FLOOR = 26;
const NECK_SEGMENT = 2;
const WHEEL_SIZE = 2 * BODY_INKS + NECK_SEGMENT;
/** In the tables, the body's entry follows the last named ink. */
const BODY_ENTRY = Ink.Blue + 1;

// Food, bonus, head, body and wall differ in lightness as well as in hue.
// prettier-ignore
const COLOURS = changetype<Fixed<u32>>(memory.data<u32>([
  0x000000, // floor
  0xff4830, // food
  0xffd800, // bonus
  0x3048b0, // wall
  0x283040, // edge
  0xffffff, // head
  0xff4830, // marker
  0xe0e0e0, // text
  0x505860, // faint
  0xffb000, // accent
  0xff0000, 0x00ff00, 0x0000ff,
  0x10c890, // body
]));
// prettier-ignore
const GREYS = changetype<Fixed<u8>>(memory.data<u8>([
  0, 255, 255, 80, 0, 255, 150, 200, 80, 255, 255, 255, 255, 150,
]));

export const palette = changetype<Fixed<u32>>(memory.data(PALETTE_SIZE * 4, 4));
/** Hue 10n degrees at entry n, twice round, so that any turn of it is one copy. */
const wheel = changetype<Fixed<u32>>(memory.data(WHEEL_SIZE * 4, 4));

/** The named inks' colours, from before any blinking. */
export const steady = changetype<Fixed<u32>>(memory.data(BODY_ENTRY * 4, 4));

let mode: Mode = Mode.Classic;
export let hasRainbow: bool = false;

function hueChannel(degrees: i32): u32 {
  const fromPeak = abs((degrees % 360) - 180);
  return HUE_FLOOR + ((255 - HUE_FLOOR) * max(0, min(60, 120 - fromPeak)) + 30) / 60;
}

export function buildWheel(): void {
  for (let entry = 0; entry < WHEEL_SIZE; entry++) {
    const hue = entry * HUE_STEP;
    wheel[entry] =
      entry < BODY_INKS
        ? hueChannel(hue + 180) | (hueChannel(hue + 60) << 8) | (hueChannel(hue + 300) << 16)
        : wheel[entry - BODY_INKS];
  }
}

/** As it lies in the palette: red in the lowest byte. */
function colourOf(ink: Ink): u32 {
  const entry = min(ink, BODY_ENTRY);
  if (surface == Surface.Grey) return u32(GREYS[entry]) * 0x010101;
  if (surface == Surface.OnOff) return GREYS[entry] ? 0xffffff : 0;

  let colour = COLOURS[entry];
  if (mode == Mode.Rainbow) {
    if (ink == Ink.Head) return wheel[1];
    if (ink == Ink.Food || ink == Ink.Marker) colour = 0x00ff00;
    if (ink == Ink.Floor && !hasLeds()) colour = 0x969696;
  } else if (mode == Mode.Rocks && !hasLeds()) {
    if (ink == Ink.Head) colour = 0xff0000;
    if (ink == Ink.Food || ink == Ink.Marker) colour = COLOURS[Ink.Bonus];
  }
  return bswap<u32>(colour) >>> 8;
}

export function paintBody(colour: u32): void {
  for (let ink: i32 = Ink.Body; ink < PALETTE_SIZE; ink++) palette[ink] = colour;
}

export function usePalette(forMode: Mode): void {
  mode = forMode;
  hasRainbow = mode == Mode.Rainbow && (surface == Surface.Colour || !hasLeds());
  for (let ink = 0; ink < BODY_ENTRY; ink++) steady[ink] = colourOf(ink);
  memory.copy(changetype<usize>(palette), changetype<usize>(steady), BODY_ENTRY * 4);
  paintBody(colourOf(Ink.Body));
  announce(Change.Picture);
}

/** Gives every segment its own hue without touching a pixel. */
export function turnRainbow(neckInk: Ink): void {
  const first = BODY_INKS + NECK_SEGMENT + Ink.Body - neckInk;
  memory.copy(
    changetype<usize>(palette) + Ink.Body * 4,
    changetype<usize>(wheel) + first * 4,
    BODY_INKS * 4,
  );
}
