// What a handheld would keep in its flash, for a game that runs here. Each build of a game writes
// only a save of its own, so none can spoil another's.
import CRC32 from 'crc-32';
import type { Clock } from '../common/clock.js';
import { type Game, hexOf, identityOf } from './game.js';
import { GameFault, Machine } from './machine.js';

/** Of one game. Beyond this, the build that has gone longest without saving loses its save. */
export const BUILDS_KEPT = 16;
/** A game may save this many times at once. After that its saves are gathered. */
export const WRITE_BURST = 8;
export const WRITE_GAP_MS = 2000;

/** One board's storage. A name is safe in a path, and the stock game's save has none. */
export interface Shelf {
  read(name?: string): Uint8Array | undefined;
  write(name: string | undefined, bytes: Uint8Array): void;
  remove(name: string): void;
  /** The game has refused its own save. Says whether that is now out of the way of a new one. */
  setAside(name?: string): boolean;
  /** Told what the others throw. Play goes on. */
  complain(error: unknown): void;
}

type Restorable = Pick<Machine, 'restore'>;

interface Build {
  crc: string;
  /** A later build could not read its save, so nothing else holds what is in it. */
  wasRefused: boolean;
}

export class Saves {
  /** Of this build's save, and of the list of its game's builds. The stock game has neither. */
  readonly name?: string;
  readonly listName?: string;
  private readonly family: string;
  /** A save that could not be read or set aside must not be replaced. */
  private mayWrite = true;
  private readonly refused = new Set<string>();
  private pending?: Uint8Array;
  private cancelWrite?: () => void;
  private busyUntil = -Infinity;

  constructor(
    private readonly shelf: Shelf,
    private readonly game: Game,
    private readonly clock: Clock,
  ) {
    // An identity may hold anything, and some file systems ignore case.
    const identity = identityOf(game);
    const safe = identity.toLowerCase().replace(/[^a-z0-9]+/g, '_');
    this.family = `${safe.slice(0, 32)}-${hexOf(CRC32.str(identity))}`;
    if (game.isStock) return;
    this.name = this.nameOf(hexOf(game.crc));
    this.listName = `${this.family}.builds`;
  }

  /** A build with no save is offered those of its game, newest first, and then the stock game's. */
  restoreInto(machine: Restorable): void {
    try {
      const own = this.shelf.read(this.name);
      if (own && !machine.restore(own)) this.mayWrite = this.shelf.setAside(this.name);
      if (own || this.game.isStock) return;
      for (const { crc } of this.builds()) {
        if (this.offer(machine, this.nameOf(crc))) return;
        this.refused.add(crc);
      }
      this.offer(machine);
    } catch (error) {
      this.mayWrite = false;
      if (error instanceof GameFault) throw error;
      this.shelf.complain(error);
    }
  }

  /** It may be written a moment later, so call `flush` on every way out. */
  keep(save: Uint8Array): void {
    this.pending = save;
    const wait = this.busyUntil - this.clock.now() - (WRITE_BURST - 1) * WRITE_GAP_MS;
    if (wait <= 0) this.flush();
    else this.cancelWrite ??= this.clock.after(wait, this.flush);
  }

  readonly flush = (): void => {
    const save = this.pending;
    this.cancelWrite?.();
    this.pending = this.cancelWrite = undefined;
    if (!save || !this.mayWrite) return;
    this.busyUntil = Math.max(this.busyUntil, this.clock.now()) + WRITE_GAP_MS;
    try {
      this.shelf.write(this.name, save);
      if (this.listName) this.listAsNewest(this.listName);
    } catch (error) {
      this.shelf.complain(error);
    }
  };

  private nameOf(crc: string): string {
    return `${this.family}-${crc}.save`;
  }

  private offer(machine: Restorable, name?: string): boolean {
    const save = this.shelf.read(name);
    if (!save) return false;
    try {
      // On a spare machine first, since a game may trap on bytes that it did not write.
      new Machine(this.game, this.game.description?.size).restore(save);
    } catch (error) {
      if (error instanceof GameFault) return false;
      throw error;
    }
    return machine.restore(save);
  }

  /** Newest first. The list has a line for each. */
  private builds(): Build[] {
    const list = new TextDecoder().decode(this.shelf.read(this.listName));
    return Array.from(list.matchAll(/^([0-9a-f]{8})( refused)?/gm), ([, crc, mark]) => ({
      crc,
      wasRefused: !!mark || this.refused.has(crc),
    }));
  }

  private listAsNewest(listName: string): void {
    const crc = hexOf(this.game.crc);
    const listed = this.builds();
    if (listed[0]?.crc === crc) return;
    const newest = listed.find((build) => build.crc === crc) ?? { crc, wasRefused: false };
    const builds = [newest, ...listed.filter((build) => build !== newest)];
    const old = builds.filter(({ wasRefused }) => !wasRefused).slice(BUILDS_KEPT);
    const lines = builds
      .filter((build) => !old.includes(build))
      .map((build) => `${build.crc}${build.wasRefused ? ' refused' : ''}\n`);
    this.shelf.write(listName, new TextEncoder().encode(lines.join('')));
    for (const build of old) this.shelf.remove(this.nameOf(build.crc));
  }
}
