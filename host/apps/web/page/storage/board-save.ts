// A board's saves in the browser's storage, which other tabs may be playing from too.
import { systemClock } from '../../../../common/clock.js';
import { messageOf } from '../../../../common/errors.js';
import type { Game } from '../../../../console/game.js';
import type { Machine } from '../../../../console/machine.js';
import { Saves } from '../../../../console/saves.js';
import { startsAfresh } from './damaged.js';
import { removeItem, setStorageProblem, watchItems } from './items.js';
import { OpaqueItem } from './opaque-item.js';
import { PausedGames } from './paused-games.js';
import { readBytes, type SaveItem, writeBytes } from './save-item.js';
import { savesAsSnake, SnakeItem } from './snake-item.js';

const AFRESH =
  "This board's save was damaged, so it has been set aside and the game starts afresh.";

export class BoardSave {
  private readonly saves: Saves;
  private readonly name: string;
  private readonly closing = new AbortController();
  private item?: SaveItem;
  private complaint = '';
  /** A page that is hidden or left may be closed with no further word, so its saves are not gathered. */
  private isLeft = false;

  /** `onNews` is called when another tab may have saved. */
  constructor(
    game: Game,
    private readonly boardName: string,
    onNews: () => void,
  ) {
    this.saves = new Saves(
      {
        read: (name) => readBytes(this.itemOf(name)),
        write: (name, bytes) => {
          if (name === this.saves.name) this.attempt(() => this.item?.write(bytes));
          else writeBytes(this.itemOf(name), bytes);
        },
        remove: (name) => {
          removeItem(this.itemOf(name));
          new PausedGames(this.itemOf(name)).clear();
        },
        setAside: () => {
          this.item?.refuse();
          // The item looks again before each write, since the obstacle may go.
          return true;
        },
        complain: (error) => (this.complaint = messageOf(error)),
      },
      game,
      systemClock,
    );
    this.name = this.itemOf(this.saves.name);

    const { signal } = this.closing;
    const noteLeaving = (isLeft: boolean): void => {
      this.isLeft = isLeft;
      this.saves.flush();
    };
    addEventListener('pagehide', () => noteLeaving(true), { signal });
    addEventListener('pageshow', () => noteLeaving(false), { signal });
    document.addEventListener('visibilitychange', () => noteLeaving(document.hidden), { signal });
    const stopWatching = watchItems((name) => {
      if (name !== this.name && !name.startsWith(`${this.name}.`)) return;
      this.saves.flush();
      this.attempt(() => this.item?.review());
      onNews();
    });
    signal.addEventListener('abort', stopWatching);
  }

  /** Its scores, settings and paused games are joined with those of other tabs. */
  get isMerged(): boolean {
    return this.item instanceof SnakeItem;
  }

  /** Another tab has saved something that only a machine that is started afresh can take. */
  get isBehind(): boolean {
    return !!this.item?.isBehind;
  }

  /** Each machine takes the place of the one before. */
  restoreInto(machine: Machine): void {
    this.saves.flush();
    const snake = savesAsSnake(machine) ? new SnakeItem(this.name, machine, this.item) : undefined;
    this.item = snake ?? new OpaqueItem(this.name);
    this.saves.restoreInto(snake ?? machine);
    this.report();
  }

  keep(save: Uint8Array): void {
    this.saves.keep(save);
    if (this.isLeft) this.saves.flush();
  }

  /** Writes the latest save. The board's problems go with it. */
  close(): void {
    if (this.closing.signal.aborted) return;
    this.saves.flush();
    this.closing.abort();
    setStorageProblem(this.name, '');
  }

  private itemOf(name?: string): string {
    return name ? `games.${this.boardName}/${name}` : `save.${this.boardName}`;
  }

  private attempt(action: () => void): void {
    try {
      action();
      this.complaint = '';
    } catch (error) {
      this.complaint = messageOf(error);
    }
    this.report();
  }

  private report(): void {
    const problem = this.complaint || this.item?.problem;
    setStorageProblem(this.name, problem || (startsAfresh(this.name) ? AFRESH : ''));
  }
}
