// Reads JSON with comments into a tree that remembers where everything stood.
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';

/** Something wrong at a place in the text. */
export interface Problem {
  offset: number;
  message: string;
}

const MAX_DEPTH = 200;

const SYNTAX_MESSAGES: Record<string, string> = {
  InvalidSymbol: 'This is not JSON. Put words in straight double quotes, as in "GP17".',
  InvalidNumberFormat: 'This is not a number. Write it in plain digits.',
  PropertyNameExpected: 'A key in double quotes should come here.',
  ValueExpected: 'A value should come here.',
  ColonExpected: 'A colon is missing before this.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The board has already ended. Remove this, or an extra } before it.',
  UnexpectedEndOfComment: 'This comment never ends. Close it with */.',
  UnexpectedEndOfString: 'This text never ends. Close it with a straight double quote.',
};

export function parseSyntax(text: string): Node | Problem {
  // The parser recurses, and no board comes near this.
  if ((text.match(/[[{]/g) ?? []).length > MAX_DEPTH) {
    return { offset: 0, message: 'This is not a board file. Check that it is the right file.' };
  }
  const errors: ParseError[] = [];
  // Text pasted from a web page is often indented with no-break spaces.
  const tree = parseTree(text.replace(/[\u00a0\ufeff]/g, ' '), errors, {
    allowTrailingComma: true,
  });
  if (tree && errors.length === 0) return tree;
  if (text.trim() === '') {
    return { offset: 0, message: 'The file is empty. Start from `snake boards NAME --json`.' };
  }
  const [{ offset, error }] = errors;
  const message = SYNTAX_MESSAGES[printParseErrorCode(error)];
  return {
    offset,
    message: message ?? 'This text holds a character that JSON forbids. Retype it.',
  };
}

export function lineAndColumn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
}
