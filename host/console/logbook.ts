// Reads a game's log and its last words out of its memory, here or over a cable.
import { Logbook, LOGBOOK_SIGN } from '../../assembly/console/abi.js';
import { visible } from '../common/visible.js';

const LONGEST_LINE = 2000;

/** `words` are those at `LOGBOOK_ADDRESS`. */
export function hasLogbook(words: Int32Array): boolean {
  return words[Logbook.Mark] === LOGBOOK_SIGN;
}

/** Follows one run of one game. */
export class LogReader {
  private read = 0;

  hasNews(words: Int32Array): boolean {
    return hasLogbook(words) && words[Logbook.LogBytes] > 0 && words[Logbook.Written] !== this.read;
  }

  /** How many bytes of the ring are news. They end where `Logbook.Written` points. */
  unread(words: Int32Array): number {
    return (words[Logbook.Written] - this.read) >>> 0;
  }

  /**
   * The lines since the last call, safe to show. `ring` is what `Logbook.Log` points at, and
   * `overtaken` is how many more bytes the game wrote while it was being copied.
   */
  take(words: Int32Array, ring: Uint8Array, overtaken = 0): string[] {
    const written = words[Logbook.Written];
    const unread = this.unread(words);
    this.read = written;
    const length = Math.max(0, Math.min(unread, ring.length - overtaken));
    const bytes = Uint8Array.from(
      { length },
      (_, at) => ring[((written - length + at) >>> 0) % ring.length],
    );
    const lines = new TextDecoder('utf-16le').decode(bytes).split('\n').slice(0, -1);
    if (unread > length) lines[0] = `(too much at once, so the start is lost) …${lines[0] ?? ''}`;
    return lines.map((line) => visible(line.slice(0, LONGEST_LINE)));
  }
}
