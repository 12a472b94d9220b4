// A sprite, kept as runs of one colour, since under wasm3 filling a run costs about as much as one pixel.
import { MAX_SIDE } from '../abi';
import { Fixed } from '../arrays';
import { DIGIT_ZERO } from '../font';
import { fillBox, frame, frameHeight, frameWidth } from '../frame';
import { Inks } from './colours';

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const HASH = 0x23;
const DOT = 0x2e;
const LOWER_CASE = 0x20;
/** Stands for the colour that `draw` is given. */
const GIVEN = -1;

const LETTERS = 'roygcbpwk';
// prettier-ignore
const COLOURS = changetype<Fixed<i32>>(memory.data<i32>([
  0xff0000, 0xff8000, 0xffff00, 0x00ff00, 0x00ffff, 0x0040ff, 0xb040ff, 0xffffff, 0x000000,
]));

function colourOf(code: i32, colours: i32[]): i32 {
  if (code == HASH) return GIVEN;
  const own = code - DIGIT_ZERO - 1;
  if (u32(own) < 9) {
    assert(own < colours.length, 'The sprite has a digit with no colour in the list after it');
    return colours[own] & 0xffffff;
  }
  let index = LETTERS.length - 1;
  while (index >= 0 && LETTERS.charCodeAt(index) != (code | LOWER_CASE)) index--;
  assert(index >= 0, 'A sprite is made of . # r o y g c b p w k and 1 to 9');
  return COLOURS[index];
}

export class Stamp {
  width: i32 = 0;
  height: i32 = 0;
  /** For each colour: the colour, a word for each run (its column, row and length, a byte each), and 0. */
  private words: i32[] = [];

  constructor(picture: string, colours: i32[]) {
    const done: i32[] = [];
    for (let index = 0; index < picture.length; index++) {
      const code = picture.charCodeAt(index);
      if (code <= SPACE || done.includes(code)) continue;
      done.push(code);
      if (code != DOT) this.words.push(colourOf(code, colours));
      this.readRuns(picture, code);
      if (code != DOT) this.words.push(0);
    }
  }

  draw(x: i32, y: i32, given: i32): void {
    const pitch = frameWidth;
    if (x >= pitch || y >= frameHeight || x <= -this.width || y <= -this.height) return;
    const isWhole = (x | y) >= 0 && x + this.width <= pitch && y + this.height <= frameHeight;
    const corner = changetype<usize>(frame) + y * pitch + x;
    let at = this.words.dataStart;
    for (const end = at + this.words.length * 4; at < end; at += 4) {
      const colour = load<i32>(at);
      const ink = Inks.of(colour == GIVEN ? given : colour);
      at += 4;
      if (isWhole) {
        do {
          memory.fill(corner + load<u8>(at, 1) * pitch + load<u8>(at), u8(ink), load<u8>(at, 2));
          at += 4;
        } while (load<u8>(at, 2));
      } else {
        for (; load<u8>(at, 2); at += 4) {
          fillBox(x + load<u8>(at), y + load<u8>(at, 1), load<u8>(at, 2), 1, ink);
        }
      }
    }
  }

  /** It measures the picture on the way. Spaces and empty lines count for nothing. */
  private readRuns(picture: string, wanted: i32): void {
    const words = this.words;
    let x = 0;
    let y = 0;
    let isInRun = false;
    for (let index = 0; index < picture.length; index++) {
      const code = picture.charCodeAt(index);
      if (code == LINE_FEED && x) {
        x = 0;
        y++;
      }
      if (code <= SPACE) continue;
      assert(max(x, y) < MAX_SIDE, 'A sprite is at most 128 pixels wide and high');
      if (code == wanted && code != DOT) {
        words.push((isInRun && x ? words.pop() : x | (y << 8)) + (1 << 16));
      }
      isInRun = code == wanted;
      this.width = max(this.width, ++x);
      this.height = y + 1;
    }
  }
}
