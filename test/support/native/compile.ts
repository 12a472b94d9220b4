// Builds some of the firmware's C for this computer, under AddressSanitizer and UBSan.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { cHeader } from '../../../host/build/c-header.js';
import { CACHE } from '../../../host/build/stamps.js';
import { ROOT } from '../../../host/node/assets.js';

export interface Build {
  /** The folder of the tests' own C. */
  home: string;
  /** Sources and flags. */
  args: string[];
  /** Files to make, by the names that `args` or an #include gives them. */
  made?: Record<string, string>;
  /** The arguments of each object that is built apart, without `args` or the sanitizers. */
  apart?: string[][];
}

const SHARED = 'test/support/native';
const FLAGS = `-std=c11 -pipe -fno-strict-aliasing -Wall -Wextra -Werror -D_GNU_SOURCE
  -D__unused=__attribute__((unused)) -Ifirmware -I${SHARED}`.split(/\s+/);
const SANITIZERS = ['-fsanitize=address,undefined', '-fno-sanitize-recover=all'];
/** The firmware keeps what it allocates, and the leak checker fails in some containers. */
export const NATIVE_ENV = { ASAN_OPTIONS: 'detect_leaks=0' };

export const readSource = (file: string) => fs.readFileSync(join(ROOT, file), 'utf8');

export const cFilesIn = (folder: string) =>
  fs
    .readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.[ch]$/.test(file))
    .sort();

const hashOf = (...inputs: unknown[]) =>
  createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 16);

/** Returns the program's path. The latest of each is kept, since several test files may need it. */
export function compile({ home, args, made = {}, apart = [] }: Build) {
  const files = { 'generated.h': cHeader(), ...made };
  // The pins stand for others' C.
  const inputs = [...['firmware', SHARED, home].flatMap(cFilesIn), 'host/build/third-party.ts'];
  const hash = hashOf(FLAGS, SANITIZERS, files, apart, inputs.map(readSource));
  const kept = join(CACHE, 'test-native', hashOf(home, args));
  const program = join(kept, hash);
  if (fs.existsSync(program)) return program;

  fs.mkdirSync(kept, { recursive: true });
  for (const name of fs.readdirSync(kept))
    if (!name.startsWith(hash)) fs.rmSync(join(kept, name), { recursive: true, force: true });
  const folder = fs.mkdtempSync(`${program}-`);
  function gcc(output: string, ...given: string[]) {
    const placed = given.map((arg) => (arg in files ? join(folder, arg) : arg));
    const all = [...FLAGS, `-I${home}`, `-I${folder}`, ...placed, '-o', join(folder, output)];
    execFileSync('gcc', all, { cwd: ROOT });
    return join(folder, output);
  }
  try {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
      fs.writeFileSync(join(folder, name), text);
    }
    const objects = apart.map((given, index) => gcc(`${index}.o`, '-c', ...given));
    fs.renameSync(gcc('program', ...SANITIZERS, ...objects, ...args), program);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
  return program;
}
