// What a handheld would keep in its flash.
import type { Core } from '../../../../snake/core.js';
import { fromBase64, toBase64 } from '../base64.js';
import { warn } from '../dom.js';
import { readItem, writeItem } from './items.js';

function restores(core: Core, text: string): boolean {
  try {
    return core.restore(fromBase64(text));
  } catch {
    return false;
  }
}

/** Gives the core its board's save, and returns the way to keep the next one. */
export function restoreSave(core: Core, boardName: string): (save: Uint8Array) => void {
  const item = `save.${boardName}`;
  const text = readItem(item);
  if (text === undefined || restores(core, text)) return (save) => writeItem(item, toBase64(save));
  warn(
    `The save of ${boardName} is damaged or from a newer game, so it is left alone and nothing new is kept. Update Pocket Snake, or clear this site's data.`,
  );
  return () => {};
}
