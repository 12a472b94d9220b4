// Tells pasted text from typing, so that it is neither played as moves nor painted key by key.
import type { Clock } from '../../common/clock.js';
import { isCharacter, type Key } from './keys.js';

export const MARK_PASTES = '\x1b[?2004h';
export const UNMARK_PASTES = '\x1b[?2004l';

/** Where a terminal does not mark a paste, a read of more bytes than this gives it away. */
const LONGEST_TYPED_READ = 48;
/** A long paste comes in several reads, and its last may be short. */
const UNMARKED_GAP_MS = 50;
/** The mark at the end of a paste may get lost. */
const MARKED_GAP_MS = 1000;

export class PasteWatch {
  private isMarked = false;
  private isFlooded = false;
  private readAt = -Infinity;

  constructor(private readonly clock: Clock) {}

  /** Call it before the keys of each read. */
  noteRead(length: number): void {
    const now = this.clock.now();
    const gap = now - this.readAt;
    this.readAt = now;
    this.isMarked &&= gap < MARKED_GAP_MS;
    this.isFlooded = length > LONGEST_TYPED_READ || (this.isFlooded && gap < UNMARKED_GAP_MS);
  }

  /** The text that a key adds to a paste, or undefined if it was typed. */
  textOf(key: Key): string | undefined {
    if (key === 'paste-start' || key === 'paste-end') {
      this.isMarked = key === 'paste-start';
      this.isFlooded = false;
      return '';
    }
    if (!this.isMarked && !this.isFlooded) return undefined;
    if (key === 'ctrl-c') return undefined;
    // An arrow key that is held over a slow link comes in a flood too.
    if (!this.isMarked && /^(up|down|left|right)$/.test(key)) return undefined;
    if (key === 'escape' && this.clock.now() - this.readAt >= UNMARKED_GAP_MS) return undefined;
    if (isCharacter(key)) return key;
    if (key === 'enter') return '\n';
    return key === 'tab' ? ' ' : '';
  }
}
