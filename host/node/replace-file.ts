// Replaces a file whole or not at all. The usual libraries for this, in their synchronous forms,
// take a short write for success, and so cut the file on a nearly full disk.
import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';

/** A whole file arrives by way of this one beside it. */
export function draftOf(target: string): string {
  return `${target}.${String(process.pid).padStart(10, '0')}`;
}

function inherit(file: number, { mode, uid, gid }: Stats): void {
  try {
    fchmodSync(file, mode);
    fchownSync(file, uid, gid);
  } catch {
    // Some disks have no owners or permissions, and only root may give a file away.
  }
}

export function replaceFile(path: string, contents: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  const draft = draftOf(target);
  rmSync(draft, { force: true });
  const file = openSync(draft, 'wx');
  try {
    try {
      if (old) inherit(file, old);
      writeFileSync(file, contents);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
