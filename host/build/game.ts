import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type binaryen from 'assemblyscript/binaryen';
import { Failure } from '../common/errors.js';
import { GAME_FILE, ROOT } from '../node/assets.js';
import { generateCatalogues } from './catalogues.js';
import type { Part } from './stamps.js';

export interface SnakeBuild {
  /** By their paths from the project's root, texts that stand in for files. */
  files?: Record<string, string>;
  /** Shrinking takes twice as long as compiling. */
  shrinks?: boolean;
}

export async function buildSnake({ files, shrinks = true }: SnakeBuild = {}): Promise<Uint8Array> {
  generateCatalogues();
  const { compileSnake } = await import('./compile-snake.js');
  let text = '';
  let bytes: Uint8Array | undefined;
  const keepText = { afterCompile: (module: binaryen.Module) => void (text = module.emitText()) };
  const { error } = await compileSnake({
    files,
    stderr: process.stderr,
    transforms: shrinks ? [keepText as never] : [],
    writeFile: (_name, contents) => void (bytes = contents as Uint8Array),
  });
  if (error || !bytes) throw new Failure('The game did not compile. Mend the errors above.');
  return (shrinks && (await import('./shrink/shrink.js')).shrink(text)) || bytes;
}

export const game: Part = {
  name: 'game',
  recipe: import.meta.url,
  reads: () =>
    ['assembly/console', 'assembly/snake', 'asconfig.json'].map((path) => join(ROOT, path)),
  output: GAME_FILE,
  async build() {
    const bytes = await buildSnake();
    mkdirSync(dirname(GAME_FILE), { recursive: true });
    writeFileSync(GAME_FILE, bytes);
  },
};
