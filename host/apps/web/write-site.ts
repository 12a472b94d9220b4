// Writes the page as a static site. It replaces an earlier copy, and nobody else's files.
import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { codeOf, messageOf, UsageError } from '../../common/errors.js';
import { quotePath, visible } from '../../common/visible.js';
import { writeUserFile } from '../../node/user-files.js';
import { INDEX, type Site } from './site.js';

const SIGNATURE = '<meta name="generator" content="Pocket Snake"';

function findStranger(site: Site, folder: string): string | undefined {
  const isFile = (name: string): boolean | undefined =>
    lstatSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
  const isOurs = isFile(INDEX) && readFileSync(join(folder, INDEX), 'utf8').includes(SIGNATURE);
  return [...site.keys()].find((name) => isFile(name) !== undefined && !(isOurs && isFile(name)));
}

/** Returns the path of the page. */
export function writeSite(site: Site, folder: string): string {
  const attempt = `Cannot write the site to ${quotePath(folder)}`;
  let stranger;
  try {
    mkdirSync(folder, { recursive: true });
    stranger = findStranger(site, folder);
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
  return resolve(folder, INDEX);
}
