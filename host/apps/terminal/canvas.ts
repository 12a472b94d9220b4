// A grid of styled cells, and the output that turns one such grid into the next.
import { visible } from '../../common/visible.js';
import { graphemes, widthOf } from '../../common/width.js';
import type { Size } from '../../console/picture.js';
import { ColourLevel, type Style, styleCode } from './colour.js';
import { GlyphSet, showable } from './glyphs.js';

export interface Box extends Size {
  x: number;
  y: number;
}

const PLAIN = '\x1b[0m';
const CLEAR = '\x1b[2J';
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
/** In a cell that the wide character to its left covers. */
const COVERED = '';

export class Canvas implements Size {
  private readonly glyphs: string[];
  private readonly styles: string[];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly colours: ColourLevel,
    readonly glyphSet = GlyphSet.Unicode,
  ) {
    this.glyphs = new Array<string>(width * height).fill(' ');
    this.styles = new Array<string>(width * height).fill(PLAIN);
  }

  /** Whether a picture can be made of colours alone. */
  get hasPixels(): boolean {
    return this.colours !== ColourLevel.None && this.glyphSet === GlyphSet.Unicode;
  }

  /** For the program's own characters, one column each. Anything else goes through `text`. */
  put(x: number, y: number, characters: string, style: Style = {}): void {
    const code = this.codeOf(style);
    for (const character of characters) this.set(x++, y, character, 1, code);
  }

  /** Any text: wide characters take two cells and control characters are spelled out. */
  text(x: number, y: number, text: string, style: Style = {}): void {
    const code = this.codeOf(style);
    for (const grapheme of graphemes(visible(text))) {
      const columns = widthOf(grapheme);
      if (columns > 0) this.set(x, y, grapheme, columns, code);
      x += columns;
    }
  }

  /** The same picture, with blank rows below it. */
  grownTo(height: number): Canvas {
    if (height === this.height) return this;
    const grown = new Canvas(this.width, height, this.colours, this.glyphSet);
    this.glyphs.forEach((glyph, at) => {
      grown.glyphs[at] = glyph;
      grown.styles[at] = this.styles[at];
    });
    return grown;
  }

  /** The rows with no styles, for output that has no cursor control. */
  lines(): string[] {
    return Array.from({ length: this.height }, (_, y) =>
      this.glyphs
        .slice(y * this.width, (y + 1) * this.width)
        .join('')
        .trimEnd(),
    );
  }

  /** What to write to a terminal that shows `shown`, or whose contents are unknown. */
  changesFrom(shown?: Canvas): string {
    const known = shown?.width === this.width && shown.height === this.height ? shown : undefined;
    let output = known ? '' : PLAIN + CLEAR;
    let cursor = -1;
    let style = PLAIN;
    this.glyphs.forEach((glyph, at) => {
      const same =
        glyph === (known?.glyphs[at] ?? ' ') && this.styles[at] === (known?.styles[at] ?? PLAIN);
      if (same || glyph === COVERED) return;
      const x = at % this.width;
      if (at !== cursor || x === 0) output += `\x1b[${(at - x) / this.width + 1};${x + 1}H`;
      if (this.styles[at] !== style) output += style = this.styles[at];
      output += glyph;
      // Terminals disagree on the width of clusters, so the cursor is placed afresh after one.
      cursor = glyph.length === 1 ? at + 1 : -1;
    });
    return output && BEGIN_UPDATE + output + PLAIN + END_UPDATE;
  }

  private codeOf(style: Style): string {
    // The Linux console and its like have only eight backgrounds.
    return styleCode(style, this.colours, this.glyphSet !== GlyphSet.Ascii);
  }

  private set(x: number, y: number, glyph: string, columns: number, style: string): void {
    if (x < 0 || y < 0 || x + columns > this.width || y >= this.height) return;
    const start = y * this.width + x;
    const end = start + columns;
    // Half of a wide character cannot be shown, so what is left of one becomes blank.
    let owner = start;
    while (this.glyphs[owner] === COVERED) owner--;
    this.glyphs.fill(' ', owner, start);
    for (let at = end; this.glyphs[at] === COVERED; at++) this.glyphs[at] = ' ';
    this.glyphs.fill(COVERED, start, end)[start] = showable(glyph, columns, this.glyphSet);
    this.styles.fill(style, start, end);
  }
}
