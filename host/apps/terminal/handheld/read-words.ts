// Finds text in the console's font among a display's pixels. Only an exact match counts.
import { LETTER_HEIGHT, LETTER_WIDTH } from '../../../../assembly/console/abi.js';
import { LETTERS } from '../../../console/letters.js';
import type { Leds, Rgb } from '../../../console/picture.js';

export interface Words {
  text: string;
  /** In pixels. */
  left: number;
  across: number;
  middle: number;
  ink: Rgb;
  paper: Rgb;
}

/** A row of letters. Its colours are packed, as the pixels' are. */
interface Line {
  top: number;
  zoom: number;
  ink: number;
  paper: number;
}

const [ACROSS, DOWN] = [LETTER_WIDTH - 1, LETTER_HEIGHT - 1];
const SPACE = 0x20;
const BY_ROWS = new Map(LETTERS.map((rows, at) => [rows.join(), String.fromCharCode(SPACE + at)]));
/** A line is looked for only at one of these, since other signs are too like a game's shapes. */
const TELLING = /[0-9A-Z^]/;
/** Larger letters are legible even when shrunk. */
const LARGEST_ZOOM = 6;

function unpack(colour: number): Rgb {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

class Reader {
  readonly words: Words[] = [];
  private readonly pixels: Uint32Array;

  constructor(
    readonly light: Leds,
    private readonly onlyInverse: boolean,
  ) {
    const { width, height, rgb } = light;
    this.pixels = new Uint32Array(width * height);
    for (let at = 0; at < this.pixels.length; at++)
      this.pixels[at] = (rgb[3 * at] << 16) | (rgb[3 * at + 1] << 8) | rgb[3 * at + 2];
  }

  /** Tries (x, y) as the first dot of a letter's top row. */
  readAt(x: number, y: number): void {
    const { width } = this.light;
    const at = y * width + x;
    const ink = this.pixels[at];
    const paper = y ? this.pixels[at - width] : this.pixels[at + (x ? -1 : 0)];
    if (ink === paper || (x && this.pixels[at - 1] !== paper)) return;
    if (this.onlyInverse && ink) return;
    for (let zoom = 1; zoom <= LARGEST_ZOOM && this.pixels[at + zoom - 1] === ink; zoom++) {
      const line = { top: y, zoom, ink, paper };
      for (let left = x; left > x - ACROSS * zoom; left -= zoom) {
        if (TELLING.test(this.letterAt(left, line) ?? '')) return this.lift(left, line);
      }
    }
  }

  private letterAt(left: number, { top, zoom, ink, paper }: Line): string | undefined {
    const { width, height } = this.light;
    if (left < 0 || left + ACROSS * zoom > width || top + DOWN * zoom > height) return undefined;
    const rows = Array<number>(DOWN).fill(0);
    for (let y = 0; y < DOWN * zoom; y++) {
      let bits = 0;
      for (let x = 0; x < ACROSS * zoom; x++) {
        const colour = this.pixels[(top + y) * width + left + x];
        const bit = Number(colour === ink);
        if (!bit && colour !== paper) return undefined;
        if (x % zoom === 0) bits = (bits << 1) | bit;
        else if (bit !== (bits & 1)) return undefined;
      }
      if (y % zoom === 0) rows[y / zoom] = bits;
      else if (bits !== rows[Math.floor(y / zoom)]) return undefined;
    }
    return BY_ROWS.get(rows.join());
  }

  /** Reads both ways from a letter, and paints over what it has read. */
  private lift(found: number, line: Line): void {
    const { top, zoom, ink, paper } = line;
    const pitch = LETTER_WIDTH * zoom;
    let start = found;
    while (this.letterAt(start - pitch, line)) start -= pitch;
    let text = '';
    for (let next; (next = this.letterAt(start + text.length * pitch, line));) text += next;

    for (const { 0: part, index } of text.matchAll(/\S+( \S+)*/g)) {
      const [left, across] = [start + index * pitch, part.length * pitch - zoom];
      const middle = top + (DOWN * zoom) / 2;
      this.words.push({ text: part, left, across, middle, ink: unpack(ink), paper: unpack(paper) });
      for (let y = top; y < top + DOWN * zoom; y++) {
        const from = y * this.light.width + left;
        this.pixels.fill(paper, from, from + across);
        for (let at = from; at < from + across; at++) this.light.rgb.set(unpack(paper), 3 * at);
      }
    }
  }
}

/** `rest` is the picture without the words. Inverse ones are black on a lit ground. */
export function liftWords(light: Leds, onlyInverse = false): { words: Words[]; rest: Leds } {
  const reader = new Reader({ ...light, rgb: light.rgb.slice() }, onlyInverse);
  for (let y = 0; y < light.height; y++) {
    for (let x = 0; x < light.width; x++) reader.readAt(x, y);
  }
  return { words: reader.words, rest: reader.light };
}
