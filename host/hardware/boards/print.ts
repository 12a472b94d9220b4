// Boards as plain text, for a terminal.
import { visible } from '../../common/visible.js';
import { wrapMessage } from '../../common/wrap-message.js';
import { type Block, describeKind, type Section, sectionsOf, titleOf } from './describe.js';
import type { Board } from './schema.js';

const COLUMNS = 78;

function table(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

/** Two columns, of which the second is wrapped. */
function definitions(rows: string[][]): string[] {
  const room = COLUMNS - 2 - Math.max(...rows.map(([term]) => term.length));
  return table(
    rows.flatMap(([term, meaning]) =>
      wrapMessage(meaning, room)
        .split('\n')
        .map((line, index) => [index === 0 ? term : '', line]),
    ),
  );
}

function linesOf(block: Block): string[] {
  if ('rows' in block) return (block.kind === 'table' ? table : definitions)(block.rows);
  if (block.kind !== 'prose') return block.texts;
  return block.texts.flatMap((text) => wrapMessage(text, COLUMNS).split('\n'));
}

export function printSections(sections: Section[], indent = ''): string {
  const print = ({ title, blocks }: Section): string =>
    [`${title}:`, ...blocks.flatMap(linesOf).map((line) => indent + line)].join('\n');
  return sections.map(print).join('\n\n');
}

export function describeBoard(board: Board): string {
  return `${visible(board.name)}\n\n${printSections(sectionsOf(board), '  ')}`;
}

export function listBoards(boards: readonly Board[]): string {
  return [
    ...table(
      boards.map((board) => [
        board.name,
        titleOf(board),
        board.readyMade ? 'ready-made' : describeKind(board.display),
      ]),
    ),
    '',
    '`snake boards NAME` shows parts and wiring. Add --json for a board file to edit.',
  ].join('\n');
}
