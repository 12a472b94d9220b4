// A board's saves as files, when its game is played on the desktop.
import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Clock, systemClock } from '../../common/clock.js';
import { Failure } from '../../common/errors.js';
import { visible } from '../../common/visible.js';
import type { Game } from '../../console/game.js';
import type { Machine } from '../../console/machine.js';
import { Saves, type Shelf } from '../../console/saves.js';
import { loadGame } from '../assets.js';
import { claim } from '../lock.js';
import { describeTrouble, readIfPresent, setAside, type Warn, writeWhole } from './data-folder.js';

/** A gathered save must not keep the process waiting. It is written at the exit. */
const backgroundClock: Clock = {
  now: systemClock.now,
  after(ms, callback) {
    const timer = setTimeout(callback, ms).unref();
    return () => clearTimeout(timer);
  },
};

/** A board's name may hold anything, and some file systems ignore case. */
function stemOf(boardName: string): string {
  const safe = boardName.replace(/[^a-z0-9-]+/g, '_').slice(0, 48);
  const hash = createHash('sha256').update(boardName).digest('hex').slice(0, 8);
  return safe === boardName ? `board-${safe}` : `board-${safe}.${hash}`;
}

class FileShelf implements Shelf {
  private hasWarned = false;

  constructor(
    private readonly stem: string,
    private readonly warn: Warn,
  ) {}

  pathOf(name?: string): string {
    return name ? join(`${this.stem}.games`, name) : `${this.stem}.save`;
  }

  read(name?: string): Uint8Array | undefined {
    return readIfPresent(this.pathOf(name));
  }

  write(name: string | undefined, bytes: Uint8Array): void {
    writeWhole(this.pathOf(name), bytes);
  }

  remove(name: string): void {
    rmSync(this.pathOf(name), { force: true });
  }

  setAside(name?: string): boolean {
    const aside = visible(setAside(this.pathOf(name)));
    this.warn(
      `This board's save is damaged or from a newer game, so it starts afresh. The old file is kept as ${aside}.`,
    );
    return true;
  }

  complain(error: unknown): void {
    if (!this.hasWarned) this.warn(describeTrouble("keep this board's save", this.pathOf(), error));
    this.hasWarned = true;
  }
}

export class BoardSave {
  readonly path: string;
  private readonly shelf: FileShelf;
  private readonly saves: Saves;
  private mayWrite = true;
  private isLeaving = false;

  constructor(
    folder: string,
    private readonly boardName: string,
    warn: Warn,
    game: Game = loadGame(),
  ) {
    this.shelf = new FileShelf(join(folder, stemOf(boardName)), warn);
    this.saves = new Saves(this.shelf, game, backgroundClock);
    this.path = this.shelf.pathOf(this.saves.name);
  }

  /**
   * Refuses if another window has this game on this board, since each would undo what the other
   * saved. Gives the way to let it go, which writes the latest save, as the process's exit does.
   */
  claim(): () => void {
    const refusal = (pid: number): Failure =>
      new Failure(
        `${visible(this.boardName)} is being played in another window (process ${pid}), and the two would erase each other's scores. Leave that one first, or give this one another SNAKE_HOME.`,
      );
    let unclaim = (): void => {};
    const release = (): void => {
      process.off('exit', release);
      this.isLeaving = true;
      this.saves.flush();
      unclaim();
    };
    try {
      unclaim = claim(this.shelf.pathOf(this.saves.listName), refusal);
    } catch (error) {
      if (error instanceof Failure) throw error;
      this.mayWrite = false;
      this.shelf.complain(error);
    }
    process.prependOnceListener('exit', release);
    return release;
  }

  restoreInto(machine: Pick<Machine, 'restore'>): void {
    this.saves.restoreInto(machine);
  }

  keep(save: Uint8Array): void {
    if (this.mayWrite) this.saves.keep(save);
    if (this.isLeaving) this.saves.flush();
  }
}
