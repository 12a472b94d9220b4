// Tells the spaces that are floor from those that only indent a picture or space it out.

const WIDE_GLYPHS = /[□●★]/;
const STARTS_WITH_WALL = /^[#□]/;

export interface Layout {
  /** The columns before the first cell. */
  margin: number;
  /** Matches one cell, whose first character is its mark. */
  cell: RegExp;
  /** For each choice that could fairly have gone the other way: what was taken, and the cure. */
  doubts: string[];
}

export const AS_DRAWN: Layout = { margin: 0, cell: /./gsu, doubts: [] };

const hasDots = (texts: string[]): boolean => texts.some((text) => text.includes('.'));
const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);

/** The blanks that every drawn line begins with. */
export function sharedIndent(texts: string[]): string {
  const drawn = texts.filter((text) => text.trim() !== '');
  let indent = /^[ \t]*/.exec(drawn[0] ?? '')![0];
  for (const text of drawn) {
    let length = 0;
    while (length < indent.length && text[length] === indent[length]) length++;
    indent = indent.slice(0, length);
  }
  return indent;
}

function findMargin(texts: string[], doubts: string[]): number {
  const indent = sharedIndent(texts);
  // Where dots are the floor, spaces are not, and a tab never is.
  if (!indent || hasDots(texts) || indent.includes('\t')) return indent.length;
  const walls = texts.filter((text) => STARTS_WITH_WALL.test(text.slice(indent.length))).length;
  if (walls === texts.length) return indent.length;
  const isEdge = walls * 2 >= texts.length;
  doubts.push(
    isEdge
      ? 'The spaces before every line were taken for indentation. If they are floor, write all floor as dots.'
      : 'The spaces before every line were taken for floor. If they are indentation, remove them.',
  );
  return isEdge ? indent.length : 0;
}

/** The widest spacing that puts every mark in a cell of its own, or 0 for a single column. */
function spacingOf(texts: string[]): number {
  let spacing = 0;
  for (const text of texts)
    for (const { index } of text.matchAll(/[^ ]/g)) spacing = greatestDivisor(index, spacing);
  return spacing;
}

/** As in a picture copied from the game, which prints each cell two columns wide. */
function isBoxed(texts: string[]): boolean {
  const [top] = texts;
  return (
    /^[#□](?: [#□]){2,}$/.test(top) &&
    texts.every((text) => text.length === top.length && STARTS_WITH_WALL.test(text))
  );
}

function findCellWidth(texts: string[], doubts: string[]): number {
  const spacing = spacingOf(texts);
  if (spacing < 2) return 1;
  const isFull = (text: string): boolean =>
    text.replaceAll(' ', '').length === Math.ceil(text.length / spacing);
  if (hasDots(texts) && texts.every(isFull)) return spacing;
  if (spacing % 2 !== 0) return 1;
  if (isBoxed(texts)) return 2;
  const hasNeighbours = texts.some((text) => /[#□.] [#□.]/.test(text));
  doubts.push(
    hasNeighbours
      ? 'Every second column is blank, and was taken for spacing. If it is floor, write all floor as dots.'
      : 'Every second column is blank, and was taken for floor. If it is spacing, remove it.',
  );
  return hasNeighbours ? 2 : 1;
}

/** Where a glyph itself is two columns wide, only floor is doubled. */
function hasDoubleFloor(texts: string[]): boolean {
  const [top] = texts;
  const narrowed = texts.map((text) => text.replaceAll('  ', '.'));
  return (
    WIDE_GLYPHS.test(top) &&
    texts.some((text) => text.length > top.length) &&
    narrowed.every((text) => text.length === top.length && !text.includes(' '))
  );
}

/** `lines` have no trailing spaces. */
export function findLayout(lines: string[]): Layout {
  if (lines.length === 0) return AS_DRAWN;
  const doubts: string[] = [];
  const margin = findMargin(lines, doubts);
  const texts = lines.map((text) => text.slice(margin));
  if (hasDoubleFloor(texts)) return { margin, cell: / {2}|./gsu, doubts };
  const width = findCellWidth(texts, doubts);
  if (width === 1 && hasDots(texts) && texts.some((text) => text.includes(' '))) {
    doubts.push(
      'It has both dots and spaces, and each was taken for floor. If the spaces are only layout, remove them.',
    );
  }
  return { margin, cell: new RegExp(`. {0,${width - 1}}`, 'gsu'), doubts };
}
