// Measures text in terminal columns, after making it safe to show.
import stringWidth from 'string-width';
import { visible } from './visible.js';

const segmenter = new Intl.Segmenter();

export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function widthOf(text: string): number {
  return stringWidth(visible(text));
}

export function truncate(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  let kept = '';
  for (const grapheme of graphemes(visible(text))) {
    if (widthOf(kept + grapheme) >= columns) break;
    kept += grapheme;
  }
  return `${kept}…`;
}

/** Puts as many parts on each line as fit. */
export function fillLines(parts: string[], separator: string, columns: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const joined = lines.at(-1) + separator + part;
    if (lines.length > 0 && widthOf(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(truncate(part, columns));
  }
  return lines;
}

/** Breaks at spaces. Text that fits is left as it is, with its alignment. */
export function wrap(text: string, columns: number): string[] {
  return widthOf(text) <= columns ? [text] : fillLines(text.trim().split(/ +/), ' ', columns);
}
