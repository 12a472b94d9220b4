// A user's source files, and what they are built on. Nothing here needs the compiler.
import { UsageError } from '../../common/errors.js';
import { quote, visible } from '../../common/visible.js';

/** The file that a game's folder begins with. */
export const MAIN_FILE = 'game.ts';
/** A build that takes longer is stopped. */
export const MAX_BUILD_SECONDS = 120;
export const MAX_SOURCE_BYTES = 256 * 1024;
const MAX_FILES = 32;
/** Where the compiler sees a user's folder, beside `assembly/`. */
export const USERS_FOLDER = 'game/';
const IMPORT = /(\b(?:from|import)\s*)(['"])([^'"\n]+)\2/g;
const COMMENT_OR_TEXT = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(['"`])(?:\\.|(?!\1)[^\\\n])*\1?/g;

/** Each file's text by its path from the user's folder. The first is the one that was named. */
export type Sources = Map<string, string>;

/** A function or a variable at the top level of the user's first file. */
export interface Declaration {
  name: string;
  exportedAs?: string;
  offset: number;
  /** How many a function has. */
  parameters?: number;
  /** A variable's first value, if that is written out. */
  constant?: string | number;
}

export interface Mistake {
  offset: number;
  message: string;
}

/** What a user's code is built on: Snake, for a mode, or the kit, for a game. */
export interface Foundation {
  /** What the user imports, such as `pocket-snake/kit`. */
  specifier: string;
  /** The file under `assembly/` that this is, with no extension. */
  module: string;
  /** The source of the build's first file. It imports the user's first one as `./${path}`. */
  entry(path: string, sources: Sources, declarations: Declaration[]): string;
  /** What would keep the entry from compiling, in the user's terms. */
  mistakesIn?(declarations: Declaration[]): Mistake[];
  /** Whether a file of ours is to count as empty. */
  leavesOut?(path: string): boolean;
  /** Its top-level numbers are handed to `keepNumbers`, which this file exports with `kept`. */
  keeper?: string;
  /** The user's top-level statements wait until the module calls the import `env.start`. */
  defersStart?: boolean;
}

export function isUsersFile(path: string): boolean {
  return path.startsWith(USERS_FOLDER);
}

/** For a node of the compiler's syntax tree. */
export function isUsers({ range }: { range: { source: { normalizedPath: string } } }): boolean {
  return isUsersFile(range.source.normalizedPath);
}

export function importsOf(text: string): string[] {
  const code = text.replace(COMMENT_OR_TEXT, (found, quoted) => (quoted ? found : ' '));
  return [...code.matchAll(IMPORT)].map(([, , , specifier]) => specifier);
}

export function replaceImports(text: string, replace: (specifier: string) => string): string {
  return text.replace(
    IMPORT,
    (_, lead, mark, specifier) => lead + mark + replace(specifier) + mark,
  );
}

/** The file that a relative import means. One that leads out of the user's folder is refused. */
function resolve(from: string, specifier: string): string {
  const parts = from.split('/').slice(0, -1);
  for (const part of specifier.replace(/\.[jt]s$/, '').split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) {
      throw new UsageError(
        `${visible(from)} imports ${quote(specifier)}, which is outside its folder. Move that file into the folder.`,
      );
    }
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return `${parts.join('/')}.ts`;
}

/** Follows the imports. A file that `read` does not have is left for the compiler to miss. */
export function collectSources(first: string, read: (path: string) => string | undefined): Sources {
  const sources: Sources = new Map();
  const paths = new Set([first]);
  for (const path of paths) {
    const text = read(path);
    if (text === undefined) continue;
    sources.set(path, text);
    if (sources.size > MAX_FILES)
      throw new UsageError(`A game can have at most ${MAX_FILES} source files. Join some of them.`);
    for (const specifier of importsOf(text))
      if (specifier.startsWith('.')) paths.add(resolve(path, specifier));
  }
  return sources;
}

export function foundationOf(sources: Sources, foundations: Foundation[]): Foundation {
  const imports = [...sources.values()].flatMap(importsOf);
  const used = foundations.filter(({ specifier }) => imports.includes(specifier));
  if (used.length === 1) return used[0];
  const names = foundations.map(({ specifier }) => `'${specifier}'`).join(' or ');
  const [first] = sources.keys();
  throw new UsageError(
    `${visible(first)}:1:1: A game imports from ${names}, and this has ${used.length ? 'both' : 'neither'}. \`snake new\` writes one to start from.`,
  );
}
