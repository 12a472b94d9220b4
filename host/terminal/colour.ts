// Styles as escape codes, in as many colours as the terminal has.
import type { Rgb } from '../core/picture.js';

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

function colourCode(rgb: Rgb, base: number, level: ColourLevel): string {
  if (level === ColourLevel.True) return `${base + 8};2;${rgb.join(';')}`;
  if (level === ColourLevel.Indexed) return `${base + 8};5;${nearestOf256(rgb)}`;
  return String(base + nearestOf16(rgb));
}

/** The sequence that sets exactly this style, whatever came before. */
export function styleCode(style: Style, level: ColourLevel): string {
  let code = '\x1b[0';
  if (style.bold) code += ';1';
  if (style.dim) code += ';2';
  if (style.underline) code += ';4';
  if (style.inverse) code += ';7';
  if (level !== ColourLevel.None) {
    if (style.colour) code += `;${colourCode(style.colour, FOREGROUND, level)}`;
    if (style.background) code += `;${colourCode(style.background, BACKGROUND, level)}`;
  }
  return `${code}m`;
}

export function lighten([red, green, blue]: Rgb, amount: number): Rgb {
  const lift = (value: number): number => Math.min(255, value + amount);
  return [lift(red), lift(green), lift(blue)];
}
