// Packs the pictures in assembly/snake/levels/ into a source file of the core.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeBytes } from '../common/decode-bytes.js';
import { ROOT } from '../node/assets.js';
import { encodeLevel } from '../snake/levels/level.js';
import { parseLevel } from '../snake/levels/parse.js';

const FOLDER = join(ROOT, 'assembly', 'snake', 'levels');

/** A file's name gives the level's place in the menu and then its name: `3-gates.txt`. */
function pack(file: string): string {
  const level = parseLevel(decodeBytes(readFileSync(join(FOLDER, file))), file);
  const name = Buffer.from(level.name.replace(/^\d+-/, '').toUpperCase());
  return `  ${[...encodeLevel(level), name.length, ...name].join(', ')},`;
}

export function generateLevels(): void {
  const files = readdirSync(FOLDER).filter((file) => /^[^.].*\.(txt|nsnake)$/.test(file));
  files.sort(new Intl.Collator('en', { numeric: true }).compare);
  const source = [
    '// Generated from the pictures in this folder by host/build/levels.ts.',
    `export const BUILT_IN_COUNT = ${files.length};`,
    '// prettier-ignore',
    'export const BUILT_IN_LEVELS: usize = memory.data<u8>([',
    ...files.map(pack),
    ']);\n',
  ].join('\n');
  const output = join(FOLDER, 'generated.ts');
  if (!existsSync(output) || readFileSync(output, 'utf8') !== source) writeFileSync(output, source);
}
