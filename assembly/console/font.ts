// Five rows high, top row first. Glyphs are three pixels wide, or five where three cannot be read.
import { Fixed } from './arrays';

export const GLYPH_ROWS = 5;
const FIRST_CODE = 0x30;
const LAST_CODE = 0x5a;

// prettier-ignore
const GLYPHS = changetype<Fixed<u32>>(memory.data<u32>([
  0b111_101_101_101_111, // 0
  0b010_110_010_010_111, // 1
  0b111_001_111_100_111, // 2
  0b111_001_011_001_111, // 3
  0b101_101_111_001_001, // 4
  0b111_100_111_001_111, // 5
  0b111_100_111_101_111, // 6
  0b111_001_001_010_010, // 7
  0b111_101_111_101_111, // 8
  0b111_101_111_001_111, // 9
  0b00100_01110_10101_00100_00100, // : is an arrow up
  0b00100_00010_11111_00010_00100, // ; is an arrow right
  0b00100_00100_10101_01110_00100, // < is an arrow down
  0b00100_01000_11111_01000_00100, // = is an arrow left
  0b11011_11011_11011_11011_11011, // > is the pause sign
  0b110_001_010_000_010, // ?
  0b010_010_010_000_010, // @ is an exclamation mark
  0b010_101_111_101_101, // A
  0b110_101_110_101_110, // B
  0b011_100_100_100_011, // C
  0b110_101_101_101_110, // D
  0b111_100_110_100_111, // E
  0b111_100_110_100_100, // F
  0b011_100_101_101_011, // G
  0b101_101_111_101_101, // H
  0b111_010_010_010_111, // I
  0b001_001_001_101_010, // J
  0b101_101_110_101_101, // K
  0b100_100_100_100_111, // L
  0b10001_11011_10101_10001_10001, // M
  0b10001_11001_10101_10011_10001, // N
  0b010_101_101_101_010, // O
  0b110_101_110_100_100, // P
  0b010_101_101_110_011, // Q
  0b110_101_110_101_101, // R
  0b011_100_010_001_110, // S
  0b111_010_010_010_010, // T
  0b101_101_101_101_111, // U
  0b101_101_101_101_010, // V
  0b10001_10001_10101_11011_10001, // W
  0b101_101_010_101_101, // X
  0b101_101_010_010_010, // Y
  0b111_001_010_100_111, // Z
]));

export const DIGIT_ZERO = 0x30;
/** Followed by the other three, clockwise. */
export const ARROW_UP = 0x3a;
export const PAUSE_SIGN = 0x3e;
export const LETTER_A = 0x41;
const SMALL_A = 0x61;
const EXCLAMATION_MARK = 0x21;
const EXCLAMATION_GLYPH = 0x40;

/** Small letters are shown as capitals, and anything that the font lacks is blank. */
export function glyphOf(code: i32): u32 {
  if (code >= SMALL_A) code += LETTER_A - SMALL_A;
  const index = (code == EXCLAMATION_MARK ? EXCLAMATION_GLYPH : code) - FIRST_CODE;
  return u32(index) < u32(LAST_CODE + 1 - FIRST_CODE) ? GLYPHS[index] : 0;
}

export function glyphWidth(glyph: u32): i32 {
  if (!glyph) return 2;
  return glyph >>> (3 * GLYPH_ROWS) ? 5 : 3;
}
