// Turns a user's source files into a module. The compiler is loaded only if the cache has none.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative } from 'node:path';
import { decodeBytes } from '../../common/decode.js';
import { UsageError } from '../../common/errors.js';
import { quotePath } from '../../common/visible.js';
import { formatProblem } from '../../console/compiler/advice.js';
import type { Build } from '../../console/compiler/compile.js';
import type { Origin } from '../../console/compiler/places.js';
import {
  collectSources,
  foundationOf,
  MAX_SOURCE_BYTES,
  type Sources,
} from '../../console/compiler/sources.js';
import { FOUNDATIONS } from '../../snake/own-mode.js';
import { ROOT } from '../assets.js';
import { readUserFile } from '../user-files.js';
import { cached } from './cache.js';

export interface Built {
  wasm: Uint8Array;
  origin: Origin;
  /** Ready to print. */
  warnings: string[];
}

/** A stranger's folder may hold a pipe, or a link to a private file that an error would then quote. */
function checkInside(path: string, folder: string): void {
  const inside = relative(realpathSync(folder), realpathSync(path));
  if (statSync(path).isFile() && !/^\.\.[/\\]/.test(inside) && !isAbsolute(inside)) return;
  throw new UsageError(
    `${quotePath(path)} is not an ordinary file in the game's folder. Put a copy of it there.`,
  );
}

export function readSources(file: string, onPath?: (path: string) => void): Sources {
  const [folder, first] = [dirname(file), basename(file)];
  return collectSources(first, (name) => {
    const path = join(folder, name);
    onPath?.(path);
    if (existsSync(path)) checkInside(path, folder);
    else if (name !== first) return undefined;
    return decodeBytes(readUserFile(path, 'source file', MAX_SOURCE_BYTES)).replace(/\r\n?/g, '\n');
  });
}

function readOurs(path: string): string | undefined {
  return existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : undefined;
}

/** On this thread, which it holds for a few seconds. */
export async function compileHere(sources: Sources): Promise<Build> {
  const foundation = foundationOf(sources, FOUNDATIONS);
  const { compile } = await import('../../console/compiler/compile.js');
  return compile(sources, foundation, readOurs);
}

/** Mistakes in the source throw a `UsageError` that lists them. */
export async function buildSource(file: string, compile = compileHere): Promise<Built> {
  const sources = readSources(file);
  const { wasm, places, errors, warnings } = await cached(sources, compile);
  if (!wasm) throw new UsageError(errors.map((error) => formatProblem(error, sources)).join('\n'));
  return {
    wasm,
    origin: { sources, places },
    warnings: warnings.map((warning) => formatProblem(warning, sources)),
  };
}
