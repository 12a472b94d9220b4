// Writes the two source files of the core that list its mazes and its modes, so that adding
// either takes one file.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeBytes } from '../common/decode.js';
import { ROOT } from '../node/assets.js';
import { encodeLevel } from '../snake/levels/level.js';
import { parseLevel } from '../snake/levels/parse.js';

const LEVELS = join(ROOT, 'assembly/snake/levels');
const MODES = join(ROOT, 'assembly/snake/modes');
export const GENERATED = 'generated.ts';

/** A file's name gives the level's place in the menu and then its name: `3-gates.txt`. */
function pack(file: string): string {
  const level = parseLevel(decodeBytes(readFileSync(join(LEVELS, file))), file);
  const name = Buffer.from(level.name.replace(/^\d+-/, '').toUpperCase());
  return `  ${[...encodeLevel(level), name.length, ...name].join(', ')},`;
}

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder)
    .filter((file) => pattern.test(file) && !file.startsWith('.') && file !== GENERATED)
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}

function generate(folder: string, lines: string[]): void {
  const output = join(folder, GENERATED);
  const source = [
    '// Generated from the files in this folder by host/build/catalogues.ts.',
    ...lines,
    '',
  ].join('\n');
  if (!existsSync(output) || readFileSync(output, 'utf8') !== source) writeFileSync(output, source);
}

export function generateCatalogues(): void {
  const levels = filesIn(LEVELS, /\.(txt|nsnake)$/);
  generate(LEVELS, [
    `export const BUILT_IN_COUNT = ${levels.length};`,
    '// prettier-ignore',
    'export const BUILT_IN_LEVELS: usize = memory.data<u8>([',
    ...levels.map(pack),
    ']);',
  ]);

  // The first modes are known by their order, so those files are numbered, and they come first.
  const modes = [...filesIn(MODES, /^\d.*\.ts$/), ...filesIn(MODES, /^\D.*\.ts$/)];
  generate(
    MODES,
    modes.map((file) => `import './${file.slice(0, -'.ts'.length)}';`),
  );
}
