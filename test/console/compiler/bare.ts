// Builds a user's files on next to nothing, which is quick, and never from the cache.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from '../../../host/console/compiler/compile.js';
import type { Problem } from '../../../host/console/compiler/advice.js';
import type { Foundation } from '../../../host/console/compiler/sources.js';
import { openGame } from '../../../host/console/game.js';
import { Machine } from '../../../host/console/machine.js';
import { ROOT } from '../../../host/node/assets.js';

const OURS: Record<string, string> = {
  'assembly/bare.ts': `
    @external('env', 'start') export declare function start(): void;
    export function twice(n: i32): i32 { return 2 * n; }
    export function kept<T>(value: T): T { if (isInteger<T>()) return <T>(value + 100); return value; }
    export function keepNumbers(signature: i32, visit: () => void): void { visit(); }`,
  'assembly/broken.ts': 'export const broken: i32 = missing;',
};

const BARE: Foundation = {
  specifier: 'bare',
  module: 'bare',
  entry: (path) => `
    export * from './${path}';
    export function abiVersion(): i32 { return 1; }
    export function boot(): usize { return memory.data(64, 4); }`,
};

function readOurs(path: string) {
  const file = join(ROOT, path);
  return OURS[path] ?? (existsSync(file) ? readFileSync(file, 'utf8') : undefined);
}

const listed = (problems: Problem[]) =>
  problems.map(({ place, message }) =>
    place ? `${Object.values(place).join(':')} ${message}` : message,
  );

/** `start` gives a machine that has run the top level, and its log. */
export async function buildBare(files: Record<string, string>, foundation?: Partial<Foundation>) {
  const sources = new Map(Object.entries(files));
  const { wasm, places, errors, warnings } = await compile(
    sources,
    { ...BARE, ...foundation },
    readOurs,
  );
  const start = () => {
    const log: string[] = [];
    const game = openGame(wasm!, 'mine', { sources, places });
    return { log, machine: new Machine(game, { log: (line) => log.push(line) }) };
  };
  return { wasm, places, errors: listed(errors), warnings: listed(warnings), start };
}
