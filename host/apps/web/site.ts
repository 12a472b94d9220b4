// The page's own files, with a game. Nothing else is ever served or written.
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { codeOf, Failure, messageOf, UsageError } from '../../common/errors.js';
import { quotePath, visible } from '../../common/visible.js';
import type { Game } from '../../console/game.js';
import { DIST, REBUILD } from '../../node/assets.js';
import { STOCK_GAME } from '../../node/built-in-games.js';
import { writeUserFile } from '../../node/user-files.js';
import { firmwareNotices, suppliesScript } from './site-firmware.js';
import { SUPPLIES_FILE } from './supplies-message.js';

export const SITE_FOLDER = join(DIST, 'web');
export const INDEX = 'index.html';
export const SITE_NOTICES = 'snake-notices.txt';
const STARTER = 'snake.js';
const SIGNATURE = '<meta name="generator" content="Pocket Snake"';

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
/** A part of the page's script, whose name changes with its contents. */
export const SCRIPT_PART = /^snake-.+-[A-Z\d]{8}\.js$/;

export type Site = ReadonlyMap<string, { type: string; bytes: Buffer }>;

/** The second is for a page that is opened from disk. */
export function gameFiles(game: Uint8Array, name = STOCK_GAME): Record<string, Buffer> {
  const bytes = Buffer.from(game);
  return {
    [`${name}.wasm`]: bytes,
    [`${name}.wasm.js`]: Buffer.from(
      `globalThis['${name}Wasm'] = '${bytes.toString('base64')}';\n`,
    ),
  };
}

function builtNames(): string[] {
  if (!existsSync(join(SITE_FOLDER, INDEX)))
    throw new Failure(`The page has not been built. ${REBUILD}`);
  return [...new Set([INDEX, ...readdirSync(SITE_FOLDER)])];
}

function readBuilt(name: string): Buffer {
  return readFileSync(join(SITE_FOLDER, name));
}

function filesFor({ bytes, source }: Game): Record<string, Buffer> {
  // A site may be published, and the folders of its maker are nobody else's business.
  const body = `<body data-game="${encodeURIComponent(basename(source))}"`;
  const index = Buffer.from(String(readBuilt(INDEX)).replace('<body', body));
  return { ...gameFiles(bytes), [INDEX]: index };
}

/** With no game, it has the built-in ones. A file is read when it is wanted, since some are large. */
export function readSite(game?: Game): Site {
  const names = builtNames();
  const own = game && !game.isStock ? filesFor(game) : {};
  const readers: [string, () => Buffer][] = [
    ...names.map((name): [string, () => Buffer] => [name, () => own[name] ?? readBuilt(name)]),
    [SUPPLIES_FILE, suppliesScript],
    ['snake-firmware-notices.txt', firmwareNotices],
  ];
  return new Map(
    readers.map(([name, read]) => [
      name,
      {
        type: MEDIA_TYPES[extname(name)] ?? 'application/octet-stream',
        get bytes(): Buffer {
          return read();
        },
      },
    ]),
  );
}

function findStranger(site: Site, folder: string): string | undefined {
  const isFile = (name: string): boolean | undefined =>
    lstatSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
  const isOurs = isFile(INDEX) && readFileSync(join(folder, INDEX), 'utf8').includes(SIGNATURE);
  return [...site.keys()].find((name) => isFile(name) !== undefined && !(isOurs && isFile(name)));
}

/** Those that the folder's own page leads to. Anybody's file could have a name like theirs. */
function earlierParts(folder: string): string[] {
  const candidates = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && SCRIPT_PART.test(entry.name))
    .map(({ name }) => name);
  const found = new Set(existsSync(join(folder, STARTER)) ? [STARTER] : []);
  for (const name of found) {
    const script = readFileSync(join(folder, name), 'utf8');
    for (const part of candidates) if (script.includes(part)) found.add(part);
  }
  return candidates.filter((name) => found.has(name));
}

/** Replaces an earlier copy, and nobody else's files. Returns the path of the page. */
export function writeSite(site: Site, folder: string): string {
  const attempt = `Cannot write the site to ${quotePath(folder)}`;
  let stranger, parts;
  try {
    mkdirSync(folder, { recursive: true });
    stranger = findStranger(site, folder);
    parts = stranger ? [] : earlierParts(folder);
  } catch (error) {
    const isFile = codeOf(error) === 'EEXIST' || codeOf(error) === 'ENOTDIR';
    const problem = isFile ? 'that is a file' : visible(messageOf(error));
    throw new UsageError(`${attempt}: ${problem}. Name a folder that you can write to.`);
  }
  if (stranger) {
    throw new UsageError(
      `${attempt}: it would replace ${stranger}, which this command did not write. Move that away, or name another folder.`,
    );
  }
  // The signed index comes first, so that a write that was cut short can be repeated.
  for (const [name, { bytes }] of site) writeUserFile(join(folder, name), bytes);
  for (const name of parts) if (!site.has(name)) rmSync(join(folder, name));
  return resolve(folder, INDEX);
}
