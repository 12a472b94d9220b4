// Styles as escape codes, in as many colours as the terminal has.
import type { Rgb } from '../../console/picture.js';

/** Numbered as supports-color numbers them. */
export enum ColourLevel {
  None,
  Sixteen,
  Indexed,
  True,
}

export interface Style {
  colour?: Rgb;
  background?: Rgb;
  /** The colour is a pixel and not a letter, so it is never changed to make it legible. */
  isPixel?: boolean;
  bold?: boolean;
  dim?: boolean;
  underline?: boolean;
  inverse?: boolean;
}

const FOREGROUND = 30;
const BACKGROUND = 40;
const BRIGHT = 60;
/** Channels closer together than this look grey. */
const GREY_SPREAD = 24;
/** Between these luminances a colour has a contrast of 3 to 1 with both white and near black. */
const DARKEST = 0.14;
const LIGHTEST = 0.28;
const [BLACK, RED, GREEN, MAGENTA, DEFAULT] = [0, 1, 2, 5, 9];
/** For each of the eight hues, one that reads on light and dark themes. */
const LEGIBLE_HUES = [DEFAULT, RED, GREEN, MAGENTA, DEFAULT, MAGENTA, GREEN, DEFAULT];

function isGrey(rgb: Rgb): boolean {
  return Math.max(...rgb) - Math.min(...rgb) < GREY_SPREAD;
}

/** xterm's cube has the levels 0, 95, 135, 175, 215 and 255, and its greys run 8, 18, ... 238. */
function nearestOf256(rgb: Rgb): number {
  const mean = (rgb[0] + rgb[1] + rgb[2]) / 3;
  if (isGrey(rgb) && mean > 4 && mean < 243) return 232 + Math.round((mean - 8) / 10);
  const [red, green, blue] = rgb.map((value) =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40)),
  );
  return 16 + 36 * red + 6 * green + blue;
}

/** By hue and not by distance, so that a dark colour does not vanish into black. */
function nearestOf16(rgb: Rgb): number {
  const peak = Math.max(...rgb);
  if (isGrey(rgb)) {
    if (peak < 40) return 0;
    if (peak < 176) return BRIGHT;
    return peak < 232 ? 7 : BRIGHT + 7;
  }
  const middle = (peak + Math.min(...rgb)) / 2;
  const hue = rgb.reduce(
    (bits, value, channel) => (value > middle ? bits | (1 << channel) : bits),
    0,
  );
  return peak > 215 ? BRIGHT + hue : hue;
}

/** Relative luminance, as WCAG defines it. */
export function luminanceOf(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** For the terminal's own background, which may be light or dark. */
function legible(colour: Rgb): Rgb {
  let rgb = colour;
  while (luminanceOf(rgb) < DARKEST) rgb = lighten(rgb, 4);
  while (luminanceOf(rgb) > LIGHTEST) {
    const [red, green, blue] = rgb.map((value) => Math.floor(value * 0.97));
    rgb = [red, green, blue];
  }
  return rgb;
}

function manyColourCodes({ colour, background, isPixel }: Style, level: ColourLevel): string[] {
  const spell = (rgb: Rgb): string =>
    level === ColourLevel.True ? `2;${rgb.join(';')}` : `5;${nearestOf256(rgb)}`;
  return [
    ...(colour ? [`38;${spell(background || isPixel ? colour : legible(colour))}`] : []),
    ...(background ? [`48;${spell(background)}`] : []),
  ];
}

function sixteenColourCodes(style: Style, hasBrightBackgrounds: boolean): number[] {
  let back = style.background && nearestOf16(style.background);
  let fore = style.colour && nearestOf16(style.colour);
  if (back && !hasBrightBackgrounds) back %= BRIGHT;
  if (fore !== undefined && !style.isPixel) {
    if (back === undefined) fore = LEGIBLE_HUES[fore % BRIGHT];
    else if (fore === back) fore = back === BLACK ? BRIGHT : BLACK;
  }
  return [
    ...(fore === undefined ? [] : [FOREGROUND + fore]),
    ...(back === undefined ? [] : [BACKGROUND + back]),
  ];
}

/** The sequence that sets exactly this style, whatever came before. */
export function styleCode(style: Style, level: ColourLevel, hasBrightBackgrounds = true): string {
  const isSixteen = level === ColourLevel.Sixteen;
  const codes: (number | string)[] = [0];
  // Many terminals show bold as a brighter colour, which fades on a light theme.
  if (style.bold && !(isSixteen && style.colour && !style.background)) codes.push(1);
  if (style.dim) codes.push(2);
  if (style.underline) codes.push(4);
  if (style.inverse) codes.push(7);
  if (isSixteen) codes.push(...sixteenColourCodes(style, hasBrightBackgrounds));
  else if (level !== ColourLevel.None) codes.push(...manyColourCodes(style, level));
  return `\x1b[${codes.join(';')}m`;
}

export function lighten([red, green, blue]: Rgb, amount: number): Rgb {
  const lift = (value: number): number => Math.min(255, value + amount);
  return [lift(red), lift(green), lift(blue)];
}
