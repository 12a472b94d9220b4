// Notices saves to the game's sources. It watches folders, one by one: a watch on a file, which
// is also what Node's recursive watch sets on Linux, is lost when an editor saves by renaming.
import { type FSWatcher, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { codeOf, messageOf } from '../../common/errors.js';
import { quotePath, visible } from '../../common/visible.js';

export interface Watched {
  /** Whether to watch inside this path, if it is a folder. */
  enters(path: string): boolean;
  matters(path: string): boolean;
}

/** Returns a function that stops it. `warn` hears of a folder that cannot be watched. */
export function watchSources(
  root: string,
  { enters, matters }: Watched,
  onSave: () => void,
  warn: (message: string) => void,
): () => void {
  const watchers = new Map<string, FSWatcher>();

  function watchTree(folder: string): void {
    const onChange = (_event: string, name: string | null): void => {
      const path = join(folder, name ?? '');
      const isFolder = name !== null && enters(path) && renew(path);
      if (!name || isFolder || matters(path)) onSave();
    };
    const entries = readdirSync(folder);
    // Windows reports a deleted folder as an error. Its parent hears of it too.
    watchers.set(
      folder,
      watch(folder, onChange).on('error', () => {}),
    );
    for (const entry of entries) if (enters(join(folder, entry))) renew(join(folder, entry));
  }

  /** Says whether the path is, or just was, a folder. */
  function renew(path: string): boolean {
    watchers.get(path)?.close();
    const wasFolder = watchers.delete(path);
    try {
      watchTree(path);
      return true;
    } catch (error) {
      if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR')
        warn(`Saves in ${quotePath(path)} will go unnoticed: ${visible(messageOf(error))}`);
      return wasFolder;
    }
  }

  renew(root);
  return () => watchers.forEach((watcher) => watcher.close());
}
