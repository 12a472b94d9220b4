// Sets text as a strip of pixel columns, and draws stretches of that strip.
// A display of pixels has a font of its own, so there the strip holds the letters themselves.
import { Fixed } from './arrays';
import { DIGIT_ZERO, GLYPH_ROWS, glyphOf, glyphWidth } from './font';
import { fillBox, frameHeight, frameWidth } from './frame';
import { hasPixels } from './scene';
import { sayUnit } from './words';

export const SPACE = 0x20;
const BAR = 0x7c;
const ASCII_END = 0x7f;
const STRIP_COLUMNS = 192;
const PIXELS_PER_SCALE = 24;

/** One bit for each row, top lowest. */
export const strip = changetype<Fixed<u8>>(memory.data(STRIP_COLUMNS));
/** Each glyph is followed by one blank column. */
export let stripLength: i32 = 0;
let isAloud: bool = false;

/** Large displays draw each of the font's pixels as a block of this side. */
export function textScale(): i32 {
  return max(1, min(frameWidth, frameHeight) / PIXELS_PER_SCALE);
}

export function clearText(from: i32 = 0): void {
  stripLength = from;
}

/** While this is on, what is written goes to the status line, and the strip stays as it is. */
export function writeAloud(isOn: bool): void {
  isAloud = isOn;
}

export function writeCharacter(code: i32): void {
  if (isAloud) return sayUnit(code);
  if (hasPixels()) {
    if (stripLength < STRIP_COLUMNS) strip[stripLength++] = code < ASCII_END ? code : SPACE;
    return;
  }
  const glyph = glyphOf(code);
  const columns = glyphWidth(glyph);
  for (let shift = columns - 1; shift >= -1 && stripLength < STRIP_COLUMNS; shift--) {
    let bits: u32 = 0;
    for (let row = 0; row < GLYPH_ROWS && shift >= 0; row++) {
      bits = (bits << 1) | ((glyph >>> (row * columns + shift)) & 1);
    }
    strip[stripLength++] = bits;
  }
}

/** Writes one of the phrases in 'FIRST|SECOND'. A string of its own costs each about 25 bytes. */
export function write(phrases: string, which: i32 = 0): void {
  for (let index = 0; index < phrases.length; index++) {
    const code = phrases.charCodeAt(index);
    if (code == BAR) which--;
    else if (!which) writeCharacter(code);
  }
}

export function writeNumber(value: u32): void {
  if (value >= 10) writeNumber(value / 10);
  writeCharacter(DIGIT_ZERO + (value % 10));
}

/** Draws the strip's columns `from` up to `to`, with the first at (x, y). */
export function drawText(from: i32, to: i32, x: i32, y: i32, scale: i32, ink: i32): void {
  for (; from < to && x < frameWidth; from++, x += scale) {
    if (x < 0) continue;
    // A run of lit rows is one box.
    for (let bits: i32 = strip[from]; bits;) {
      const first = ctz(bits);
      const rows = ctz(~(bits >> first));
      fillBox(x, y + first * scale, scale, rows * scale, ink);
      bits &= -1 << (first + rows);
    }
  }
}

/** Draws one glyph in the middle of the frame. */
export function drawSign(code: i32, ink: i32): void {
  const scale = max(1, min(frameWidth, frameHeight) >> 3);
  clearText();
  writeCharacter(code);
  const x = (frameWidth - (stripLength - 1) * scale) >> 1;
  drawText(0, stripLength, x, (frameHeight - GLYPH_ROWS * scale) >> 1, scale, ink);
}
