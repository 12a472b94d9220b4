// The page's own files. Nothing else is ever served or written.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf, Failure } from '../../common/errors.js';
import { DIST, REBUILD } from '../../node/assets.js';

export const SITE_FOLDER = join(DIST, 'web');
export const INDEX = 'index.html';
export const SITE_NOTICES = 'snake-notices.txt';

const MEDIA_TYPES = {
  [INDEX]: 'text/html; charset=utf-8',
  [SITE_NOTICES]: 'text/plain; charset=utf-8',
  'snake.css': 'text/css; charset=utf-8',
  'snake.js': 'text/javascript; charset=utf-8',
  'snake.svg': 'image/svg+xml',
  'snake.wasm': 'application/wasm',
  'snake.wasm.js': 'text/javascript; charset=utf-8',
};

export type Site = ReadonlyMap<string, { type: string; bytes: Buffer }>;

export function readSite(): Site {
  try {
    return new Map(
      Object.entries(MEDIA_TYPES).map(([name, type]) => [
        name,
        { type, bytes: readFileSync(join(SITE_FOLDER, name)) },
      ]),
    );
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new Failure(`The page has not been built. ${REBUILD}`);
  }
}
