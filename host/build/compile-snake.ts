// Runs the compiler on the stock game. Its modes may be written as a user's are.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  CommonFlags,
  LiteralKind,
  NodeKind,
  type Parser,
  type VariableDeclaration,
} from 'assemblyscript';
import asc, { type APIOptions, type APIResult } from 'assemblyscript/asc';
import { keepVariables } from '../console/compiler/keeping.js';
import { builds, type Change, changeLibrary } from '../console/compiler/library.js';
import { importsOf, replaceImports } from '../console/compiler/sources.js';
import '../console/compiler/layout.js';
import { ROOT } from '../node/assets.js';
import { MODE_FOUNDATION } from '../snake/own-mode.js';

const MODES = 'assembly/snake/modes/';

/** Nothing is ever freed, so an object needs only its class and its length before it. */
const CLOSE_OBJECTS: Change[] = [
  [
    'rt/stub',
    /(function __new\(.*)[^]*?\n\}/,
    `$1 const at = (offset + 15) & ~7; maybeGrowMemory(at + size);
     store<u32>(at - 8, id); store<u32>(at - 4, size); return at; }`,
  ],
  [
    'rt/stub',
    /(function __renew\(.*)[^]*?\n\}/,
    `$1 const at = __new(size, load<u32>(oldPtr - 8));
     memory.copy(at, oldPtr, min(size, load<usize>(oldPtr - 4))); return at; }`,
  ],
];

export interface SnakeOptions extends APIOptions {
  flags?: string[];
  /** By their paths from the project's root, texts that stand in for files. */
  files?: Record<string, string>;
}

/** A `const` can only change if it is a list. */
function isFixed(variable: VariableDeclaration): boolean {
  const value = variable.initializer;
  const isList = value?.kind === NodeKind.New || value?.isLiteralKind(LiteralKind.Array);
  return variable.is(CommonFlags.Const) && !isList;
}

function compileAlone({ flags = [], files, ...options }: SnakeOptions): Promise<APIResult> {
  const { specifier, keeper } = MODE_FOUNDATION;
  const publicModes = new Set<string>();
  function afterParse(parser: Parser): void {
    const entry = parser.sources.find(({ internalPath }) => internalPath === `${MODES}generated`);
    const modes = parser.sources.filter(({ normalizedPath }) => publicModes.has(normalizedPath));
    if (entry && modes.length)
      keepVariables(parser, { keeper: keeper!, files: modes, entry, skips: isFixed });
  }
  const undo = changeLibrary(asc.libraryFiles, CLOSE_OBJECTS);
  return asc
    .main(['--baseDir', ROOT, ...flags], {
      ...options,
      transforms: [{ afterParse } as never, ...(options.transforms ?? [])],
      readFile(name, folder) {
        const path = relative(ROOT, join(folder, name)).replaceAll('\\', '/');
        const file = join(ROOT, path);
        const text = files?.[path] ?? (existsSync(file) ? readFileSync(file, 'utf8') : null);
        if (!text || !path.startsWith(MODES) || !importsOf(text).includes(specifier)) return text;
        publicModes.add(path);
        return replaceImports(text, (from) => (from === specifier ? '../mode' : from));
      },
    })
    .finally(undo);
}

export function compileSnake(options: SnakeOptions): Promise<APIResult> {
  return builds.run(() => compileAlone(options));
}
