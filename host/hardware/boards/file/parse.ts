// Turns the text of a board file into a board, or says where it is wrong.
import type { Node } from 'jsonc-parser';
import type { z } from 'zod';
import { UsageError } from '../../../common/errors.js';
import { lineAndColumn } from '../../../common/json/read.js';
import { isNewer, versionNumber } from '../../../common/json/values.js';
import { quote, visible } from '../../../common/visible.js';
import { HEADER_GPIOS, LAST_GPIO } from '../../pins.js';
import { findFaults } from '../rules.js';
import { type Board, BOARD_VERSION, boardSchema } from '../schema.js';
import { parseSyntax, type Problem } from './syntax.js';
import { driverNames, headerPinHint, Tidier } from './tidy.js';

export const MAX_BOARD_FILE_BYTES = 64 * 1024;
const MAX_PROBLEMS = 8;
const KINDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  string: 'text in double quotes',
  array: 'a list between [ and ]',
  object: 'keys and values between { and }',
};

export interface Origin {
  /** What messages call the text, such as its path. */
  source: string;
  defaultName: string;
}

function isPin(path: string): boolean {
  return /^(?:piezo$|buttons\.|joystick\.(?:x|y|press)$|display\.pins\.)/.test(path);
}

function wanted(issue: z.core.$ZodIssue, isPico: boolean): string {
  if (isPin(issue.path.join('.')))
    return isPico
      ? `one of the header's pins, ${HEADER_GPIOS}`
      : `a pin from GP0 to GP${LAST_GPIO}`;
  if (issue.path[0] === 'activeHigh')
    return 'true, false, or a list of keys of buttons, such as ["a", "b"]';
  const isText = 'origin' in issue && issue.origin === 'string';
  const amount = (limit: number | bigint): string =>
    isText ? `${limit} character${limit === 1 ? '' : 's'} long` : String(limit);
  switch (issue.code) {
    case 'invalid_type':
      return KINDS[issue.expected] ?? issue.expected;
    case 'too_small':
      return `at least ${amount(issue.minimum)}`;
    case 'too_big':
      return `at most ${amount(issue.maximum)}`;
    case 'not_multiple_of':
      return `a multiple of ${issue.divisor}`;
    case 'invalid_value':
      return issue.values.join(' or ');
    default:
      return driverNames();
  }
}

function shown(node: Node): string {
  if (node.type === 'string') return quote(node.value);
  if (node.type === 'array') return 'a list';
  return node.type === 'object' ? 'an object' : String(node.value);
}

function describeIssue(issue: z.core.$ZodIssue, node: Node | undefined, isPico: boolean): string {
  const path = issue.path.join('.');
  if (!node) return `${path} is missing. Add it, as ${wanted(issue, isPico)}.`;
  const hint = isPico && isPin(path) ? headerPinHint(node.value) : '';
  return `${path || 'A board'} cannot be ${shown(node)}. Make it ${wanted(issue, isPico)}.${hint}`;
}

/** Comes before all else, because a newer file's keys would look misspelt. */
function newerVersion(version: unknown, node: Node | undefined): Problem | undefined {
  if (!isNewer(version, BOARD_VERSION)) return undefined;
  return {
    offset: node?.offset ?? 0,
    message: `This is a version ${versionNumber(version)} board file, newer than this program reads (${BOARD_VERSION}). Update Pocket Snake.`,
  };
}

function check(tree: Node, defaultName: string): Board | Problem[] {
  const tidier = new Tidier();
  const tidied = tidier.tidy(tree, boardSchema);
  const draft = tree.type === 'object' ? { name: defaultName, ...(tidied as object) } : tidied;
  const { nodes, problems } = tidier;
  const newer = newerVersion(Object(draft).version, nodes.get('version'));
  if (newer) return [newer];
  if (problems.length > 0) return problems;

  // What is missing is blamed on the object that should hold it.
  const offsetOf = (path: string): number =>
    nodes.get(path)?.offset ?? offsetOf(path.split('.').slice(0, -1).join('.'));
  const { data, error } = boardSchema.safeParse(draft);
  if (error) {
    const isPico = Object(draft).controller !== 'other';
    return error.issues.map((issue) => {
      const path = issue.path.join('.');
      return { offset: offsetOf(path), message: describeIssue(issue, nodes.get(path), isPico) };
    });
  }
  const faults = findFaults(data).map(({ path, message }) => ({ offset: offsetOf(path), message }));
  return faults.length > 0 ? faults : data;
}

export function parseBoard(text: string, { source, defaultName }: Origin): Board {
  const tree = parseSyntax(text);
  const result = 'message' in tree ? [tree] : check(tree, defaultName);
  if (!Array.isArray(result)) return result;
  const lines = result
    .sort((a, b) => a.offset - b.offset)
    .slice(0, MAX_PROBLEMS)
    .map(({ offset, message }) => `${visible(source)}, ${lineAndColumn(text, offset)}: ${message}`);
  throw new UsageError([...new Set(lines)].join('\n'));
}
