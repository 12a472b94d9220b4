// The game that was last opened from a file, so that it and its paused game are there on return.
import * as z from 'zod';
import { fromBase64, toBase64 } from '../base64.js';
import { removeItem } from './items.js';
import { readRecord, writeRecord } from './records.js';

const ITEM = 'opened-game';
/** More than a handheld takes. A larger one would crowd the scores out of storage. */
const MOST_BYTES = 128 * 1024;

const schema = z.object({ name: z.string(), wasm: z.base64() });

interface OpenedGame {
  name: string;
  bytes: Uint8Array;
}

export function openedGame(): OpenedGame | undefined {
  const kept = readRecord(ITEM, schema);
  return kept && { name: kept.name, bytes: fromBase64(kept.wasm) };
}

export function keepOpenedGame({ name, bytes }: OpenedGame): void {
  if (bytes.length > MOST_BYTES) removeItem(ITEM);
  else writeRecord(ITEM, { name, wasm: toBase64(bytes) });
}
