// A canvas as text for a snapshot: each row's characters, beside a letter for the style of each cell.
import { createHash } from 'node:crypto';
import { Canvas } from '../../../host/apps/terminal/canvas.js';
import { ColourLevel } from '../../../host/apps/terminal/colour.js';
import type { GlyphSet } from '../../../host/apps/terminal/glyphs.js';

type Draw = (canvas: Canvas) => void;

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const ATTRIBUTES: Record<string, string> = { 1: 'bold', 2: 'dim', 4: 'underline', 7: 'inverse' };

function inWords(code: string) {
  const colours = /([34])8;2;(\d+);(\d+);(\d+)/g;
  return code
    .slice(4, -1)
    .replace(colours, (_, layer, ...rgb) => {
      const hex = Buffer.from(rgb.slice(0, 3).map(Number)).toString('hex');
      return layer === '3' ? `#${hex}` : `on #${hex}`;
    })
    .split(';')
    .map((part) => ATTRIBUTES[part] ?? part)
    .join(' ');
}

export function drawn(
  width: number,
  height: number,
  draw: Draw,
  colours = ColourLevel.True,
  glyphs?: GlyphSet,
) {
  const canvas = new Canvas(width, height, colours, glyphs);
  draw(canvas);
  return canvas;
}

/** The rows are numbered, and blank ones are left out. */
export function sketch(canvas: Canvas) {
  const { width, height } = canvas;
  const styles = canvas['styles'].map(inWords);
  const used = [...new Set(styles)].filter(Boolean);
  const lines = canvas.lines();
  const column = Math.max(...lines.map((line) => line.length));
  const rows = lines.flatMap((line, y) => {
    const row = styles.slice(y * width, (y + 1) * width);
    const letters = row.map((style) => LETTERS[used.indexOf(style)] ?? ' ').join('');
    const text = `${String(y).padStart(2)}|${line.padEnd(column)}|${letters}`;
    return line || letters.trim() ? [text.trimEnd()] : [];
  });
  const key = used.map((style, at) => `${LETTERS[at]} ${style}`).join(', ');
  return [`${width}x${height}`, ...rows, key].join('\n').trimEnd();
}

export const upTo = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** A fingerprint of the picture at every height up to this window's, and at every width. */
export function asItShrinks(width: number, height: number, draw: Draw, colours?: ColourLevel) {
  const hash = createHash('sha1');
  const sizes = [
    ...upTo(1, width).map((columns) => [columns, height]),
    ...upTo(1, height).map((rows) => [width, rows]),
  ];
  for (const [columns, rows] of sizes)
    hash.update(drawn(columns, rows, draw, colours).changesFrom());
  return hash.digest('hex').slice(0, 6);
}
