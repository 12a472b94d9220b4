// A board's saves in the browser's storage.
import { systemClock } from '../../../../common/clock.js';
import { messageOf } from '../../../../common/errors.js';
import type { Machine } from '../../../../console/machine.js';
import { Saves, type Shelf } from '../../../../console/saves.js';
import { fromBase64, toBase64 } from '../base64.js';
import { readItem, removeItem, setStorageProblem, writeItem } from './items.js';

/** The page plays one board at a time. */
let current: Saves | undefined;
/** A hidden page may be closed with no further word, so its saves are not gathered. */
let isLeaving = false;

function noteLeaving(leaves: boolean): void {
  isLeaving = leaves;
  current?.flush();
}

function shelfOf(boardName: string): Shelf {
  const itemOf = (name?: string): string =>
    name ? `games.${boardName}/${name}` : `save.${boardName}`;
  const setAside = (): boolean => {
    setStorageProblem(
      'save',
      `The save of ${boardName} is damaged or from a newer game, so it is left alone and nothing new is kept. Update Pocket Snake, or clear this site's data.`,
    );
    return false;
  };
  return {
    read(name) {
      const text = readItem(itemOf(name));
      try {
        return text === undefined ? undefined : fromBase64(text);
      } catch {
        return new TextEncoder().encode(text);
      }
    },
    write: (name, bytes) => writeItem(itemOf(name), toBase64(bytes)),
    remove: (name) => removeItem(itemOf(name)),
    setAside,
    complain: (error) => setStorageProblem('save', messageOf(error)),
  };
}

/** Gives the machine its game's save on this board, and returns the way to keep the next one. */
export function restoreSave(machine: Machine, boardName: string): (save: Uint8Array) => void {
  if (!current) {
    addEventListener('pagehide', () => noteLeaving(true));
    addEventListener('pageshow', () => noteLeaving(false));
    document.addEventListener('visibilitychange', () => noteLeaving(document.hidden));
  }
  current?.flush();
  const saves = (current = new Saves(shelfOf(boardName), machine.game, systemClock));
  saves.restoreInto(machine);
  return (save) => {
    saves.keep(save);
    if (isLeaving || saves !== current) saves.flush();
  };
}
