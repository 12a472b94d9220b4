// Reads a file that the visitor has chosen, and tells its kind.
import { UsageError } from '../../../common/errors.js';
import { quote } from '../../../common/visible.js';

/** Some editors add `.txt` unasked. */
export const SOURCE_ENDING = /\.ts(\.txt)?$/i;

export function looksLikeBoard(text: string): boolean {
  return /\bdisplay["']?\s*:/.test(text);
}

export function checkSize({ name, size }: File, limit: number, what: string): void {
  if (size <= limit) return;
  throw new UsageError(
    `${quote(name)} is too large for ${what}, at over ${limit} bytes. Check that it is the right file.`,
  );
}

export async function readFile(file: File, limit = file.size): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, limit).arrayBuffer());
  } catch {
    throw new UsageError(`${quote(file.name)} cannot be read. Choose a file, not a folder.`);
  }
}
