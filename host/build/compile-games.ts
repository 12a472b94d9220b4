// A script: compiles the built-in games just as `snake build` does a user's.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatProblem } from '../console/compiler/advice.js';
import { MAIN_FILE } from '../console/compiler/sources.js';
import { compiledNames, moduleFileOf, sourceFolderOf } from '../node/built-in-games.js';
import { compileHere, readSources } from '../node/compiling/build-source.js';

const folder = dirname(moduleFileOf('any'));
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

for (const name of compiledNames()) {
  const sources = readSources(join(sourceFolderOf(name), MAIN_FILE));
  const { wasm, errors } = await compileHere(sources);
  if (wasm) {
    writeFileSync(moduleFileOf(name), wasm);
    continue;
  }
  for (const error of errors) console.error(formatProblem(error, sources));
  console.error(`assembly/games/${name} did not compile. Mend the errors above.`);
  process.exitCode = 1;
}
