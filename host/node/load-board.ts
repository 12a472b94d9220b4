// Finds the board that a user means: a built-in one, or a file.
import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { decodeBytes } from '../common/decode.js';
import { UsageError } from '../common/errors.js';
import { quote } from '../common/visible.js';
import { BUILT_IN_BOARDS, builtInBoard } from '../hardware/boards/built-in.js';
import { MAX_BOARD_FILE_BYTES, parseBoard } from '../hardware/boards/file/parse.js';
import { closest, fold } from '../hardware/boards/file/spelling.js';
import { unsupportedPart } from '../hardware/boards/file/unsupported.js';
import type { Board } from '../hardware/boards/schema.js';
import { readUserFile } from './user-files.js';

/** A point before a digit is a size in inches, as in pico-lcd-1.3. */
const LIKE_A_PATH = /[/\\]|\.(?!\d)/;

function unknownBoard(name: string): UsageError {
  const names = BUILT_IN_BOARDS.map((board) => board.name);
  const part = unsupportedPart(name);
  const guess = closest(name, names);
  const advice = part ? ` That ${part}` : guess && ` Did you mean ${guess}?`;
  return new UsageError(
    `There is no board ${quote(name)}.${advice ?? ''} Choose one of ${names.join(', ')}, or give the path of a board file.`,
  );
}

/** A built-in name wins over a file of the same name, which `./` reaches. */
export function loadBoard(nameOrFile: string): Board {
  const exact = builtInBoard(nameOrFile);
  if (exact) return exact;
  if (LIKE_A_PATH.test(nameOrFile) || existsSync(nameOrFile)) {
    const text = decodeBytes(readUserFile(nameOrFile, 'board file', MAX_BOARD_FILE_BYTES));
    return parseBoard(text, { source: nameOrFile, defaultName: parse(nameOrFile).name });
  }
  const similar = BUILT_IN_BOARDS.find(({ name }) => fold(name) === fold(nameOrFile));
  if (similar) return similar;
  throw unknownBoard(nameOrFile);
}
