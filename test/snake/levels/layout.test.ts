import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { levelFromRows, parseLevel } from '../../../host/snake/levels/parse.js';

const ROWS = ['##.##', '#...#', '#.@.#', '#...#', '#####'];
const BOX = ['#####', '#   #', '# @ #', '#   #', '#####'];
const spaced = (rows: string[], gap = ' ') => rows.map((row) => [...row].join(gap));
const indented = (rows: string[], indent = '    ') => rows.map((row) => indent + row);
const blank = (rows: string[]) => rows.map((row) => row.replaceAll('.', ' '));
const dotted = (rows: string[]) => rows.map((row) => row.replaceAll(' ', '.'));
const read = (lines: string[]) => parseLevel(lines.join('\n'), 'a.txt');

describe('a picture', () => {
  it.each(
    Object.entries({
      'spaced out': spaced(ROWS),
      'spaced out twice': spaced(ROWS, '  '),
      indented: indented(ROWS),
      'indented, with spaces for floor': indented(blank(ROWS)),
      'indented with a tab': indented(ROWS, '\t'),
      'spaced out and indented': indented(spaced(ROWS), '   '),
      fenced: ['', '```text', '; mine', ...ROWS, '```', ''],
      'fenced in a list': indented(['~~~', ...spaced(ROWS), '~~~']),
      'with half a fence': [...ROWS, '```'],
      "in nSnake's format, indented and fenced": indented(['```', 'start', ...ROWS, 'end', '```']),
    }),
  )('%s is read as it was meant, with no remark', (_, lines) => {
    const { rows, note } = read(lines);
    expect({ rows, note }).toEqual({ rows: ROWS, note: undefined });
  });

  it('of a box, spaced out with spaces for floor, needs no remark', () => {
    const { rows, note } = read(indented(spaced(BOX)));
    expect({ rows, note }).toEqual({ rows: dotted(BOX), note: undefined });
  });

  it.each([
    [spaced(blank(ROWS)), ROWS, /read as 5x5.*taken for spacing.*as dots/],
    [['@   #', '', '  $'], ['@...#', '.....', '..$..'], /5x3.*taken for floor.*remove it/],
    [indented(['###', ' @#', '###']), ['###', '.@#', '###'], /3x3.*for indentation.*as dots/],
    [[' @#', '  $'], ['.@#', '..$'], /3x2.*before every line were taken for floor/],
    [['# . #', '# @  #'], ['#...#.', '#.@..#'], /6x2.*both dots and spaces/],
  ])('%j has two readings, and says which was taken', (lines, rows, note) => {
    expect(read(lines)).toMatchObject({ rows, note: expect.stringMatching(note) });
  });

  it('with dots for floor reads the same in any layout', () => {
    const row = fc.string({ unit: fc.constantFrom('#', '.'), minLength: 4, maxLength: 4 });
    const gaps = fc.nat(3).map((length) => ' '.repeat(length));
    fc.assert(
      fc.property(fc.array(row), gaps, gaps, (more, gap, indent) => {
        const rows = [...more, '#@..'];
        expect(read(indented(spaced(rows, gap), indent)).rows).toEqual(rows);
      }),
    );
  });

  it("keeps the open edges of nSnake's field when the whole file is indented", () => {
    const field = Array.from({ length: 21 }, (_, y) => (y === 10 ? '  # @' : '').padEnd(78));
    const { rows } = read(indented(['start', ...field, 'end']));
    expect(rows).toEqual(dotted(field));
  });

  it.each([
    [indented(['# # #', '# @ x']), 'line 2, column 9: unknown character "x"'],
    [['Try this:', '```', ...ROWS, '```'], 'line 2: This is a Markdown fence'],
    [['```', '```'], 'no picture'],
    [[`@${'.'.repeat(2e6)}`], 'too large'],
  ])('is refused with its place in the file (%#)', (lines, cause) => {
    expect(() => read(lines)).toThrow(cause);
  });
});

describe('at the edge of each guess', () => {
  const DOUBTS = {
    indent: 'for indentation',
    floor: 'every line were taken for floor',
    spacing: 'taken for spacing',
    gaps: 'and was taken for floor',
    both: 'both dots and spaces',
  };

  // prettier-ignore
  it.each([
    ['only what all lines share is indentation', ['  ##', ' #@#', '  ##'], ['..##', '.#@#', '..##'], 'floor'],
    ['a tab is never floor', ['\t@#', '\t $'], ['@#', '.$'], ''],
    ['walls down half of the left side make an edge', [' ##', ' @#'], ['##', '@#'], 'indent'],
    ['one column has no spacing', ['@', '#'], ['@', '#'], ''],
    ['dots with a gap among them may not be spaced out', ['# . #', '@   #'], ['#.#', '@.#'], 'spacing'],
    ['every third column is no spacing without dots', ['#  #', '@  #'], ['#..#', '@..#'], ''],
    ['a box has all its rows as long as its top', ['# # #', '# @'], ['###', '#@.'], 'spacing'],
    ['a box has a wall down its left side', ['# # #', '@   #'], ['###', '@.#'], 'spacing'],
    ['floor is doubled only beside wide glyphs', ['###', '#  @'], ['###.', '#..@'], ''],
    ['and only if that makes the rows equal', ['□□□', '□  ●', '□□'], ['###.', '#..@', '##..'], ''],
    ['and leaves no single space', ['□□□', '□  ●', '□ □'], ['###.', '#..@', '#.#.'], ''],
    ['and some row is longer than the top', ['□  □', '●□□□'], ['#..#', '@###'], ''],
  ])('%s', (_, lines, rows, doubts) => {
    const { note = '', ...level } = read(lines);
    const found = Object.entries(DOUBTS).flatMap(([name, words]) => (note.includes(words) ? name : []));
    expect([level.rows, found.join()]).toEqual([rows, doubts]);
  });

  it.each([
    [21, 78, [78, 21]],
    [21, 77, [2, 1]],
    [20, 78, [2, 1]],
  ])("a field of nSnake's with %i rows of %i reads as %j", (height, width, size) => {
    const field = Array.from({ length: height }, (_, y) => (y === 10 ? '#@' : '').padEnd(width));
    const { rows } = read(indented(['start', ...field, 'end']));
    expect([rows[0].length, rows.length]).toEqual(size);
  });

  it("nSnake's title and picture are what stand before and after its start", () => {
    const lines = ['end', 'name=', 'name = One', ' START ', '', '@#', '', 'End', 'name=Two'];
    expect(read(lines)).toEqual({
      name: 'One',
      rows: ['@#'],
      origins: { start: 'line 6, column 1' },
    });
    expect(read(['start', '@', 'end', 'name=Two']).name).toBe('a');
  });

  it('a fence counts only on the first or the last line', () => {
    for (const [lines, line] of [
      [['@', '```', '#'], 2],
      [['```', '@', '```', '```'], 3],
    ] as const)
      expect(() => read([...lines])).toThrow(`line ${line}: This is a Markdown fence`);
  });
});

describe("a program's rows", () => {
  it('lose empty lines at either end, but not between', () => {
    expect(levelFromRows({ name: 'a.b', rows: ['', '#', '', '@', ''] })).toEqual({
      name: 'a.b',
      rows: ['#', '.', '@'],
      origins: { start: 'line 4, column 1' },
    });
  });

  it('are at most 128, of 128 cells', () => {
    const column = (height: number) =>
      levelFromRows({ name: 'a', rows: ['@', ...Array(height - 1).fill('.')] });
    expect(column(128).rows).toHaveLength(128);
    expect(() => column(129)).toThrow(
      'The level "a" cannot be played: line 129: at 1x129 the level is too large.',
    );
    expect(levelFromRows({ name: 'a', rows: ['@'.padEnd(128)] }).rows[0]).toHaveLength(128);
  });

  it('that are no text are a mistake of the program, and not of the level', () => {
    expect(() => levelFromRows({ name: 'a', rows: [7 as never] })).toThrow(TypeError);
  });

  it.each([[spaced(ROWS)], [indented(ROWS)], [spaced(BOX)], [['    ', ' @  ', '    ']]])(
    '%j are read literally',
    (rows) => expect(levelFromRows({ name: 'a', rows }).rows).toEqual(dotted(rows)),
  );

  it('may be the lines of a file', () => {
    const rows = '; mine\r\n#S\r\n#\r\n'.split('\n');
    expect(levelFromRows({ name: 'a', rows }).rows).toEqual(['#@', '#.']);
  });
});
