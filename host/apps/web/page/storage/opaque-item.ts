// A save that only its game can read. Two cannot be merged, so a tab replaces only the one it knows.
import { areSame } from '../../../../common/bytes.js';
import { setAside } from './damaged.js';
import { NO_ROOM_ASIDE, readBytes, type SaveItem, writeBytes } from './save-item.js';

const OVERTAKEN =
  'Another tab has saved this game since, so what you do in this one is not kept. Reload to go on from that save.';

export class OpaqueItem implements SaveItem {
  private known?: Uint8Array;
  private isInTheWay = false;

  constructor(private readonly name: string) {
    this.known = readBytes(name);
  }

  get isBehind(): boolean {
    const stored = readBytes(this.name);
    return !!stored && !areSame(stored, this.known);
  }

  get problem(): string {
    return this.isBehind ? OVERTAKEN : this.isInTheWay ? NO_ROOM_ASIDE : '';
  }

  refuse(): void {
    this.isInTheWay = !setAside(this.name);
  }

  write(save: Uint8Array): void {
    this.review();
    if (!this.problem) writeBytes(this.name, (this.known = save));
  }

  review(): void {
    if (this.isInTheWay && !this.isBehind) this.refuse();
  }
}
