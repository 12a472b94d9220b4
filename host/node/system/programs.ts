// What this system is, and which programs it has.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { release } from 'node:os';

/** Under the Windows Subsystem for Linux, Windows keeps USB devices and their drives to itself. */
export const IS_WSL = process.platform === 'linux' && /microsoft/i.test(release());

/** The full path of the first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((end) => join(folder, name + end))))
    .find((path) => existsSync(path));
}
