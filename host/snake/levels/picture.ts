// Finds the picture in a level file, plain or nSnake's, and divides it into cells.
import { MAX_SIDE } from '../../../assembly/console/abi.js';
import { UsageError } from '../../common/errors.js';
import { findFence, STRAY_FENCE } from '../../common/fence.js';
import { AS_DRAWN, findLayout, type Layout, sharedIndent } from './layout.js';

const NSNAKE_SIZE = { width: 78, height: 21 };
const SPACES = /[\u00a0\u2007\u202f\u3000]/g;

export interface Cell {
  character: string;
  /** Columns and lines count from 1. */
  column: number;
}

export interface Row {
  line: number;
  /** Divided only when asked for, so that nothing is spent on what follows a fault. */
  cells(): Cell[];
}

export interface LevelPicture {
  title?: string;
  rows: Row[];
  /** Set where floor at the right has to be taken on trust. */
  leastWidth?: number;
  doubts: string[];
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

function isComment({ text }: Line): boolean {
  return text.trimStart().startsWith(';');
}

function withoutFenceLines(all: Line[]): Line[] {
  const isFence = ({ text }: Line): boolean => findFence(text) === 0;
  const lines = withoutBlankEnds(all).filter(
    (line, index, { length }) => !isFence(line) || (index > 0 && index < length - 1),
  );
  const stray = lines.find(isFence);
  if (stray) throw new UsageError(`line ${stray.line}: ${STRAY_FENCE}`);
  return lines;
}

/** Stops at the first cell that makes the row too long. */
function cellsOf(text: string, { margin, cell }: Layout): Cell[] {
  const cells: Cell[] = [];
  for (const match of text.slice(margin).matchAll(cell)) {
    const [character] = match[0];
    if (cells.push({ character, column: margin + match.index + 1 }) > MAX_SIDE) break;
  }
  return cells;
}

function divide(lines: Line[], given?: Layout): LevelPicture {
  const texts = lines.map(({ text }) => withoutTrailingSpaces(text));
  const layout = given ?? findLayout(texts);
  const rows = lines.map(({ line }, at) => ({ line, cells: () => cellsOf(texts[at], layout) }));
  return { rows, doubts: layout.doubts };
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
  const title = names.find(Boolean);
  const margin = sharedIndent(lines.slice(start, end + 1).map(({ text }) => text)).length;
  // An open edge of nSnake's usual field is drawn in spaces, which would otherwise not count.
  const isUsual =
    picture.length === NSNAKE_SIZE.height &&
    picture.some(({ text }) => text.length - margin >= NSNAKE_SIZE.width);
  if (isUsual)
    return { title, ...divide(picture, { ...AS_DRAWN, margin }), leastWidth: NSNAKE_SIZE.width };
  return { title, ...divide(withoutBlankEnds(picture)) };
}

export function findPicture(source: string): LevelPicture {
  const lines = source
    .replace(/^\ufeff/, '')
    .replace(SPACES, ' ')
    .split(/\r\r\n|\r\n|\r|\n/)
    .map((text, index) => ({ line: index + 1, text }))
    .filter((line) => !isComment(line));
  const start = lines.findIndex(({ text }) => text.trim().toLowerCase() === 'start');
  if (start >= 0) return nsnakePicture(lines, start);
  return divide(withoutBlankEnds(withoutFenceLines(lines)));
}

/** Rows that a program gives have no layout: each character is a cell. */
export function literalPicture(texts: readonly string[]): LevelPicture {
  const rows: Row[] = [];
  // A program may have split a file into lines, and left its comments and empty ends in.
  const last = texts.findLastIndex((text) => text !== '');
  for (let at = 0; at <= last && rows.length <= MAX_SIDE; at++) {
    const row = { line: at + 1, text: texts[at].replace(/\r$/, '') };
    if (isComment(row) || (row.text === '' && rows.length === 0)) continue;
    rows.push({ line: row.line, cells: () => cellsOf(row.text, AS_DRAWN) });
  }
  return { rows, doubts: [] };
}
