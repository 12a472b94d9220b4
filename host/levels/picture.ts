// Finds the picture in a level file, plain or nSnake's, and divides it into cells.
import { UsageError } from '../errors.js';

const NSNAKE_SIZE = { width: 78, height: 21 };
const SPACES = /[\u00a0\u2007\u202f\u3000]/g;
const WIDE_GLYPHS = /[□●★]/;

export interface Row {
  /** Both count from 1. */
  line: number;
  cells: { character: string; column: number }[];
}

export interface LevelPicture {
  title?: string;
  rows: Row[];
  /** Set where floor at the right has to be taken on trust. */
  leastWidth?: number;
}

interface Line {
  line: number;
  text: string;
}

function withoutTrailingSpaces(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ') end--;
  return text.slice(0, end);
}

function withoutBlankEnds(lines: Line[]): Line[] {
  const isDrawn = ({ text }: Line): boolean => text.trim() !== '';
  return lines.slice(Math.max(0, lines.findIndex(isDrawn)), lines.findLastIndex(isDrawn) + 1);
}

/** The game prints each cell two columns wide. A picture copied from it is known by its border. */
function cellPattern(texts: string[]): RegExp {
  const [top = ''] = texts;
  const isPadded =
    /^[#□]( [#□]){2,}$/.test(top) &&
    texts.every((text) => [...text].every((mark, at) => at % 2 === 0 || mark === ' '));
  if (isPadded) return /. ?/gsu;
  // Where a glyph itself is two columns wide, only floor is doubled.
  const narrowed = texts.map((text) => text.replaceAll('  ', '.'));
  const hasDoubleFloor =
    WIDE_GLYPHS.test(top) &&
    texts.some((text) => text.length > top.length) &&
    narrowed.every((text) => text.length === top.length && !text.includes(' '));
  return hasDoubleFloor ? / {2}|./gsu : /./gsu;
}

function divide(lines: Line[]): Row[] {
  const texts = lines.map(({ text }) => withoutTrailingSpaces(text));
  const pattern = cellPattern(texts);
  return lines.map(({ line }, index) => ({
    line,
    cells: [...texts[index].matchAll(pattern)].map((match) => ({
      character: [...match[0]][0],
      column: match.index + 1,
    })),
  }));
}

function nsnakePicture(lines: Line[], start: number): LevelPicture {
  const end = lines.findIndex(
    ({ text }, index) => index > start && text.trim().toLowerCase() === 'end',
  );
  if (end < 0) {
    throw new UsageError(
      `line ${lines[start].line}: the picture that starts here has no line "end". The file may be cut off.`,
    );
  }
  const names = lines
    .slice(0, start)
    .map(({ text }) => /^\s*name\s*=(.*)/is.exec(text)?.[1].trim());
  const picture = lines.slice(start + 1, end);
  // An open edge of nSnake's usual field is drawn in spaces, which would otherwise not count.
  const isUsual =
    picture.length === NSNAKE_SIZE.height &&
    picture.some(({ text }) => text.length >= NSNAKE_SIZE.width);
  return {
    title: names.find(Boolean),
    rows: divide(isUsual ? picture : withoutBlankEnds(picture)),
    leastWidth: isUsual ? NSNAKE_SIZE.width : undefined,
  };
}

export function findPicture(source: string): LevelPicture {
  const lines = source
    .replace(/^\ufeff/, '')
    .replace(SPACES, ' ')
    .split(/\r\r\n|\r\n|\r|\n/)
    .map((text, index) => ({ line: index + 1, text }))
    .filter(({ text }) => !text.trimStart().startsWith(';'));
  const start = lines.findIndex(({ text }) => text.trim().toLowerCase() === 'start');
  return start < 0 ? { rows: divide(withoutBlankEnds(lines)) } : nsnakePicture(lines, start);
}
