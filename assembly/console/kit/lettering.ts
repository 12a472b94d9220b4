// Text of any length at any place, in the console's font and with the punctuation that it lacks.
import { Fixed } from '../arrays';
import { DIGIT_ZERO, GLYPH_ROWS, glyphOf, glyphWidth } from '../font';
import { frame, frameHeight, frameWidth } from '../frame';
import { Play } from './play';

const SCROLL_MS = 70;
/** Scrolling text rests at its start for this many beats. */
const REST_BEATS = 6;
const LOOP_GAP = 5;
const ASCII = 128;
const QUESTION_MARK = 0x3f;

const SIGNS = '"#$%&\'()*+,-./:;<=>@[\\]^_`{|}~';
// prettier-ignore
const SIGN_GLYPHS = changetype<Fixed<u32>>(memory.data<u32>([
  0b101_101_000_000_000, // "
  0b01010_11111_01010_11111_01010, // #
  0b011_110_010_011_110, // $
  0b101_001_010_100_101, // %
  0b010_101_010_101_011, // &
  0b010_010_000_000_000, // '
  0b001_010_010_010_001, // (
  0b100_010_010_010_100, // )
  0b000_101_010_101_000, // *
  0b000_010_111_010_000, // +
  0b000_000_000_010_100, // ,
  0b000_000_111_000_000, // -
  0b000_000_000_000_010, // .
  0b001_001_010_100_100, // /
  0b000_010_000_010_000, // :
  0b000_010_000_010_100, // ;
  0b001_010_100_010_001, // <
  0b000_111_000_111_000, // =
  0b100_010_001_010_100, // >
  0b010_101_111_100_011, // @
  0b011_010_010_010_011, // [
  0b100_100_010_001_001, // \
  0b110_010_010_010_110, // ]
  0b010_101_000_000_000, // ^
  0b000_000_000_000_111, // _
  0b100_010_000_000_000, // `
  0b011_010_110_010_011, // {
  0b010_010_010_010_010, // |
  0b110_010_011_010_110, // }
  0b000_001_111_100_000, // ~
]));

/** By character: its glyph, with its width in the lowest three bits. Each is worked out when first used. */
const shapes = changetype<Fixed<u32>>(memory.data(ASCII * 4, 4));
let scrolledInFrame: i32 = -2;
let scrollingSince: i32 = 0;

function learnShape(code: i32): i32 {
  const isPlain = u32((code | 0x20) - 0x61) < 26 || u32(code - DIGIT_ZERO) < 10;
  let sign = isPlain ? -1 : SIGNS.length - 1;
  while (sign >= 0 && SIGNS.charCodeAt(sign) != code) sign--;
  const glyph = sign < 0 ? glyphOf(code) : u32(SIGN_GLYPHS[sign]);
  shapes[code] = (glyph << 3) | glyphWidth(glyph);
  return shapes[code];
}

class Shape {
  /** What the font lacks is a question mark. */
  @inline static at(words: string, index: i32): i32 {
    const unit = i32(load<u16>(changetype<usize>(words) + index * 2));
    const code = unit < ASCII ? unit : QUESTION_MARK;
    const shape = shapes[code];
    return shape ? shape : learnShape(code);
  }
}

export function widthOfWords(words: string): i32 {
  let width = 0;
  for (let index = words.length - 1; index >= 0; index--) width += (Shape.at(words, index) & 7) + 1;
  return max(0, width - 1);
}

export function drawWords(words: string, x: i32, y: i32, ink: i32): void {
  if (y <= -GLYPH_ROWS || y >= frameHeight) return;
  const pitch = frameWidth;
  const top = max(y, 0);
  const bottom = min(y + GLYPH_ROWS, frameHeight) - 1;
  for (let index = 0, count = words.length; index < count && x < pitch; index++) {
    const shape = Shape.at(words, index);
    const width = shape & 7;
    const right = x + width - 1;
    if (right >= 0) {
      // A glyph's lowest bit is its bottom right pixel. This mask keeps the columns that show.
      const shown = ((1 << min(width, right + 1)) - 1) & (-1 << max(0, right + 1 - pitch));
      let rows = shape >> (3 + (y + GLYPH_ROWS - 1 - bottom) * width);
      for (let row = bottom; row >= top; row--, rows >>= width) {
        let pixel = row * pitch + right;
        for (let bits = rows & shown; bits; bits >>= 1, pixel--) if (bits & 1) frame[pixel] = ink;
      }
    }
    x = right + 2;
  }
}

/** Text that is too wide scrolls, starting afresh after a frame in which nothing did. */
export function drawCentred(words: string, y: i32, ink: i32): void {
  const width = widthOfWords(words);
  if (width <= frameWidth) return drawWords(words, (frameWidth - width) >> 1, y, ink);
  if (scrolledInFrame < Play.frames - 1) scrollingSince = Play.ms;
  scrolledInFrame = Play.frames;
  const lap = width + LOOP_GAP;
  const beat = i32((u32(Play.ms - scrollingSince) / SCROLL_MS) % (lap + REST_BEATS));
  const moved = max(0, beat - REST_BEATS);
  drawWords(words, -moved, y, ink);
  drawWords(words, lap - moved, y, ink);
}
