// Reads JSON with comments into a tree that remembers where everything stood.
import { type Node, parseTree } from 'jsonc-parser';
import { withoutFence } from '../../../common/fence.js';
import { readJson } from '../../../common/json/read.js';
import { JsonFault } from '../../../common/json/tokens.js';

/** Something wrong at a place in the text. */
export interface Problem {
  offset: number;
  message: string;
}

export function parseSyntax(text: string): Node | Problem {
  const bare = withoutFence(text).replace(/[\u00a0\ufeff]/g, ' ');
  if (bare.trim() === '') {
    return { offset: 0, message: 'The file is empty. Start from `snake boards NAME --json`.' };
  }
  try {
    readJson(text, { isHandWritten: true });
  } catch (error) {
    if (error instanceof JsonFault) return error;
    throw error;
  }
  // Unlike a plain value, the tree keeps the places of keys, and a key that is given twice.
  return parseTree(bare, [], { allowTrailingComma: true })!;
}
