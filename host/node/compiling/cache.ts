// Builds, kept by a digest of all that went into them. A cache that cannot be used is done without.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Build } from '../../console/compiler/compile.js';
import type { Sources } from '../../console/compiler/sources.js';
import { DIST, ROOT } from '../assets.js';
import { replaceFile } from '../replace-file.js';

const MOST_BUILDS = 40;

function cacheFolder(): string {
  const { SNAKE_CACHE, SNAKE_HOME } = process.env;
  return (
    SNAKE_CACHE ||
    (SNAKE_HOME ? join(SNAKE_HOME, 'cache') : envPaths('pocket-snake', { suffix: '' }).cache)
  );
}

function digestOf(sources: Sources): string {
  const hash = createHash('sha256').update(JSON.stringify([...sources]));
  const ours = join(ROOT, 'assembly');
  for (const name of readdirSync(ours, { recursive: true, encoding: 'utf8' }).sort()) {
    if (name.endsWith('.ts')) hash.update(name).update(readFileSync(join(ours, name)));
  }
  // The command's parts are named by their contents, and the compiler's settings are among them.
  const command = join(DIST, 'cli');
  if (existsSync(command)) hash.update(readdirSync(command).join());
  return hash.update(readFileSync(join(ROOT, 'package.json'))).digest('hex');
}

function read(path: string): Build | undefined {
  try {
    const { wasm, ...rest } = JSON.parse(readFileSync(path, 'utf8'));
    return { ...rest, wasm: Buffer.from(wasm, 'base64') };
  } catch {
    return undefined;
  }
}

function write(folder: string, path: string, { wasm, ...rest }: Build): void {
  if (!wasm) return;
  try {
    mkdirSync(folder, { recursive: true });
    replaceFile(path, JSON.stringify({ ...rest, wasm: Buffer.from(wasm).toString('base64') }));
    const builds = readdirSync(folder)
      .filter((name) => /^[\da-f]{64}\.json$/.test(name))
      .map((name) => join(folder, name))
      .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const old of builds.slice(MOST_BUILDS)) rmSync(old);
  } catch {
    // It will be compiled again next time.
  }
}

export async function cached(
  sources: Sources,
  compile: (sources: Sources) => Promise<Build>,
): Promise<Build> {
  const folder = cacheFolder();
  const path = join(folder, `${digestOf(sources)}.json`);
  const found = read(path);
  if (found) return found;
  const build = await compile(sources);
  write(folder, path, build);
  return build;
}
