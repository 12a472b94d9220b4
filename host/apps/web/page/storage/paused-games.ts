// A save holds one paused game, and each tab may have its own. So each is also an item beside the save.
import CRC32 from 'crc-32';
import { hexOf } from '../../../../console/game.js';
import { listItems, readItem, removeItem } from './items.js';
import { readBytes, writeBytes } from './save-item.js';

export class PausedGames {
  private readonly prefix: string;

  constructor(saveName: string) {
    this.prefix = `${saveName}.paused-`;
  }

  /** Without any that are damaged, which their names give away. */
  list(): Uint8Array[] {
    return listItems(this.prefix).flatMap((name) => {
      const game = readBytes(name);
      return game && this.nameOf(game) === name ? [game] : [];
    });
  }

  add(game: Uint8Array): void {
    const name = this.nameOf(game);
    if (game.length && readItem(name) === undefined) writeBytes(name, game);
  }

  remove(game: Uint8Array): void {
    removeItem(this.nameOf(game));
  }

  clear(): void {
    listItems(this.prefix).forEach(removeItem);
  }

  private nameOf(game: Uint8Array): string {
    return this.prefix + hexOf(CRC32.buf(game));
  }
}
