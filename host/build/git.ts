// Fetches the files of one commit. Its id is a digest of them all, so it needs no other.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../common/errors.js';
import { GIT, installCommand } from '../node/system/tools.js';
import { run } from './shell.js';

export interface GitPin {
  url: string;
  commit: string;
}

export function fetchCommit({ url, commit }: GitPin, folder: string): void {
  if (!GIT.isPresent()) throw new Failure(`Fetching ${url} needs git: ${installCommand([GIT])}`);
  mkdirSync(folder, { recursive: true });
  const env = {
    ...process.env,
    GIT_TERMINAL_PROMPT: '0',
    // In a hook of git's, these lead to the user's own repository.
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
  };
  const git = (...args: string[]): string => run('git', args, { cwd: folder, env });
  git('init', '--quiet', '--template=');
  git('fetch', '--quiet', '--depth=1', '--no-tags', url, commit);
  const fetched = git('rev-parse', 'FETCH_HEAD^{commit}').trim();
  if (fetched !== commit) {
    throw new Failure(`${url} gave the commit ${fetched}, not ${commit}, so it was not used.`);
  }
  git('-c', 'core.autocrlf=false', 'checkout', '--quiet', commit);
  rmSync(join(folder, '.git'), { recursive: true, force: true });
}
