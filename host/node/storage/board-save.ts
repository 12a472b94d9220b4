// What a handheld would keep in its flash, when its game is played on the desktop.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { Failure } from '../../common/errors.js';
import { visible } from '../../common/visible.js';
import { claim } from '../lock.js';
import { describeTrouble, readIfPresent, setAside, type Warn, writeWhole } from './data-folder.js';

/** A board's name may hold anything, and some file systems ignore case. */
function fileNameOf(boardName: string): string {
  const safe = boardName.replace(/[^a-z0-9-]+/g, '_').slice(0, 48);
  const hash = createHash('sha256').update(boardName).digest('hex').slice(0, 8);
  return safe === boardName ? `board-${safe}.save` : `board-${safe}.${hash}.save`;
}

export class BoardSave {
  readonly path: string;
  /** A file that could not be read or set aside must not be replaced. */
  private mayWrite = true;
  private hasWarned = false;

  constructor(
    folder: string,
    private readonly boardName: string,
    private readonly warn: Warn,
  ) {
    this.path = join(folder, fileNameOf(boardName));
  }

  /** Refuses if another window has this board, since each would undo what the other saved. */
  claim(): () => void {
    const refusal = (pid: number): Failure =>
      new Failure(
        `${visible(this.boardName)} is being played in another window (process ${pid}), and the two would erase each other's scores. Leave that one first, or give this one another SNAKE_HOME.`,
      );
    try {
      return claim(this.path, refusal);
    } catch (error) {
      if (error instanceof Failure) throw error;
      this.mayWrite = false;
      this.complain(error);
      return () => {};
    }
  }

  restoreInto(core: { restore(save: Uint8Array): boolean }): void {
    try {
      const save = readIfPresent(this.path);
      if (!save || core.restore(save)) return;
      const aside = visible(setAside(this.path));
      this.warn(
        `This board's save is damaged or from a newer game, so it starts afresh. The old file is kept as ${aside}.`,
      );
    } catch (error) {
      this.mayWrite = false;
      this.complain(error);
    }
  }

  keep(save: Uint8Array): void {
    try {
      if (this.mayWrite) writeWhole(this.path, save);
    } catch (error) {
      this.complain(error);
    }
  }

  private complain(error: unknown): void {
    if (!this.hasWarned) this.warn(describeTrouble("keep this board's save", this.path, error));
    this.hasWarned = true;
  }
}
